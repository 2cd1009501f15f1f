"""The algorithm's loop, and the error that is left after each time around it."""

import numpy as np
from manim import Animation, VGroup
from puzzle import GUESS, LABELS, PANEL, POINTS, RUN

from cuecast.visuals import THEME, Crowd, Drive, NumberedAxes, Readout
from cuecast.visuals.flow import FlowDiagram

TRY, MEASURE, KEEP = "try every\nmove", "measure\nerrors", "keep\nthe best"
_ERRORS = np.array([GUESS.error(POINTS, LABELS), *(generation.error for generation in RUN)])


def loop() -> FlowDiagram:
    steps = {TRY: (PANEL - 2.25, 2.15), MEASURE: (PANEL, 2.15), KEEP: (PANEL + 2.2, 2.15)}
    links = [(TRY, MEASURE), (MEASURE, KEEP), (KEEP, TRY)]
    return FlowDiagram(steps, links, bends={(KEEP, TRY): 1.7}, size=30)


class ErrorChart(VGroup):
    def __init__(self, generations: int) -> None:
        self.axes = NumberedAxes(
            (-0.6, len(RUN) + 0.6), (0, 42), 5.6, 2.9, x_title="generation", x_ticks=range(0, len(RUN) + 1, 2)
        )
        self.axes.shift((PANEL + 0.2, -0.35, 0))
        feet = self.axes.point(range(len(_ERRORS)), 0)
        self.bars = Crowd.lines(feet, feet, stroke=THEME.cost, width=32)
        self.error = Readout(0, "error", decimals=2, size=52, color=THEME.cost, widest=10, bold=True)
        self.error.move_to((PANEL + 1.3, 0.5, 0))
        super().__init__(self.bars, self.axes, self.error)
        self._show(generations)

    def add_bar(self, generation: int) -> Animation:
        return Drive(self, self._show, generation - 1, generation)

    def _show(self, generations: float) -> None:
        numbers = np.arange(len(_ERRORS))
        heights = _ERRORS * np.clip(generations - numbers + 1, 0, 1)
        self.bars.points = Crowd.lines(self.axes.point(numbers, 0), self.axes.point(numbers, heights)).points
        self.error.set_value(float(np.interp(generations, numbers, _ERRORS)))
