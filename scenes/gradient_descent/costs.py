"""The costs that the film walks down."""

import numpy as np
from numpy.polynomial import Polynomial
from numpy.typing import NDArray

from cuecast.ml import descend

BOWL = Polynomial([0, 0, 1])
TWO_VALLEYS = Polynomial([0, 0, -2, 0, 1])
UNEQUAL_VALLEYS = TWO_VALLEYS + Polynomial([0, 0.7])
SHELF = TWO_VALLEYS + Polynomial([0, 1.58])

START = 5.0
SHELF_START = 1.3
GOOD, TINY, BOLD = 0.2, 0.005, 2.0
"""Step sizes."""
FLAT = 0.1
"""The stopping rule ends a walk on a slope no steeper than this."""


def bowl_walk(step_size: float, steps: int, flat: float = 0) -> NDArray[np.float64]:
    return descend(BOWL.deriv(), START, step_size, steps, flat)


def valley_walk(cost: Polynomial, start: float) -> NDArray[np.float64]:
    return descend(cost.deriv(), start, step_size=0.04, flat=FLAT)


def hills(w: float) -> float:
    """A wide bowl with ripples in it."""
    return float(0.03 * w**2 + 0.55 * np.sin(1.45 * w + 0.6) + 0.3 * np.sin(0.7 * w - 1))
