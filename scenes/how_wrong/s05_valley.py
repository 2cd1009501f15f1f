from average import Average
from magnifier import Magnifier
from manim import (
    DOWN,
    UP,
    Create,
    Dot,
    FadeIn,
    FadeOut,
    Flash,
    ReplacementTransform,
    Transform,
    linear,
    there_and_back,
)
from poses import Bench, Record
from ride import BEST_SPEED, BETTER_GUESS, FIRST_GUESS, KILOMETRES, MINUTES, NUDGED_SPEEDS, SPEEDS

from cuecast import NarratedScene
from cuecast.visuals import THEME, Crowd, Label, Morph, translucent

TOO_SLOW, TOO_FAST = 0.23, 0.61


class Valley(NarratedScene):
    """A sweep of the knob leaves marks, and the marks make a valley."""

    opens_on = "Ours don't"
    title = "The valley"

    def construct(self) -> None:
        bench = Bench(BETTER_GUESS)
        bench.fit.ys = BETTER_GUESS * MINUTES
        average, record = Average(bench), Record(bench)
        self.add(bench, average)
        self.play(bench.fit.move_points(KILOMETRES), run_time=0.8)
        self.play(bench.knob.go_to(BEST_SPEED + 0.05), at="how low", run_time=1.1)
        self.play(bench.knob.go_to(FIRST_GUESS), run_time=0.8)
        self.first_mark(average, record)
        self.sweep(bench, record)
        self.tour(bench, record)
        self.nudge(bench)
        self.roll_down(bench, record)

    def first_mark(self, average: Average, record: Record) -> None:
        axes, ball = record.curve.axes, record.ball
        self.play(FadeOut(average.working), run_time=0.3, rate_func=linear)
        self.play(ReplacementTransform(average.cost, record.cost), FadeIn(axes), run_time=0.8)
        mark = Crowd.dots([axes.point(FIRST_GUESS, 0)], 0.13, fill=THEME.highlight)
        self.play(Morph(average.mean, mark), at="each setting", run_time=0.9)
        dot = ball.dot.copy().move_to(mark)
        self.remove(average.mean).add(dot)
        self.play(_sparkle(dot), at="a mark", run_time=0.6)
        self.play(Transform(dot, ball.dot), Create(ball.plumb.reverse_points()), at="as high", run_time=1.2)
        self.remove(dot)
        self.add(ball.dot)

    def sweep(self, bench: Bench, record: Record) -> None:
        def mark_up_to(speed: float) -> None:
            passed = speed + 1e-9 >= SPEEDS
            record.marks.paint(translucent(THEME.cost, passed))
            record.tries.set_value(int(passed.sum()))

        self.play(
            bench.knob.go_to(SPEEDS[0]), FadeIn(record.tries.set_value(0)), at="Then sweep", run_time=0.8
        )
        bench.knob.drives(mark_up_to)
        self.add(record.marks, record.ball.plumb, record.ball.dot)
        self.play(bench.knob.go_to(SPEEDS[-1], rate_func=linear), run_time=4.8)
        bench.knob.followers.remove(mark_up_to)

    def tour(self, bench: Bench, record: Record) -> None:
        knob, line, curve = bench.knob, bench.fit.line, record.curve
        self.add(curve.ground, curve.graph, record.marks, record.ball.plumb, record.ball.dot, record.cost)
        self.play(Create(curve.graph), FadeIn(curve.ground), run_time=1.5)
        slow = Label("too slow", 40).set_origin(curve.axes.point(0.325, 1.4))
        fast = Label("too fast", 40).set_origin(curve.axes.point(0.515, 1.4))
        self.play(knob.go_to(TOO_SLOW), at="the left", run_time=1.3)
        self.play(FadeIn(slow, shift=0.15 * UP), at="too slow", run_time=0.5)
        self.play(knob.go_to(TOO_FAST), at="On the right", run_time=1.1)
        self.play(FadeIn(fast, shift=0.15 * UP), run_time=0.5)
        self.play(knob.go_to(BEST_SPEED), at="And at", until="bottom")
        best = Label(f"{BEST_SPEED:.2f}", 44, THEME.highlight).next_to(record.ball.dot, UP, 0.35)
        self.play(FadeIn(best, shift=0.2 * DOWN), at="0.42", run_time=0.7)
        self.play(
            Transform(line, line.copy().set_stroke(width=13), rate_func=there_and_back),
            at="least wrong",
            run_time=1.5,
        )
        self.play(FadeOut(slow, fast, best), run_time=0.5)

    def nudge(self, bench: Bench) -> None:
        knob, magnifier = bench.knob, Magnifier(bench)
        flying = bench.fit.squares.copy()
        self.play(Morph(flying, magnifier.squares, spread=0.3), FadeIn(magnifier.caption), at="Magnify")
        self.replace(flying, magnifier.squares)
        slower, faster = NUDGED_SPEEDS
        self.play(knob.go_to(slower, BEST_SPEED), at="nudge", until="either way")
        self.play(knob.go_to(faster), at="Some shrink", until="others grow")
        self.play(knob.go_to(BEST_SPEED), run_time=0.9)
        self.play(FadeOut(*magnifier), run_time=0.4, rate_func=linear)

    def roll_down(self, bench: Bench, record: Record) -> None:
        knob = bench.knob
        self.play(knob.go_to(TOO_SLOW), at="This is", run_time=1.4)
        self.play(knob.go_to(BEST_SPEED), at="finding", run_time=1.4)
        self.play(_sparkle(record.ball.dot))


def _sparkle(dot: Dot) -> Flash:
    return Flash(dot, 0.18, flash_radius=0.22, color=THEME.highlight)
