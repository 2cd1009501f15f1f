"""The pictures that one scene hands to the next."""

import numpy as np
from costs import BOLD, BOWL, FLAT, GOOD, START, TINY, TWO_VALLEYS, bowl_walk, valley_walk
from manim import DOWN, LEFT, RIGHT, UP, VGroup
from numpy.polynomial import Polynomial
from numpy.typing import NDArray
from panels import MIDDLE, CostBars, Gauges, Working

from cuecast.visuals import THEME, Ball, CostCurve, Crowd, Fog, Formula, Knob, Label, NumberedAxes, Readout

View = tuple[tuple[float, float], tuple[float, float]]

PLOT_MIDDLE = -2.25
STAGE_WIDE = 1.95
VALLEYS_VIEW: View = ((-1.8, 1.8), (-1.7, 2.3))
DEEP_VIEW: View = ((-1.8, 1.8), (-3.5, 2.3))
FIRST_WALK = bowl_walk(0.1, 9)
CRAWL_STEPS = len(bowl_walk(TINY, 1000, FLAT)) - 1
CURE = 0.8
"""The step size at which a walk that blew up settles at last."""


def bowl_view(reach: float) -> View:
    return (-reach, reach), (-(reach**2) / 9, reach**2)


def land(cost: Polynomial, view: View) -> CostCurve:
    axes = NumberedAxes(*view, 6.7, 5, x_title="w", y_title="cost", grid=True).shift((PLOT_MIDDLE, 0.65, 0))
    return CostCurve(axes, cost, cost.deriv())


def film_title() -> Label:
    return Label("Gradient\ndescent", 96, bold=True).move_to((MIDDLE, 0.8, 0))


def verdict(words: str) -> Label:
    """A word on how the walk is going, in the mouth of the bowl."""
    return Label(words, 52, bold=True).move_to((PLOT_MIDDLE, 2.7, 0))


class Hillside(VGroup):
    """The bowl in fog, with a clearing at the ball. The axes have no numbers yet."""

    def __init__(self, taken: int = 0) -> None:
        self.curve = land(BOWL, bowl_view(6))
        self.ball = Ball(self.curve, START).set_path(FIRST_WALK, taken)
        fog = self.fog = Fog(self.ball.dot.get_center(), 1.6).set_z_index(-1)
        self.ground = VGroup(self.curve.ground, self.curve.graph).set_z_index(-2)
        axes = self.curve.axes
        axes.grid.set_z_index(-3)
        self.frame = VGroup(axes.lines, axes.x_title, axes.y_title)
        self._widened = 1.0
        super().__init__(self.ground, fog, self.frame, self.ball)

    def widen(self, factor: float) -> None:
        """Spread the land sideways. At `STAGE_WIDE` it is centred, and fills the stage."""
        pivot = PLOT_MIDDLE * STAGE_WIDE / (STAGE_WIDE - 1) * RIGHT
        self.curve.axes.stretch(factor / self._widened, 0, about_point=pivot)
        self._widened = factor
        self.curve.set_cost(BOWL, BOWL.deriv())
        self._overrun()
        self.fog.clear_around(self.ball.dot.get_center())

    def _overrun(self) -> None:
        """Carry the land on past the axes, or its cut edge would show in the clearing."""
        axes, positions = self.curve.axes, np.linspace(-10, 10, 201)
        skyline = axes.point(positions, BOWL(positions))
        feet = axes.point(positions[[-1, 0]], axes.y_range[0])
        self.curve.graph.set_points_as_corners(skyline)
        self.curve.ground.set_points_as_corners(np.concatenate([skyline, feet, skyline[:1]]))


class Desk(VGroup):
    """The bowl and its ball, beside the read-outs, the step size and `steps` rows of working."""

    def __init__(self, step_size: float, steps: int, reach: float = 6, rows: int | None = None) -> None:
        self.curve = land(BOWL, bowl_view(reach))
        self.ball = Ball(self.curve, START).set_path(bowl_walk(step_size, steps), steps)
        self.gauges, self.working = Gauges(self.ball), Working()
        self.knob = Knob(step_size, (0, 2.4), "step size", radius=0.68, decimals=3, size=32, color=THEME.text)
        self.knob.shift((5.85, 2.7, 0))
        self.sums = [Working.row(self.ball, step_size, n) for n in range(rows or steps)]
        self.rows = VGroup(*self.sums)
        self.panel = VGroup(self.gauges, self.knob, self.working, self.rows)
        super().__init__(self.curve, self.ball, self.panel)


def bowl_formulas() -> VGroup:
    cost = Formula('"cost" = w^2', 56, THEME.cost).move_to((PLOT_MIDDLE, 3.1, 0))
    return VGroup(cost, Formula('"slope" = 2 w', 56).next_to(cost, DOWN, 0.22))


def after_three_steps() -> Desk:
    return Desk(GOOD, 3)


def after_crawl() -> Desk:
    return Desk(TINY, CRAWL_STEPS, rows=1)


def after_divergence() -> Desk:
    return Desk(BOLD, 4, reach=6 * 3**4)


class Tuner(VGroup):
    """A big step-size knob above the cost of each step of the walk that it gives."""

    def __init__(self, step_size: float) -> None:
        self.knob = Knob(step_size, (0, 2.4), "step size", radius=0.8, size=36, color=THEME.text)
        self.knob.shift((4.5, 2.75, 0))
        chart = self.chart = CostBars()
        self.knob.drives(lambda size: chart.set_costs(BOWL(bowl_walk(size, chart.STEPS))))
        super().__init__(self.knob, chart)


def other_name(tuner: Tuner) -> Label:
    """The step size's other name, beside its knob."""
    return Label("learning\nrate", 42, bold=True).next_to(tuner.knob.ticks, LEFT, 0.25)


class Rivals(VGroup):
    """Two balls on the cost with two valleys, `finished` or at their starts."""

    def __init__(self, finished: bool) -> None:
        self.curve = land(TWO_VALLEYS, VALLEYS_VIEW)
        self.balls = [Ball(self.curve, 0.35, reach=0.6), Ball(self.curve, -1.6, THEME.text, reach=0.6)]
        self.positions, self.names = VGroup(), VGroup()
        for ball, y in zip(self.balls, (0.3, -0.7), strict=True):
            path = valley_walk(TWO_VALLEYS, ball.value)
            ball.set_path(path, len(path) * finished)
            position = Readout(0, "w =", size=60, color=ball.dot.get_fill_color(), widest=-1, align="right")
            ball.drives(position.move_to((MIDDLE, y, 0)).set_value)
            ball.remove(ball.plumb)
            self.positions.add(position)
            self.names.add(Label("local minimum", 36).move_to(self.curve.point(path[-1]) + 0.48 * DOWN))
        self.formula = Formula('"cost" = w^4 - 2 w^2', 72, THEME.cost).move_to((MIDDLE, 2, 0))
        self.panel = VGroup(self.formula, self.positions)
        super().__init__(self.curve, *self.balls, self.panel, self.names)


def stop_name(words: str, ball: Ball, side: NDArray[np.float64] = UP) -> Label:
    """What kind of place the ball has stopped in."""
    return Label(words, 40).next_to(ball.dot, side, 0.3)


def lowest_mark(curve: CostCurve) -> VGroup:
    positions = np.linspace(*curve.axes.x_range, 721)
    point = curve.point(positions[curve.heights(positions).argmin()])
    ring = Crowd.dots([point], 0.15, stroke=THEME.truth, width=5)
    return VGroup(ring, Label("lowest", 40, THEME.truth).next_to(ring, DOWN, 0.12))
