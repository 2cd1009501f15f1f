"""Gradient descent: step against the slope until the ground is flat."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def descend(
    slope: Callable[[Any], Any], start: ArrayLike, step_size: float, steps: int = 100, flat: float = 0
) -> NDArray[np.float64]:
    """Every position of a walk, from `start` on. A position is one number, or an array of them.

    The walk ends after `steps`, or where the slope is no steeper than `flat`, or before it overflows.
    """
    path = [np.asarray(start, dtype=float)]
    with np.errstate(over="ignore", invalid="ignore"):
        for _ in range(steps):
            gradient = np.asarray(slope(path[-1]))
            landing = path[-1] - step_size * gradient
            if np.linalg.norm(gradient) <= flat or not np.isfinite(landing).all():
                break
            path.append(landing)
    return np.array(path)


def slope_of(cost: Callable[[Any], Any], nudge: float = 1e-6) -> Callable[[Any], Any]:
    """The slope of a cost of one number, measured by a nudge each way."""

    def slope(w: Any) -> Any:
        reach = nudge * np.maximum(np.abs(w), 1)
        return (cost(w + reach) - cost(w - reach)) / (2 * reach)

    return slope
