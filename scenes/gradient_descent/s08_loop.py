from costs import SHELF, hills, valley_walk
from manim import DOWN, RIGHT, UP, FadeIn, FadeOut, LaggedStart, ReplacementTransform
from panels import SlopeMeter
from poses import DEEP_VIEW, land, lowest_mark, stop_name

from cuecast import NarratedScene
from cuecast.ml import descend
from cuecast.visuals import THEME, Ball, CostCurve, Label, LayeredNetwork, NumberedAxes

STARTS = (-7.2, -3.2, 0.2, 1.5, 5.9)


class TheLoop(NarratedScene):
    """Wherever it starts, the same loop leads downhill."""

    opens_on = "And yet"
    title = "Feel, step, repeat"

    def construct(self) -> None:
        curve = self.widen_land()
        balls = [Ball(curve, start, reach=0.55) for start in STARTS]
        for ball in balls:
            ball.set_path(descend(curve.slope, ball.value, 0.4, 12)).dot.set_z_index(1)
        drops = LaggedStart(*(FadeIn(ball.dot, shift=0.6 * DOWN) for ball in balls), lag_ratio=0.15)
        self.play(drops, FadeIn(curve.ground.set_z_index(-1)), run_time=0.8)
        self.add(*(ball.trail for ball in balls))
        self.play(*(ball.step(None) for ball in balls), run_time=1.6)
        title = Label("Gradient descent", 84, bold=True).move_to(2.95 * UP)
        self.play(FadeIn(title, shift=0.2 * UP), at="It's how", run_time=0.6)
        network = LayeredNetwork((3, 4, 4, 2), 3.4, 1.9).shift(0.3 * RIGHT + 1.3 * UP)
        for edges in network.edges:
            edges.paint(stroke=THEME.muted, width=2)
        self.play(FadeIn(network, scale=0.8), run_time=0.6)
        self.play(*(ball.restart(ball.path[0]) for ball in balls), run_time=1.5)

        words = Label("feel the slope   →   take a step   →   repeat", 48).move_to(1.95 * UP)
        feel, take, repeat = (
            words.part(part) for part in ("feel the slope", "→   take a step", "→   repeat")
        )
        for ball in balls:
            ball.set_path(ball.path)
        self.play(FadeOut(network), run_time=0.3)
        self.play(FadeIn(feel), *(FadeIn(ball.tangent, scale=0.2) for ball in balls), at="Feel", run_time=0.8)
        self.play(FadeIn(take, shift=0.2 * RIGHT), *(ball.step() for ball in balls), at="Take")
        self.play(
            FadeIn(repeat, shift=0.2 * RIGHT), *(ball.step(None, run_time=3) for ball in balls), at="Repeat"
        )
        self.wait(0.8)

    def widen_land(self) -> CostCurve:
        shelf = land(SHELF, DEEP_VIEW)
        ball, path = Ball(shelf, 0, reach=0.6), valley_walk(SHELF, 1.3)
        ball.set_path(path, len(path)).remove(ball.plumb)
        rest = (ball, SlopeMeter(ball), stop_name("a gentle slope", ball, DOWN), lowest_mark(shelf))
        self.add(shelf, *rest)
        axes = NumberedAxes((-7.5, 7.5), (-1.1, 2.2), 13.2, 4.4, x_ticks=(), y_ticks=()).shift(0.4 * DOWN)
        curve = CostCurve(axes, hills)
        # The shelf's graph is cut off at the top, so its ground would not keep to it while they bend.
        self.play(FadeOut(shelf.axes, shelf.ground), FadeOut(*rest), run_time=0.4)
        self.play(ReplacementTransform(shelf.graph, curve.graph))
        return curve
