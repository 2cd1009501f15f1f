"""A fully connected network of sigmoid neurons, its cost, and backpropagation."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.float64]


def sigmoid(z: ArrayLike) -> Floats:
    """1 / (1 + e^−z), written so that it cannot overflow."""
    squashed: Floats = (1 + np.tanh(np.divide(z, 2))) / 2
    return squashed


@dataclass(frozen=True, eq=False)
class Network:
    """`parameters` holds each layer's weights and then its biases, so a network is one point in space.

    Methods take one example, or a row for each of many.
    """

    sizes: tuple[int, ...]
    parameters: Floats

    def __post_init__(self) -> None:
        if self.parameters.shape != (needed := _count(self.sizes),):
            raise ValueError(f"Layers of {self.sizes} need {needed} parameters, not {self.parameters.shape}.")

    @staticmethod
    def random(sizes: Sequence[int], seed: int = 0, first_scale: float = 1.0) -> "Network":
        """Parameters drawn from the standard normal, with the first layer's weights scaled."""
        network = Network(tuple(sizes), np.random.default_rng(seed).normal(size=_count(sizes)))
        network.weights[0][:] *= first_scale
        return network

    @property
    def weights(self) -> list[Floats]:
        """For each layer after the input, a row of incoming weights for each neuron. These are views."""
        return [block.reshape(n, -1) for block, n in zip(self._blocks[::2], self.sizes[1:], strict=True)]

    @property
    def biases(self) -> list[Floats]:
        return self._blocks[1::2]

    @property
    def _blocks(self) -> list[Floats]:
        lengths = [length for m, n in pairwise(self.sizes) for length in (n * m, n)]
        return np.split(self.parameters, np.cumsum(lengths)[:-1])

    def activations(self, inputs: ArrayLike) -> list[Floats]:
        """The forward pass: every layer's activations, from the input to the output."""
        layers = [np.asarray(inputs, dtype=float)]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layers.append(sigmoid(layers[-1] @ weights.T + biases))
        return layers

    def guess(self, inputs: ArrayLike) -> NDArray[np.intp]:
        """The number of the most active output."""
        return np.asarray(self.activations(inputs)[-1].argmax(-1))

    def accuracy(self, inputs: ArrayLike, labels: ArrayLike) -> float:
        return float(np.mean(self.guess(inputs) == labels))

    def truth(self, labels: ArrayLike) -> Floats:
        """The perfect output: 1 for the right answer and 0 for the rest."""
        return np.take(np.eye(self.sizes[-1]), np.asarray(labels), axis=0)

    def squared_errors(self, inputs: ArrayLike, labels: ArrayLike) -> Floats:
        """For each output, the square of its distance from the truth."""
        return (self.activations(inputs)[-1] - self.truth(labels)) ** 2

    def cost(self, inputs: ArrayLike, labels: ArrayLike) -> float:
        """The sum of an example's squared errors, averaged over the examples."""
        return float(self.squared_errors(inputs, labels).sum(-1).mean())

    def gradient(self, inputs: ArrayLike, labels: ArrayLike) -> "Network":
        """The slope of the cost along every weight and bias, laid out as they are."""
        layers = self.activations(np.atleast_2d(inputs))
        slopes = Network(self.sizes, np.empty_like(self.parameters))
        by_activation = 2 * (layers[-1] - self.truth(labels)) / len(layers[0])
        steps = zip(pairwise(layers), self.weights, slopes.weights, slopes.biases, strict=True)
        for (before, after), weights, by_weight, by_bias in reversed(list(steps)):
            by_sum = by_activation * after * (1 - after)  # The sigmoid's slope is σ(1 − σ).
            by_weight[:] = by_sum.T @ before
            by_bias[:] = by_sum.sum(0)
            by_activation = by_sum @ weights
        return slopes


def _count(sizes: Sequence[int]) -> int:
    return sum(n * (m + 1) for m, n in pairwise(sizes))
