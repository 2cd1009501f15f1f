from costs import SHELF, SHELF_START, hills, valley_walk
from manim import DOWN, LEFT, RIGHT, UP, FadeIn, FadeOut, LaggedStart, ReplacementTransform
from panels import SlopeMeter
from poses import DEEP_VIEW, land, lowest_mark, stop_name

from cuecast import NarratedScene
from cuecast.ml import Network, blobs, descend, train
from cuecast.visuals import Ball, CostCurve, Drive, Label, LayeredNetwork, NumberedAxes

STARTS = (-7.1, -3.2, 0.2, 1.5, 5.9)
LAYERS = (2, 4, 4, 3)


class TheLoop(NarratedScene):
    """Wherever it starts, the same loop leads downhill."""

    opens_on = "And yet"
    title = "Feel, step, repeat"

    def construct(self) -> None:
        curve = self.widen_land()
        balls = self.roll_downhill(curve)
        network = self.train_a_network()
        walks = (part for ball in balls for part in (ball.trail, ball.dot))
        self.play(FadeOut(network, *walks), run_time=0.3)
        self.recite(self.drop_balls(curve, run_time=0.4))

    def drop_balls(self, curve: CostCurve, run_time: float) -> list[Ball]:
        balls = [Ball(curve, start, reach=0.5) for start in STARTS]
        for ball in balls:
            ball.set_path(descend(curve.slope, ball.value, 0.4, 12)).dot.set_z_index(1)
        drops = (FadeIn(ball.dot, shift=0.6 * DOWN) for ball in balls)
        self.play(LaggedStart(*drops, lag_ratio=0.15), run_time=run_time)
        self.add(*(ball.trail for ball in balls))
        return balls

    def roll_downhill(self, curve: CostCurve) -> list[Ball]:
        self.play(FadeIn(curve.ground.set_z_index(-1)), run_time=0.3)
        balls = self.drop_balls(curve, run_time=0.6)
        self.play(*(ball.step(None) for ball in balls), run_time=1.7)
        return balls

    def train_a_network(self) -> LayeredNetwork:
        """A small network learns to tell three clusters apart, and its edges show its weights."""
        points, labels = blobs([(-1, 0), (1, 0), (0, 1.5)], 0.3, 20)
        run = list(train(Network.random(LAYERS), points, labels, [4.0] * 150))
        network = LayeredNetwork(LAYERS, 5, 2.9).shift(0.2 * LEFT + 2 * UP)

        def show(step: float) -> None:
            network.set_weights(run[int(step)].weights)

        show(0)
        self.play(FadeIn(network, scale=0.8), at="It's how", run_time=0.5)
        self.play(Drive(network, show, 0, len(run) - 1), run_time=1.9)
        return network

    def recite(self, balls: list[Ball]) -> None:
        words = Label("feel the slope   →   take a step   →   repeat", 52).move_to(1.95 * UP)
        feel, take, repeat = (
            words.part(part) for part in ("feel the slope", "→   take a step", "→   repeat")
        )
        title = Label("Gradient descent", 84, bold=True).move_to(2.95 * UP)
        self.play(FadeIn(feel), *(FadeIn(ball.tangent, scale=0.2) for ball in balls), at="Feel", run_time=0.8)
        self.play(FadeIn(take, shift=0.2 * RIGHT), *(ball.step() for ball in balls), at="Take")
        self.play(
            FadeIn(repeat, shift=0.2 * RIGHT), *(ball.step(None, run_time=2.4) for ball in balls), at="Repeat"
        )
        self.play(FadeIn(title, shift=0.2 * UP), run_time=0.6)
        self.wait(0.8)

    def widen_land(self) -> CostCurve:
        shelf = land(SHELF, DEEP_VIEW)
        ball, path = Ball(shelf, 0, reach=0.6), valley_walk(SHELF, SHELF_START)
        ball.set_path(path, len(path)).remove(ball.plumb)
        rest = (ball, SlopeMeter(ball), stop_name("a gentle slope", ball, DOWN), lowest_mark(shelf))
        self.add(shelf, *rest)
        axes = NumberedAxes((-7.5, 8), (-1.1, 2.2), 13.2, 4.4, x_ticks=(), y_ticks=()).shift(0.4 * DOWN)
        curve = CostCurve(axes, hills)
        # The shelf's graph is cut off at the top, so its ground would not keep to it while they bend.
        self.play(FadeOut(shelf.axes, shelf.ground), FadeOut(*rest), run_time=0.4)
        self.play(ReplacementTransform(shelf.graph, curve.graph))
        return curve
