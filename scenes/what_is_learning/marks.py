"""Ways to point at something."""

from manim import SurroundingRectangle, VGroup, VMobject
from shapes import Floats

from cuecast.visuals import THEME, Crowd, translucent


def outline(thing: VMobject, colour: str = THEME.positive) -> SurroundingRectangle:
    return SurroundingRectangle(thing, color=colour, buff=0.07, corner_radius=0.06, stroke_width=4)


def ring(point: Floats, colour: str) -> VGroup:
    halo = Crowd.dots([point], 0.22, fill=translucent(colour, 0.15), stroke=colour, width=3)
    return VGroup(halo, Crowd.dots([point], 0.1, fill=colour, width=0))
