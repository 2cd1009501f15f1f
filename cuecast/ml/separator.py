"""A straight line that learns to separate two classes of points by trial and error."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import ArrayLike, NDArray

MOVES = tuple(product((1, 0, -1), repeat=2))
"""Every pair of a slide and a turn: one way, not at all, or the other way."""
_STAY = MOVES.index((0, 0))


@dataclass(frozen=True)
class Boundary:
    """A line whose positive side faces `angle` (radians), `offset` from the origin in that direction.

    A label is true for a point that belongs on the positive side.
    """

    angle: float
    offset: float

    @staticmethod
    def random(seed: int) -> "Boundary":
        """A line that passes well inside the unit circle."""
        rng = np.random.default_rng(seed)
        return Boundary(rng.uniform(-np.pi, np.pi), rng.uniform(-0.4, 0.4))

    @property
    def normal(self) -> NDArray[np.float64]:
        return np.array([np.cos(self.angle), np.sin(self.angle)])

    def distances(self, points: ArrayLike) -> NDArray[np.float64]:
        """How far each point is from the line: negative on the negative side."""
        distances: NDArray[np.float64] = np.asarray(points, dtype=float) @ self.normal - self.offset
        return distances

    def classify(self, points: ArrayLike) -> NDArray[np.bool_]:
        return self.distances(points) > 0

    def misplaced(self, points: ArrayLike, labels: ArrayLike) -> NDArray[np.bool_]:
        wrong: NDArray[np.bool_] = self.classify(points) != np.asarray(labels, dtype=bool)
        return wrong

    def error(self, points: ArrayLike, labels: ArrayLike) -> float:
        """The summed distances of the points on the wrong side."""
        return float(np.abs(self.distances(points))[self.misplaced(points, labels)].sum())


@dataclass(frozen=True)
class Generation:
    """One round: the line that each of `MOVES` leads to, at this `stride`, and its error."""

    stride: float
    tried: tuple[Boundary, ...]
    errors: tuple[float, ...]

    @property
    def choice(self) -> int:
        """The number of the best move. Staying put wins a tie."""
        return _STAY if self.errors[_STAY] == self.error else self.errors.index(self.error)

    @property
    def start(self) -> Boundary:
        return self.tried[_STAY]

    @property
    def best(self) -> Boundary:
        return self.tried[self.choice]

    @property
    def error(self) -> float:
        return min(self.errors)

    @property
    def stuck(self) -> bool:
        return self.choice == _STAY


def separate(
    points: ArrayLike,
    labels: ArrayLike,
    start: Boundary,
    stride: float = 0.2,
    tolerance: float = 1e-6,
    limit: int = 200,
) -> list[Generation]:
    """Take the best move until the error is negligible, or for `limit` generations.

    A move turns by `stride` radians and slides by half as many units, which suits points about 1 from
    the origin. When no move helps, the stride is halved.
    """
    generations: list[Generation] = []
    line = start
    while len(generations) < limit and line.error(points, labels) > tolerance:
        tried = tuple(
            Boundary(line.angle + turn * stride, line.offset + slide * stride / 2) for slide, turn in MOVES
        )
        generation = Generation(stride, tried, tuple(move.error(points, labels) for move in tried))
        generations.append(generation)
        line = generation.best
        if generation.stuck:
            stride /= 2
    return generations


def points_in_circle(count: int, seed: int = 0) -> NDArray[np.float64]:
    """Points spread evenly at random over the unit disc."""
    area, turn = np.random.default_rng(seed).random((2, count))
    return np.column_stack(np.sqrt(area) * [np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)])
