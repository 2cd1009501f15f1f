"""The numerics behind the lessons, in NumPy alone."""

from cuecast.ml.clusters import blobs, class_centres, k_means, nearest, oddest
from cuecast.ml.descent import descend, slope_of
from cuecast.ml.digits import Digits, load_digits
from cuecast.ml.generalization import (
    STREET,
    Readings,
    Sightings,
    by_headlights,
    car_readings,
    street_sightings,
)
from cuecast.ml.line_fit import as_points, best_line, best_slope, mean_squared_miss, miss_gradient, misses
from cuecast.ml.network import Network, sigmoid
from cuecast.ml.reinforcement import Attempt, learn_to_drive
from cuecast.ml.separator import MOVES, Boundary, Generation, points_in_circle, separate
from cuecast.ml.training import Plane, TrainingRun, load_run, train

__all__ = [
    "MOVES",
    "STREET",
    "Attempt",
    "Boundary",
    "Digits",
    "Generation",
    "Network",
    "Plane",
    "Readings",
    "Sightings",
    "TrainingRun",
    "as_points",
    "best_line",
    "best_slope",
    "blobs",
    "by_headlights",
    "car_readings",
    "class_centres",
    "descend",
    "k_means",
    "learn_to_drive",
    "load_digits",
    "load_run",
    "mean_squared_miss",
    "miss_gradient",
    "misses",
    "nearest",
    "oddest",
    "points_in_circle",
    "separate",
    "sigmoid",
    "slope_of",
    "street_sightings",
    "train",
]
