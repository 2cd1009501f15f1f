from manim import LEFT, RIGHT, UP, Create, FadeIn, Line, VGroup, Write
from poses import disc

from cuecast import NarratedScene
from cuecast.visuals import THEME, Formula, Label


class Area(NarratedScene):
    """This scene starts with the sentence that holds `opens_on`."""

    opens_on = "from the centre"

    def construct(self) -> None:
        circle = disc()
        self.add(circle)
        radius = Line(circle.get_center(), circle.get_right(), color=THEME.highlight)
        name = Label("radius", color=THEME.highlight).next_to(radius, UP)
        self.play(Create(radius), at="centre", until="edge")
        self.play(FadeIn(name), at="radius", run_time=0.6)
        self.play(VGroup(circle, radius, name).animate.shift(2.5 * LEFT), at="that one length")
        self.play(Write(Formula("A = pi r^2", size=96).next_to(circle, RIGHT, buff=1.2)), at="area")
