from manim import RIGHT, UP, Circumscribe, FadeIn, FadeOut, LaggedStart
from poses import Rule, open_score
from ride import BEST_SPEED, FIRST_GUESS

from cuecast import NarratedScene
from cuecast.visuals import THEME, Label


class Misses(NarratedScene):
    """Five gaps pull in different directions, so one score is needed."""

    opens_on = "leave the knob"

    def construct(self) -> None:
        rule = Rule(BEST_SPEED)
        fit, knob = rule.fit, rule.knob
        self.add(rule)
        self.play(knob.go_to(FIRST_GUESS), at="leave", until="kilometres")
        self.play(fit.grow_sticks(), at="the line", until="a gap")

        name = Label("miss", 44, THEME.cost).next_to(fit.sticks.centres[2], RIGHT, 0.15).shift(0.08 * UP)
        self.play(FadeIn(name, shift=0.2 * RIGHT), at="Call it", run_time=0.6)
        lengths = rule.miss_lengths()
        self.play(LaggedStart(*(FadeIn(length, shift=0.15 * UP) for length in lengths), lag_ratio=0.2))
        self.play(Circumscribe(lengths[-1], color=THEME.cost, fade_out=True), at="over one", run_time=1.6)

        self.play(FadeOut(name, run_time=0.3), knob.go_to(0.36), at="As the")
        self.play(knob.go_to(0.45), at="some misses", until="others grow")
        self.play(knob.go_to(0.37), at="Is that", run_time=1.3)
        self.play(knob.go_to(FIRST_GUESS), at="To tell", run_time=1.3)
        self.play(FadeIn(open_score(), shift=0.2 * UP), at="single score")
