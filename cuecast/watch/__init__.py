"""The static pages on which viewers watch a lesson."""
