"""The pictures that one scene hands to the next."""

import numpy as np
from manim import LEFT, RIGHT, UP, VGroup
from ride import BEST_SPEED, FIRST_GUESS, KILOMETRES, MINUTES, SPEEDS, cost, cost_slope

from cuecast.visuals import THEME, Ball, CostCurve, Crowd, Knob, Label, LineFit, NumberedAxes, Readout

SPEED_SPAN = (SPEEDS[0], SPEEDS[-1])
SPEED_RANGE = (0.18, 0.66)
SPEED_BOX = (5.4, 5)
RIGHT_BOX = np.array([3.8, 0.65, 0])


def ride_axes(minutes: float, kilometres: float, width: float, grid: bool) -> NumberedAxes:
    axes = NumberedAxes(
        (0, minutes),
        (0, kilometres),
        width,
        5,
        x_title="minutes",
        y_title="distance, km",
        x_ticks=[0, *MINUTES],
        grid=grid,
    )
    return axes.shift((width / 2 - 6) * RIGHT + 0.65 * UP)


class Rule(VGroup):
    """The readings on a wide plot, with the rule and its knob beside them."""

    def __init__(self, speed: float, sticks: bool = False) -> None:
        self.fit = LineFit(ride_axes(11, 5, 7.4, grid=True), MINUTES, KILOMETRES, sticks=sticks)
        self.words = Label("distance = speed × minutes", 46).move_to((4.3, 2.7, 0))
        self.words.part("speed").set_color(THEME.highlight)
        self.knob = Knob(speed, SPEED_SPAN, "speed", radius=1.1, size=42).shift((4.3, 0.75, 0))
        self.knob.drives(self.fit.set_value)
        super().__init__(self.fit, self.words, self.knob)

    def miss_lengths(self) -> VGroup:
        """A number above each miss, which follows the knob."""
        fit = self.fit
        lengths = [Readout(size=34, color=THEME.cost) for _ in MINUTES]

        def show(_: float) -> None:
            tops = fit.axes.point(fit.xs, fit.ys - np.minimum(fit.misses, 0))
            for length, miss, top in zip(lengths, fit.misses, tops, strict=True):
                length.set_value(abs(miss)).set_origin(top + 0.25 * UP + 0.34 * LEFT)

        fit.drives(show)
        return VGroup(*lengths)


def speed_axes(y_range: tuple[float, float], y_title: str) -> NumberedAxes:
    """Axes on the right half of the stage, with the knob's settings along the bottom."""
    axes = NumberedAxes(
        SPEED_RANGE, y_range, *SPEED_BOX, x_title="speed", y_title=y_title, x_ticks=SPEEDS[::10]
    )
    return axes.shift(RIGHT_BOX)


def open_score() -> Label:
    """The single score that is still to be defined."""
    return Label("score = ?", 52, THEME.cost).move_to((4.3, -2.1, 0))


class Bench(VGroup):
    """The readings on the left half of the stage, with the knob in the plot's empty corner."""

    def __init__(self, speed: float = FIRST_GUESS, squares: bool = True) -> None:
        axes = ride_axes(12, 7, 5.6, grid=False)
        self.fit = LineFit(axes, MINUTES, KILOMETRES, sticks=True, squares=squares)
        self.knob = Knob(speed, SPEED_SPAN, "speed", radius=0.55, size=30).shift((-5.05, 2.5, 0))
        self.knob.drives(self.fit.set_value)
        super().__init__(self.fit, self.knob)

    def cost_readout(self, size: float) -> Readout:
        readout = Readout(name="cost", decimals=3, size=size, color=THEME.cost)
        self.fit.drives(lambda _: readout.set_value(self.fit.cost))
        return readout


class Record(VGroup):
    """A mark for each setting, at the height of its cost, on the right half of the stage."""

    def __init__(self, bench: Bench) -> None:
        self.curve = CostCurve(speed_axes((0, 2.4), "cost"), cost, cost_slope)
        self.marks = Crowd.dots(self.curve.point(SPEEDS), 0.055, fill=THEME.cost)
        self.curve.graph.set_stroke(width=3)
        self.ball = Ball(self.curve, BEST_SPEED)
        bench.knob.drives(self.ball.set_value)
        self.cost = bench.cost_readout(48).move_to(RIGHT_BOX + 1.7 * UP)
        self.tries = Readout(len(SPEEDS), "tries", decimals=0, size=40, name_color=THEME.muted, widest=1000)
        self.tries.set_origin((5.6, 3.33, 0))
        super().__init__(self.curve, self.marks, self.ball.plumb, self.ball.dot, self.cost, self.tries)
