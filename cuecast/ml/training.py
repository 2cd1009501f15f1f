"""Stochastic gradient descent for a network, and the record of one run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cuecast.ml.network import Floats, Network
from cuecast.settings import asset

STORED_RUN = asset("training.npz")


def train(
    network: Network,
    inputs: Floats,
    labels: ArrayLike,
    step_sizes: Sequence[float],
    batch: int = 32,
    decay: float = 0,
    sparsity: float = 0,
    seed: int = 0,
) -> Iterator[Network]:
    """The network after each step. There is one pass over the shuffled examples for each step size.

    `decay` (L2) and `sparsity` (L1) pull the first layer's weights to zero, clearing the useless ones.
    """
    random, answers = np.random.default_rng(seed), np.asarray(labels)
    for step_size in step_sizes:
        for chosen in np.split(random.permutation(len(inputs)), range(batch, len(inputs), batch)):
            slopes, first = network.gradient(inputs[chosen], answers[chosen]), network.weights[0]
            slopes.weights[0][:] += decay * first + sparsity * np.sign(first)
            network = Network(network.sizes, network.parameters - step_size * slopes.parameters)
            yield network


@dataclass(frozen=True, eq=False)
class Plane:
    """A flat slice through the space of parameters: an origin, and two unit directions at right angles."""

    origin: Floats
    directions: Floats

    @staticmethod
    def through(origin: Floats, along: Floats, beside: Floats) -> "Plane":
        """The plane of three points, with `along` on its first axis."""
        basis, lengths = np.linalg.qr(np.transpose([along - origin, beside - origin]))
        return Plane(origin, (basis * np.sign(np.diag(lengths))).T)

    def point(self, x: float, y: float) -> Floats:
        point: Floats = self.origin + np.array([x, y]) @ self.directions
        return point

    def shadow(self, points: Floats) -> Floats:
        """The coordinates of the plane's nearest point to each of `points`."""
        return (points - self.origin) @ self.directions.T


@dataclass(frozen=True, eq=False)
class TrainingRun:
    """Snapshots of a network in training, with the cost of each, and a slice of the cost around them.

    `slice_costs[row, column]` is the cost at `slice_xs[column]`, `slice_ys[row]` of a plane, and `path` is
    the snapshots' shadow on that plane. `progress` runs from 0 at the first snapshot to 1 at the last.
    """

    sizes: NDArray[np.int64]
    steps: NDArray[np.int64]
    snapshots: NDArray[np.float16]
    costs: Floats
    slice_xs: Floats
    slice_ys: Floats
    slice_costs: Floats
    path: Floats

    def network(self, progress: float = 1) -> Network:
        """The network at a snapshot, or on the straight line between two."""
        before, share = divmod(progress * (len(self.steps) - 1), 1)
        pair = self.snapshots[int(before) : int(before) + 2].astype(float)
        return Network(tuple(self.sizes.tolist()), pair[0] + share * (pair[-1] - pair[0]))

    def step(self, progress: float) -> float:
        return float(np.interp(progress, np.linspace(0, 1, len(self.steps)), self.steps))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **{field.name: getattr(self, field.name) for field in fields(self)})


@cache
def load_run(path: Path = STORED_RUN) -> TrainingRun:
    """By default, the run of the 784-16-16-10 digit reader that comes with Cuecast."""
    with np.load(path) as file:
        return TrainingRun(**file)
