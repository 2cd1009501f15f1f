"""The squares, lined up as a sum that is shared between the readings."""

import numpy as np
from manim import DOWN, RIGHT, UP, Line, VGroup
from numpy.typing import ArrayLike
from poses import Bench
from ride import KILOMETRES, MINUTES, WORSE_GUESS

from cuecast.ml import misses
from cuecast.visuals import THEME, Crowd, Label, Readout, miss_squares

FLOOR, MIDDLE, GAP = 1.85, 3.45, 0.34
MEAN_CENTRE = np.array([2.15, -0.85, 0])


def standing_squares(places: ArrayLike, sides: ArrayLike) -> Crowd:
    """Squares with the middle of their bases at `places`."""
    lengths = np.abs(sides)[:, None]
    feet = np.asarray(places) + lengths / 2 * RIGHT
    return miss_squares(feet, feet + lengths * UP)


class Average(VGroup):
    """A fraction made of squares, and the one square that it equals. All of it follows the bench's knob."""

    def __init__(self, bench: Bench) -> None:
        self.fit = bench.fit
        self.unit = self.fit.axes.units[1, 1]
        slots = np.maximum(misses(MINUTES, KILOMETRES, WORSE_GUESS) * self.unit, 0.6)
        edges = np.cumsum([0, *(slots + GAP)])
        edges += MIDDLE - edges[-1] / 2
        self.places = FLOOR * UP + (edges[:-1] + edges[1:])[:, None] / 2 * RIGHT
        self.row, self.mean = self.fit.squares.copy(), self.fit.squares.select(0)
        self.areas = [Readout(size=32, color=THEME.cost).move_to(p + 0.3 * DOWN) for p in self.places]
        gaps = (self.places[:-1] + self.places[1:]) / 2
        self.pluses = VGroup(*(Label("+", 32).move_to(gap + 0.3 * DOWN) for gap in gaps))
        self.bar = Line((edges[0] + 0.1, FLOOR - 0.65, 0), (edges[-1] - 0.1, FLOOR - 0.65, 0))
        self.bar.set_stroke(THEME.text, 3)
        self.count = Label(str(len(MINUTES)), 48).next_to(self.bar, DOWN, 0.2)
        self.equals = Label("=", 60).move_to(MEAN_CENTRE - 1.2 * RIGHT)
        self.cost = bench.cost_readout(72).move_to(MEAN_CENTRE + 2.5 * RIGHT)
        self.term = Label("mean squared error", 52).move_to((MIDDLE + 0.2, -2.15, 0))
        self.working = VGroup(
            self.row, *self.areas, self.pluses, self.bar, self.count, self.equals, self.term
        )
        super().__init__(self.working, self.mean, self.cost)
        self.fit.drives(self._follow)

    def _follow(self, _: float) -> None:
        self.row.points = standing_squares(self.places, self.fit.misses * self.unit).points
        side = np.sqrt(self.fit.cost) * self.unit
        self.mean.points = standing_squares([MEAN_CENTRE + side / 2 * DOWN], [side]).points
        for area, miss in zip(self.areas, self.fit.misses, strict=True):
            area.set_value(miss**2)
