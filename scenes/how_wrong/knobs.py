"""More and more knobs: a row of twelve, then a field of them."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup
from ride import SPEEDS

from cuecast.visuals import THEME, Crowd, Knob, Label

SETTINGS, KNOBS = len(SPEEDS), 12


def dial(knob: Knob) -> VGroup:
    """A knob without its words."""
    return VGroup(knob.face, knob.ticks, knob.pointer)


class KnobRow(VGroup):
    """Knobs side by side, each above the factor by which it multiplies the tries."""

    PITCH = 1.1

    def __init__(self) -> None:
        self.settings = np.random.default_rng(3).random(KNOBS)
        places = 2.4 * UP + self.PITCH * (np.arange(KNOBS)[:, None] - (KNOBS - 1) / 2) * RIGHT
        self.knobs = [Knob(0, radius=0.45, decimals=None).shift(place) for place in places]
        self.factors = [Label(str(SETTINGS), 38).move_to(place + 0.85 * DOWN) for place in places]
        for factor in self.factors[1:]:
            factor.add(Label("×", 32, THEME.muted).move_to(factor.get_center() + self.PITCH / 2 * LEFT))
        super().__init__(*self.knobs)
        self.search(0)

    def search(self, progress: float) -> None:
        """Sweep every knob to and fro, each faster than the one on its left, as in an odometer."""
        sweeps = self.settings + progress * 0.6 * 1.35 ** np.arange(KNOBS)
        for knob, sweep in zip(self.knobs, sweeps, strict=True):
            knob.set_value(1 - abs(sweep % 2 - 1))


class KnobField(VGroup):
    """Tiny knobs that fill the stage."""

    PITCH = 0.3

    def __init__(self) -> None:
        columns, rows = np.meshgrid(np.arange(44) - 21.5, np.arange(21))
        places = 3.45 * UP + self.PITCH * (columns.reshape(-1, 1) * RIGHT + rows.reshape(-1, 1) * DOWN)
        angles = np.random.default_rng(0).uniform(-2.3, 2.3, (len(places), 1))
        reach = 0.1 * (np.sin(angles) * RIGHT + np.cos(angles) * UP)
        self.faces = Crowd.dots(places, 0.115, fill=THEME.faint)
        self.pointers = Crowd.lines(places, places + reach, stroke=THEME.highlight, width=2.5)
        super().__init__(self.faces, self.pointers)
