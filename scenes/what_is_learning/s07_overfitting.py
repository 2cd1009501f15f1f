import numpy as np
from data import CURVE, HELD_BACK, LINE, READINGS
from manim import DOWN, UP, Circumscribe, FadeIn, FadeOut, Group, LaggedStart, VGroup
from numpy.polynomial import Chebyshev, Polynomial
from poses import PANEL, Bench
from quiz import PERFECT, Lesson
from street import SizePlot

from cuecast.ml import Readings
from cuecast.visuals import THEME, Crowd, Grow, Knob, Label, Steer

SAMPLES = np.linspace(0, 5.5, 240)


def scores() -> VGroup:
    """A table of each model's loss: its heading, then a row for the curve and one for the line."""
    rows = [("loss on", "training\ndata", "new\ndata", THEME.muted, 32)]
    for name, model, colour in (("10 knobs", CURVE, THEME.highlight), ("2 knobs", LINE, THEME.positive)):
        rows.append((name, f"{READINGS.loss(model):.1f}", f"{HELD_BACK.loss(model):.1f}", colour, 44))
    return VGroup(
        *(
            VGroup(
                *(
                    Label(cell, size, colour).move_to((x, y, 0))
                    for cell, x in zip(cells, (2.3, 4.3, 5.9), strict=True)
                )
            )
            for (*cells, colour, size), y in zip(rows, (2.7, 1.65, 0), strict=True)
        )
    )


class Overfitting(Lesson):
    """A curve that is perfect on its examples does badly on new ones."""

    opens_on = "With ten"
    title = "Overfitting"

    def construct(self) -> None:
        self.bench = bench = Bench()
        self.add(bench.fit, bench.a, bench.b, bench.loss)
        self.bend()
        self.ask(PERFECT, until="new data")
        self.play(self.card.reveal(), at="Don't count")
        self.test()
        self.leave(at="One last")
        self.play(FadeIn(SizePlot()), run_time=0.7)

    def bend(self) -> None:
        bench, fit = self.bench, self.bench.fit
        knobs = [Knob(0, (-8, 8), radius=0.42, decimals=None) for _ in CURVE.coef]
        panel = VGroup(*knobs).arrange_in_grid(2, 5, buff=(0.18, 0.4)).move_to((PANEL, 1, 0))

        def show(share: float) -> None:
            model = LINE + (CURVE - LINE) * share
            fit.line.set_points(bench.axes.path(SAMPLES, model(SAMPLES)))
            fit.sticks.points = self.gaps(model, READINGS).points
            bench.loss.set_value(READINGS.loss(model))
            # In this basis the ten settings are of similar sizes, so each knob visibly turns.
            for knob, setting in zip(
                knobs, Chebyshev.cast(Polynomial((CURVE - LINE).coef)).coef, strict=True
            ):
                knob.set_value(share * float(setting))

        self.play(FadeOut(bench.a, bench.b), at="With ten", run_time=0.3)
        self.play(LaggedStart(*(FadeIn(knob, scale=0.5) for knob in knobs), lag_ratio=0.15), run_time=0.8)
        self.play(Steer(show), until="every point")
        self.play(Circumscribe(bench.loss, color=THEME.cost, fade_out=True), at="the loss", until="zero")
        self.play(FadeOut(*panel, bench.loss), run_time=0.35)

    def gaps(self, model: Polynomial, readings: Readings) -> Crowd:
        ends = self.bench.axes.point(readings.x, [readings.y, model(readings.x)])
        return Crowd.lines(*ends, stroke=THEME.cost, width=6)

    def test(self) -> None:
        axes, fit, table = self.bench.axes, self.bench.fit, scores()
        fresh = Crowd.squares(
            axes.point(HELD_BACK.x, HELD_BACK.y), 0.17, fill=THEME.text, width=0
        ).set_z_index(1)
        key = VGroup(fresh.select(0), Label("held back", 34)).arrange().move_to(axes.point(1.5, 62))
        self.play(FadeOut(self.card), fit.dots.animate.fade(0.55), at="Here are", run_time=0.5)
        self.play(FadeIn(fresh, key, shift=0.4 * DOWN), FadeIn(table[0], table[1][:2]), until="held back")
        misses = self.gaps(CURVE, HELD_BACK)
        self.play(Grow(misses), FadeIn(table[1][2]), at="The curve", until="badly")
        line = axes.plot(LINE, color=THEME.positive, width=5, samples=2)
        self.play(
            FadeIn(line, table[2]),
            fit.line.animate.set_stroke(opacity=0.3),
            misses.animate.become(self.gaps(LINE, HELD_BACK)),
            at="plain line",
        )
        verdicts = [
            Label(word, 44, colour, bold=True).move_to((PANEL + 0.2, y, 0))
            for word, colour, y in (
                ("overfitting", THEME.highlight, 1),
                ("generalization", THEME.positive, -0.65),
            )
        ]
        for verdict, model, start, word in zip(
            verdicts, (CURVE, LINE), ("Memorizing", "What we"), ("overfitting", "generalization"), strict=True
        ):
            self.play(
                fit.line.animate.set_stroke(opacity=1 if model is CURVE else 0.3),
                line.animate.set_stroke(opacity=1 if model is LINE else 0.3),
                misses.animate.become(self.gaps(model, HELD_BACK)),
                at=start,
                run_time=0.7,
            )
            self.play(FadeIn(verdict, shift=0.15 * UP), at=word, run_time=0.6)
        self.play(
            Circumscribe(Group(*(row[2] for row in table)), color=THEME.text, fade_out=True),
            at="on data",
            until="never seen",
        )
