from costs import SHELF, SHELF_START, TWO_VALLEYS, UNEQUAL_VALLEYS, valley_walk
from manim import DOWN, UP, FadeIn, FadeOut, Flash, Indicate, VGroup
from panels import SlopeMeter
from poses import DEEP_VIEW, Rivals, lowest_mark, stop_name
from quiz import STOPPING, Quizzing

from cuecast.visuals import THEME, Ball, Label


class Stopping(Quizzing):
    """The stopping rule sees flat ground, and nothing else."""

    opens_on = "when does"
    title = "When to stop"

    def construct(self) -> None:
        rivals = Rivals(finished=True)
        ball, other = rivals.balls
        self.add(rivals)
        self.play(FadeOut(other, rivals.panel, rivals.names), run_time=0.5)
        meter = self.state_the_rule(ball)
        self.ask(STOPPING, at="What kind", until="that be", instead_of=meter)
        self.answer(at="Anywhere")
        self.put_card_away(at="Start exactly", bring_back=meter)
        name = self.stop_on_a_hilltop(ball, meter)
        names = self.stop_in_a_dip(ball, name)
        self.stop_on_a_shelf(ball, names)

    def state_the_rule(self, ball: Ball) -> SlopeMeter:
        meter = SlopeMeter(ball)
        self.play(FadeIn(meter.dial), run_time=0.4)
        self.play(ball.restart(1.55), run_time=0.9)
        self.play(FadeIn(meter.rule, shift=0.15 * UP), at="Usually", run_time=0.7)
        self.play(ball.walk(valley_walk(TWO_VALLEYS, ball.value)), until="nearly zero")
        self.play(Flash(ball.dot, 0.18, flash_radius=0.22, color=THEME.text), run_time=0.8)
        return meter

    def stop_on_a_hilltop(self, ball: Ball, meter: SlopeMeter) -> Label:
        self.play(ball.restart(0), run_time=0.9)
        self.play(Indicate(meter.rule, 1.15, THEME.text), at="you stop")
        name = stop_name("a hilltop", ball)
        self.play(FadeIn(name, shift=0.2 * DOWN), at="on a", run_time=0.6)
        return name

    def stop_in_a_dip(self, ball: Ball, name: Label) -> VGroup:
        curve = ball.curve
        self.play(
            FadeOut(name, run_time=0.4),
            curve.reshape_to(UNEQUAL_VALLEYS, UNEQUAL_VALLEYS.deriv()),
            curve.zoom_to(*DEEP_VIEW),
            ball.restart(1.5),
            at="You might",
        )
        self.play(ball.walk(valley_walk(UNEQUAL_VALLEYS, ball.value)), run_time=1)
        names = VGroup(stop_name("a dip", ball, DOWN), lowest_mark(curve))
        self.play(FadeIn(names), run_time=0.6)
        return names

    def stop_on_a_shelf(self, ball: Ball, names: VGroup) -> None:
        curve = ball.curve
        self.play(
            FadeOut(names, run_time=0.4),
            curve.reshape_to(SHELF, SHELF.deriv()),
            ball.restart(SHELF_START),
            at="Even",
        )
        self.play(ball.walk(valley_walk(SHELF, ball.value)), run_time=2)
        self.play(FadeIn(stop_name("a gentle slope", ball, DOWN), shift=0.2 * UP), run_time=0.6)
        self.play(Indicate(ball.tangent, 1.5, THEME.text), at="Flat ground")
        self.play(FadeIn(lowest_mark(curve), scale=1.5), at="lowest", run_time=0.7)
