from manim import RIGHT, UP, Circumscribe, FadeIn, FadeOut, LaggedStart
from poses import Rule, open_score
from ride import FIRST_GUESS, HASTY_GUESS

from cuecast import NarratedScene
from cuecast.visuals import THEME, Knob, Label


class Misses(NarratedScene):
    """Five gaps pull in different directions, so one score is needed."""

    opens_on = "turn the knob"

    def construct(self) -> None:
        rule = Rule(HASTY_GUESS)
        self.add(rule)
        self.play(rule.knob.go_to(FIRST_GUESS), at="turn", until="kilometres")
        self.measure_misses(rule)
        self.trade_misses(rule.knob)
        self.play(FadeIn(open_score(), shift=0.2 * UP), at="single score")

    def measure_misses(self, rule: Rule) -> None:
        sticks, lengths = rule.fit.sticks, rule.miss_lengths()
        self.play(rule.fit.grow_sticks(), at="the line", until="a gap")
        middle = sticks.centres[sticks.count // 2]
        name = Label("miss", 44, THEME.cost).next_to(middle, RIGHT, 0.15).shift(0.14 * UP)
        self.play(FadeIn(name, shift=0.2 * RIGHT), at="Call it", run_time=0.6)
        self.play(LaggedStart(*(FadeIn(length, shift=0.15 * UP) for length in lengths), lag_ratio=0.2))
        biggest = lengths[int(rule.fit.misses.argmax())]
        self.play(Circumscribe(biggest, color=THEME.cost, fade_out=True), at="over one", run_time=1.6)
        self.play(FadeOut(name), run_time=0.3)

    def trade_misses(self, knob: Knob) -> None:
        self.play(knob.go_to(0.36), at="As the")
        self.play(knob.go_to(0.45), at="some misses", until="others grow")
        self.play(knob.go_to(0.37), at="Is that", run_time=1.3)
        self.play(knob.go_to(FIRST_GUESS), at="To tell", run_time=1.3)
