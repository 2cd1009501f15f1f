"""The numerics behind the lessons, in NumPy alone."""
