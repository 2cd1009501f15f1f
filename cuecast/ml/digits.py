"""The handwritten digits that come with Cuecast: a part of MNIST."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from cuecast.ml.network import Floats
from cuecast.settings import asset


@dataclass(frozen=True, eq=False)
class Digits:
    """Square images, stored as bytes, and the digit that each one shows."""

    ink: NDArray[np.uint8]
    labels: NDArray[np.uint8]

    def __len__(self) -> int:
        return len(self.labels)

    def images(self, which: Any = slice(None)) -> Floats:
        """The images that the NumPy index `which` picks, with brightness from 0 to 1."""
        return np.asarray(self.ink[which] / 255)

    def inputs(self, which: Any = slice(None)) -> Floats:
        """The same images, each with its rows joined into one list."""
        images = self.images(which)
        return images.reshape(*images.shape[:-2], -1)


@cache
def load_digits(part: Literal["train", "test"]) -> Digits:
    """The 20,000 digits to learn from, or the 2,000 that are held back."""
    with np.load(asset("mnist.npz")) as file:
        return Digits(file[f"{part}_images"], file[f"{part}_labels"])
