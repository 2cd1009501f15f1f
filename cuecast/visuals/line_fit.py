"""`LineFit`: points, a line, and the misses between them as sticks and squares."""

from typing import Any, Self

import numpy as np
from manim import RIGHT, linear
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats
from cuecast.drawing.crowd import Crowd
from cuecast.ml.line_fit import as_points, mean_squared_miss, misses
from cuecast.visuals.axes import NumberedAxes
from cuecast.visuals.control import Control, Steer
from cuecast.visuals.motion import gliding, staggered
from cuecast.visuals.theme import THEME, translucent


def miss_squares(feet: Floats, tips: Floats, grown: ArrayLike = 1) -> Crowd:
    """A square on each upright stick, on the side away from a rising line, `grown` (0 to 1) wide."""
    across = (feet - tips)[:, 1:2] * np.reshape(grown, (-1, 1)) * RIGHT
    corners = np.stack([tips, tips + across, feet + across, feet], 1)
    squares = Crowd.polygons(corners, fill=translucent(THEME.cost, 0.3), stroke=THEME.cost)
    return squares.scale_opacity(np.clip(np.multiply(grown, 10), 0, 1))


class LineFit(Control):
    """Points and the line y = slope × x + intercept on `axes`. Its value is the slope.

    The parts are `axes`, `squares`, `sticks`, `line` and `dots`. The squares are true squares on the screen,
    whatever the axes' scales. Sticks and squares start unseen unless asked for, and then follow the line.
    """

    def __init__(
        self,
        axes: NumberedAxes,
        xs: ArrayLike,
        ys: ArrayLike,
        slope: float = 0,
        intercept: float = 0,
        *,
        sticks: bool = False,
        squares: bool = False,
    ) -> None:
        super().__init__(slope)
        self.axes, self.intercept = axes, intercept
        self.xs, self.ys = as_points(xs, ys)
        self._grown = {"sticks": np.full(len(self.xs), float(sticks or squares))}
        self._grown["squares"] = np.full(len(self.xs), float(squares))
        points = axes.point(self.xs, self.ys)
        self.squares = miss_squares(points, points)
        self.sticks = Crowd.lines(points, points, stroke=THEME.cost, width=6)
        self.line = axes.plot_samples([], [], THEME.highlight, 5)
        self.dots = Crowd.dots(points, 0.1 if len(points) < 20 else 0.06, fill=THEME.truth)
        self.add(axes, self.squares, self.sticks, self.line, self.dots)
        self.redraw()

    @property
    def misses(self) -> Floats:
        """How far each point lies above the line."""
        return misses(self.xs, self.ys, self.value, self.intercept)

    @property
    def cost(self) -> float:
        """The mean of the squared misses."""
        return float(mean_squared_miss(self.xs, self.ys, self.value, self.intercept))

    def set_intercept(self, intercept: float) -> Self:
        self.intercept = intercept
        return self.set_value(self.value)

    def move_points(self, ys: ArrayLike, **kwargs: Any) -> Steer:
        """Slide the points up or down to new heights."""

        def show(heights: Floats) -> None:
            self.ys = heights
            self.set_value(self.value)

        return Steer(gliding(lambda: self.ys, as_points(self.xs, ys)[1], show), **kwargs)

    def grow_sticks(self, **kwargs: Any) -> Steer:
        """Draw each miss from the line to its point."""
        return self._grow("sticks", **kwargs)

    def grow_squares(self, **kwargs: Any) -> Steer:
        """Sweep each miss sideways into its square."""
        return self._grow("squares", **kwargs)

    def redraw(self) -> None:
        ends, gaps = np.array(self.axes.x_range), self.misses
        self.line.set_points(self.axes.path(ends, self.value * ends + self.intercept))
        feet, tips = self.axes.point(self.xs, [self.ys - gaps, self.ys])
        self.dots.place(tips)
        self.sticks.points = Crowd.lines(feet, feet + (tips - feet) * self._grown["sticks"][:, None]).points
        squares = miss_squares(feet, tips, self._grown["squares"])
        self.squares.blend(squares, squares, 1)

    def _grow(self, part: str, **kwargs: Any) -> Steer:
        def show(alpha: float) -> None:
            self._grown[part] = staggered(alpha, self.xs, 0.5)
            self.redraw()

        return Steer(show, **{"rate_func": linear, "run_time": 1.5, **kwargs})
