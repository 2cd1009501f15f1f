"""What stands beside the curve: read-outs, worked steps, bars for the cost, and a slope meter."""

from collections.abc import Sequence

import numpy as np
from costs import FLAT
from manim import DOWN, LEFT, RIGHT, UP, Line, Rectangle, Triangle, VGroup
from numpy.typing import ArrayLike

from cuecast.visuals import (
    THEME,
    Ball,
    Crowd,
    Label,
    NumberedAxes,
    Readout,
    format_number,
    sign_colour,
    translucent,
)

MIDDLE = 4.2
COLUMNS = (2.0, 2.62, 3.42, 4.23, 4.87, 5.52, 6.2)


def short(value: float) -> str:
    """A number without trailing zeros."""
    return format_number(value, 3).rstrip("0").rstrip(".")


def slope_text_colour(slope: float) -> str:
    return THEME.text if slope == 0 else THEME.positive if slope > 0 else THEME.negative


def slope_readout(ball: Ball, size: float, decimals: int = 2) -> Readout:
    readout = Readout(0, "slope", decimals=decimals, size=size, name_color=THEME.muted)
    ball.drives(lambda _: readout.set_value(ball.slope).number.set_color(slope_text_colour(ball.slope)))
    return readout


class Gauges(VGroup):
    """The ball's position, cost and slope, as numbers."""

    def __init__(self, ball: Ball) -> None:
        position = Readout(0, "w", size=42, color=THEME.highlight, name_color=THEME.muted)
        cost = Readout(0, "cost", size=42, color=THEME.cost, name_color=THEME.muted)

        def show_cost(_: float) -> None:
            cost.decimals = 2 if ball.cost < 100 else 0
            cost.set_value(ball.cost)

        ball.drives(position.set_value, show_cost)
        self.position, self.cost, self.slope = position, cost, slope_readout(ball, 42)
        super().__init__(position, cost, self.slope)
        for row, readout in enumerate((position, cost, self.slope)):
            readout.set_origin((2.85, 2.85 - 0.7 * row, 0))


class Row(VGroup):
    """One line of `start − step_size × slope = end`, in words or in numbers."""

    def __init__(self, terms: Sequence[str], size: float, slope_colour: str, y: float) -> None:
        start, step_size, slope, end = terms
        self.start, self.end = Label(start, size, THEME.highlight), Label(end, size, THEME.highlight)
        self.step_size, self.slope = Label(step_size, size), Label(slope, size, slope_colour)
        self.minus, self.times, self.equals = (Label(sign, size) for sign in "−×=")
        cells = (self.start, self.minus, self.step_size, self.times, self.slope, self.equals, self.end)
        super().__init__(*(cell.set_origin((x, y, 0)) for cell, x in zip(cells, COLUMNS, strict=True)))
        self.move = VGroup(self.step_size, self.times, self.slope)
        self.sum, self.result = VGroup(self.start, self.minus, *self.move), VGroup(self.equals, self.end)


class Working(VGroup):
    """The rule as a table's heading, and a row of arithmetic for each step."""

    def __init__(self) -> None:
        self.heading = Row(("w", "step size", "slope", "new w"), 36, THEME.text, 0.3)
        self.rule = Line((1.65, 0.08, 0), (6.6, 0.08, 0)).set_stroke(THEME.muted, 2)
        super().__init__(self.rule, self.heading)

    @staticmethod
    def row(ball: Ball, step_size: float, number: int) -> Row:
        """The sum for step `number` of the ball's path."""
        start, end = ball.path[number : number + 2]
        slope = ball.curve.slope(start)
        terms = [short(term) for term in (start, step_size, slope, end)]
        return Row(terms, 42, slope_text_colour(slope), -0.5 - 0.64 * number)


def first_move(ball: Ball, step_size: float) -> Label:
    """The length of the arrow that the ball is about to follow."""
    slope = short(ball.slope)
    words = Label(f"{short(step_size)} × {slope} = {short(step_size * ball.slope)}", 44)
    words.part(slope).set_color(slope_text_colour(ball.slope))
    return words


def step_count(steps: int) -> Readout:
    count = Readout(steps, "steps taken", decimals=0, size=60, name_color=THEME.muted, widest=100)
    return count.move_to((MIDDLE, -1.6, 0))


class CostBars(VGroup):
    """The cost after each step of a walk. Bars that outgrow the chart end in a point."""

    STEPS, CEILING = 7, 100

    def __init__(self) -> None:
        span = (-0.6, self.STEPS + 0.6)
        self.axes = NumberedAxes(
            span, (0, self.CEILING), 4.1, 2.3, x_title="step", y_title="cost", x_ticks=range(self.STEPS + 1)
        ).shift((4.5, -0.7, 0))
        feet = self.axes.point(np.arange(self.STEPS + 1), 0)
        self.bars = Crowd.lines(feet, feet, stroke=translucent(THEME.cost, 0.85), width=34)
        peaks = self.axes.point(np.arange(self.STEPS + 1), self.CEILING)[:, None]
        self.peaks = Crowd.polygons(peaks + 0.17 * np.array([LEFT, 1.3 * UP, RIGHT]))
        super().__init__(self.bars, self.peaks, self.axes)

    def set_costs(self, costs: ArrayLike) -> None:
        steps = np.arange(self.STEPS + 1)
        tops = self.axes.point(steps, np.minimum(costs, self.CEILING))
        self.peaks.paint(translucent(THEME.cost, 0.85 * np.greater(costs, self.CEILING)))
        self.bars.points = Crowd.lines(self.axes.point(steps, 0), tops).points


class SlopeMeter(VGroup):
    """A needle for the slope, over the narrow band in which the walk stops."""

    def __init__(self, ball: Ball) -> None:
        centre, half = np.array([MIDDLE, 0.2, 0]), 2.2
        scale = Crowd.lines(
            centre, [centre + half * LEFT, centre + half * RIGHT], stroke=sign_colour([-1, 1]), width=5
        )
        band = Rectangle(width=2 * FLAT * half, height=0.6).move_to(centre)
        band.set_fill(THEME.text, 0.2).set_stroke(THEME.text, 3)
        ends = [
            Label(short(end), 32, THEME.muted).move_to(centre + end * half * RIGHT + 0.4 * DOWN)
            for end in (-1, 1)
        ]
        words = Label(f"stop within {FLAT} of zero", 40).move_to(centre + 1.15 * DOWN)
        needle = Triangle().rotate(np.pi).scale(0.17).set_fill(THEME.text, 1).set_stroke(width=0)
        ball.drives(lambda _: needle.move_to(centre + np.clip(ball.slope, -1, 1) * half * RIGHT + 0.48 * UP))
        self.rule = VGroup(band, words)
        self.dial = VGroup(
            scale, *ends, needle, slope_readout(ball, 60, decimals=3).set_origin(centre + 1.45 * UP)
        )
        super().__init__(self.dial, self.rule)
