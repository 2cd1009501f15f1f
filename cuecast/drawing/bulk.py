"""Mobjects that hold arrays: one object stands for a thousand shapes, pixels or faces."""

from collections.abc import Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from manim import ImageMobject, ManimColor, Mobject, VMobject
from manim.constants import RESAMPLING_ALGORITHMS
from numpy.typing import ArrayLike, NDArray

from cuecast.drawing.picture import to_bytes

Floats: TypeAlias = NDArray[np.float64]
Paint: TypeAlias = ManimColor | str | NDArray[Any] | Sequence[Any]
"""One colour, a list of colours, or an array with a row of RGB or RGBA (0 to 1) for each shape."""
_THIRDS = np.kron([(3, 2, 1, 0), (0, 1, 2, 3)], np.eye(3)) / 3
"""From the two ends of a side to its four Bézier points."""


def rgba(paint: Paint) -> Floats:
    """A paint as RGBA values, in an array whose last axis has length 4."""
    if isinstance(paint, ManimColor | str):
        return np.array(ManimColor(paint).to_rgba(), dtype=float)
    if len(paint) and isinstance(paint[0], ManimColor | str):
        return np.array([rgba(colour) for colour in paint])
    values = np.array(paint, dtype=float)
    return values if values.shape[-1] == 4 else np.concatenate([values, np.ones_like(values[..., :1])], -1)


def as_brightness(image: ArrayLike) -> Floats:
    """An image's values from 0 to 1. Bytes run to 255. A little overshoot, as from resampling, passes."""
    values = np.asarray(image)
    if values.dtype == np.uint8 and values.max(initial=0) > 1:
        return np.asarray(values / 255)
    if values.size and not -1 <= values.min() <= values.max() <= 2:
        raise ValueError(
            f"An image's values run from 0 to 1, not from {values.min():g} to {values.max():g}. "
            "Scale them, or give an array of np.uint8."
        )
    return np.asarray(values, dtype=float)


def in_space(points: ArrayLike) -> Floats:
    """Points with three coordinates; a missing z is zero."""
    values = np.array(points, dtype=float)
    if values.shape == (0,):
        return values.reshape(0, 3)
    return values if values.shape[-1] == 3 else np.concatenate([values, np.zeros_like(values[..., :1])], -1)


def straight_curves(corners: Floats) -> Floats:
    """The Bézier points (..., 4 × sides, 3) of straight sides through `corners` (..., sides + 1, 3)."""
    ends = np.concatenate([corners[..., :-1, :], corners[..., 1:, :]], -1)
    curves: Floats = ends.reshape(-1, 6) @ _THIRDS
    return curves.reshape(*corners.shape[:-2], 4 * (corners.shape[-2] - 1), 3)


class Bulk(VMobject):
    """The base of array-backed mobjects. Each row of `fill_rgbas` belongs to one member."""

    blended: tuple[str, ...] = ("fill_rgbas",)
    """The arrays, besides the points, that animations interpolate."""

    def shapes(self) -> list[Mobject]:
        """The same picture as plain Manim mobjects."""
        raise NotImplementedError

    def match_members(self, other: Self) -> bool:
        """Make the two alike in their arrays' sizes, and say whether that could be done."""
        return all(getattr(self, a).shape == getattr(other, a).shape for a in ("points", *self.blended))

    def dissolve(self) -> None:
        """Hand the picture over to plain submobjects, which can turn into any other mobject."""
        self.add_to_back(*self.shapes())
        self.points = np.zeros((0, 3))
        self.__class__ = VMobject  # type: ignore[assignment]
        self.fill_rgbas, self.stroke_rgbas = np.zeros((2, 1, 4))

    def get_anchors(self) -> Any:
        # Manim measures a group by listing its anchors one by one: two corners are enough.
        return [self.points.min(0), self.points.max(0)] if len(self.points) else []

    def reduce_across_dimension(self, reduce_func: Any, dim: int) -> Any:
        extremes = [corner[dim] for member in self.get_family() for corner in _corners(member)]
        return reduce_func(extremes) if extremes else None

    def fade(self, darkness: float = 0.5, family: bool = True) -> Self:
        self.fill_rgbas[:, 3] *= 1 - darkness
        self.stroke_rgbas[:, 3] *= 1 - darkness
        Mobject.fade(self, darkness, family)
        return self

    def interpolate_color(self, mobject1: Any, mobject2: Any, alpha: float) -> Self:
        for name in self.blended:
            start, end = getattr(mobject1, name), getattr(mobject2, name)
            same = alpha == 1 or np.array_equal(start, end)
            setattr(self, name, end.copy() if same else start + (end - start) * alpha)
        return self


def _corners(mobject: Mobject) -> list[Floats]:
    return [mobject.points.min(0), mobject.points.max(0)] if len(mobject.points) else []


class Raster(Bulk):
    """A small picture, drawn as sharp cells or smoothly, that fits in a `VGroup`.

    `pixels` is (rows, columns, 3 or 4) with values from 0 to 1; assign to it to change the picture.
    """

    blended = ("fill_rgbas", "pixels")

    def __init__(self, pixels: ArrayLike, height: float = 2.0, smooth: bool = False) -> None:
        super().__init__(fill_opacity=1, stroke_width=0)
        values = as_brightness(pixels)
        if values.ndim < 2 or not values.size or values.shape[2:] not in ((), (3,), (4,)):
            raise ValueError(f"pixels must be (rows, columns) or (rows, columns, 3 or 4), not {values.shape}")
        self.pixels = rgba(values if values.ndim == 3 else np.dstack([values] * 3))
        self.smooth = smooth
        half = np.array([self.pixels.shape[1] / self.pixels.shape[0], 1]) * height / 2
        self.points = straight_curves(in_space(half * [(-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 1)]))

    @property
    def corners(self) -> Floats:
        """Upper left, upper right, lower left and lower right, as Manim's images order them."""
        return self.points[[0, 4, 12, 8]]

    def as_bytes(self) -> NDArray[np.uint8]:
        pixels = to_bytes(self.pixels if self.pixels.shape[2] == 4 else rgba(self.pixels))
        if (opacity := self.fill_rgbas[0, 3]) < 1:
            pixels[..., 3] = pixels[..., 3] * np.float32(max(opacity, 0)) + 0.5
        return pixels

    def pointwise_become_partial(self, vmobject: Any, a: float, b: float) -> Self:
        self.fill_rgbas = vmobject.fill_rgbas * (1, 1, 1, b - a)
        return self

    def shapes(self) -> list[Mobject]:
        image = ImageMobject(self.as_bytes())
        image.set_resampling_algorithm(RESAMPLING_ALGORITHMS["bilinear" if self.smooth else "nearest"])
        image.points = self.corners
        return [image]

    def dissolve(self) -> None:
        raise TypeError("A Raster can only turn into a Raster with as many pixels. Use FadeTransform.")


class Mesh(Bulk):
    """Triangles whose colours blend between their corners, drawn in the order given.

    `points` are the vertices, `fill_rgbas` their colours, and `triangles` rows of three vertex numbers.
    Its edge is not smoothed: draw a line along it.
    """

    def __init__(self, vertices: ArrayLike, colours: Paint, triangles: ArrayLike) -> None:
        super().__init__(stroke_width=0)
        self.points = in_space(vertices)
        self.fill_rgbas = np.broadcast_to(rgba(colours), (len(self.points), 4)).copy()
        self.triangles = np.array(triangles, dtype=np.int32)

    def interpolate_color(self, mobject1: Any, mobject2: Any, alpha: float) -> Self:
        self.triangles = (mobject1 if alpha < 0.5 else mobject2).triangles
        return super().interpolate_color(mobject1, mobject2, alpha)

    def pointwise_become_partial(self, vmobject: Any, a: float, b: float) -> Self:
        count = len(vmobject.triangles)
        self.triangles = vmobject.triangles[round(a * count) : round(b * count)]
        return self

    def shapes(self) -> list[Mobject]:
        outlines = straight_curves(self.points[self.triangles[:, [0, 1, 2, 0]]])
        colours = self.fill_rgbas[self.triangles].mean(1)
        return [plain_shape(o, c, c, 0.5) for o, c in zip(outlines, colours, strict=True)]


def plain_shape(outline: Floats, fill: Floats, stroke: Floats, width: float) -> VMobject:
    """An ordinary mobject with the given Bézier points and RGBA colours."""
    shape = VMobject(stroke_width=width)
    shape.points = outline.copy()
    shape.fill_rgbas, shape.stroke_rgbas = np.array([fill]), np.array([stroke])
    return shape
