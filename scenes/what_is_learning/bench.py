"""The car's readings beside the knobs of a model that is fitted to them."""

import numpy as np
from data import CURVE, INTERCEPT, LINE, READINGS, SLOPE, TIMES
from manim import VGroup
from numpy.polynomial import Chebyshev, Polynomial

from cuecast.visuals import THEME, Knob, LineFit, NumberedAxes, Readout

PANEL = 3.9
"""The middle of the space to the right of the plot."""

TILTS, LIFTS, BENDS = (0, 14), (0, 40), (-8, 8)


class Bench:
    """A line, by default the best, tied to its two knobs and its loss."""

    def __init__(self, slope: float = SLOPE, intercept: float = INTERCEPT, sticks: bool = True) -> None:
        self.axes = NumberedAxes((0, 5.5), (-5, 70), 6.5, 4.55, x_title="time (s)", y_title="position (m)")
        self.axes.shift((-2.6, 0.7, 0))
        self.fit = fit = LineFit(self.axes, READINGS.x, READINGS.y, slope, intercept, sticks=sticks)
        self.a = Knob(slope, TILTS, "a: tilt", radius=0.62, decimals=None).shift((PANEL - 1.1, 1.8, 0))
        self.b = Knob(intercept, LIFTS, "b: lift", radius=0.62, decimals=None).shift((PANEL + 1.1, 1.8, 0))
        self.loss = Readout(0, "average loss", decimals=1, size=44, color=THEME.cost, widest=888)
        self.loss.move_to((PANEL, -2, 0))
        fit.drives(lambda _: self.loss.set_value(fit.cost))
        self.a.drives(fit.set_value)
        self.b.drives(fit.set_intercept)


def bent(share: float) -> Polynomial:
    """The model that lies `share` of the way from the best line to the curve through every reading."""
    return LINE + (CURVE - LINE) * share


def dial(knob: Knob) -> VGroup:
    """A knob without its words."""
    return VGroup(knob.face, knob.ticks, knob.pointer)


class KnobBank(VGroup):
    """A knob for each of the curve's parameters: the line's `a` and `b`, and the `bends`."""

    def __init__(self) -> None:
        spans = TILTS, LIFTS, *[BENDS] * (len(CURVE.coef) - 2)
        self.knobs = [Knob(0, span, radius=0.42, decimals=None) for span in spans]
        self.a, self.b, *self.bends = self.knobs
        super().__init__(*self.knobs)
        self.arrange_in_grid(2, buff=(0.18, 0.4)).move_to((PANEL, 1, 0))
        self.set_model(bent(0))

    def set_model(self, model: Polynomial) -> None:
        # In this basis the bends are of similar sizes, so each knob visibly turns.
        series = model.convert(kind=Chebyshev, domain=(TIMES.min(), TIMES.max()))
        lift, tilt = series.truncate(2).convert(kind=Polynomial).coef
        bends = np.pad(series.coef, (0, len(self.knobs) - len(series.coef)))[2:]
        for knob, setting in zip(self.knobs, (tilt, lift, *bends), strict=True):
            knob.set_value(float(np.real(setting)))
