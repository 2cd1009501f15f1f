import numpy as np
from data import INTERCEPT, SLOPE
from manim import DOWN, LEFT, UP, Circumscribe, FadeIn, FadeOut, ReplacementTransform, VGroup
from poses import PANEL, Bench, machine
from quiz import Lesson

from cuecast.visuals import THEME, Crowd, Formula, Grow, Knob, Label


def sea_of_knobs() -> tuple[Crowd, Crowd]:
    """Faces and pointers that shrink into the distance."""
    rows = [(0.2 * 0.84**row, -1.75 + 2.5 * (1 - 0.84**row) * 0.9) for row in range(11)]
    knobs = np.array(
        [(x, -1.6 - y, radius) for radius, y in rows for x in np.linspace(1.5, 6.3, round(2.1 / radius))]
    )
    angles = np.random.default_rng(0).uniform(0, 2 * np.pi, len(knobs))
    centres, radii = knobs[:, :2], knobs[:, 2]
    tips = centres + 0.85 * radii[:, None] * np.stack([np.cos(angles), np.sin(angles)], 1)
    faces = Crowd.dots(centres, radii, fill=THEME.faint, width=0)
    return faces, Crowd.lines(centres, tips, stroke=THEME.highlight, width=2)


class Knobs(Lesson):
    """A model is a function with knobs, and training sets them for the least loss."""

    opens_on = "just a function"
    title = "A function with knobs"

    def construct(self) -> None:
        self.bench = Bench(2, 12, sticks=False)
        self.turn(*self.function())
        self.minimize()

    def function(self) -> tuple[Formula, VGroup]:
        flow = machine()
        self.add(flow.nodes["model"])
        formula = Formula("hat(y) = f(x; {{ theta : knobs }})", 84).move_to((0, 3, 0))
        self.play(FadeIn(formula, shift=0.2 * DOWN), at="function", run_time=0.7)
        self.play(FadeIn(flow.nodes["input"]), flow.connect("input", "model"), at="An input")
        self.play(flow.appear("prediction"), at="prediction")
        dials = [Knob(0.3, radius=0.55, decimals=None).move_to((x, -1.6, 0)) for x in (-0.7, 0.7)]
        theta = Formula("theta", 90, THEME.highlight).move_to((-1.9, -1.6, 0))
        self.play(
            formula.select("knobs").animate.set_color(THEME.highlight),
            FadeIn(theta, target_position=formula.select("knobs")),
            at="Theta",
        )
        name = Label("parameters", 46, THEME.highlight).move_to((2.9, -1.6, 0))
        self.play(FadeIn(*dials, name, shift=0.2 * UP), at="parameters", run_time=0.7)
        self.play(dials[0].go_to(0.9, 0.15), dials[1].go_to(0.05, 0.3), at="the knobs", run_time=1.5)
        self.leave(at="A line", keep=(formula, *dials))
        return formula, VGroup(*dials)

    def turn(self, formula: Formula, dials: VGroup) -> None:
        bench = self.bench
        line = Formula("hat(y) = {{ a : a }} x + {{ b : b }}", 64).move_to((PANEL, 3.1, 0))
        VGroup(line.select("a"), line.select("b")).set_color(THEME.highlight)
        self.play(
            FadeOut(formula, target_position=line),
            FadeIn(line, target_position=formula),
            *(
                ReplacementTransform(dial[:3], knob[:3])
                for dial, knob in zip(dials, (bench.a, bench.b), strict=True)
            ),
            FadeIn(bench.fit, bench.a.label, bench.b.label),
        )
        self.add(bench.a, bench.b)
        self.play(bench.a.go_to(11, 3), at="One tilts", run_time=1.1)
        self.play(bench.b.go_to(36), at="one lifts", run_time=1)
        faces, pointers = sea_of_knobs()
        self.play(FadeIn(faces), Grow(pointers), at="An image", until="billions")
        self.play(FadeOut(faces, pointers), at="For each", run_time=0.5)

    def minimize(self) -> None:
        bench = self.bench
        formula = Formula(
            '{{ theta^* = limits("arg min")_theta : best }} thick thick '
            "{{ 1/n sum_(i=1)^n : mean }} {{ L(y_i, hat(y)_i) : loss }}",
            56,
        ).move_to((PANEL, -0.45, 0))
        loss, mean, best = (formula.select(part) for part in ("loss", "mean", "best"))
        self.play(FadeIn(loss.set_color(THEME.cost), shift=0.2 * UP), at="a loss", run_time=0.6)
        meaning = Label("gap squared", 30, THEME.muted).next_to(loss, DOWN, 0.3)
        self.play(bench.fit.grow_sticks(), FadeIn(meaning), at="the gap", until="truth")
        self.play(FadeIn(mean, shift=0.2 * UP), FadeIn(bench.loss), at="Take the")
        self.play(
            bench.a.go_to(5, 8.5, SLOPE),
            bench.b.go_to(24, 6, INTERCEPT),
            at="Training hunts",
            until="smallest",
        )
        self.play(FadeIn(best.set_color(THEME.highlight), shift=0.2 * LEFT), at="That's all", run_time=0.6)
        self.play(Circumscribe(best, buff=0.07, color=THEME.highlight, fade_out=True), run_time=1.3)
        self.leave(at="So why", keep=(bench.fit, bench.a, bench.b, bench.loss))
