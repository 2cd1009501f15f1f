from costs import BOWL, START, TWO_VALLEYS, bowl_walk
from manim import (
    DOWN,
    UP,
    Create,
    DashedLine,
    FadeIn,
    FadeOut,
    LaggedStart,
    ReplacementTransform,
    ShowPassingFlash,
    Write,
)
from panels import MIDDLE, CostBars, slope_readout
from poses import CURE, Rivals, Tuner, bowl_view, land, other_name, verdict
from quiz import TWO_STARTS, Quizzing

from cuecast.visuals import THEME, Ball, CostCurve, Readout

LIFT = 1.2
VALLEY_SPANS = ((-1.4, -0.2), (0.2, 1.4))


class Valleys(Quizzing):
    """On w⁴ − 2w², the start decides the finish."""

    opens_on = "Real costs"
    title = "Two valleys"

    def construct(self) -> None:
        rivals = Rivals(finished=False)
        self.bend_bowl(rivals)
        self.point_out_valleys(rivals)
        self.excuse_the_dips(rivals.curve)
        self.drop_balls(rivals)
        self.ask(TWO_STARTS, at="Must they", until="together", instead_of=rivals.panel)
        self.answer(at="No")
        self.put_card_away(at="Each one", bring_back=rivals.panel)
        self.part_ways(rivals)

    def point_out_valleys(self, rivals: Rivals) -> None:
        floors = (rivals.curve.axes.plot(TWO_VALLEYS, span, THEME.highlight, 10) for span in VALLEY_SPANS)
        flashes = LaggedStart(*(ShowPassingFlash(floor, 1.2) for floor in floors), lag_ratio=0.3)
        self.play(Write(rivals.formula), at="This one", run_time=0.7)
        self.play(flashes, at="two valleys", run_time=1.3)

    def drop_balls(self, rivals: Rivals) -> None:
        drops = (FadeIn(ball.dot.set_z_index(1), shift=0.6 * DOWN) for ball in rivals.balls)
        self.play(*drops, at="two balls", run_time=0.6)
        self.play(*(FadeIn(ball.tangent, scale=0.2) for ball in rivals.balls), run_time=0.4)
        self.play(FadeIn(rivals.positions, shift=0.2 * UP), at="different", run_time=0.7)

    def part_ways(self, rivals: Rivals) -> None:
        self.add(*(ball.trail for ball in rivals.balls))
        self.play(*(ball.step(None) for ball in rivals.balls), run_time=2)
        self.play(FadeIn(rivals.names, shift=0.2 * UP), run_time=0.7)

    def excuse_the_dips(self, curve: CostCurve) -> None:
        """Raise the land clear of zero and let it down again: the slope is the same all the while."""
        zero = DashedLine(*curve.axes.point(curve.axes.x_range, 0), color=THEME.text, stroke_width=3)
        probe, raised = Ball(curve, 0.55, reach=0.8), TWO_VALLEYS + LIFT
        slope = slope_readout(probe, 60).move_to((MIDDLE, -0.4, 0))
        lift = Readout(0, "+", decimals=1, size=60, color=THEME.cost).move_to((MIDDLE, 1.05, 0))
        self.play(Create(zero), at="Dipping", run_time=0.8)
        self.play(FadeIn(probe.tangent, probe.dot, slope, lift), run_time=0.5)
        self.play(curve.reshape_to(raised, raised.deriv()), lift.count_to(LIFT), run_time=1.1)
        self.play(curve.reshape_to(TWO_VALLEYS, TWO_VALLEYS.deriv()), lift.count_to(0), run_time=1.1)
        self.play(FadeOut(zero, probe.tangent, probe.dot, slope, lift), run_time=0.4)

    def bend_bowl(self, rivals: Rivals) -> None:
        bowl, valleys = land(BOWL, bowl_view(6)), rivals.curve
        ball = Ball(bowl, START).set_path(bowl_walk(CURE, CostBars.STEPS), CostBars.STEPS)
        tuner = Tuner(CURE)
        rest = (ball, tuner, other_name(tuner), verdict("settles"))
        self.add(bowl, *rest)
        self.play(FadeOut(*rest), run_time=0.5)
        self.play(
            FadeOut(bowl.axes, run_time=0.8),
            FadeIn(valleys.axes, run_time=1.8, rate_func=lambda time: max(2 * time - 1, 0)),
            ReplacementTransform(bowl.ground, valleys.ground, run_time=1.8),
            ReplacementTransform(bowl.graph, valleys.graph, run_time=1.8),
        )
        self.add(valleys)
