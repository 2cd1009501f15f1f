"""`python -m cuecast.ml.retrain` trains the digit reader afresh and rewrites `assets/training.npz`."""

from collections.abc import Iterator

import numpy as np

from cuecast.ml.digits import load_digits
from cuecast.ml.network import Network
from cuecast.ml.training import STORED_RUN, Plane, TrainingRun, train

SIZES = (784, 16, 16, 10)
SEED = 1
STEP_SIZES = [1.5] * 24 + [0.3] * 6
BATCH = 32
SLICE_EXAMPLES = 2000
SLICE_SAMPLES = 57
_BEND = 100
"""The step near which the path turns from its first plunge into the long valley."""


def slice_plane(steps: np.ndarray, snapshots: np.ndarray) -> Plane:
    """The plane through a run's start, its bend and its end. The bend lies at negative y."""
    start, bend, end = snapshots[[0, int(np.searchsorted(steps, _BEND)), -1]].astype(float)
    return Plane.through(start, end, 2 * start - bend)


def descend() -> Iterator[Network]:
    """The digit reader before training, and after each step."""
    digits = load_digits("train")
    # Weights that start small leave no noise behind in the pictures of what each neuron learned.
    start = Network.random(SIZES, SEED, first_scale=0.05)
    yield start
    yield from train(
        start, digits.inputs(), digits.labels, STEP_SIZES, BATCH, decay=2e-5, sparsity=3e-5, seed=SEED
    )


def record_run() -> TrainingRun:
    digits = load_digits("train")
    inputs, labels = digits.inputs(), digits.labels
    total = len(STEP_SIZES) * len(digits) // BATCH
    # Learning slows down as it goes, so snapshots are taken ever further apart.
    steps = np.unique(np.geomspace(1, total + 1, 72).round().astype(np.int64)) - 1
    kept = [network for step, network in enumerate(descend()) if step in steps]
    snapshots = np.array([network.parameters for network in kept], dtype=np.float16)
    points = snapshots.astype(float)
    costs = np.array([Network(SIZES, point).cost(inputs, labels) for point in points])

    plane = slice_plane(steps, snapshots)
    path = plane.shadow(points)
    reach = np.ptp(path, axis=0)
    xs, ys = np.linspace(path.min(0) - reach * (0.25, 1.3), path.max(0) + reach * (0.6, 1.4), SLICE_SAMPLES).T
    sample = inputs[:SLICE_EXAMPLES], labels[:SLICE_EXAMPLES]
    heights = np.array([[Network(SIZES, plane.point(x, y)).cost(*sample) for x in xs] for y in ys])
    return TrainingRun(np.array(SIZES), steps, snapshots, costs, xs, ys, heights, path)


if __name__ == "__main__":
    record_run().save(STORED_RUN)
