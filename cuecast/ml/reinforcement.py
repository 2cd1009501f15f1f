"""Q-learning: a car finds its way along a road with obstacles, from rewards alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

_STEERING = (0, -1, 1)


@dataclass(frozen=True)
class Attempt:
    """The car's lane at each step that it reached, and whether the last was a crash."""

    lanes: tuple[int, ...]
    crashed: bool

    @property
    def reward(self) -> int:
        """One point for each safe step."""
        return len(self.lanes) - 1 - self.crashed


def learn_to_drive(blocked: ArrayLike, attempts: int, seed: int = 0) -> list[Attempt]:
    """Drive from the middle lane again and again. `blocked` is (lanes, steps), true at an obstacle.

    Every move starts out valued at about the most it could earn, so the car explores until it finds a way.
    """
    road = np.asarray(blocked, dtype=bool)
    width, length = road.shape
    rng = np.random.default_rng(seed)
    values = np.zeros((length, width, len(_STEERING)))
    values[:-1] = np.arange(length - 1, 0, -1)[:, None, None] - rng.uniform(0, 0.01, values[:-1].shape)
    history = []
    for _ in range(attempts):
        lanes, moves = [width // 2], list[int]()
        while len(lanes) < length and not road[lanes[-1], len(lanes) - 1]:
            moves.append(int(values[len(moves), lanes[-1]].argmax()))
            lanes.append(min(max(lanes[-1] + _STEERING[moves[-1]], 0), width - 1))
        # A move is worth its reward plus the best that can follow. Going backwards spreads the news at once.
        for step, move in reversed(list(enumerate(moves))):
            after = lanes[step + 1]
            values[step, lanes[step], move] = (
                0 if road[after, step + 1] else 1 + values[step + 1, after].max()
            )
        history.append(Attempt(tuple(lanes), bool(road[lanes[-1], len(lanes) - 1])))
    return history
