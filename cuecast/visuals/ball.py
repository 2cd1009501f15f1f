"""`Ball`: a position on a cost curve, with the slope there and the steps that led to it."""

from collections.abc import Callable
from functools import cache
from typing import Any, Self

import numpy as np
from manim import RIGHT, UP, CapStyleType, Dot, ManimColor, VGroup, VMobject, linear, smooth
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.control import Control, Steer, between
from cuecast.visuals.cost_curve import CostCurve
from cuecast.visuals.theme import THEME, mix, sign_colour, translucent

_HEAD = 0.17
"""The length of an arrowhead."""
_PLUMB_OPACITY = 0.45


class Ball(Control):
    """A ball on `curve`. Its value is its position, and `cost` and `slope` are those under it.

    The parts are `dot`, `tangent` (in the colour of its sign), `plumb` (down to the axis) and `trail`.
    The trail shows each step of a walk as a level arrow as long as the move, and a thin line from its tip
    back to the curve. The tangent extends `reach` each way.
    """

    def __init__(
        self, curve: CostCurve, position: float, color: ManimColor | str = THEME.highlight, reach: float = 1.0
    ) -> None:
        super().__init__(position)
        self.curve, self.reach = curve, reach
        self.path: Floats = np.array([self.value])
        self._taken = self._aimed = 0.0
        self._trail_opacity = 1.0
        self.dot = Dot(radius=0.13, color=color).set_stroke(THEME.background, 3)
        self.tangent = VMobject(stroke_width=8, cap_style=CapStyleType.ROUND)
        self.plumb = VMobject(stroke_color=color, stroke_width=2, stroke_opacity=_PLUMB_OPACITY)
        self._marks = self._trail_now()
        self.trail = VGroup(*self._marks)
        self.add(self.plumb, self.trail, self.tangent, self.dot)
        curve.riders.append(self._ride)
        self.redraw()

    @property
    def cost(self) -> float:
        return float(self.curve.cost(self.value))

    @property
    def slope(self) -> float:
        return float(self.curve.slope(self.value))

    def set_path(self, path: ArrayLike, taken: float = 0, aimed: float = 0) -> Self:
        """Stand `taken` steps along a walk, such as `descend` gives, with `aimed` steps drawn."""
        if np.ndim(path) != 1 or not np.size(path):
            raise ValueError(f"path must be a list of positions, not an array of shape {np.shape(path)}")
        self.path, self._trail_opacity = np.array(path, dtype=float), 1
        self._aimed = min(aimed, len(self.path) - 1)
        return self._stand(min(taken, len(self.path) - 1))

    def aim(self, count: int = 1, **kwargs: Any) -> Steer:
        """Draw the arrows of the next steps, without taking them."""

        def show(aimed: float) -> None:
            self._aimed = aimed
            self.redraw()

        return self._advance(show, count, **{"run_time": 1, **kwargs})

    def step(self, count: int | None = 1, **kwargs: Any) -> Steer:
        """Take the path's next steps; with `None`, all that are left."""
        return self._advance(self._stand, count, **kwargs)

    def leap(self, count: int | None = 1, **kwargs: Any) -> Steer:
        """Like `step`, but through the air: the value is only ever one of the path's own positions."""

        def show(taken: float) -> None:
            self._taken, flight = taken, smooth(taken % 1)
            ends = self.path[[int(taken), int(np.ceil(taken))]]
            self.set_value(ends[round(flight)])
            start, end = self.curve.point(ends)
            air = 4 * flight * (1 - flight)
            self.dot.move_to(start + flight * (end - start) + 0.07 * air * abs(end - start)[0] * UP)
            self.tangent.set_stroke(opacity=max(1 - 2 * air, 0))
            self.plumb.set_stroke(opacity=_PLUMB_OPACITY * max(1 - 2 * air, 0))

        return self._advance(show, count, **kwargs)

    def walk(self, path: ArrayLike, **kwargs: Any) -> Steer:
        """Take every step of a new path."""
        return self.set_path(path).step(None, **kwargs)

    def restart(self, position: float, **kwargs: Any) -> Steer:
        """Roll to `position` as the trail fades."""
        before = cache(lambda: (self.value, self._trail_opacity))

        def show(alpha: float) -> None:
            start, opacity = before()
            self._trail_opacity = opacity * max(1 - 2 * alpha, 0)
            self.set_value(start + (position - start) * alpha)

        return Steer(show, **kwargs)

    def redraw(self) -> None:
        axes, centre = self.curve.axes, self.curve.point(self.value)
        along = np.array([1, self.slope]) @ axes.units
        along /= np.linalg.norm(along)
        self.dot.move_to(centre)
        self.plumb.set_points_as_corners([centre, axes.point(self.value, axes.y_range[0])])
        self.tangent.set_points_as_corners([centre - self.reach * along, centre + self.reach * along])
        colour = mix(THEME.text, sign_colour(self.slope), 8 * abs(along[1]))
        self.tangent.stroke_rgbas[:, :3] = colour[:3]
        for marks, now in zip(self._marks, self._trail_now(), strict=True):
            marks.blend(now, now, 1)

    def _advance(self, show: Callable[[float], object], count: int | None, **kwargs: Any) -> Steer:
        def steps() -> tuple[float, float]:
            return self._taken, min(self._taken + (np.inf if count is None else count), len(self.path) - 1)

        seconds, late = float(np.clip(np.ptp(steps()), 1, 4)), cache(steps)
        options = {"rate_func": linear, "run_time": seconds, **kwargs}
        return Steer(lambda share: show(late()[0] + share * (late()[1] - late()[0])), **options)

    def _ride(self) -> None:
        self.set_value(self.value)

    def _stand(self, taken: float) -> Self:
        self._taken = taken
        return self.set_value(between(self.path.tolist(), taken))

    def _trail_now(self) -> tuple[Crowd, ...]:
        """The risers, shafts, heads and footprints of the steps so far, kept within the axes' box."""
        axes, drawn = self.curve.axes, max(self._taken, self._aimed)
        count = max(int(np.ceil(drawn)), 1)
        starts = self.path[:count]
        stops = np.append(starts[1:], between(self.path.tolist(), drawn, smooth))
        levels, landings = self.curve.heights(np.array([starts, stops]))
        if drawn > self._taken:
            landings[-1] = levels[-1] + (landings[-1] - levels[-1]) * min(
                4 * max(self._taken + 1 - count, 0), 1
            )
        xs, ys = np.clip([starts, stops], *axes.x_range), np.clip([levels, landings], *axes.y_range)
        tails, tips, ends = axes.point(xs[[0, 1, 1]], ys[[0, 0, 1]])
        seen = self._trail_opacity * (drawn > 0) * (ys[0] == levels)
        landed = seen * (xs[1] == stops)
        head = np.clip((tips - tails)[:, :1] * 0.6, -_HEAD, _HEAD)
        necks = tips - head * RIGHT * (landed > 0)[:, None]
        barbs = np.stack([tips, necks + 0.45 * head * UP, necks - 0.45 * head * UP], 1)
        return (
            Crowd.lines(tips, ends, stroke=translucent(THEME.muted, 0.7 * landed), width=2),
            Crowd.lines(tails, necks, stroke=translucent(THEME.text, seen), width=4),
            Crowd.polygons(barbs, fill=translucent(THEME.text, landed)),
            Crowd.dots(
                tails, 0.02 + np.abs(head) / 4, fill=translucent(THEME.text, seen * (xs[0] == starts))
            ),
        )
