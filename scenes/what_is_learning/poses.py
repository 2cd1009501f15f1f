"""Pictures that pass from one scene to the next."""

import numpy as np
from data import INTERCEPT, MODEL, READINGS, SEEN, SLOPE
from figures import figure
from manim import DOWN, Circle, RoundedRectangle, VGroup
from numpy.polynomial import Polynomial
from street import class_colour

from cuecast.ml import STREET
from cuecast.visuals import THEME, FlowDiagram, Formula, Knob, LabelledPoints, LineFit, NumberedAxes, Readout

LAMPS = THEME.cost, THEME.highlight, THEME.truth
PANEL = 3.9
"""The middle of the space to the right of a plot."""


def traffic_light(lit: int = 0) -> VGroup:
    case = RoundedRectangle(corner_radius=0.45, width=1.7, height=4.3).set_fill(THEME.panel, 1)
    pole = RoundedRectangle(corner_radius=0.05, width=0.25, height=1.4, stroke_width=0).set_fill(
        THEME.faint, 1
    )
    lamps = (
        Circle(0.53)
        .set_fill(colour, 1 if n == lit else 0.14)
        .set_stroke(colour, 16, 0.25 * (n == lit))
        .shift((0, 1.33 * (1 - n), 0))
        for n, colour in enumerate(LAMPS)
    )
    return VGroup(pole.shift((0, -2.8, 0)), case.set_stroke(THEME.muted, 3), *lamps).move_to((-2.6, 0.55, 0))


def machine() -> FlowDiagram:
    symbols = {"input": "x", "model": "f", "prediction": "hat(y)"}
    pictures = {name: Formula(symbol, 130) for name, symbol in symbols.items()}
    return FlowDiagram(
        {"input": (-4.3, 0.7), "model": (0, 0.7), "prediction": (4.3, 0.7)}, pictures=pictures, size=50
    )


class Bench:
    """A line, by default the best, tied to its two knobs and its loss."""

    def __init__(self, slope: float = SLOPE, intercept: float = INTERCEPT, sticks: bool = True) -> None:
        self.axes = NumberedAxes((0, 5.5), (-5, 70), 6.5, 4.55, x_title="time (s)", y_title="position (m)")
        self.axes.shift((-2.6, 0.7, 0))
        self.fit = fit = LineFit(self.axes, READINGS.x, READINGS.y, slope, intercept, sticks=sticks)
        self.a = Knob(slope, (0, 14), "a: tilt", radius=0.62, decimals=None).move_to((PANEL - 1.1, 1.6, 0))
        self.b = Knob(intercept, (0, 40), "b: lift", radius=0.62, decimals=None).move_to(
            (PANEL + 1.1, 1.6, 0)
        )
        self.loss = Readout(0, "average loss", decimals=1, size=44, color=THEME.cost, widest=888).move_to(
            (PANEL, -2, 0)
        )
        fit.drives(
            lambda _: self.loss.set_value(READINGS.loss(Polynomial(np.array([fit.intercept, fit.value]))))
        )
        self.a.drives(fit.set_value)
        self.b.drives(fit.set_intercept)


def origins() -> FlowDiagram:
    """Where the pedestrian model came from."""
    kinds = "walker", "dog", "umbrella", "hydrant", "bicycle"
    examples = VGroup(*(figure(kind, scale=0.42, colour=class_colour(STREET[kind][2])) for kind in kinds))
    cloud = LabelledPoints(SEEN.sizes, SEEN.pedestrian, 1.05, dot_radius=0.025)
    return FlowDiagram(
        {"examples": (-4, 2.55), "training": (0.4, 2.55), "model": (4.2, 2.55)},
        pictures={
            "examples": examples.arrange(buff=0.2, aligned_edge=DOWN),
            "model": cloud.show(MODEL, line=1, positive=1, negative=1),
        },
    )
