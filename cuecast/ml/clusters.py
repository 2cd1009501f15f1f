"""Groups of points and their centres: found from labels (classification) or without them (k-means)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def blobs(
    centres: ArrayLike, spread: ArrayLike, count: int, seed: int = 0
) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """`count` points scattered normally around each centre, and the number of each point's centre."""
    means = np.asarray(centres, dtype=float)
    labels = np.repeat(np.arange(len(means)), count)
    noise = np.random.default_rng(seed).normal(size=means[labels].shape)
    return means[labels] + noise * np.asarray(spread), labels


def class_centres(points: ArrayLike, labels: ArrayLike) -> NDArray[np.float64]:
    """The mean point of each class, in the order of the labels. With `nearest`, this is a classifier."""
    return np.array([np.asarray(points)[np.equal(labels, label)].mean(0) for label in np.unique(labels)])


def nearest(points: ArrayLike, centres: ArrayLike) -> NDArray[np.intp]:
    """The number of the centre closest to each point."""
    return np.asarray(_distances(points, centres).argmin(-1))


def k_means(points: ArrayLike, start: ArrayLike) -> list[NDArray[np.float64]]:
    """The centres in each round, from `start` until they settle. Each moves to the mean of its points."""
    rounds = [np.array(start, dtype=float)]
    while True:
        groups, moved = nearest(points, rounds[-1]), rounds[-1].copy()
        moved[np.unique(groups)] = class_centres(points, groups)
        if np.allclose(moved, rounds[-1], equal_nan=True):
            return rounds
        rounds.append(moved)


def oddest(points: ArrayLike, centres: ArrayLike) -> int:
    """The number of the point that lies farthest from every centre."""
    return int(_distances(points, centres).min(-1).argmax())


def _distances(points: ArrayLike, centres: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(np.linalg.norm(np.asarray(points)[..., None, :] - np.asarray(centres), axis=-1))
