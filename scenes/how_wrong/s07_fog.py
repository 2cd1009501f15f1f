import numpy as np
from knobs import KnobField
from manim import DOWN, LEFT, RIGHT, UP, Create, FadeIn, FadeOut, GrowFromCenter
from poses import SPEED_RANGE
from ride import cost, cost_slope

from cuecast import NarratedScene
from cuecast.ml import descend
from cuecast.visuals import THEME, Ball, CostCurve, Crowd, Fog, Label, Morph, NumberedAxes

START, STEP_SIZE = 0.605, 0.0025


class Foggy(NarratedScene):
    """With the valley out of sight, only the slope underfoot is left."""

    opens_on = "never gets"
    title = "Downhill in the fog"

    def construct(self) -> None:
        curve = self.gather_valley()
        ball = Ball(curve, START).set_path(descend(cost_slope, START, STEP_SIZE, 14))
        fog = self.lose_the_view(ball)
        self.feel_the_way(ball, fog)
        title = Label("Gradient descent", 84, bold=True).move_to(2.3 * UP)
        self.play(fog.lift(), at="the idea", run_time=1.2)
        self.play(FadeIn(title, shift=0.2 * UP))
        self.wait(1.2)

    def lose_the_view(self, ball: Ball) -> Fog:
        fog = Fog(ball.dot.get_center(), 1.7)
        self.play(FadeIn(ball.dot, shift=0.8 * DOWN), at="It stands")
        closing = fog.close_in(run_time=2.9)
        self.add(fog, ball.trail, ball.dot)
        self.play(closing, at="hillside")
        return fog

    def feel_the_way(self, ball: Ball, fog: Fog) -> None:
        ball.dot.set_z_index(1)
        slope = Label("slope", 48, THEME.positive).next_to(ball.dot, DOWN + RIGHT, 0.1)
        way = Label("downhill", 48).next_to(ball.dot, LEFT, 1.2)
        self.play(GrowFromCenter(ball.tangent), FadeIn(slope), at="the slope")
        self.play(ball.aim(), FadeIn(way, shift=0.4 * LEFT), at="tells it")
        ball.drives(lambda _: fog.clear_around(ball.dot.get_center()))
        self.play(ball.step(), FadeOut(slope, way, run_time=0.4), at="one small")
        self.play(ball.step(5), run_time=2)
        # The last steps stay within the clearing, and fog that stands still costs nothing to draw.
        ball.followers.clear()
        self.play(ball.step(None), run_time=1.6)

    def gather_valley(self) -> CostCurve:
        field = KnobField()
        self.add(field)
        axes = NumberedAxes(SPEED_RANGE, (-0.3, 2.6), 13, 5.9, x_ticks=(), y_ticks=()).shift(0.5 * UP)
        curve = CostCurve(axes, cost, cost_slope)
        speeds = axes.coordinates(field.faces.centres)[:, 0]
        fallen = Crowd.dots(curve.point(speeds), 0.04, fill=THEME.cost)
        heights = np.abs(field.faces.centres - fallen.centres)[:, 1]
        self.play(FadeOut(field.pointers, run_time=0.5), Morph(field.faces, fallen, heights, run_time=1.7))
        self.play(Create(curve.graph), FadeIn(curve.ground), FadeOut(field.faces), run_time=1.1)
        return curve
