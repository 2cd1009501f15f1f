"""Two jobs for a car: minding its speed, and spotting people."""

from figures import figure
from manim import Circle, VGroup

from cuecast.visuals import THEME, Knob, Label

LIMIT = 50
FLOOR = -2.2


class Jobs(VGroup):
    def __init__(self) -> None:
        self.dial = Knob(35, (0, 100), radius=1.25, decimals=0, color=THEME.text)
        self.dial.shift((-4.6, 2.2, 0) - self.dial.face.get_center())
        rim = Circle(0.72).set_fill(THEME.text, 1).set_stroke(THEME.cost, 18)
        self.sign = VGroup(rim, Label(str(LIMIT), 80, THEME.background, bold=True)).move_to((-1.9, 2.3, 0))
        self.walker = figure("walker", -2.7, FLOOR, 1.1, THEME.positive)
        super().__init__(self.dial, self.sign, self.walker)
