from data import AT_NIGHT, MODEL, SEEN
from manim import DOWN, LEFT, UP, Create, FadeIn, FadeOut, LaggedStart, Restore, VGroup
from quiz import NIGHT, THINKING_SECONDS, question_card
from size_plot import SizePlot
from street import GROUND, Crossing, moon, sun
from transitions import EARLY, all_but

from cuecast import NarratedScene
from cuecast.visuals import STAGE_BOTTOM, THEME, Pulse, Readout, Steer

SKY = 5.9, 3.05


class Night(NarratedScene):
    """A model that learned by day fails in the dark."""

    opens_on = "Our pedestrian"
    title = "What the data left out"

    def construct(self) -> None:
        self.plot, self.sun = SizePlot(), sun(*SKY)
        self.street = Crossing({"walker": 3.6, "umbrella": 5.4}, 1.4, (1.8, 6.6), 3.9)
        total = int(SEEN.pedestrian.sum())
        self.found = Readout(
            total, "found", f"of {total}", decimals=0, size=46, color=THEME.positive, align="right"
        )
        self.found.move_to((3.4, 2.9, 0))
        self.add(self.plot)
        self.show_the_day()
        self.ask()
        self.show_the_night()
        self.return_to_the_examples()

    def show_the_day(self) -> None:
        self.play(FadeIn(self.street), at="Our pedestrian", run_time=0.7)
        self.play(LaggedStart(*map(Create, self.street.boxes), lag_ratio=0.3), FadeIn(self.found))
        self.play(FadeIn(self.sun, shift=0.5 * UP), at="ever seen")

    def ask(self) -> None:
        """The street draws back to make room for the question, and night falls on it."""
        card = question_card(NIGHT).align_to((0, STAGE_BOTTOM, 0), DOWN)
        view = VGroup(self.street, self.street.boxes).save_state()
        self.play(
            view.animate.scale(0.5).next_to(card, UP, 0.3, LEFT),
            FadeOut(self.found, rate_func=EARLY),
            FadeOut(self.sun, shift=DOWN),
            at="What happens",
            run_time=0.7,
        )
        self.play(card.appear(), FadeIn(moon(*SKY), shift=UP), until="at night")
        self.let_think(card, THINKING_SECONDS)
        self.play(card.reveal(), at="It gets")
        self.play(FadeOut(card, rate_func=EARLY), Restore(view), at="Headlights", run_time=0.9)

    def show_the_night(self) -> None:
        street = self.street
        self.play(FadeIn(street.night(lamp=(1.8, GROUND + 0.9))), run_time=0.7)
        self.play(*street.measure_by_night(), until="each person")
        self.add(self.found.set_opacity(0))
        self.play(Steer(self.darken), at="So the points", until="the line")
        self.play(self.found.animate.set_color(THEME.cost), at="most are", run_time=0.5)

    def darken(self, share: float) -> None:
        sizes = SEEN.sizes + (AT_NIGHT - SEEN.sizes) * share
        self.plot.set_sizes(sizes)
        self.found.set_value(int(MODEL.classify(sizes)[SEEN.pedestrian].sum())).set_opacity(min(1, 5 * share))

    def return_to_the_examples(self) -> None:
        self.play(*map(FadeOut, all_but(self.mobjects, self.plot)), at="Nobody", run_time=0.5)
        self.play(Steer(self.darken, 1, 0), run_time=0.7)
        self.play(Pulse(self.plot.cloud.line.copy().paint(stroke=THEME.text, width=12)), until="rule")
