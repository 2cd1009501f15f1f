from costs import GOOD, START, bowl_walk
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Circumscribe,
    Create,
    FadeIn,
    FadeOut,
    Indicate,
    Polygon,
    VGroup,
    Write,
)
from panels import first_move, short
from poses import FIRST_WALK, Desk, Hillside, after_three_steps, bowl_formulas, film_title
from quiz import THREE_STEPS, Quizzing

from cuecast.visuals import THEME, Ball, Crowd, Grow, Label


class TheRule(Quizzing):
    """Three steps down w², worked by hand."""

    opens_on = "lift the fog"
    title = "The rule"

    def construct(self) -> None:
        desk = after_three_steps()
        self.lift_fog(desk)
        self.first_step(desk)
        self.two_more_steps(desk)
        self.compare_steps(desk)

    def lift_fog(self, desk: Desk) -> None:
        hill, title = Hillside(len(FIRST_WALK)), film_title()
        axes, ball = hill.curve.axes, desk.ball
        self.add(hill, title)
        self.play(
            hill.fog.lift(), FadeOut(title), FadeIn(axes.grid, axes.x_numbers, axes.y_numbers), run_time=1.5
        )
        self.clear()
        self.add(desk.curve, ball.set_path(FIRST_WALK, len(FIRST_WALK)))
        cost, slope = bowl_formulas()
        self.play(Write(cost), ball.restart(0), at="This cost", run_time=1.2)
        self.play(FadeIn(desk.gauges), run_time=0.5)
        self.play(Write(slope), at="its slope", run_time=1.3)
        self.play(ball.go_to(-4), at="negative", run_time=1.2)
        self.play(ball.go_to(3), at="positive", run_time=1.5)

    def first_step(self, desk: Desk) -> None:
        ball, heading, row = desk.ball, desk.working.heading, desk.sums[0]
        self.play(ball.go_to(START), at="Start at", run_time=0.8)
        ball.set_path(bowl_walk(GOOD, 3))
        self.play(
            Create(desk.working.rule),
            FadeIn(heading.start),
            FadeIn(row.start, target_position=desk.gauges.position.number),
            run_time=0.7,
        )
        self.play(FadeIn(heading.slope), FadeIn(row.slope, target_position=desk.gauges.slope.number))
        self.explain_slope(ball)
        self.play(FadeIn(heading.times, row.times), at="Multiply", run_time=0.6)
        self.play(
            FadeIn(heading.step_size),
            FadeIn(desk.knob.set_value(0), shift=0.2 * UP),
            at="step size",
            run_time=0.7,
        )
        self.play(desk.knob.go_to(GOOD), at="say", run_time=0.7)
        self.play(
            FadeIn(row.step_size, shift=0.3 * UP),
            Indicate(desk.knob.readout, 1.3, THEME.highlight),
            run_time=0.8,
        )
        move = first_move(ball, GOOD).next_to(ball.curve.axes.point(ball.path[1], ball.cost), LEFT, 0.2)
        self.play(FadeIn(heading.minus, row.minus), ball.aim(), FadeIn(move, shift=0.5 * LEFT), at="Subtract")
        self.play(FadeIn(heading.result, row.result), ball.step(), at="we land")
        frame = Circumscribe(VGroup(desk.working, row), color=THEME.highlight, fade_out=True, run_time=1.8)
        self.play(frame, FadeOut(move), at="That's the")

    def two_more_steps(self, desk: Desk) -> None:
        _, *rows = desk.sums
        desk.rows.remove(*rows)
        self.add(desk.panel)
        self.ask(THREE_STEPS, at="Where will", until="take us", instead_of=desk.panel, hint=True)
        self.answer(at="To 1.08")
        self.put_card_away(at="The slope", bring_back=desk.panel)
        for row, phrase in zip(rows, ("now 6", "One more"), strict=True):
            self.play(FadeIn(row.sum, shift=0.2 * DOWN), desk.ball.aim(), at=phrase, run_time=0.9)
            self.play(FadeIn(row.result), desk.ball.step(), run_time=1.3)

    def explain_slope(self, ball: Ball) -> None:
        """Show the slope as a rise over a run of one, and which way that says to go."""
        low = ball.cost - ball.slope
        foot, corner, top = ball.curve.axes.point([START - 1, START, START], [low, low, ball.cost])
        wedge = Polygon(foot, corner, top).set_fill(THEME.positive, 0.3).set_stroke(THEME.positive, 3)
        rise = Label(short(ball.slope), 44, THEME.positive).next_to((corner + top) / 2, RIGHT, 0.1)
        run = Label("1", 44).next_to((foot + corner) / 2, DOWN, 0.15)
        way = Label("← downhill", 44).next_to(ball.dot, LEFT, 0.5).shift(0.4 * DOWN)
        self.play(FadeIn(wedge.set_z_index(-1), rise), at="climbs", run_time=0.6)
        self.play(FadeIn(run, shift=0.2 * RIGHT), at="one across", run_time=0.6)
        self.play(Indicate(ball.tangent, 1.3, THEME.positive), at="Uphill")
        self.play(FadeIn(way, shift=0.4 * LEFT), at="we go", run_time=0.8)
        self.play(FadeOut(wedge, rise, run, way), at="far", run_time=0.5)

    def compare_steps(self, desk: Desk) -> None:
        ball = desk.ball
        levels = desk.curve.heights(ball.path[:-1])
        starts, ends = desk.curve.axes.point([ball.path[:-1], ball.path[1:]], levels)
        glow = Crowd.lines(starts, ends, stroke=THEME.highlight, width=16).scale_opacity(0.55)
        self.play(Indicate(ball.tangent, 1.4, THEME.positive), at="the ground")
        self.play(Grow(glow, spread=0.7), at="the steps", run_time=1.2)
        self.play(FadeOut(glow), run_time=0.4)
