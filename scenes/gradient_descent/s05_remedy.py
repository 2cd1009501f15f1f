from costs import START, bowl_walk
from manim import LEFT, UP, Circumscribe, FadeIn, FadeOut, Indicate
from poses import CURE, Desk, Tuner, after_divergence, bowl_view, other_name, verdict
from quiz import REMEDY, Quizzing

from cuecast.visuals import THEME, Ball, Grow, Label

RECKLESS, BORDERLINE = 2.2, 1.0


class Remedy(Quizzing):
    """As the step size shrinks, the walk's spiral turns from outwards to inwards."""

    opens_on = "Now suppose"
    title = "Finding a step size"

    def construct(self) -> None:
        desk, tuner = after_divergence(), Tuner(RECKLESS)
        self.blow_up(desk, tuner)
        word = self.halve(desk.ball, tuner)
        self.ask(REMEDY, at="What", until="next", instead_of=tuner)
        self.answer(at="Keep")
        self.put_card_away(at="At 1", bring_back=tuner)
        self.settle(desk, tuner, word)
        self.play(Circumscribe(tuner.knob, color=THEME.text, fade_out=True), at="size is", run_time=0.8)
        self.play(FadeIn(other_name(tuner), shift=0.3 * LEFT), at="called", run_time=0.8)

    def blow_up(self, desk: Desk, tuner: Tuner) -> None:
        ball, word = desk.ball, verdict("diverges")
        self.add(desk, word)
        self.play(ball.restart(START), FadeOut(desk.panel, word), run_time=0.6)
        self.play(desk.curve.zoom_to(*bowl_view(19)), FadeIn(tuner.knob), run_time=0.85)
        self.play(Indicate(tuner.knob.readout, 1.4, THEME.text), at="2.2", run_time=0.8)
        ball.set_path(bowl_walk(RECKLESS, tuner.chart.STEPS))
        self.play(ball.aim(2), FadeIn(tuner.chart.axes), at="The cost", run_time=0.8)
        self.play(Grow(tuner.chart.bars), run_time=0.8)
        self.play(FadeIn(tuner.chart.peaks, shift=0.2 * UP), run_time=0.4)
        self.add(tuner)

    def halve(self, ball: Ball, tuner: Tuner) -> Label:
        steps = tuner.chart.STEPS

        def plan(step_size: float) -> Ball:
            return ball.set_path(bowl_walk(step_size, steps), aimed=steps)

        tuner.knob.drives(plan)
        self.play(tuner.knob.go_to(RECKLESS / 2), at="You halve", until="it still")
        word = verdict("still diverges")
        self.play(FadeIn(word, shift=0.2 * UP), run_time=0.6)
        return word

    def settle(self, desk: Desk, tuner: Tuner, word: Label) -> None:
        ball = desk.ball
        self.play(tuner.knob.go_to(BORDERLINE), desk.curve.zoom_to(*bowl_view(6)), FadeOut(word))
        word = verdict("bounces")
        self.play(ball.leap(2), FadeIn(word, shift=0.2 * UP, run_time=0.5))
        self.play(tuner.knob.go_to(CURE), FadeOut(word, run_time=0.5), at="Any lower", run_time=1.2)
        self.play(ball.leap(3, run_time=2), FadeIn(verdict("settles"), shift=0.2 * UP, run_time=0.5))
        self.play(ball.step(None), run_time=1)
