"""A speed limit and a traffic light."""

from manim import Circle, RoundedRectangle, VGroup
from palette import AMBER, GREEN, RED

from cuecast.visuals import THEME, Label

LAMPS = {"stop": RED, "wait": AMBER, "go": GREEN}


def speed_sign(limit: int) -> VGroup:
    rim = Circle(0.72).set_fill(THEME.text, 1).set_stroke(RED, 18)
    return VGroup(rim, Label(str(limit), 80, THEME.background, bold=True))


def traffic_light(lit: str) -> VGroup:
    case = RoundedRectangle(corner_radius=0.45, width=1.7, height=4.3)
    case.set_fill(THEME.panel, 1).set_stroke(THEME.muted, 3)
    pole = RoundedRectangle(corner_radius=0.05, width=0.25, height=1.4, stroke_width=0)
    pole.set_fill(THEME.faint, 1).shift((0, -2.8, 0))
    lamps = VGroup(*(Circle(0.53, stroke_width=0) for _ in LAMPS)).arrange((0, -1, 0), 0.27)
    for lamp, (name, colour) in zip(lamps, LAMPS.items(), strict=True):
        lamp.set_fill(colour, 1 if name == lit else 0.14)
    return VGroup(pole, case, lamps).move_to((-2.6, 0.55, 0))
