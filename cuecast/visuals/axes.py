"""`NumberedAxes`: a box with numbered sides that maps data to the scene. It needs no LaTeX."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from manim import DOWN, LEFT, UP, CapStyleType, LineJointType, ManimColor, VGroup, VMobject
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats, straight_curves
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.readout import Guide, format_number
from cuecast.visuals.text import Label
from cuecast.visuals.theme import PIXEL, THEME, translucent
from cuecast.visuals.visual import Visual

_TICK = 0.08


def round_ticks(low: float, high: float, most: int = 6) -> Floats:
    """Multiples of 1, 2 or 5 times a power of ten that cut the range into at most `most` steps."""
    least = (high - low) / most
    steps = 10 ** np.floor(np.log10(least)) * np.array([1, 2, 5, 10])
    step = steps[steps >= least * (1 - 1e-9)][0]
    ticks: Floats = np.arange(np.ceil(low / step - 1e-9), np.floor(high / step + 1e-9) + 1) * step
    return ticks


class NumberedAxes(Visual):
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
        self.x_range, self.y_range = _checked_range("x_range", x_range), _checked_range("y_range", y_range)
        self._room, self._gridded, self._size = (width / 1.1, height / 0.7), grid, size
        self._width = width
        self.x_ticks = _ticks(x_ticks, self.x_range, self._room[0])
        self.y_ticks = _ticks(y_ticks, self.y_range, self._room[1])
        self._box = Guide(np.array([(-1, 1, 0), (-1, -1, 0), (1, -1, 0)]) * (width / 2, height / 2, 0))
        self.grid, self.x_numbers, self.y_numbers = VGroup(), VGroup(), VGroup()
        self.lines = Crowd(np.zeros((0, 4, 3)))
        self._mark(_named(self.x_ticks), _named(self.y_ticks))
        em = size * PIXEL
        below = _TICK + (2.6 if len(self.x_ticks) else 1.2) * em
        self.x_title = Label(x_title, size + 2, THEME.muted).set_origin((height / 2 + below) * DOWN)
        self.y_title = Label(y_title, size + 2, THEME.muted, align="left")
        self.y_title.set_origin((height / 2 + 0.9 * em) * UP + (width / 2 + 0.5 * em) * LEFT)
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
        ys = np.array([function(x) for x in xs], dtype=float)
        with np.errstate(all="ignore"):
            leaps = np.flatnonzero((np.abs(np.diff(ys)) > np.ptp(self.y_range) / 2) & (ys[1:] * ys[:-1] < 0))
            # Across a pole, the value between two samples is not between theirs.
            middles = np.array([function(x) for x in (xs[leaps] + xs[leaps + 1]) / 2], dtype=float)
            poles = leaps[~((middles - ys[leaps]) * (middles - ys[leaps + 1]) <= 0)] + 1
        return self.plot_samples(np.insert(xs, poles, np.nan), np.insert(ys, poles, np.nan), color, width)

    def zooming(self, x_range: Sequence[float], y_range: Sequence[float]) -> Callable[[float], None]:
        """A function for `Drive`: as it runs from 0 to 1, the box comes to show other ranges."""
        before = cache(lambda: (np.array([self.x_range, self.y_range]), (self.x_ticks, self.y_ticks)))
        new = np.array([_checked_range("x_range", x_range), _checked_range("y_range", y_range)])
        new_ticks = [_ticks(None, span, room) for span, room in zip(new, self._room, strict=True)]

        def show(alpha: float) -> None:
            old, old_ticks = before()
            self.x_range, self.y_range = (_zoomed(*spans, alpha) for spans in zip(old, new, strict=True))
            self.x_ticks, self.y_ticks = new_ticks if alpha > 0.5 else old_ticks
            self._mark(*(_crossfaded(*ticks, alpha) for ticks in zip(old_ticks, new_ticks, strict=True)))

        return show

    def _mark(self, across: list["_Tick"], up: list["_Tick"]) -> None:
        """Draw the lines, grid and numbers for the present ranges."""
        (left, right), (bottom, top) = self.x_range, self.y_range
        across, up = _within(across, self.x_range), _within(up, self.y_range)
        xs, ys = [tick.value for tick in across], [tick.value for tick in up]
        opacities = [tick.opacity for tick in across + up]
        corner, tips = self.point(left, bottom), self.point([right, left], [bottom, top])
        feet, sides = self.point(xs, bottom), self.point(left, ys)
        scale = float(np.linalg.norm(tips[0] - corner)) / self._width
        tick, size = _TICK * scale, self._size * scale
        lines = Crowd.lines(
            np.concatenate([[corner, corner], feet, sides]),
            np.concatenate([tips, feet + tick * DOWN, sides + tick * LEFT]),
            stroke=translucent(THEME.muted, [1, 1, *opacities]),
        )
        self.lines.blend(lines, lines, 1)
        # Manim's own renderer keeps drawing the shapes that a play started with.
        for shape in VGroup(self.grid, self.x_numbers, self.y_numbers).family_members_with_points():
            shape.clear_points()
        if self._gridded and opacities:
            far = np.concatenate([self.point(xs, top), self.point(right, ys)])
            faint = translucent(THEME.faint, 0.55 * np.array(opacities))
            self.grid.submobjects = [Crowd.lines(np.concatenate([feet, sides]), far, stroke=faint, width=1.2)]
        under, beside = (tick + 1.15 * size * PIXEL) * DOWN, 2.2 * tick * LEFT + 0.36 * size * PIXEL * DOWN
        self.x_numbers.submobjects = _numbers(across, feet + under, size, "centre")
        self.y_numbers.submobjects = _numbers(up, sides + beside, size, "right")


class _Tick(NamedTuple):
    value: float
    text: str
    opacity: float


def _checked_range(name: str, span: Sequence[float]) -> tuple[float, float]:
    if len(span) != 2 or not np.isfinite(span).all() or not span[0] < span[1]:
        raise ValueError(f"{name} must be (low, high) with low below high, not {span!r}")
    return float(span[0]), float(span[1])


def _ticks(given: ArrayLike | None, span: tuple[float, float], room: float) -> Floats:
    return round_ticks(*span, max(int(room), 2)) if given is None else np.array(given, dtype=float)


def _named(values: Floats, opacity: float = 1) -> list[_Tick]:
    """Ticks with the fewest decimals that tell all the values truly."""
    decimals = next((n for n in range(12) if np.allclose(values.round(n), values, rtol=1e-6, atol=1e-13)), 2)
    years = ((values >= 1000) & (values < 3000)).all()
    return [_Tick(value, format_number(value, decimals, separators=not years), opacity) for value in values]


def _crossfaded(old: Floats, new: Floats, alpha: float) -> list[_Tick]:
    """The old ticks leave before the new ones come. Those in both sets stay."""
    leaving, coming = np.clip([1.2 - 3 * alpha, 3 * alpha - 1.5], 0, 1)
    ticks: dict[str, _Tick] = {}
    for tick in _named(old, leaving) + _named(new, coming):
        ticks[tick.text] = tick._replace(opacity=1) if tick.text in ticks else tick
    return [tick for tick in ticks.values() if tick.opacity]


def _within(ticks: list[_Tick], span: tuple[float, float]) -> list[_Tick]:
    slack = 1e-6 * (span[1] - span[0])
    return [tick for tick in ticks if span[0] - slack <= tick.value <= span[1] + slack]


def _zoomed(old: Floats, new: Floats, alpha: float) -> tuple[float, float]:
    """A range on the way between two. Its length changes by equal factors, which looks like steady motion."""
    factor = np.ptp(new) / np.ptp(old)
    share = alpha if np.isclose(factor, 1) else (factor**alpha - 1) / (factor - 1)
    low, high = old + (new - old) * share
    return float(low), float(high)


def _numbers(ticks: list[_Tick], places: Floats, size: float, align: Any) -> list[Any]:
    labels = [Label(tick.text, size, THEME.muted, align=align).set_opacity(tick.opacity) for tick in ticks]
    return [label.set_origin(place) for label, place in zip(labels, places, strict=True)]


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
