import numpy as np
from cases import DOUBLED, EVEN, UNIT, WILD, Case, drawing, squarings
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Circumscribe,
    Create,
    DashedLine,
    FadeIn,
    FadeOut,
    Indicate,
    ReplacementTransform,
    VGroup,
    linear,
)
from poses import Rule, open_score
from ride import FIRST_GUESS

from cuecast import NarratedScene
from cuecast.visuals import THEME, Crowd, Grow, Label, Morph, Steer, translucent


class Squares(NarratedScene):
    """Lengths can't tell five small misses from one wild one. Areas can."""

    opens_on = "Why not"
    title = "Why square the misses?"

    def construct(self) -> None:
        rule = Rule(FIRST_GUESS, sticks=True)
        total = self.add_lengths(rule)
        even, wild = self.lay_flat(rule, total)
        self.compare_lengths(even, wild)
        self.compare_areas(even, wild)
        self.double_a_miss(wild)

    def add_lengths(self, rule: Rule) -> VGroup:
        """Lay the misses end to end, above the score that they make."""
        fit, lengths, score = rule.fit, rule.miss_lengths(), open_score()
        self.add(rule, lengths, score)
        sizes = np.abs(fit.misses)
        stops = np.cumsum([0, *sizes])[:, None] * fit.axes.units[1, 1] * RIGHT
        stops += score.get_center() + 0.6 * UP - stops[-1] / 2
        row = Crowd.lines(stops[:-1] + 0.03 * RIGHT, stops[1:] + 0.03 * LEFT, stroke=THEME.cost, width=10)
        flying, number = fit.sticks.copy(), f"{sizes.sum():.2f}"
        total = Label(f"score = {number} ?", score.size, THEME.cost).move_to(score)
        self.play(
            Morph(flying, row, spread=0.4),
            FadeOut(lengths),
            *(ReplacementTransform(score.part(part), total.part(part)) for part in ("score =", "?")),
            at="add up",
            run_time=1.5,
        )
        self.play(FadeIn(total.part(number), shift=0.3 * DOWN), run_time=0.6)
        return VGroup(flying, total)

    def lay_flat(self, rule: Rule, total: VGroup) -> tuple[Case, Case]:
        fit = rule.fit
        even, wild = Case(0, fit.misses), Case(1, fit.misses)
        pairs = zip(drawing(fit), even, strict=True)
        self.play(
            FadeOut(fit.axes, rule.words, rule.knob, *total, run_time=0.6),
            *(ReplacementTransform(old, new, run_time=1.3) for old, new in pairs),
            at="lay the line",
        )
        self.play(ReplacementTransform(VGroup(*even).copy(), wild), at="imagine", run_time=1.2)
        return even, wild

    def compare_lengths(self, even: Case, wild: Case) -> None:
        even_name = Label(f"five misses of {EVEN.max():.0f}", 52).move_to(even.length)
        wild_name = Label(f"one miss of {WILD.max():.0f}", 52).move_to(wild.length)
        self.play(even.fit.move_points(EVEN), FadeIn(even_name, shift=0.2 * UP), at="all five", run_time=1.3)
        self.play(FadeIn(even.side), at="by one", run_time=0.5)
        self.play(wild.fit.move_points(np.minimum(wild.fit.ys, WILD)), at="four are")
        self.play(wild.fit.move_points(WILD), at="the last", run_time=1.1)
        self.play(FadeIn(wild.side, wild_name), run_time=0.4)

        foot = even.fit.axes.point(even.fit.xs[-1], 0)
        feet = foot + np.arange(len(EVEN))[::-1, None] * UNIT * UP
        pile = Crowd.lines(feet + 0.05 * UP, feet + (UNIT - 0.05) * UP, stroke=THEME.cost, width=6)
        sticks, homes = even.fit.sticks, even.fit.sticks.copy()
        level = DashedLine(feet[0] + UNIT * UP, wild.fit.dots.centres[-1], color=THEME.muted, stroke_width=2)
        self.play(
            Morph(sticks, pile, order=-even.fit.xs), FadeOut(even_name, wild_name), at="Stack", run_time=1.1
        )
        self.play(Create(level), FadeIn(even.length, wild.length, shift=0.2 * UP), run_time=0.8)
        alarm = Crowd.dots(wild.fit.dots.centres[-1:], 0.28, stroke=THEME.text, width=4)
        self.play(Grow(alarm), Indicate(wild.side, 1.5, THEME.text), at="one wild")
        self.play(FadeOut(level, alarm), Morph(sticks, homes), at="worrying")

    def compare_areas(self, even: Case, wild: Case) -> None:
        self.play(even.fit.grow_squares(), wild.fit.grow_squares(), at="each miss", until="a square")
        self.play(Grow(wild.cells), FadeOut(even.length, wild.length, shift=0.2 * DOWN), at="count area")
        self.count_cells(even, at="The small", until="score five")
        self.count_cells(wild, at="The wild", until="twenty-five")
        product = Label(f"{WILD.max():.0f} × {WILD.max():.0f}", 110, bold=True)
        self.play(FadeIn(product.move_to(wild.fit.squares.centres[-1]), scale=0.7), at="the point")
        self.play(Circumscribe(wild.area, color=THEME.cost, buff=0.15, fade_out=True), at="big", run_time=1.6)
        self.play(FadeOut(product, even.side, even.area), run_time=0.3)

    def double_a_miss(self, wild: Case) -> None:
        self.play(wild.fit.move_points(DOUBLED / 2), at="Take a")
        single, double = squarings()
        self.play(FadeIn(single, shift=0.2 * UP), run_time=0.4)
        self.play(wild.fit.move_points(DOUBLED), FadeIn(double, shift=0.3 * DOWN), at="Double it")
        cells = wild.unit_squares().scale_opacity(0.6)
        self.play(
            Morph(cells.copy().scale_opacity(0), cells, spread=0.7, remover=True),
            at="counts",
            until="four times",
        )
        self.play(
            FadeOut(cells), Circumscribe(wild.area, color=THEME.cost, buff=0.15, fade_out=True), run_time=1.4
        )

    def count_cells(self, case: Case, at: str, until: str) -> None:
        """Light the unit squares one by one, as the total counts them."""
        cells = case.unit_squares()

        def show(counted: float) -> None:
            cells.paint(translucent(THEME.cost, 0.6 * np.clip(counted - np.arange(cells.count), 0, 1)))
            case.area.set_value(np.ceil(counted))

        self.play(FadeIn(case.area.set_value(0), shift=0.2 * UP), at=at, run_time=0.3)
        self.add(cells.scale_opacity(0))
        self.play(Steer(show, 0, cells.count, rate_func=linear), until=until)
        self.play(FadeOut(cells), run_time=0.4, rate_func=linear)
