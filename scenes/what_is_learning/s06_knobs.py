from bench import LIFTS, PANEL, TILTS, Bench, KnobBank, dial
from data import INTERCEPT, READINGS, SLOPE
from knob_field import KnobField
from manim import (
    DOWN,
    LEFT,
    UP,
    Circumscribe,
    FadeIn,
    FadeOut,
    LaggedStart,
    Mobject,
    ReplacementTransform,
    Transform,
    VGroup,
)
from poses import Machine
from transitions import EARLY, LATE, all_but, fly, hand_over

from cuecast import NarratedScene
from cuecast.visuals import THEME, Formula, Knob, Label, Steer, translucent

START_SLOPE, START_INTERCEPT = 2, 12


def parts(formula: Formula, *names: str) -> dict[str, VGroup]:
    return {name: formula.select(name) for name in names}


def glossed(symbol: str, meaning: str, colour: str) -> VGroup:
    return VGroup(Formula(symbol, 52, colour), Label(meaning, 36, colour)).arrange(buff=0.15)


class Knobs(NarratedScene):
    """A model is a function with knobs, and training sets them for the least loss."""

    opens_on = "just a function"
    title = "A function with knobs"

    def construct(self) -> None:
        self.machine, self.bench = Machine(), Bench(START_SLOPE, START_INTERCEPT, sticks=False)
        self.add(self.machine)
        self.write_the_function()
        self.become_a_line(*self.open_the_box())
        self.turn_the_knobs()
        self.pull_back_to_billions()
        self.score_the_gaps()
        self.minimize()
        self.add_knobs()

    def write_the_function(self) -> None:
        """Each box's example gives way to a symbol, which then takes its place in the formula."""
        machine = self.machine
        formula = Formula("{{ hat(y) : y }} {{ = : is }} {{ f : f }} ({{ x : x }}; {{ theta : theta }})", 84)
        self.terms = parts(formula.move_to((0, 2.8, 0)), "y", "is", "f", "x", "theta")
        self.terms["theta"].set_color(THEME.highlight)
        self.f = self.symbolize("f", machine.mystery, at="just")
        brackets = all_but([formula], *self.terms.values())
        self.play(self.lift(self.f, "f"), FadeIn(*brackets, rate_func=LATE), run_time=0.7)
        x = self.symbolize("x", machine.light, at="An input")
        self.play(self.lift(x, "x"), machine.flow.travel("input", "model"), run_time=0.8)
        y = self.symbolize("hat(y)", machine.answer, at="prediction")
        self.play(
            self.lift(y, "y"),
            FadeIn(self.terms["is"]),
            machine.flow.travel("model", "prediction"),
            run_time=0.8,
        )

    def symbolize(self, source: str, example: Mobject, *, at: str) -> Formula:
        symbol = Formula(source, 130).move_to(example)
        self.play(
            FadeOut(example, scale=0.5, rate_func=EARLY), FadeIn(symbol, scale=0.5), at=at, run_time=0.5
        )
        return symbol

    def lift(self, symbol: Formula, term: str) -> ReplacementTransform:
        return ReplacementTransform(symbol.copy(), self.terms[term])

    def open_the_box(self) -> tuple[Knob, Knob]:
        opened = Machine(room=4.2)
        y = opened.slots["model"].get_y()
        a = Knob(START_SLOPE, TILTS, radius=0.55, decimals=None).shift((0.2, y + 0.3, 0))
        b = Knob(START_INTERCEPT, LIFTS, radius=0.55, decimals=None).shift((1.5, y + 0.3, 0))
        name = Label("parameters", 38, THEME.highlight).move_to((1.1, y - 0.65, 0))
        theta = Formula("theta", 64, THEME.highlight).next_to(name, LEFT).shift(0.05 * UP)
        self.play(
            Transform(self.machine.flow, opened.flow),
            self.f.animate.shift(1.5 * LEFT),
            FadeIn(theta, rate_func=LATE),
            at="Theta",
            run_time=0.7,
        )
        self.play(self.lift(theta, "theta"), FadeIn(name), run_time=0.8)
        self.play(FadeIn(a, b, scale=0.7), run_time=0.5)
        self.play(a.go_to(12, START_SLOPE), b.go_to(2, START_INTERCEPT), at="the knobs", run_time=1.6)
        return a, b

    def become_a_line(self, a: Knob, b: Knob) -> None:
        bench, old = self.bench, self.terms
        line = Formula("{{ hat(y) : y }} {{ = : is }} {{ a : a }} {{ x : x }} + {{ b : b }}", 64)
        new = parts(line.move_to((PANEL, 3.1, 0)), "y", "is", "a", "x", "b")
        VGroup(new["a"], new["b"]).set_color(THEME.highlight)
        moves = hand_over(
            self,
            *((old[name], new[name]) for name in ("y", "is", "x")),
            (old["theta"], new["a"]),
            (old["theta"].copy(), new["b"]),
            (dial(a), dial(bench.a)),
            (dial(b), dial(bench.b)),
            new=[line, bench.fit, bench.a, bench.b],
        )
        self.play(*moves, at="A line", run_time=1.4)

    def turn_the_knobs(self) -> None:
        self.play(self.bench.a.go_to(11, 3), at="One tilts", run_time=1.1)
        self.play(self.bench.b.go_to(36), at="one lifts", run_time=1)

    def pull_back_to_billions(self) -> None:
        field = KnobField(self.bench.a, self.bench.b)
        self.add(field)
        self.play(Steer(field.pull_back), at="An image", until="billions")
        self.play(Steer(field.pull_back, 1, 0), at="For each", run_time=0.9)
        self.remove(field)

    def score_the_gaps(self) -> None:
        bench = self.bench
        formula = Formula(
            '{{ theta^* = limits("arg min")_theta : best }} thick thick '
            "{{ 1/n sum_(i=1)^n : mean }} {{ L(y_i, hat(y)_i) : loss }}",
            56,
        ).move_to((PANEL, -0.4, 0))
        loss, mean, self.best = parts(formula, "loss", "mean", "best").values()
        meaning = Label("gap squared", 32, THEME.muted).next_to(loss.set_color(THEME.cost), DOWN, 0.45)
        self.play(bench.fit.grow_sticks(), at="find the", until="between")
        x, y = READINGS.x[0], READINGS.y[0]
        foot, tip = bench.axes.point(x, [bench.a.value * x + bench.b.value, y])
        guess = glossed("hat(y)_i", "prediction", THEME.highlight).move_to(foot + 0.6 * UP, LEFT)
        truth = glossed("y_i", "truth", THEME.truth).move_to(tip + 0.45 * DOWN, LEFT)
        self.play(FadeIn(guess, shift=0.2 * DOWN), at="prediction", run_time=0.4)
        self.play(FadeIn(truth, shift=0.2 * UP), at="truth", run_time=0.4)
        self.play(bench.fit.grow_squares(), at="Square it", run_time=1.1)
        self.play(FadeIn(loss, meaning, shift=0.2 * UP), at="that's the", run_time=0.6)
        outlines = bench.fit.squares.copy().paint(translucent(THEME.cost, 0))
        pooled = outlines.copy().scale(0.1).move_to(bench.loss.number)
        self.play(
            fly(outlines, pooled),
            FadeIn(mean, shift=0.2 * UP),
            FadeIn(bench.loss, rate_func=LATE),
            FadeOut(guess, truth, rate_func=EARLY),
            at="Then take",
            run_time=1.4,
        )

    def minimize(self) -> None:
        bench, best = self.bench, self.best.set_color(THEME.highlight)
        self.play(
            bench.a.go_to(5, 8.5, SLOPE),
            bench.b.go_to(24, 6, INTERCEPT),
            FadeIn(best, shift=0.2 * LEFT, rate_func=EARLY),
            at="Training hunts",
            until="smallest",
        )
        meaning = Label("the best setting", 32, THEME.muted).next_to(best, DOWN, 0.25)
        self.play(FadeIn(meaning), at="That's all", run_time=0.5)
        self.play(Circumscribe(best, buff=0.07, color=THEME.text, fade_out=True), until="means")

    def add_knobs(self) -> None:
        bench, bank = self.bench, KnobBank()
        pairs = (dial(bench.a), dial(bank.a)), (dial(bench.b), dial(bank.b))
        fold_squares = bench.fit.grow_squares(start=1, end=0)
        moves = hand_over(self, *pairs, keep=[bench.fit, bench.loss])
        self.play(*moves, fold_squares, at="So why", run_time=0.8)
        self.play(
            LaggedStart(*(FadeIn(knob, scale=0.5) for knob in bank.bends), lag_ratio=0.2), until="more knobs"
        )
