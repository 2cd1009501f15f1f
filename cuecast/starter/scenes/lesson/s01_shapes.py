from manim import Create, Square, Transform
from poses import disc

from cuecast import NarratedScene
from cuecast.visuals import STAGE_CENTRE, THEME


class Shapes(NarratedScene):
    """Each play names the spoken words that it belongs to."""

    def construct(self) -> None:
        shape = Square(4, color=THEME.text).move_to(STAGE_CENTRE)
        self.play(Create(shape), at="a square")
        self.play(Transform(shape, disc()), at="round its corners", until="a circle")
