"""The street, by day and by night."""

import numpy as np
from data import LIT_HEIGHT, MODEL
from figures import figure
from manim import DOWN, Animation, Polygon, Rectangle, Transform, VGroup
from marks import outline
from palette import AMBER
from shapes import arc, block, painted

from cuecast.ml import STREET
from cuecast.visuals import THEME, Crowd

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


def line_up() -> dict[str, Crowd]:
    return {kind: figure(kind, x, GROUND, METRE) for kind, x in LINE_UP.items()}


def beam(source: tuple[float, float], reach: float, top: float) -> Polygon:
    """Light that spreads from `source` to cover everything below `top`, as far as x = `reach`."""
    x, y = source
    corners = (x, y + 0.05, 0), (reach, top, 0), (reach, GROUND, 0), (x + 0.9, GROUND, 0), (x, y - 0.05, 0)
    return Polygon(*corners, stroke_width=0).set_fill(THEME.text, 0.13)


def sun(x: float, y: float) -> VGroup:
    inner, outer = (arc(x, y, radius, count=13)[:-1] for radius in (0.38, 0.54))
    rays = Crowd.lines(inner, outer, stroke=AMBER, width=4)
    return VGroup(rays, Crowd.dots([(x, y)], 0.28, fill=AMBER, width=0))


def moon(x: float, y: float) -> Crowd:
    return painted(
        [(np.concatenate([arc(x, y, 0.4, 60, 300), arc(x + 0.4, y, 0.4, 240, 120)]), 1)], THEME.text
    )


class Crossing(VGroup):
    """People at `places` in a stretch of street, and the `boxes` that the model draws round them."""

    def __init__(
        self, places: dict[str, float], metre: float, span: tuple[float, float], roofs: float
    ) -> None:
        self.kinds, self.lit = list(places), GROUND + metre * LIT_HEIGHT
        self.people = [figure(kind, x, GROUND, metre, THEME.positive) for kind, x in places.items()]
        self.boxes = VGroup(*map(outline, self.people)).set_z_index(1)
        super().__init__(skyline(*span, roofs), pavement(*span), *self.people)

    def night(self, lamp: tuple[float, float]) -> VGroup:
        """A veil over all that is too high for the headlight at `lamp`, and that light's beam."""
        veil = Rectangle(width=self.width + 0.1, height=self.get_top()[1] - self.lit + 0.05, stroke_width=0)
        veil.set_fill(THEME.background, 0.8).move_to((self.get_x(), self.lit, 0), DOWN)
        return VGroup(veil, beam(lamp, self.get_right()[0], self.lit))

    def measure_by_night(self) -> list[Animation]:
        """Shrink each box to what is lit, and colour it by whether the model still finds the person."""
        sizes = [(STREET[kind][0], LIT_HEIGHT) for kind in self.kinds]
        changes: list[Animation] = []
        for person, box, found in zip(self.people, self.boxes, MODEL.classify(sizes), strict=True):
            seen = person.copy().stretch_to_fit_height(self.lit - GROUND, about_edge=DOWN)
            changes.append(Transform(box, outline(seen, THEME.positive if found else THEME.cost)))
        return changes
