from costs import START, bowl_walk
from manim import UP, FadeIn, FadeOut
from poses import CURE, Tuner, after_divergence, bowl_view, verdict
from quiz import REMEDY, Quizzing

from cuecast.visuals import Ball

RECKLESS, BORDERLINE = 2.2, 1.0


class Remedy(Quizzing):
    """As the step size shrinks, the walk's spiral turns from outwards to inwards."""

    opens_on = "Now suppose"
    title = "Finding a step size"

    def construct(self) -> None:
        desk, word, tuner = after_divergence(), verdict("diverges"), Tuner(RECKLESS)
        ball, steps = desk.ball, tuner.chart.STEPS
        self.add(desk, word)
        self.play(ball.restart(START), FadeOut(desk.panel, word), run_time=0.6)
        self.play(desk.curve.zoom_to(*bowl_view(19)), FadeIn(tuner))
        self.play(ball.set_path(bowl_walk(RECKLESS, steps)).aim(2), run_time=1.1)

        def plan(step_size: float) -> Ball:
            return ball.set_path(bowl_walk(step_size, steps), aimed=steps)

        tuner.knob.drives(plan)
        self.play(tuner.knob.go_to(RECKLESS / 2), at="You halve", until="it still")
        word = verdict("still diverges")
        self.play(FadeIn(word, shift=0.2 * UP), run_time=0.6)
        self.ask(REMEDY, at="What", until="next", instead_of=tuner)
        self.answer(at="Keep")
        self.wait(0.6)
        self.play(FadeOut(self.card, word), run_time=0.3)
        self.play(FadeIn(tuner), run_time=0.3)
        self.play(tuner.knob.go_to(BORDERLINE), desk.curve.zoom_to(*bowl_view(6)), run_time=1.2)
        word = verdict("bounces")
        self.play(ball.step(2), FadeIn(word, shift=0.2 * UP, run_time=0.5))
        self.play(tuner.knob.go_to(CURE), FadeOut(word, run_time=0.5), at="Any lower", run_time=1.2)
        self.play(ball.step(None, run_time=3.6), FadeIn(verdict("settles"), shift=0.2 * UP, run_time=0.5))
