import numpy as np
from cast import RUN, TRAINED
from learning_poses import FIRST_STEP, TURN, Gauge, landscape, step_note
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    Arrow,
    FadeIn,
    FadeOut,
    GrowArrow,
    LaggedStart,
    ReplacementTransform,
    VGroup,
)
from props import EARLY, arrow

from cuecast import NarratedScene
from cuecast.visuals import THEME, Crowd, Drive, Label, Landscape

SWING = 26
"""How far round the view starts, in degrees."""


class CostLandscape(NarratedScene):
    """The cost as a surface over the weights, and one step down it."""

    opens_on = "landscape"
    title = "The landscape"

    def construct(self) -> None:
        land = landscape(0)
        self.raise_land(land)

        axes = self.floor_axes(land)
        words = f"{TRAINED.parameters.size:,} weights and biases,\nsliced along 2 directions"
        note = Label(words, 42, THEME.highlight).move_to((-4.35, 2.9, 0))
        heights = VGroup(
            Label("high cost", 40, THEME.cost).move_to((3.1, 3.2, 0)),
            Label("low cost", 40, THEME.background, bold=True).move_to(land.point(*RUN.path[-1])),
        )
        self.play(FadeIn(axes, lag_ratio=0.3), FadeIn(heights), at="axis", run_time=0.8)
        self.play(FadeIn(note, shift=0.2 * DOWN), at="weight", run_time=0.7)

        ways = self.directions(land)
        self.play(
            LaggedStart(*map(GrowArrow, ways), lag_ratio=0.1), FadeOut(axes, note), at="find", run_time=0.55
        )
        best = arrow(ways[0].get_start(), land.point(*2.6 * RUN.path[1]), THEME.highlight, 8)
        self.add(*ways, land.ball)
        self.play(ReplacementTransform(ways[0], best), FadeOut(*ways[1:]), at="steepest", until="down")
        self.play(
            Drive(land, land.set_travelled, 0, FIRST_STEP),
            FadeOut(best, heights),
            FadeIn(step_note(land), rate_func=EARLY),
            at="tiny",
            run_time=0.9,
        )

    def raise_land(self, land: Landscape) -> None:
        """The pole comes to stand on a floor of weights, and the ground rises to meet the ball."""
        gauge = Gauge()
        self.add(gauge)
        land.set_view(TURN - SWING)
        ball = land.ball.copy()
        pole = Crowd.lines([land.point(0, 0, on_floor=True)], [land.point(0, 0)], stroke=THEME.cost, width=5)
        land.set_view(rise=0)
        ground = VGroup(land.floor, land.surface, land.contours, land.rim)
        self.play(
            FadeOut(gauge.notes, rate_func=EARLY),
            FadeIn(ground),
            ReplacementTransform(gauge.pole, pole),
            ReplacementTransform(gauge.ball, ball),
            run_time=0.8,
        )

        def show(time: float) -> None:
            land.set_view(TURN - SWING * (1 - time), rise=1)
            top, land_ball = land.point(0, 0), land.ball.points
            land.set_view(rise=min(1.3 * time, 1))
            ball.points = land_ball
            pole.points = Crowd.lines([land.point(0, 0)], [top]).points

        self.play(Drive(VGroup(ground, pole, ball), show), run_time=1.6)
        self.remove(pole, ball)
        self.add(land)

    def floor_axes(self, land: Landscape) -> VGroup:
        (left, right), (near, far) = RUN.slice_xs[[0, -1]], RUN.slice_ys[[0, -1]]
        corner, *ends = land.point([right, left, right], [near, near, far], on_floor=True)
        axes = VGroup()
        for end, name, side in zip(ends, ("direction 1", "direction 2"), (LEFT, RIGHT), strict=True):
            label = Label(name, 36).next_to(0.35 * corner + 0.65 * end, DOWN + side, 0.15)
            axes.add(VGroup(arrow(corner, end, THEME.text, 4), label))
        return axes

    def directions(self, land: Landscape) -> list[Arrow]:
        """Arrows all round the ball. The first points along the real first step."""
        extent = np.array([np.ptp(RUN.slice_xs), np.ptp(RUN.slice_ys)])
        first = complex(*RUN.path[1] / extent)
        turns = 0.12 * first / abs(first) * np.exp(2j * np.pi * np.arange(8) / 8)
        tips = land.point(turns.real * extent[0], turns.imag * extent[1])
        start = land.point(0, 0)
        return [arrow(start + 0.2 * (tip - start), tip, THEME.text, 4) for tip in tips]
