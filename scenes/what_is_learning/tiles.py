"""The four kinds of learning side by side."""

from kinds import Classification, Clustering, Regression, Reinforcement
from manim import DOWN, UP, RoundedRectangle, VGroup

from cuecast.visuals import THEME, Label

Demo = Regression | Classification | Clustering | Reinforcement

CENTRES = (-3.25, 2.1, 0), (3.25, 2.1, 0), (-3.25, -1.05, 0), (3.25, -1.05, 0)


def tile_frame(width: float = 6.2) -> RoundedRectangle:
    frame = RoundedRectangle(corner_radius=0.15, width=width, height=2.9)
    return frame.set_stroke(THEME.faint, 2).set_fill(THEME.panel, 0)


class Tile(VGroup):
    """A `frame` round a `picture`, which it shrinks in place, and perhaps a `heading`."""

    def __init__(self, picture: VGroup, name: str = "") -> None:
        self.frame = tile_frame()
        self.picture = picture.scale(0.45).move_to(0.28 * DOWN * bool(name))
        self.heading = Label(name, 38, bold=True).set_origin(0.98 * UP)
        super().__init__(self.frame, self.picture, self.heading)


def problem_tiles(classification: Classification) -> list[Tile]:
    """Each kind's data before anything is learned. `classification` is shrunk into its tile."""
    demos: list[Demo] = [Regression(), classification, Clustering(), Reinforcement()]
    return [Tile(demo.problem).shift(centre) for demo, centre in zip(demos, CENTRES, strict=True)]


def solved_tiles() -> list[Tile]:
    demos: list[Demo] = [Regression(), Classification(), Clustering(), Reinforcement()]
    return [Tile(demo.solved, demo.name).shift(centre) for demo, centre in zip(demos, CENTRES, strict=True)]
