"""`Crowd`: many shapes of one kind in one mobject."""

from typing import Any, Self

import numpy as np
from manim import Mobject
from manim.utils.bezier import bezier_remap
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Bulk, Floats, Paint, in_space, plain_shape, rgba, straight_curves

# Squares and dots start at the same corner, so that one turns into the other without a twist.
_CORNERS = in_space([(1, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)])
_RIM = _CORNERS / np.sqrt(2)
_HANDLES = np.cross((0, 0, 1), _RIM) * 4 / 3 * np.tan(np.pi / 8)
_CIRCLE = np.stack([_RIM[:-1], _RIM[:-1] + _HANDLES[:-1], _RIM[1:] - _HANDLES[1:], _RIM[1:]], 1).reshape(
    16, 3
)


class Crowd(Bulk):
    """Many shapes, each with its own fill, stroke and stroke width, held as arrays.

    `outlines` is (shapes, 4 × curves, 3). `fill_rgbas`, `stroke_rgbas` and `widths` have a row a shape.
    """

    blended = ("fill_rgbas", "stroke_rgbas", "widths")

    def __init__(
        self,
        outlines: ArrayLike,
        fill: Paint | None = None,
        stroke: Paint | None = None,
        width: ArrayLike = 2.0,
    ) -> None:
        shapes = in_space(outlines)
        self.widths: Floats = np.zeros(len(shapes))
        super().__init__()
        self.points = shapes.reshape(-1, 3)
        self.fill_rgbas, self.stroke_rgbas = np.zeros((2, len(shapes), 4))
        self.paint(fill, stroke, width)

    @staticmethod
    def dots(centres: ArrayLike, radius: ArrayLike = 0.06, **style: Any) -> "Crowd":
        return Crowd(in_space(centres)[:, None] + np.reshape(radius, (-1, 1, 1)) * _CIRCLE, **style)

    @staticmethod
    def squares(centres: ArrayLike, side: ArrayLike = 0.2, **style: Any) -> "Crowd":
        unit = straight_curves(_CORNERS / 2)
        return Crowd(in_space(centres)[:, None] + np.reshape(side, (-1, 1, 1)) * unit, **style)

    @staticmethod
    def lines(starts: ArrayLike, ends: ArrayLike, **style: Any) -> "Crowd":
        return Crowd.polylines(np.stack(np.broadcast_arrays(in_space(starts), in_space(ends)), -2), **style)

    @staticmethod
    def polylines(corners: ArrayLike, **style: Any) -> "Crowd":
        """Open paths through `corners`, which is (shapes, corners, 2 or 3)."""
        return Crowd(straight_curves(in_space(corners)), **style)

    @staticmethod
    def polygons(corners: ArrayLike, **style: Any) -> "Crowd":
        points = in_space(corners)
        return Crowd.polylines(np.concatenate([points, points[:, :1]], 1), **style)

    @property
    def count(self) -> int:
        return len(self.widths)

    @property
    def outlines(self) -> Floats:
        return self.points.reshape(self.count, -1 if self.count else 4, 3)

    @property
    def centres(self) -> Floats:
        centres: Floats = (self.outlines.min(1) + self.outlines.max(1)) / 2
        return centres

    def paint(
        self,
        fill: Paint | None = None,
        stroke: Paint | None = None,
        width: ArrayLike | None = None,
        where: Any = slice(None),
    ) -> Self:
        """Set colours and stroke widths, for all shapes or for those that the NumPy index `where` picks."""
        if fill is not None:
            self.fill_rgbas[where] = rgba(fill)
        if stroke is not None:
            self.stroke_rgbas[where] = rgba(stroke)
        if width is not None:
            self.widths[where] = width
        return self

    def scale_opacity(self, factor: ArrayLike, where: Any = slice(None)) -> Self:
        """Multiply opacities by `factor`, one number or one for each shape picked."""
        self.fill_rgbas[where, 3] *= factor
        self.stroke_rgbas[where, 3] *= factor
        return self

    def place(self, centres: ArrayLike, scale: ArrayLike = 1.0) -> Self:
        """Move each shape to its own centre, and scale it there."""
        around = (self.outlines - self.centres[:, None]) * np.reshape(scale, (-1, 1, 1))
        self.points = (around + in_space(centres).reshape(-1, 1, 3)).reshape(-1, 3)
        return self

    def select(self, where: Any) -> "Crowd":
        """A new crowd of the shapes that the NumPy index `where` picks."""
        rows = np.atleast_1d(np.arange(self.count)[where])
        return Crowd(self.outlines[rows], self.fill_rgbas[rows], self.stroke_rgbas[rows], self.widths[rows])

    def blend(self, start: "Crowd", end: "Crowd", progress: ArrayLike) -> Self:
        """Stand between two crowds of the same build, each shape at its own `progress` from 0 to 1."""
        alpha = np.broadcast_to(progress, start.count)
        self.widths = start.widths + (end.widths - start.widths) * alpha
        self.fill_rgbas = start.fill_rgbas + (end.fill_rgbas - start.fill_rgbas) * alpha[:, None]
        self.stroke_rgbas = start.stroke_rgbas + (end.stroke_rgbas - start.stroke_rgbas) * alpha[:, None]
        self.points = (start.outlines + (end.outlines - start.outlines) * alpha[:, None, None]).reshape(-1, 3)
        return self

    def pointwise_become_partial(self, vmobject: Any, a: ArrayLike, b: ArrayLike) -> Self:
        """Keep the stretch of each outline from `a` to `b`, which may differ from shape to shape."""
        curves = vmobject.outlines.reshape(vmobject.count, vmobject.outlines.shape[1] // 4, 4, 3)
        sides = curves.shape[1]
        low, high = (np.broadcast_to(np.clip(x, 0, 1), len(curves))[:, None] * sides for x in (a, b))
        # Sides outside the stretch shrink to a point at its nearer end.
        side = np.clip(np.arange(sides), np.minimum(low // 1, sides - 1), np.minimum(high // 1, sides - 1))
        u, v = (np.clip(np.arange(sides) + n, low, high) - side for n in (0, 1))
        kept = np.take_along_axis(curves, side.astype(int)[..., None, None], 1)
        handles = [_blossom(kept, times) for times in ((u, u, u), (u, u, v), (u, v, v), (v, v, v))]
        self.points = np.stack(handles, 2).reshape(-1, 3)
        return self

    def set_stroke(self, color: Any = None, width: Any = None, *args: Any, **kwargs: Any) -> Self:
        if width is not None and not kwargs.get("background", len(args) > 1 and args[1]):
            self.widths[:] = width
        return super().set_stroke(color, width, *args, **kwargs)

    def update_rgbas_array(self, array_name: str, *args: Any, **kwargs: Any) -> Self:
        # Manim adds a row for each stop of a gradient or sheen. Here a row is a shape.
        super().update_rgbas_array(array_name, *args, **kwargs)
        if len(rows := getattr(self, array_name)) > self.count > 0:
            setattr(self, array_name, rows[: self.count])
        return self

    def match_members(self, other: Self) -> bool:
        if not self.count or not other.count:
            return self.count == other.count
        count = max(self.count, other.count)
        sides = max(self.outlines.shape[1], other.outlines.shape[1]) // 4
        for crowd in (self, other):
            crowd._grow_to(count, sides)
        return True

    def _grow_to(self, count: int, sides: int) -> None:
        outlines = self.outlines
        if outlines.shape[1] < 4 * sides:
            # Splitting is linear in the points, so one split of the identity serves all shapes.
            basis = np.eye(outlines.shape[1]).reshape(-1, 4, outlines.shape[1])
            outlines = bezier_remap(basis, sides).reshape(4 * sides, -1) @ outlines
        rows = np.arange(count) * self.count // count
        self.points = outlines[rows].reshape(-1, 3)
        for name in self.blended:
            setattr(self, name, getattr(self, name)[rows])
        self.scale_opacity(0, np.diff(rows, prepend=-1) == 0)

    def shapes(self) -> list[Mobject]:
        rows = zip(self.outlines, self.fill_rgbas, self.stroke_rgbas, self.widths, strict=True)
        shapes = [plain_shape(*row) for row in rows]
        for shape in shapes:
            shape.joint_type, shape.cap_style = self.joint_type, self.cap_style
        return list(shapes)


def _blossom(curves: Floats, times: tuple[Floats, ...]) -> Floats:
    """De Casteljau's construction with its own time at each level."""
    for time in times:
        curves = curves[:, :, :-1] + np.diff(curves, axis=2) * time[..., None, None]
    return curves[:, :, 0]
