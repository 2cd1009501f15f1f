"""The error as a picture: each distance on its own, and all of them end to end."""

import numpy as np
from manim import VGroup
from puzzle import GUESS, LABELS, PANEL, POINTS

from cuecast.ml import Boundary
from cuecast.visuals import THEME, Crowd, Label, Readout, translucent

_LEFT, _FLOOR, _BAR = PANEL - 2.7, 0.45, -1.75
_SPACING, _BAR_UNIT, _UNIT = 0.04, 0.088, 2.975

WORSE = Boundary(GUESS.angle + 0.33, GUESS.offset)
BETTER = Boundary(GUESS.angle - 0.5, GUESS.offset)
GOOD = Boundary(GUESS.angle - 1.1, GUESS.offset)


class Meter(VGroup):
    """`fence` and `bar` hold a line for each point, of no length where the point is placed right."""

    def __init__(self) -> None:
        self.fence, self.bar = (Crowd.lines(POINTS, POINTS, width=width) for width in (3, 36))
        self.caption = Label("distances", 40, THEME.muted, align="left").set_origin(
            (PANEL + 0.3, _FLOOR + 2.3, 0)
        )
        self.error = Readout(0, "error", decimals=1, size=72, color=THEME.cost, widest=10, bold=True)
        self.error.shift((_LEFT - self.error.get_left()[0], _BAR + 0.6, 0))
        self.total = Crowd.lines([(0, 0)], [(0, 0)], stroke=THEME.cost, width=36)
        super().__init__(self.fence, self.caption, self.total, self.error)
        self.measure(GUESS)

    def measure(self, line: Boundary) -> None:
        lengths = np.abs(line.distances(POINTS)) * line.misplaced(POINTS, LABELS)
        order = np.argsort(-lengths)
        self.rank = np.argsort(order)
        colours = translucent(THEME.cost, lengths > 0)
        xs = _LEFT + _SPACING * self.rank * (lengths > 0)
        feet = np.stack([xs, np.full_like(xs, _FLOOR)], 1)
        self.fence.points = Crowd.lines(feet + np.outer(lengths, (0, _UNIT)), feet).points
        self.fence.paint(stroke=colours)
        ends = np.cumsum(lengths[order])[self.rank]
        stops = (
            np.outer(along, (_BAR_UNIT, 0)) + np.array([_LEFT, _BAR]) for along in (ends, ends - lengths)
        )
        self.bar.points = Crowd.lines(*stops).points
        self.bar.paint(stroke=colours)
        error = line.error(POINTS, LABELS)
        self.total.points = Crowd.lines([(_LEFT, _BAR)], [(_LEFT + _BAR_UNIT * error, _BAR)]).points
        self.error.set_value(error)
