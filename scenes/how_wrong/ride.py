"""The cyclist's readings, and the settings that the film tries on them."""

import numpy as np

from cuecast.ml import mean_squared_miss, miss_gradient

MINUTES = np.array([2.0, 4, 6, 8, 10])
KILOMETRES = np.array([1.14, 1.38, 2.72, 3.11, 4.34])

FIRST_GUESS = 0.27
HASTY_GUESS = 0.52
WORSE_GUESS = 0.22
BETTER_GUESS = 0.38
SPEEDS = np.linspace(0.20, 0.64, 45)
HEAD_STARTS = np.linspace(-0.88, 0.88, 45)
COSTS = mean_squared_miss(MINUTES, KILOMETRES, SPEEDS)
BEST_SPEED = float(SPEEDS[COSTS.argmin()])
NUDGED_SPEEDS = BEST_SPEED + np.array([-0.02, 0.02])


def cost(speed: float) -> float:
    return float(mean_squared_miss(MINUTES, KILOMETRES, speed))


def cost_slope(speed: float) -> float:
    return float(miss_gradient(MINUTES, KILOMETRES, speed)[0])
