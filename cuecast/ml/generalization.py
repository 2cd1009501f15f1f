"""Two ways to do well in training and badly afterwards: too many parameters, and data that changes."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial import Polynomial
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False)
class Readings:
    """Inputs `x`, each with its right answer `y`."""

    x: NDArray[np.float64]
    y: NDArray[np.float64]

    def fit(self, parameters: int) -> Polynomial:
        """The polynomial with this many coefficients that has the least loss. Two make a line."""
        return Polynomial.fit(self.x, self.y, parameters - 1)

    def loss(self, model: Polynomial) -> float:
        """The mean squared gap between the model's predictions and the answers."""
        return float(np.mean((model(self.x) - self.y) ** 2))


def car_readings(seconds: ArrayLike, seed: int = 0) -> Readings:
    """Simulated positions, in metres, of a car that holds 8 m/s, as a noisy sensor reports them."""
    times = np.asarray(seconds, dtype=float)
    return Readings(times, 10 + 8 * times + np.random.default_rng(seed).normal(0, 3.5, times.shape))


STREET = {
    "walker": (0.7, 1.75, True),
    "umbrella": (1.1, 2.1, True),
    "bicycle": (1.7, 1.75, True),
    "child": (0.6, 1.2, True),
    "suitcase": (1.25, 1.75, True),
    "car": (3.4, 1.4, False),
    "bench": (1.7, 0.85, False),
    "dog": (1.0, 0.65, False),
    "hydrant": (0.45, 0.7, False),
}
"""Things seen in a street: typical width and height in metres, and whether it is a pedestrian."""


@dataclass(frozen=True, eq=False)
class Sightings:
    """For each thing seen: its kind in `STREET`, a row of width and height, and its label."""

    kinds: tuple[str, ...]
    sizes: NDArray[np.float64]
    pedestrian: NDArray[np.bool_]


def street_sightings(count: int, seed: int = 0) -> Sightings:
    """Simulated daytime measurements of each kind in turn, up to a seventh off the typical size."""
    kinds = tuple(list(STREET)[number % len(STREET)] for number in range(count))
    typical = np.array([STREET[kind] for kind in kinds], dtype=float)
    variation = 1 + np.random.default_rng(seed).uniform(-1, 1, (count, 2)) / 7
    return Sightings(kinds, typical[:, :2] * variation, typical[:, 2] > 0)


def by_headlights(sizes: ArrayLike, seed: int = 0) -> NDArray[np.float64]:
    """The same things measured at night, when dipped beams light only the lowest 0.6 to 1.2 m."""
    seen = np.array(sizes, dtype=float)
    seen[:, 1] = np.minimum(seen[:, 1], np.random.default_rng(seed).uniform(0.6, 1.2, len(seen)))
    return seen
