"""The algorithm's loop, and the error that is left after each time around it."""

import numpy as np
from manim import Animation, VGroup
from puzzle import LABELS, PANEL, POINTS, RUN, along, stops

from cuecast.visuals import THEME, Crowd, Drive, FlowDiagram, NumberedAxes, Readout, translucent

TRY, MEASURE, KEEP = "try every\nmove", "measure\nerrors", "keep\nthe best"
_LINES = stops(RUN)
_ERRORS = np.array([line.error(POINTS, LABELS) for line in _LINES])


def loop() -> FlowDiagram:
    steps = {name: (PANEL + 2.32 * place, 1.75) for place, name in enumerate((TRY, MEASURE, KEEP), -1)}
    links = [(TRY, MEASURE), (MEASURE, KEEP), (KEEP, TRY)]
    return FlowDiagram(steps, links, bends={(KEEP, TRY): 1.55}, size=40)


class ErrorChart(VGroup):
    def __init__(self, generations: int) -> None:
        self.axes = NumberedAxes((-0.6, len(RUN) + 0.6), (0, 42), 5.2, 2.5, x_title="generation")
        self.axes.shift((PANEL + 0.4, -0.5, 0))
        feet = self.axes.point(range(len(_ERRORS)), 0)
        self.bars = Crowd.lines(feet, feet, stroke=THEME.cost, width=32)
        self.error = Readout(0, "error", decimals=3, size=64, color=THEME.cost, widest=10, bold=True)
        self.error.move_to((PANEL + 1.5, 0.45, 0))
        super().__init__(self.bars, self.axes, self.error)
        self.show_up_to(generations)

    def add_bar(self, generation: int) -> Animation:
        return Drive(self, self.show_up_to, generation - 1, generation)

    def close_in(self, first: int, generation: int) -> Animation:
        """Magnify the bars from `first` on, which are too short to see beside the early ones."""
        zoom = self.axes.zooming((first - 0.6, len(RUN) + 0.6), (0, 1.2 * _ERRORS[first]))

        def show(share: float) -> None:
            zoom(share)
            self.show_up_to(generation)

        return Drive(self, show)

    def show_up_to(self, generations: float) -> None:
        numbers = np.arange(len(_ERRORS))
        heights = np.minimum(_ERRORS * np.clip(generations - numbers + 1, 0, 1), self.axes.y_range[1])
        self.bars.paint(
            stroke=translucent(THEME.cost, np.clip(3 * (numbers - self.axes.x_range[0]) - 0.6, 0, 1))
        )
        places = np.maximum(numbers, self.axes.x_range[0])
        self.bars.points = Crowd.lines(self.axes.point(places, 0), self.axes.point(places, heights)).points
        self.error.set_value(along(_LINES, generations).error(POINTS, LABELS))
