"""Fitting the line y = slope × x + intercept to points, by the mean of its squared misses."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def as_points(xs: ArrayLike, ys: ArrayLike) -> tuple[Floats, Floats]:
    """The coordinates as arrays, once it is sure that they pair up."""
    x, y = np.asarray(xs, dtype=float), np.asarray(ys, dtype=float)
    if x.ndim != 1 or x.shape != y.shape or not len(x):
        raise ValueError(f"xs and ys must be equally long lists of numbers, not {x.shape} and {y.shape}")
    if not np.isfinite([x, y]).all():
        raise ValueError("xs and ys must be finite. Leave out the points with missing values.")
    return x, y


def misses(xs: ArrayLike, ys: ArrayLike, slope: ArrayLike, intercept: ArrayLike = 0) -> Floats:
    """How far each point lies above the line. Arrays of settings broadcast; the last axis is the points'."""
    x, y = as_points(xs, ys)
    predictions = np.asarray(slope)[..., None] * x + np.asarray(intercept)[..., None]
    gaps: Floats = y - predictions
    return gaps


def mean_squared_miss(xs: ArrayLike, ys: ArrayLike, slope: ArrayLike, intercept: ArrayLike = 0) -> Floats:
    """The cost of one line, or of each line in arrays of settings."""
    cost: Floats = np.mean(misses(xs, ys, slope, intercept) ** 2, axis=-1)
    return cost


def miss_gradient(xs: ArrayLike, ys: ArrayLike, slope: float, intercept: float = 0) -> Floats:
    """How fast the cost rises with the slope, and with the intercept."""
    gaps = misses(xs, ys, slope, intercept)
    return -2 * np.array([np.mean(gaps * np.asarray(xs)), np.mean(gaps)])


def best_slope(xs: ArrayLike, ys: ArrayLike) -> float:
    """The slope of least cost, for a line through the origin."""
    x, y = as_points(xs, ys)
    if not x.any():
        raise ValueError("Every x is zero, so all slopes fit equally well.")
    return float(x @ y / (x @ x))


def best_line(xs: ArrayLike, ys: ArrayLike) -> tuple[float, float]:
    """The slope and intercept of least cost. That line passes through the points' mean."""
    x, y = as_points(xs, ys)
    if not np.ptp(x):
        raise ValueError("A line needs points with at least two different xs.")
    slope = best_slope(x - x.mean(), y - y.mean())
    return slope, float(y.mean() - slope * x.mean())
