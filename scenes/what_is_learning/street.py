"""The street, and the plot in which everything seen there is a point."""

import numpy as np
from data import MODEL, SEEN
from figures import Floats, arc, block, figure, painted
from manim import Polygon, Rectangle, SurroundingRectangle, VGroup, VMobject

from cuecast.visuals import THEME, Crowd, Label, LabelledPoints, NumberedAxes, translucent

GROUND, METRE = -1.85, 1.3
LINE_UP = {"walker": -5.5, "umbrella": -3.4, "bicycle": -0.8, "child": 1.5, "suitcase": 3.6, "hydrant": 5.6}


def pavement(left: float = -6.6, right: float = 6.6) -> Crowd:
    return Crowd.lines([(left, GROUND - 0.02)], [(right, GROUND - 0.02)], stroke=THEME.faint, width=4)


def skyline(left: float = -6.6, right: float = 6.6, tallest: float = 4.6) -> Crowd:
    rng = np.random.default_rng(3)
    edges = np.linspace(left, right, round((right - left) / 1.45) + 1)
    pieces = []
    for x in edges[:-1]:
        width, top = edges[1] - edges[0] - 0.1, GROUND + tallest * rng.uniform(0.6, 1)
        pieces.append(block(0.27, x + 0.05, GROUND, x + 0.05 + width, top))
        for y in np.arange(top - 0.55, GROUND + 0.6, -0.62):
            columns = x + 0.05 + width * np.array([0.28, 0.72])
            pieces += [block(rng.choice([0.12, 0.45]), c - 0.14, y, c + 0.14, y + 0.32) for c in columns]
    return painted(pieces, THEME.faint)


def line_up() -> VGroup:
    return VGroup(*(figure(kind, x, GROUND, METRE) for kind, x in LINE_UP.items()))


def beam(source: tuple[float, float], reach: float, top: float, colour: str = THEME.highlight) -> Polygon:
    """Light that spreads from `source` to cover everything below `top`, as far as x = `reach`."""
    x, y = source
    corners = (x, y + 0.05, 0), (reach, top, 0), (reach, GROUND, 0), (x + 0.9, GROUND, 0), (x, y - 0.05, 0)
    return Polygon(*corners, stroke_width=0).set_fill(colour, 0.16)


def outline(thing: VMobject, colour: str = THEME.positive) -> SurroundingRectangle:
    return SurroundingRectangle(thing, color=colour, buff=0.07, corner_radius=0.06, stroke_width=4)


def sun(x: float, y: float) -> VGroup:
    inner, outer = (arc(x, y, radius, count=13)[:-1] for radius in (0.38, 0.54))
    rays = Crowd.lines(inner, outer, stroke=THEME.highlight, width=4)
    return VGroup(rays, Crowd.dots([(x, y)], 0.28, fill=THEME.highlight, width=0))


def moon(x: float, y: float) -> Crowd:
    return painted(
        [(np.concatenate([arc(x, y, 0.4, 60, 300), arc(x + 0.4, y, 0.4, 240, 120)]), 1)], THEME.text
    )


def darkness(left: float, right: float, lit: float, top: float) -> Rectangle:
    """A veil over all that is above the height `lit`."""
    veil = Rectangle(width=right - left, height=top - lit, stroke_width=0).set_fill(THEME.background, 0.8)
    return veil.move_to(((left + right) / 2, (lit + top) / 2, 0))


def class_colour(pedestrian: bool | np.bool_) -> str:
    return THEME.positive if pedestrian else THEME.negative


def ring(point: Floats, colour: str = THEME.highlight) -> VGroup:
    """A marked point."""
    halo = Crowd.dots([point], 0.22, fill=translucent(colour, 0.15), stroke=colour, width=3)
    return VGroup(halo, Crowd.dots([point], 0.1, fill=colour, width=0))


class SizePlot(VGroup):
    """Height against width, on the left of the stage, with the trained model."""

    def __init__(self) -> None:
        ranges, height, centre = ((0, 4), (0, 2.6)), 4.55, (-2.35, 0.7, 0)
        self.axes = NumberedAxes(
            *ranges,
            height * 4 / 2.6,
            height,
            x_title="width (m)",
            y_title="height (m)",
            x_ticks=range(5),
            y_ticks=range(3),
        ).shift(centre)
        self.cloud = LabelledPoints(SEEN.sizes, SEEN.pedestrian, height, LabelledPoints.box(*ranges), 0.07)
        self.cloud.shift(centre).show(MODEL, line=1, positive=1, negative=1)
        self.names = VGroup(
            Label("pedestrian", 34, THEME.positive).move_to(self.axes.point(1.95, 2.4)),
            Label("not a pedestrian", 34, THEME.negative).move_to(self.axes.point(3.05, 0.25)),
        )
        super().__init__(self.axes, self.cloud, self.names)
