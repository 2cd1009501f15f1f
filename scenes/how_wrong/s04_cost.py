from average import Average
from cases import DOUBLED, EVEN, Case, drawing, squarings
from manim import LEFT, UP, Circumscribe, Create, FadeIn, FadeOut, ReplacementTransform, VGroup
from poses import Bench
from ride import BETTER_GUESS, FIRST_GUESS, MINUTES, WORSE_GUESS

from cuecast import NarratedScene
from cuecast.visuals import THEME, Morph


class Cost(NarratedScene):
    """The squares average into one number, which answers to the knob."""

    opens_on = "Back to"
    title = "The cost"

    def construct(self) -> None:
        bench = self.return_to_ride()
        self.play(bench.fit.grow_squares(), at="Each miss", until="a square")
        average = self.average_squares(bench)
        self.answer_to_knob(bench, average)

    def return_to_ride(self) -> Bench:
        even, wild = Case(0, EVEN, squares=True), Case(1, DOUBLED, squares=True)
        rest = VGroup(wild.cells, wild, wild.side, wild.area, squarings())
        self.add(even, rest)
        bench = Bench(FIRST_GUESS, squares=False)
        fit = bench.fit
        pairs = zip(even, drawing(fit), strict=True)
        self.play(
            FadeOut(rest, run_time=0.6),
            FadeIn(fit.axes, bench.knob, run_time=1.4),
            *(ReplacementTransform(old, new, run_time=1.4) for old, new in pairs),
        )
        self.add(bench)
        return bench

    def average_squares(self, bench: Bench) -> Average:
        average = Average(bench)
        flying = bench.fit.squares.copy()
        self.play(Morph(flying, average.row, order=-bench.fit.xs, spread=0.4), at="Add up", run_time=1.0)
        self.replace(flying, average.row)
        self.play(FadeIn(*average.areas, average.pluses), run_time=0.4)
        self.play(Create(average.bar), FadeIn(average.count, shift=0.2 * UP), at="divide")
        merging = average.row.copy().scale_opacity(0)
        merged = average.mean.select([0] * merging.count).scale_opacity(0.3)
        self.play(Morph(merging, merged, spread=0.2), FadeIn(average.equals), at="This average")
        self.replace(merging, average.mean)
        self.play(FadeIn(average.cost.number, shift=0.3 * LEFT), at="our score", run_time=0.7)
        self.play(FadeIn(average.term, shift=0.2 * UP), at="mean squared")
        self.play(FadeIn(average.cost.label, shift=0.2 * UP), at="the cost", run_time=0.7)
        self.add(average)
        return average

    def answer_to_knob(self, bench: Bench, average: Average) -> None:
        self.play(Circumscribe(bench.knob, color=THEME.highlight, fade_out=True), at="the knob", run_time=1.2)
        self.play(Circumscribe(average.cost, color=THEME.cost, buff=0.2, fade_out=True), run_time=1.2)
        self.play(bench.knob.go_to(WORSE_GUESS), at="A worse", until="the squares")
        self.play(bench.knob.go_to(BETTER_GUESS), at="A better", until="shrinks them")
        self.play(bench.fit.move_points(bench.knob.value * MINUTES), at="reach zero", until="every dot")
