"""A frame as plain data, in pixels: all that the painter sees.

Equal digests mean equal pixels, which is why a cache keyed on them can't be stale.
"""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from cuecast.settings import SubtitleStyle

Bytes = NDArray[np.uint8]
Coordinates = NDArray[np.float32]
BACK, FILL, STROKE = range(3)
_NONE, _FULL = np.float32(0), np.float32(255)


@dataclass(frozen=True, eq=False)
class Item:
    @cached_property
    def digest(self) -> bytes:
        summary = hashlib.sha256(type(self).__name__.encode())
        for value in vars(self).values():
            for part in value if isinstance(value, tuple) else (value,):
                if isinstance(part, np.ndarray):
                    summary.update(repr(part.shape).encode())
                    summary.update(np.ascontiguousarray(part).data)
                else:
                    summary.update(part.digest if isinstance(part, Item) else f"{part!r},".encode())
        return summary.digest()

    def new_bytes(self, counted: set[int]) -> int:
        """The size of this item and those inside it, less those whose ids are `counted`, which they join."""
        if id(self) in counted:
            return 0
        counted.add(id(self))
        return sum(
            part.new_bytes(counted) if isinstance(part, Item) else getattr(part, "nbytes", 0)
            for value in vars(self).values()
            for part in (value if isinstance(value, tuple) else (value,))
        )


@dataclass(frozen=True, eq=False)
class Paths(Item):
    """Shapes made of cubic curves. Each is painted in three coats: `BACK`, `FILL` and `STROKE`."""

    curves: Coordinates
    """(curves, 4, 2)"""
    counts: NDArray[np.int64]
    """The number of curves in each shape."""
    colours: Bytes
    """(shapes, coats, 2, 4): the RGBA at each end of the coat's gradient."""
    axes: Coordinates
    """(shapes, 4): the ends of the gradients."""
    widths: Coordinates
    """(shapes, coats)"""
    corners: Bytes
    """(shapes, 2): the values of Manim's joint type and cap style."""
    ramps: tuple[tuple[int, int, bytes], ...] = ()
    """The shape, coat and RGBA stops of each gradient with more than two."""


@dataclass(frozen=True, eq=False)
class Pixels(Item):
    rgba: Bytes


@dataclass(frozen=True, eq=False)
class Image(Item):
    source: "Pixels | Picture"
    corners: Coordinates
    """Upper left, upper right, lower left, lower right."""
    sampling: Literal["nearest", "linear", "cubic"]
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Tinted(Item):
    """Shapes whose colours are multiplied by those of a picture as large as the frame."""

    paths: Paths
    tint: Pixels


@dataclass(frozen=True, eq=False)
class Triangles(Item):
    vertices: Coordinates
    colours: Bytes
    triangles: NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class Specks(Item):
    """Single pixels, as Manim draws point clouds."""

    places: NDArray[np.int32]
    colours: Bytes


@dataclass(frozen=True, eq=False)
class Caption(Item):
    text: str
    language: str
    style: SubtitleStyle
    font: str
    font_digest: str


@dataclass(frozen=True, eq=False)
class Picture(Item):
    width: int
    height: int
    ground: "tuple[int, ...] | Pixels"
    items: tuple[Item, ...] = ()


def to_bytes(colours: NDArray[np.float64]) -> Bytes:
    levels = colours.astype(np.float32)
    levels *= 255
    levels += 0.5
    return levels.clip(_NONE, _FULL, out=levels).astype(np.uint8)
