from manim import Animation, AnimationGroup, FadeIn, FadeOut, Indicate, VGroup
from progress import KEEP, MEASURE, TRY, ErrorChart, loop
from puzzle import RUN, generation_counter, judged
from trials import Trials

from cuecast import NarratedScene
from cuecast.visuals import THEME, Morph

_STUCK = next(number for number, generation in enumerate(RUN, 1) if generation.stuck)


class Loop(NarratedScene):
    """Generation follows generation, until no error is left."""

    opens_on = "whole algorithm"
    title = "Again and again"

    def construct(self) -> None:
        self.board, self.counter = judged(RUN[1].best), generation_counter(2)
        self.flow, self.chart = loop(), ErrorChart(2)
        trials = Trials(RUN[1])
        table = VGroup(trials, trials.ring(RUN[1]))
        self.add(self.board, self.counter, table)
        self.play(FadeOut(table), run_time=0.6)
        self.play(FadeIn(self.chart))

        self.name_the_steps()
        self.play(self.fan_out(4), self.flow.travel(KEEP, TRY), at="around again")
        self.play(self.flow.travel(TRY, MEASURE), at="With each")
        self.play(self.keep(4), self.flow.travel(MEASURE, KEEP))
        self.go_around(5)
        self.get_stuck()
        self.close_in()

    def name_the_steps(self) -> None:
        self.play(self.flow.appear(TRY), self.fan_out(3), at="Try every")
        self.play(self.flow.appear(MEASURE), self.score(3), at="Measure")
        self.play(self.flow.connect(MEASURE, KEEP), FadeIn(self.flow.nodes[KEEP]), self.keep(3), at="Keep")
        self.play(
            self.flow.connect(KEEP, TRY), Indicate(self.chart.error, 1.1, THEME.highlight), at="too much"
        )

    def get_stuck(self) -> None:
        self.play(self.fan_out(_STUCK), self.flow.travel(KEEP, TRY), at="Then it")
        self.play(self.flow.travel(TRY, MEASURE), run_time=0.4)
        self.overshoot()
        smaller = self.board.chords(RUN[_STUCK].tried, THEME.highlight, 2)
        self.play(
            Morph(self.fan, smaller, spread=0),
            self.count(_STUCK),
            self.flow.travel(KEEP, TRY),
            at="halves",
            until="its moves",
        )
        self.play(self.keep(_STUCK + 1), self.flow.light(KEEP), at="carries on")

    def overshoot(self) -> None:
        """Visit two opposite moves: both leave more error than staying put."""
        generation = RUN[_STUCK - 1]
        for number, phrase in ((3, "Every move"), (5, None), (4, "worse")):
            self.play(
                self.board.change(generation.tried[number]),
                self.chart.error.count_to(generation.errors[number]),
                at=phrase,
                run_time=1.3 if phrase != "worse" else 0.8,
            )

    def close_in(self) -> None:
        self.play(self.board.change(zoom=4), at="look closer", run_time=1.6)
        self.play(self.board.change(rings=1), at="few points")
        self.play(self.fan_out(_STUCK + 2), self.flow.travel(KEEP, TRY), at="The steps", run_time=0.4)
        self.play(self.keep(_STUCK + 2), self.flow.travel(MEASURE, KEEP), run_time=0.5)
        for number in range(_STUCK + 3, len(RUN) + 1):
            self.go_around(number, 0.75)
        self.play(
            self.board.change(focus=0),
            self.flow.light(None),
            Indicate(self.chart.error, 1.15, THEME.highlight),
            at="no error",
        )
        self.play(FadeOut(self.flow, self.chart, self.counter), self.board.change(zoom=1, rings=0, sticks=0))

    def go_around(self, number: int, pace: float = 1) -> None:
        self.play(self.fan_out(number), self.flow.travel(KEEP, TRY), run_time=0.7 * pace)
        self.play(self.score(number), self.flow.travel(TRY, MEASURE), run_time=0.6 * pace)
        self.play(self.keep(number), self.flow.travel(MEASURE, KEEP), run_time=0.9 * pace)

    def fan_out(self, number: int) -> Animation:
        generation = RUN[number - 1]
        self.fan = self.board.chords([generation.start] * len(generation.tried), THEME.text).scale_opacity(0)
        return Morph(self.fan, self.board.chords(generation.tried), spread=0.3)

    def score(self, number: int) -> Animation:
        marked = self.fan.copy().paint(stroke=THEME.highlight, width=6, where=RUN[number - 1].choice)
        return Morph(self.fan, marked, spread=0)

    def keep(self, number: int) -> Animation:
        return AnimationGroup(self.board.change(RUN[number - 1].best), FadeOut(self.fan), self.count(number))

    def count(self, number: int) -> Animation:
        return AnimationGroup(self.counter.count_to(number), self.chart.add_bar(number))
