"""Two imagined sets of misses with the same total length, on a line laid flat."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup
from numpy.typing import ArrayLike

from cuecast.visuals import THEME, Crowd, Label, LineFit, NumberedAxes, Readout, translucent

EVEN = np.ones(5)
WILD = np.array([0.0, 0, 0, 0, 5])
DOUBLED = WILD * 2 / WILD.max()
UNIT = 0.95
SIDES = (3.45 * LEFT, 3.45 * RIGHT)


def drawing(fit: LineFit) -> VGroup:
    """All of a fit but its axes."""
    return VGroup(fit.squares, fit.sticks, fit.line, fit.dots)


def squarings() -> VGroup:
    """The areas of a miss and of its double, as sums above their square."""
    sides = (DOUBLED.max() / 2, DOUBLED.max())
    sums = (Label(f"{side:.0f} × {side:.0f} = {side**2:.0f}", 84, tabular=True) for side in sides)
    return VGroup(*sums).arrange(DOWN, 0.45).move_to((4.4, 2, 0))


class Case(VGroup):
    """Five misses on the left (`side` 0) or the right (1) of the stage, with their totals beneath."""

    def __init__(self, side: int, misses: ArrayLike, squares: bool = False) -> None:
        axes = NumberedAxes((-0.1, 5.5), (-1, 5), 6.1, 6 * UNIT, x_ticks=(), y_ticks=())
        axes.shift(SIDES[side] + 0.3 * UP)
        fit = self.fit = LineFit(axes, np.arange(1, 6), misses, sticks=True, squares=squares)
        self.length, self.area = (
            Readout(0, name, decimals=0, size=52, color=THEME.cost, name_color=THEME.muted).move_to(
                SIDES[side] + 2.25 * DOWN
            )
            for name in ("total length", "total area")
        )
        self.cells = Crowd.lines(np.zeros((8, 3)), np.zeros((8, 3)), stroke=translucent(THEME.cost, 0.6))
        self.side = Readout(0, decimals=0, size=48, color=THEME.cost)
        fit.drives(self._measure)
        super().__init__(*drawing(fit))

    def unit_squares(self) -> Crowd:
        """The cells of area one that make up the squares, row by row."""
        feet = self.fit.axes.point(self.fit.xs, 0)
        centres = [
            foot + UNIT * ((row + 0.5) * UP + (miss - column - 0.5) * LEFT)
            for foot, miss in zip(feet, self.fit.misses.round().astype(int), strict=True)
            for row, column in np.ndindex(miss, miss)
        ]
        return Crowd.squares(centres, 0.86 * UNIT, fill=THEME.cost)

    def _measure(self, _: float) -> None:
        """Update the totals, and rule the last miss's square into cells of area one."""
        misses = self.fit.misses
        self.length.set_value(np.abs(misses).sum())
        self.area.set_value((misses**2).sum())
        foot, side = self.fit.axes.point(self.fit.xs[-1], 0), misses[-1] * UNIT
        rules = np.minimum(np.arange(1, 5)[:, None] * UNIT, side)
        starts = foot + np.concatenate([rules * UP, rules * LEFT])
        self.cells.points = Crowd.lines(starts, starts + side * np.repeat([LEFT, UP], 4, axis=0)).points
        self.side.set_value(misses[-1]).move_to(foot + side / 2 * UP + 0.35 * RIGHT)
