import numpy as np
from bench import PANEL, Bench, KnobBank, bent
from data import CURVE, HELD_BACK, LINE, READINGS
from manim import DOWN, UP, Circumscribe, FadeIn, FadeOut, VGroup
from numpy.polynomial import Polynomial
from quiz import PERFECT, THINKING_SECONDS, question_card
from size_plot import SizePlot
from transitions import hand_over, slide_axes

from cuecast import NarratedScene
from cuecast.ml import Readings
from cuecast.visuals import THEME, Crowd, Grow, Label, Steer

SAMPLES = np.linspace(0, 5.5, 240)
NAME_X, TRAINING_X, NEW_X = 2.3, 4.3, 5.9


def table_heading() -> VGroup:
    columns = {"loss on": NAME_X, "training\ndata": TRAINING_X, "new\ndata": NEW_X}
    return VGroup(*(Label(words, 34, THEME.muted).move_to((x, 2.7, 0)) for words, x in columns.items()))


class Score(VGroup):
    """A model's row of the table: its `size`, its loss on the `training` data and on the `new`."""

    def __init__(self, model: Polynomial, y: float) -> None:
        self.size = Label(f"{len(model.coef)} knobs", 44, THEME.highlight).set_origin((NAME_X, y, 0))
        self.training, self.new = (
            Label(f"{readings.loss(model):.1f}", 44, THEME.cost).set_origin((x, y, 0))
            for readings, x in ((READINGS, TRAINING_X), (HELD_BACK, NEW_X))
        )
        super().__init__(self.size, self.training, self.new)

    def verdict(self, word: str) -> FadeIn:
        label = Label(word, 44, bold=True).move_to((PANEL + 0.2, self.get_y() - 0.65, 0))
        self.add(label)
        return FadeIn(label, shift=0.15 * UP)


class Overfitting(NarratedScene):
    """A curve that is perfect on its examples does badly on new ones."""

    opens_on = "With ten"
    title = "Overfitting"

    def construct(self) -> None:
        self.bench = Bench()
        self.curve_score, self.line_score = Score(CURVE, 1.5), Score(LINE, -0.3)
        self.hit_every_point()
        self.ask()
        self.test_on_new_data()
        self.name_the_two()
        self.return_to_the_street()

    def gaps(self, model: Polynomial, readings: Readings) -> Crowd:
        ends = self.bench.axes.point(readings.x, [readings.y, model(readings.x)])
        return Crowd.lines(*ends, stroke=THEME.cost, width=6)

    def draw(self, model: Polynomial, readings: Readings, sticks: Crowd) -> None:
        """Show `model`, with `sticks` across its gaps to `readings`."""
        fit = self.bench.fit
        fit.line.set_points(fit.axes.path(SAMPLES, model(SAMPLES)))
        sticks.points = self.gaps(model, readings).points

    def hit_every_point(self) -> None:
        bench, bank = self.bench, KnobBank()
        self.add(bench.fit, bank, bench.loss)

        def show(share: float) -> None:
            model = bent(share)
            self.draw(model, READINGS, bench.fit.sticks)
            bank.set_model(model)
            bench.loss.set_value(READINGS.loss(model))

        self.play(Steer(show), at="ten of them", until="every point")
        self.play(Circumscribe(bench.loss, color=THEME.cost, fade_out=True), at="the loss", until="zero")
        self.play(FadeOut(bank, bench.loss), run_time=0.6)

    def ask(self) -> None:
        card = question_card(PERFECT)
        self.play(card.appear(), run_time=0.85)
        self.let_think(card, THINKING_SECONDS, after="new data")
        self.play(card.reveal(), at="Don't count")
        self.play(FadeOut(card), self.bench.fit.dots.animate.fade(0.55), at="Here are", run_time=0.5)

    def test_on_new_data(self) -> None:
        axes, score = self.bench.axes, self.curve_score
        fresh = Crowd.squares(
            axes.point(HELD_BACK.x, HELD_BACK.y), 0.17, fill=THEME.text, width=0
        ).set_z_index(1)
        key = VGroup(fresh.select(0), Label("held back", 34)).arrange().move_to(axes.point(1.5, 62))
        self.play(
            FadeIn(fresh, key, shift=0.4 * DOWN),
            FadeIn(table_heading(), score.size, score.training),
            until="held back",
        )
        self.misses = self.gaps(CURVE, HELD_BACK)
        self.play(Grow(self.misses), FadeIn(score.new), at="The curve", until="badly")
        ghost = axes.plot_samples(SAMPLES, CURVE(SAMPLES), THEME.highlight, 3).fade(0.75).set_z_index(-1)
        self.add(ghost)
        self.play(self.bend(1, 0), at="while", until="plain line")

    def bend(self, start: float, end: float) -> Steer:
        """Move between the line, at 0, and the curve, at 1, and light the row of the one on show."""

        def show(share: float) -> None:
            self.draw(bent(share), HELD_BACK, self.misses)
            self.curve_score.set_opacity(0.4 + 0.6 * share)
            self.line_score.set_opacity(1 - 0.6 * share)

        return Steer(show, start, end)

    def name_the_two(self) -> None:
        self.play(FadeIn(self.line_score), run_time=0.5)
        self.play(self.bend(0, 1), at="Memorizing", until="the noise")
        self.play(self.curve_score.verdict("overfitting"), at="overfitting", run_time=0.6)
        self.play(self.bend(1, 0), at="What we", until="want is")
        self.play(self.line_score.verdict("generalization"), run_time=0.6)
        self.play(
            Circumscribe(self.line_score.new, color=THEME.text, fade_out=True),
            at="doing well",
            until="never seen",
        )

    def return_to_the_street(self) -> None:
        fit, plot = self.bench.fit, SizePlot()
        cloud = plot.cloud
        line = Crowd.lines([fit.line.get_end()], [fit.line.get_start()], stroke=THEME.highlight, width=5)
        pairs = (fit.dots, cloud.dots), (line, cloud.line)
        self.play(
            *hand_over(self, *pairs, new=[plot]), slide_axes(fit.axes, plot.axes), at="One last", run_time=1.3
        )
