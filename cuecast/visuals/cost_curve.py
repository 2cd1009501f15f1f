"""`CostCurve`: the cost of each setting of one knob, drawn as a piece of land."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Self

import numpy as np
from manim import VMobject

from cuecast.drawing.bulk import Floats
from cuecast.ml.descent import slope_of
from cuecast.visuals.axes import NumberedAxes
from cuecast.visuals.control import Steer
from cuecast.visuals.theme import THEME
from cuecast.visuals.visual import Visual

Function = Callable[[Any], Any]

_SAMPLES = 161


class CostCurve(Visual):
    """The graph of `cost` on `axes`. The parts are `axes`, `ground` and `graph`.

    `cost` and `slope` take one number. Without `slope`, it is measured from the cost.
    """

    def __init__(self, axes: NumberedAxes, cost: Function, slope: Function | None = None) -> None:
        self.axes = axes
        self.ground = VMobject(fill_color=THEME.cost, fill_opacity=0.1, stroke_width=0)
        self.graph = axes.plot_samples([], [], THEME.cost, 5)
        self.riders: list[Callable[[], object]] = []
        """Called whenever the land moves, to keep what stands on it in place."""
        super().__init__(axes, self.ground, self.graph)
        self.set_cost(cost, slope)

    def heights(self, positions: Any) -> Floats:
        """The cost at one position, or at each of an array."""
        return np.array([self.cost(w) for w in np.ravel(positions)], dtype=float).reshape(np.shape(positions))

    def point(self, positions: Any) -> Floats:
        """The points of the scene where the graph is, above `positions`."""
        return self.axes.point(positions, self.heights(positions))

    def set_cost(self, cost: Function, slope: Function | None = None) -> Self:
        self.cost, self.slope = cost, slope_of(cost) if slope is None else slope
        self._redraw()
        return self

    def reshape_to(self, cost: Function, slope: Function | None = None, **kwargs: Any) -> Steer:
        """Bend the land into the graph of another cost."""
        old = cache(lambda: (self.cost, self.slope))
        new = (cost, slope_of(cost) if slope is None else slope)

        def show(alpha: float) -> None:
            self.set_cost(
                *(new if alpha == 1 else (_blend(a, b, alpha) for a, b in zip(old(), new, strict=True)))
            )

        return Steer(show, **kwargs)

    def zoom_to(self, x_range: Sequence[float], y_range: Sequence[float], **kwargs: Any) -> Steer:
        """Show other ranges in the same box."""
        zoom = self.axes.zooming(x_range, y_range)

        def show(alpha: float) -> None:
            zoom(alpha)
            self._redraw()

        return Steer(show, **kwargs)

    def _redraw(self) -> None:
        positions = np.linspace(*self.axes.x_range, _SAMPLES)
        heights = self.heights(positions)
        self.graph.set_points(self.axes.path(positions, heights))
        floor, ceiling = self.axes.y_range
        skyline = self.axes.point(positions, np.nan_to_num(heights, nan=floor).clip(floor, ceiling))
        feet = self.axes.point(positions[[-1, 0]], floor)
        self.ground.set_points_as_corners(np.concatenate([skyline, feet, skyline[:1]]))
        for rider in self.riders:
            rider()


def _blend(start: Function, end: Function, alpha: float) -> Function:
    return lambda w: (1 - alpha) * start(w) + alpha * end(w)
