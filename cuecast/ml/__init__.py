"""The numerics behind the lessons, in NumPy alone."""

from cuecast.ml.descent import descend, slope_of
from cuecast.ml.digits import Digits, load_digits
from cuecast.ml.line_fit import as_points, best_line, best_slope, mean_squared_miss, miss_gradient, misses
from cuecast.ml.network import Network, sigmoid
from cuecast.ml.training import Plane, TrainingRun, load_run, train

__all__ = [
    "Digits",
    "Network",
    "Plane",
    "TrainingRun",
    "as_points",
    "best_line",
    "best_slope",
    "descend",
    "load_digits",
    "load_run",
    "mean_squared_miss",
    "miss_gradient",
    "misses",
    "sigmoid",
    "slope_of",
    "train",
]
