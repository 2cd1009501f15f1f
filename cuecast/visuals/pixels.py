"""Images as grids of numbers: a grey picture's pixels, and a neuron's weights."""

from typing import Any, Self

import numpy as np
from manim import VGroup
from numpy.typing import ArrayLike
from PIL import Image

from cuecast.drawing.bulk import Floats, Raster, as_brightness
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.motion import Drive, gliding
from cuecast.visuals.text import Label
from cuecast.visuals.theme import THEME, mix, sign_colour, translucent
from cuecast.visuals.visual import Visual

_STRENGTHS = np.linspace(-1, 1, 511)
_SHADES = translucent(sign_colour(_STRENGTHS), np.abs(_STRENGTHS) ** 1.3)
"""Weak weights are see-through, so that a tile can be laid over the image it looks at."""


def enlarged(image: ArrayLike, factor: int = 4) -> Floats:
    """A grid of numbers with `factor` times as many rows and columns, joined by smooth curves."""
    small = Image.fromarray(np.asarray(image, dtype=np.float32))
    large = small.resize((small.width * factor, small.height * factor), Image.Resampling.BICUBIC)
    return np.asarray(large, dtype=float)


def written_on(places: Floats, values: Floats, size: float, decimals: int) -> VGroup:
    """Values from 0 to 1 as labels, in whichever ink shows on a shape of that brightness."""
    return VGroup(
        Label(f"{value:.{decimals}f}", size, THEME.background if value > 0.45 else THEME.text).move_to(place)
        for value, place in zip(values, places, strict=True)
    )


def _frame(picture: Raster) -> Crowd:
    return Crowd.polygons([picture.corners[[0, 1, 3, 2]]], stroke=THEME.faint, width=2)


class PixelGrid(Visual):
    """A picture of any size, with brightness from 0 to 1. Its parts are `picture`, `lines` and `frame`."""

    def __init__(self, image: ArrayLike, height: float = 4, lines: bool = True) -> None:
        super().__init__()
        self.image = as_brightness(image)
        if self.image.ndim != 2 or not self.image.size:
            raise ValueError(
                f"image must have rows and columns of brightness, not the shape {self.image.shape}"
            )
        self.picture = Raster(mix(THEME.panel, THEME.text, self.image), height)
        rows, columns = self.image.shape
        across, down = np.arange(rows + 1), np.arange(columns + 1)
        self.lines = Crowd.lines(
            np.concatenate([self._corner(across, 0), self._corner(0, down)]),
            np.concatenate([self._corner(across, columns), self._corner(rows, down)]),
            stroke=translucent(THEME.background, 0.9 * lines),
            width=min(9 * height / rows, 4),
        )
        self.frame = _frame(self.picture)
        self.add(self.picture, self.lines, self.frame)

    @property
    def cell_side(self) -> float:
        return float(np.linalg.norm(self._corner(0, 1) - self._corner(0, 0)))

    @property
    def centres(self) -> Floats:
        """The middle of each pixel, row after row."""
        rows, columns = np.indices(self.image.shape).reshape(2, -1)
        return self._corner(rows + 0.5, columns + 0.5)

    def set_image(self, image: ArrayLike) -> Self:
        if np.shape(image) != self.image.shape:
            raise ValueError(f"image must have the shape {self.image.shape}, not {np.shape(image)}")
        self.image = as_brightness(image)
        self.picture.pixels = mix(THEME.panel, THEME.text, self.image)
        return self

    def change_to(self, image: ArrayLike, **kwargs: Any) -> Drive:
        """Dissolve into another image of the same size."""
        return Drive(self, gliding(lambda: self.image, as_brightness(image), self.set_image), **kwargs)

    def cells(self) -> Crowd:
        """A loose square on top of each pixel, row after row, to move or to turn into other things."""
        return Crowd.squares(self.centres, 0.91 * self.cell_side, fill=self.picture.pixels.reshape(-1, 4))

    def window(self, row: int, column: int, rows: int, columns: int) -> "PixelGrid":
        """A grid of some of the pixels, lying on top of them. Enlarge it to zoom in."""
        part = self.image[row : row + rows, column : column + columns]
        middle = self._corner(row + part.shape[0] / 2, column + part.shape[1] / 2)
        return PixelGrid(part, len(part) * self.cell_side).move_to(middle)

    def numbers(self, size: float = 32, decimals: int = 1) -> VGroup:
        """Each pixel's value, written on it. They are not added to the grid."""
        return written_on(self.centres, self.image.ravel(), size, decimals)

    def _corner(self, row: ArrayLike, column: ArrayLike) -> Floats:
        origin, right, below, _ = self.picture.corners
        rows, columns = self.image.shape
        down, along = np.divide(row, rows)[..., None], np.divide(column, columns)[..., None]
        return np.asarray(origin + down * (below - origin) + along * (right - origin))


class WeightImages(Visual):
    """Each neuron's incoming weights, laid out like the image they look at and coloured by sign.

    `weights` has a row for each neuron. The group holds a tile for each, which is a picture and its frame.
    Every picture is scaled to its own strongest weights.
    """

    def __init__(
        self,
        weights: ArrayLike,
        shape: tuple[int, int],
        columns: int = 4,
        height: float = 1.4,
        gap: float = 0.1,
    ) -> None:
        super().__init__()
        self.image_shape = shape
        self.pictures = [Raster(colours, height, smooth=True) for colours in self._colours(weights)]
        for number, picture in enumerate(self.pictures):
            row, column = divmod(number, columns)
            picture.move_to((column * (picture.width + gap), -row * (height + gap), 0))
            self.add(Visual(picture, _frame(picture)))
        self.center()

    def set_weights(self, weights: ArrayLike) -> Self:
        for picture, colours in zip(self.pictures, self._colours(weights), strict=True):
            picture.pixels = colours
        return self

    def _colours(self, weights: ArrayLike) -> list[Floats]:
        rows, length = np.asarray(weights, dtype=float), np.prod(self.image_shape)
        if rows.ndim != 2 or rows.shape[1] != length:
            raise ValueError(
                f"weights must have a row of {length} for each neuron, not the shape {rows.shape}"
            )
        strong = np.quantile(np.abs(rows), 0.985, axis=1, keepdims=True)
        images = (enlarged(row.reshape(self.image_shape), 3) for row in rows / np.maximum(strong, 1e-12))
        return [_SHADES.take(np.rint(255 * (image.clip(-1, 1) + 1)).astype(int), axis=0) for image in images]
