"""`LabelledPoints`: two classes of points, and a straight boundary that moves among them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Self

import numpy as np
from manim import Animation, VMobject, smooth
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats, Paint, straight_curves
from cuecast.drawing.crowd import Crowd
from cuecast.ml.separator import Boundary
from cuecast.visuals.motion import Drive
from cuecast.visuals.readout import Guide
from cuecast.visuals.theme import THEME, mix, translucent
from cuecast.visuals.visual import Visual

_FRAME = 0.01
"""The length of the unseen axes that follow the group. They are short, to add nothing to its size."""


@dataclass(frozen=True)
class _Look:
    angle: float = 0
    offset: float = 0
    dots: float = 1
    line: float = 0
    positive: float = 0
    negative: float = 0
    sticks: float = 0
    rings: float = 0
    focus: float = 0
    zoom: float = 1


class LabelledPoints(Visual):
    """`points` (n, 2) in the positive colour where `labels` is true, and in the negative one elsewhere.

    `region` lists the corners of the convex window that they lie in, counter-clockwise; by default it is a
    box around them. Both directions have one scale, so distances are true.
    The parts are `rim`, `sides`, `sticks`, `rings`, `dots` and `line`.

    `show` and `change` take a `Boundary`, and any of these, from 0 (off) to 1 (on):
    `dots`; `line`; `positive` and `negative`, which shade its sides; `sticks` from the misplaced points
    to it; `rings` around those points; `focus`, which dims the others. `zoom` magnifies about `pivot`.
    """

    def __init__(
        self,
        points: ArrayLike,
        labels: ArrayLike,
        height: float = 6.0,
        region: ArrayLike | None = None,
        dot_radius: float = 0.06,
    ) -> None:
        kinds = set(np.ravel(labels).tolist())
        if not (kinds <= {0, 1} or kinds <= {-1, 1}):
            raise ValueError('labels must be true and false, 1 and 0, or 1 and −1. Try labels == "cat".')
        self.data, self.labels = np.array(points, dtype=float), np.greater(labels, 0)
        if self.labels.ndim != 1 or self.data.shape != (len(self.labels), 2) or not len(self.labels):
            raise ValueError(
                f"Give points (n, 2) and n labels, not {self.data.shape} and {self.labels.shape}."
            )
        if region is None:
            margin = 0.1 * np.ptp(self.data, axis=0).max() or 1
            region = self.box(*np.transpose([self.data.min(0) - margin, self.data.max(0) + margin]))
        self.region = np.array(region, dtype=float)
        self.pivot = middle = (self.region.min(0) + self.region.max(0)) / 2
        unit = height / np.ptp(self.region[:, 1])
        self._frame = Guide(_FRAME * np.array([(1, 0, 0), (0, 0, 0), (0, 1, 0)]))
        self._middle, self._step = middle, _FRAME / unit
        self._look, self._dot_radius = _Look(), dot_radius / unit
        self.rim = VMobject(stroke_color=THEME.muted, stroke_width=2)
        self.rim.set_points_as_corners(self.point([*self.region, self.region[0]]))
        self.sides = Crowd.polygons(self.point([self.region] * 2), width=0)
        self.sticks = Crowd.lines(self.point(self.data), self.point(self.data), width=min(3, height / 1.4))
        self.rings = Crowd.dots(self.point(self.data), width=2.5)
        self.dots = Crowd.dots(self.point(self.data), width=0)
        self.line = self.chords([self.boundary], THEME.text, min(6, 2 * height))
        super().__init__(self._frame, self.sides, self.rim, self.sticks, self.rings, self.dots, self.line)
        self.show()

    @staticmethod
    def circle(radius: float = 1.0) -> Floats:
        """A round region about the origin."""
        angles = np.linspace(0, 2 * np.pi, 96, endpoint=False)
        return np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])

    @staticmethod
    def box(x_range: Sequence[float], y_range: Sequence[float]) -> Floats:
        """An upright rectangular region."""
        (left, right), (bottom, top) = x_range, y_range
        return np.array([(left, bottom), (right, bottom), (right, top), (left, top)], dtype=float)

    @property
    def boundary(self) -> Boundary:
        return Boundary(self._look.angle, self._look.offset)

    def point(self, data: ArrayLike) -> Floats:
        """Where data (..., 2) lies in the scene now."""
        return self._placed(self._zoomed(data))

    def chords(self, boundaries: Sequence[Boundary], paint: Paint = THEME.muted, width: float = 2) -> Crowd:
        """Other boundaries as lines across the window. They are not added to the group."""
        ends = self._placed([self._split(boundary)[1] for boundary in boundaries])
        return Crowd.polylines(ends, stroke=paint, width=width)

    def side(self, boundaries: Sequence[Boundary], paint: Paint) -> Crowd:
        """The part of the window that is on the positive side of all the boundaries, as a filled shape."""
        corners = self.region
        for boundary in boundaries:
            corners = self._split(boundary, corners)[0]
        return Crowd.polygons(self._placed([corners]), fill=paint, width=0)

    def show(self, boundary: Boundary | None = None, **look: float) -> Self:  # type: ignore[override]
        """Redraw at once."""
        self._look = replace(self._look, **(asdict(boundary) if boundary else {}), **look)
        self._draw_boundary()
        self._draw_points()
        return self

    def change(self, boundary: Boundary | None = None, run_time: float = 1.0, **look: float) -> Animation:
        """Glide to another boundary or look, from whichever it has when the animation's turn comes."""
        end = (asdict(boundary) if boundary else {}) | look
        start = cache(lambda: asdict(self._look))

        def show(share: float) -> None:
            self.show(None, **{name: (1 - share) * start()[name] + share * end[name] for name in end})

        return Drive(self, show, run_time=run_time, rate_func=smooth)

    def _zoomed(self, data: ArrayLike) -> Floats:
        zoomed: Floats = self.pivot + (np.asarray(data) - self.pivot) * self._look.zoom
        return zoomed

    def _placed(self, window_points: ArrayLike) -> Floats:
        right, origin, up = self._frame.points[[0, 3, -1]]
        steps = (np.asarray(window_points) - self._middle) / self._step
        placed: Floats = origin + steps @ np.array([right - origin, up - origin])
        return placed

    def _split(self, boundary: Boundary, corners: Floats | None = None) -> tuple[Floats, Floats]:
        """The corners of a polygon's part on the positive side, and the two ends of the cut."""
        corners = self.region if corners is None else corners
        heights = boundary.distances(self.pivot + (corners - self.pivot) / self._look.zoom)
        inside = heights > 0
        if inside.all() or not inside.any():
            touch = corners[[np.abs(heights).argmin()] * 2]
            return (corners if inside.all() else touch), touch
        first = int(np.argmax(inside & ~np.roll(inside, 1)))
        corners, heights, count = np.roll(corners, -first, 0), np.roll(heights, -first), int(inside.sum())
        before, after = np.array([-1, count - 1]), np.array([0, count])
        share = heights[before] / (heights[before] - heights[after])
        cut = corners[before] + share[:, None] * (corners[after] - corners[before])
        return np.concatenate([cut[:1], corners[:count], cut[1:]]), cut

    def _draw_boundary(self) -> None:
        look = self._look
        positive, cut = self._split(self.boundary)
        negative, _ = self._split(Boundary(look.angle + np.pi, -look.offset))
        # Padding with the first corner closes each side, and keeps the crowd's size fixed.
        slots = np.arange(len(self.region) + 3)
        sides = [side[np.where(slots < len(side), slots, 0)] for side in (positive, negative)]
        self.sides.points = straight_curves(self._placed(sides)).reshape(-1, 3)
        shades = 0.17 * np.array([look.positive, look.negative])
        self.sides.paint(translucent([THEME.positive, THEME.negative], shades))
        self.line.points = straight_curves(self._placed(cut.mean(0) + (cut - cut.mean(0)) * look.line))
        self.line.paint(stroke=translucent(THEME.text, 8 * look.line))

    def _draw_points(self) -> None:
        look, boundary = self._look, self.boundary
        wrong = boundary.misplaced(self.data, self.labels)
        seen = self._visibility()
        spots = np.where(seen[:, None] > 0, self._zoomed(self.data), self.pivot)
        centres = self._placed(spots)
        radius = self._dot_radius * look.zoom**0.4 * self._frame.height / self._step
        self.dots.points = Crowd.dots(centres, radius).points
        colours = mix(THEME.negative, THEME.positive, self.labels)
        self.dots.paint(translucent(colours, look.dots * seen * (1 - 0.72 * look.focus * ~wrong)))
        self.rings.points = Crowd.dots(centres, 1.9 * radius * wrong * (look.rings > 0)).points
        self.rings.paint(stroke=translucent(THEME.cost, look.rings * seen * wrong))
        reach = boundary.distances(self.data) * look.zoom * look.sticks * wrong * (seen > 0)
        feet = self._placed(spots - reach[:, None] * boundary.normal)
        self.sticks.points = Crowd.lines(centres, feet).points
        self.sticks.paint(stroke=translucent(THEME.cost, 0.9 * seen * (reach != 0)))

    def _visibility(self) -> Floats:
        """1 for a point inside the window, falling to 0 as a zoom takes it over the rim."""
        along = np.roll(self.region, -1, 0) - self.region
        inward = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True)
        depth = (self._zoomed(self.data) @ inward.T - (self.region * inward).sum(1)).min(1)
        visibility: Floats = np.clip(1 + depth / self._dot_radius, 0, 1)
        return visibility
