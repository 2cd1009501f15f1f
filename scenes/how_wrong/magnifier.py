"""The squares near the best line, which are too small to compare where they stand."""

import numpy as np
from average import standing_squares
from manim import RIGHT, UP, VGroup
from poses import Bench
from ride import KILOMETRES, MINUTES, NUDGED_SPEEDS

from cuecast.ml import misses
from cuecast.visuals import THEME, Label

POWER, FLOOR, MIDDLE, GAP = 3, 2.15, -2.1, 0.08


class Magnifier(VGroup):
    """The bench's `squares`, enlarged in a row above its line. They follow its knob."""

    def __init__(self, bench: Bench) -> None:
        self.fit = bench.fit
        self.unit = POWER * self.fit.axes.units[1, 1]
        slots = np.abs(misses(MINUTES, KILOMETRES, NUDGED_SPEEDS)).max(0) * self.unit + GAP
        middles = MIDDLE + np.cumsum(slots) - slots / 2 - slots.sum() / 2
        self.places = FLOOR * UP + middles[:, None] * RIGHT
        self.squares = self.fit.squares.copy()
        self.caption = Label(f"magnified {POWER} times", 34, THEME.muted).set_origin((MIDDLE, 3.25, 0))
        super().__init__(self.squares, self.caption)
        self.fit.drives(self._follow)

    def _follow(self, _: float) -> None:
        self.squares.points = standing_squares(self.places, self.fit.misses * self.unit).points
