"""`NumberedAxes`: a box with numbered sides that maps data to the scene. It needs no LaTeX."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from manim import DOWN, LEFT, UP, CapStyleType, LineJointType, ManimColor, VGroup, VMobject
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats, straight_curves
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.readout import Guide, format_number
from cuecast.visuals.text import Label
from cuecast.visuals.theme import PIXEL, THEME, translucent

__all__ = ["NumberedAxes", "round_ticks"]

_TICK = 0.08


def round_ticks(low: float, high: float, most: int = 6) -> Floats:
    """Multiples of 1, 2 or 5 times a power of ten that cut the range into at most `most` steps."""
    least = (high - low) / most
    steps = 10 ** np.floor(np.log10(least)) * np.array([1, 2, 5, 10])
    step = steps[steps >= least * (1 - 1e-9)][0]
    ticks: Floats = np.arange(np.ceil(low / step - 1e-9), np.floor(high / step + 1e-9) + 1) * step
    return ticks


class NumberedAxes(VGroup):
    """Axes along the bottom and the left of a `width` × `height` box, which starts centred on the origin.

    The parts are `grid`, `lines`, `x_numbers`, `y_numbers`, `x_title` and `y_title`. Ticks fall on round
    values unless they are given; `()` means none. The y title stands upright above its axis.
    """

    def __init__(
        self,
        x_range: Sequence[float],
        y_range: Sequence[float],
        width: float = 8,
        height: float = 5,
        *,
        x_title: str = "",
        y_title: str = "",
        x_ticks: ArrayLike | None = None,
        y_ticks: ArrayLike | None = None,
        grid: bool = False,
        size: float = 30,
    ) -> None:
        super().__init__()
        for name, span in (("x_range", x_range), ("y_range", y_range)):
            if len(span) != 2 or not np.isfinite(span).all() or not span[0] < span[1]:
                raise ValueError(f"{name} must be (low, high) with low below high, not {span!r}")
        self.x_range = (float(x_range[0]), float(x_range[1]))
        self.y_range = (float(y_range[0]), float(y_range[1]))
        self.x_ticks = _ticks(x_ticks, self.x_range, width / 1.1)
        self.y_ticks = _ticks(y_ticks, self.y_range, height / 0.7)
        self._box = Guide(np.array([(-1, 1, 0), (-1, -1, 0), (1, -1, 0)]) * (width / 2, height / 2, 0))
        (left, right), (bottom, top) = self.x_range, self.y_range
        feet, sides = self.point(self.x_ticks, bottom), self.point(left, self.y_ticks)
        corner, tips = self.point(left, bottom), self.point([right, left], [bottom, top])

        self.grid = VGroup()
        if grid:
            far = np.concatenate([self.point(self.x_ticks, top), self.point(right, self.y_ticks)])
            faint = translucent(THEME.faint, 0.55)
            self.grid.add(Crowd.lines(np.concatenate([feet, sides]), far, stroke=faint, width=1.2))
        self.lines = Crowd.lines(
            np.concatenate([[corner, corner], feet, sides]),
            np.concatenate([tips, feet + _TICK * DOWN, sides + _TICK * LEFT]),
            stroke=THEME.muted,
        )
        em = size * PIXEL
        self.x_numbers = _numbers(self.x_ticks, feet + (_TICK + 1.15 * em) * DOWN, size, "centre")
        self.y_numbers = _numbers(self.y_ticks, sides + 2.2 * _TICK * LEFT + 0.36 * em * DOWN, size, "right")
        self.x_title = Label(x_title, size + 2, THEME.muted)
        self.x_title.set_origin((corner + tips[0]) / 2 + (_TICK + (2.6 if len(feet) else 1.2) * em) * DOWN)
        self.y_title = Label(y_title, size + 2, THEME.muted, align="left")
        self.y_title.set_origin(tips[1] + 0.9 * em * UP + 0.5 * em * LEFT)
        self.add(self._box, self.grid, self.lines, self.x_numbers, self.y_numbers, self.x_title, self.y_title)

    @property
    def units(self) -> Floats:
        """The scene's vectors for one unit of x and one unit of y, as two rows."""
        top, corner, right = self._box.points[[0, 3, -1]]
        return np.array([(right - corner) / np.ptp(self.x_range), (top - corner) / np.ptp(self.y_range)])

    def point(self, x: ArrayLike, y: ArrayLike) -> Floats:
        """Where data lies in the scene now. `x` and `y` broadcast, and the result gains a last axis of 3."""
        data = np.stack(np.broadcast_arrays(x, y), -1) - (self.x_range[0], self.y_range[0])
        points: Floats = self._box.points[3] + data @ self.units
        return points

    def coordinates(self, points: ArrayLike) -> Floats:
        """The data (..., 2) at points of the scene: the reverse of `point`."""
        data: Floats = (np.asarray(points) - self.point(0, 0)) @ np.linalg.pinv(self.units)
        return data

    def path(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """The Bézier points of the line through samples, cut off at the box: for a plot's `set_points`."""
        if np.ndim(xs) != 1 or np.shape(xs) != np.shape(ys):
            raise ValueError(f"xs and ys must be equally long lists, not {np.shape(xs)} and {np.shape(ys)}")
        samples = np.stack([np.asarray(xs, dtype=float), np.asarray(ys, dtype=float)], -1)
        sides = _clipped(samples, *np.transpose([self.x_range, self.y_range]))
        return straight_curves(self.point(sides[..., 0], sides[..., 1])).reshape(-1, 3)

    def plot_samples(
        self, xs: ArrayLike, ys: ArrayLike, color: ManimColor | str = THEME.text, width: float = 4
    ) -> VMobject:
        """A line through samples, cut off at the box. It is not added to the axes."""
        line = VMobject(
            color=color, stroke_width=width, joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND
        )
        return line.set_points(self.path(xs, ys))

    def plot(
        self,
        function: Callable[[Any], ArrayLike],
        x_range: Sequence[float] | None = None,
        color: ManimColor | str = THEME.text,
        width: float = 4,
        samples: int = 160,
    ) -> VMobject:
        """The graph of a function of one number, cut off at the box. It is not added to the axes."""
        low, high = self.x_range if x_range is None else x_range
        xs = np.linspace(low, high, samples)
        return self.plot_samples(xs, np.array([function(x) for x in xs]), color, width)


def _ticks(given: ArrayLike | None, span: tuple[float, float], room: float) -> Floats:
    return round_ticks(*span, max(int(room), 2)) if given is None else np.array(given, dtype=float)


def _numbers(values: Floats, places: Floats, size: float, align: Any) -> VGroup:
    """Labels with the fewest decimals that tell all the values truly."""
    decimals = next((n for n in range(12) if np.allclose(values.round(n), values, rtol=1e-6, atol=1e-13)), 2)
    labels = (Label(format_number(value, decimals), size, THEME.muted, align=align) for value in values)
    return VGroup(*(label.set_origin(place) for label, place in zip(labels, places, strict=True)))


def _clipped(samples: Floats, low: Floats, high: Floats) -> Floats:
    """The parts (sides, 2, 2) of a polyline's sides that lie in a box, by the Liang–Barsky method."""
    with np.errstate(all="ignore"):
        start, run = samples[:-1], np.diff(samples, axis=0)
        crossings = np.array([(low - start) / run, (high - start) / run])
        within = np.where((low <= start) & (start <= high), -np.inf, np.inf)
        enter = np.where(run == 0, within, crossings.min(0)).max(1).clip(0, None)
        leave = np.where(run == 0, np.inf, crossings.max(0)).min(1).clip(None, 1)
    seen = (enter < leave) & np.isfinite(run).all(1)
    sides: Floats = start[seen, None] + np.stack([enter, leave], 1)[seen, :, None] * run[seen, None]
    return sides
