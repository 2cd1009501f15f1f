from data import AT_NIGHT, MODEL, SEEN
from figures import figure
from manim import DOWN, UP, FadeIn, FadeOut, Indicate, VGroup
from quiz import NIGHT, Lesson
from street import GROUND, SizePlot, beam, darkness, moon, outline, pavement, skyline, sun

from cuecast.visuals import THEME, Readout, Steer


class Night(Lesson):
    """A model that learned by day fails in the dark."""

    opens_on = "Our pedestrian"
    title = "What the data left out"

    def construct(self) -> None:
        plot = SizePlot()
        self.add(plot)
        people = (
            figure("walker", 3.6, GROUND, 1.4, THEME.positive),
            figure("umbrella", 5.4, GROUND, 1.4, THEME.positive),
        )
        view = VGroup(skyline(1.8, 6.6, 3.9), pavement(1.8, 6.6), *people)
        boxes, day = VGroup(*map(outline, people)), sun(5.9, 2.9)
        total = int(SEEN.pedestrian.sum())
        found = Readout(
            total, "found", f"of {total}", decimals=0, size=46, color=THEME.positive, align="right"
        ).move_to((3.4, 2.9, 0))
        self.play(FadeIn(view), FadeIn(day, shift=0.5 * UP), at="Our pedestrian")
        self.play(FadeIn(boxes, found), at="has only", run_time=0.7)
        self.play(FadeOut(view, boxes, found, day), at="What happens", run_time=0.25)
        self.ask(NIGHT, until="at night")
        self.play(self.card.reveal(), at="It gets")
        self.play(FadeOut(self.card), at="Headlights", run_time=0.3)
        self.play(FadeIn(view, boxes, found), run_time=0.5)
        lit = GROUND + 1.4 * AT_NIGHT[SEEN.pedestrian, 1].mean()
        night = VGroup(darkness(1.7, 6.7, lit, 2.3), beam((1.8, lit - 0.3), 6.6, lit), moon(5.9, 2.9))
        self.play(FadeIn(night), boxes.animate.set_z_index(1), run_time=0.8)
        self.play(
            *(
                box.animate.stretch_to_fit_height(lit - GROUND + 0.07, about_edge=DOWN).set_stroke(THEME.cost)
                for box in boxes
            ),
            until="each person",
        )

        def show(share: float) -> None:
            plot.cloud.data = SEEN.sizes + (AT_NIGHT - SEEN.sizes) * share
            plot.cloud.show(rings=1)
            found.set_value(int(MODEL.classify(plot.cloud.data)[SEEN.pedestrian].sum()))

        self.play(Steer(show), at="So the points", until="most are")
        self.play(found.animate.set_color(THEME.cost), run_time=0.5)
        self.leave(at="Nobody", keep=(plot,))
        self.play(Steer(show, 1, 0), run_time=0.8)
        self.play(Indicate(plot.cloud.line, 1, THEME.highlight), run_time=0.8)
