from costs import START
from manim import DOWN, LEFT, UP, Create, FadeIn, FadeOut, GrowFromCenter, Indicate, LaggedStart, Line, VGroup
from panels import MIDDLE
from poses import PLOT_MIDDLE, STAGE_WIDE, Hillside, film_title
from quiz import PLAN, Quizzing

from cuecast.visuals import THEME, Ball, Crowd, Knob, Label, Readout, Steer

GUESSES = (-4.6, 2.7, -2.2, -5.6, 3.8, -3.5)


class InTheFog(Quizzing):
    """With nothing to go on but the slope, step against it."""

    title = "Downhill in the fog"

    def construct(self) -> None:
        hill = Hillside()
        goal = self.lose_the_view(hill)
        dials = self.name_the_axes(hill)
        self.ask(PLAN, at="So, what's", until="the plan", instead_of=dials)
        self.reject_other_plans(hill)
        self.walk_down(hill, goal)
        self.name_the_method(hill.ball)

    def lose_the_view(self, hill: Hillside) -> Label:
        ball = hill.ball
        hill.widen(STAGE_WIDE)
        closing = hill.fog.close_in()
        self.add(hill.ground, hill.fog)
        self.play(FadeIn(ball.dot.set_z_index(1), shift=0.6 * DOWN), run_time=0.8)
        self.play(closing, until="rolls in")
        goal = Label("?", 110, THEME.muted, bold=True).move_to(hill.curve.point(0) + 0.6 * UP)
        self.play(FadeIn(goal, scale=0.6), at="the bottom", run_time=0.8)
        self.play(GrowFromCenter(ball.tangent), at="the slope")
        self.play(
            Steer(hill.widen, STAGE_WIDE, 1), goal.animate.set_x(PLOT_MIDDLE), at="A learning", run_time=1.3
        )
        return goal

    def reject_other_plans(self, hill: Hillside) -> None:
        rings = [
            Crowd.dots([guess], 0.13, stroke=THEME.muted, width=4) for guess in hill.curve.point(GUESSES)
        ]
        formula, _, guessing = (
            Line(words.get_left(), words.get_right(), color=THEME.text) for *_, words in self.card.choices
        )
        self.play(Create(formula), at="rarely", run_time=0.7)
        self.play(
            LaggedStart(*(FadeIn(ring, scale=2) for ring in rings), lag_ratio=0.6),
            Create(guessing),
            at="guessing",
            run_time=1.3,
        )
        self.play(FadeOut(*rings, formula, guessing), self.card.reveal(), at="Instead", run_time=0.6)

    def walk_down(self, hill: Hillside, goal: Label) -> None:
        ball = hill.ball
        self.play(Indicate(ball.tangent, 1.4, THEME.positive), at="feel", run_time=0.7)
        self.add(ball.trail)
        ball.drives(lambda _: hill.fog.clear_around(ball.dot.get_center()))
        self.play(ball.step(), at="step against", run_time=0.9)
        self.play(ball.step(None), FadeOut(goal), at="repeat", run_time=1.6)
        self.play(FadeOut(self.card), run_time=0.3)

    def name_the_method(self, ball: Ball) -> None:
        title = film_title()
        self.play(Indicate(ball.tangent, 1.4, THEME.positive), at="for slope", run_time=0.6)
        self.play(FadeIn(title.part("Gradient"), shift=0.2 * UP), at="gradient", run_time=0.8)
        self.play(FadeIn(title.part("descent"), shift=0.2 * UP), at="descent", run_time=0.6)

    def name_the_axes(self, hill: Hillside) -> VGroup:
        ball, axes = hill.ball, hill.curve.axes
        knob = Knob(START, axes.x_range, "w", radius=1.05, size=48).shift((MIDDLE, 1.75, 0))
        cost = Readout(0, "cost", size=64, color=THEME.cost, widest=10).move_to((MIDDLE, -1.4, 0))
        ball.drives(knob.set_value, lambda _: cost.set_value(ball.cost))
        self.play(Create(axes.lines), run_time=1.2)
        self.play(Create(ball.plumb), FadeIn(axes.x_title), at="position", run_time=0.7)
        self.play(FadeIn(knob, shift=0.3 * LEFT), at="setting", run_time=0.7)
        self.play(ball.go_to(START - 0.7), run_time=1.5)
        self.play(FadeIn(axes.y_title, cost), at="Its height", run_time=0.7)
        self.play(ball.go_to(START + 0.4, START), run_time=2.3)
        return VGroup(knob, cost)
