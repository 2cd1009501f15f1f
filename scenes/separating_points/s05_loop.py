from manim import DOWN, UP, Animation, AnimationGroup, FadeIn, FadeOut, Indicate, VGroup, there_and_back
from progress import KEEP, MEASURE, TRY, ErrorChart, loop
from puzzle import LABELS, POINTS, RUN, between, generation_counter, judged
from trials import STAY, Trials

from cuecast import NarratedScene
from cuecast.ml import Boundary
from cuecast.visuals import THEME, Drive, Label, Morph

_STUCK = next(number for number, generation in enumerate(RUN, 1) if generation.stuck)


class Loop(NarratedScene):
    """Generation follows generation, until no error is left."""

    opens_on = "whole algorithm"
    title = "Again and again"

    def construct(self) -> None:
        self.board, self.counter = judged(RUN[1].best), generation_counter(2)
        self.flow, self.chart = loop(), ErrorChart(2)
        arc = self.flow.links[KEEP, TRY]
        self.condition = VGroup(
            Label("small enough error? stop", 34).next_to(arc, UP, 0.14),
            Label("if not, again", 30, THEME.muted).next_to(arc.get_top(), DOWN, 0.2),
        )
        trials = Trials(RUN[1])
        table = VGroup(trials, trials.ring(RUN[1]))
        self.add(self.board, self.counter, table)
        self.play(FadeOut(table), run_time=0.6)
        self.play(FadeIn(self.chart))

        self.name_the_steps()
        self.play(self.fan_out(4), self.flow.travel(KEEP, TRY), at="around again")
        self.play(self.score(4), self.flow.travel(TRY, MEASURE), at="With each")
        self.play(self.keep(4), self.flow.travel(MEASURE, KEEP))
        self.go_around(5)
        self.play(self.chart.close_in(5), self.board.change(rings=1), run_time=1.3)
        self.get_stuck()
        self.close_in()

    def name_the_steps(self) -> None:
        self.play(self.flow.appear(TRY), self.fan_out(3), at="Try every")
        self.play(self.flow.appear(MEASURE), self.score(3), at="Measure")
        self.play(self.flow.connect(MEASURE, KEEP), FadeIn(self.flow.nodes[KEEP]), self.keep(3), at="Keep")
        self.play(
            Indicate(self.chart.error, 1.15, THEME.highlight),
            FadeIn(self.condition[0]),
            at="the error",
            until="ignore",
        )
        self.play(self.flow.connect(KEEP, TRY), FadeIn(self.condition[1]), at="Otherwise", run_time=0.7)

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
        tried = RUN[_STUCK - 1].tried
        self.play(self.visit(tried[STAY], tried[STAY - 1]), at="Every move")
        self.play(self.visit(tried[STAY - 1], tried[STAY + 1]), at="and only", until="worse")
        self.play(self.visit(tried[STAY + 1], tried[STAY]))

    def visit(self, start: Boundary, end: Boundary) -> Animation:
        def show(share: float) -> None:
            line = between(start, end, share)
            self.board.show(line)
            self.chart.error.set_value(line.error(POINTS, LABELS))

        return Drive(VGroup(self.board, self.chart.error), show)

    def close_in(self) -> None:
        # The zoom closes in on the last point that the learner puts right.
        self.board.pivot = POINTS[RUN[-1].start.misplaced(POINTS, LABELS)][0]
        self.play(self.board.change(zoom=4), at="look closer", run_time=1.6)
        self.play(
            Morph(
                self.board.rings,
                self.board.rings.copy().place(self.board.rings.centres, 1.8),
                spread=0,
                rate_func=there_and_back,
            ),
            at="few points",
            run_time=1.5,
        )
        self.wait(until="from the line")
        for number in range(_STUCK + 2, len(RUN) + 1):
            self.go_around(number)
        self.play(Indicate(self.counter.number, 1.3, THEME.highlight), self.flow.light(None))
        self.play(
            self.board.change(focus=0), Indicate(self.chart.error, 1.15, THEME.highlight), at="no error"
        )
        self.play(self.board.change(zoom=1, rings=0, sticks=0), run_time=1.5)
        self.play(FadeOut(self.flow, self.condition, self.chart, self.counter), run_time=0.6)

    def go_around(self, number: int) -> None:
        self.play(self.fan_out(number), self.flow.travel(KEEP, TRY), run_time=0.7)
        self.play(self.score(number), self.flow.travel(TRY, MEASURE), run_time=0.6)
        self.play(self.keep(number), self.flow.travel(MEASURE, KEEP), run_time=0.8)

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
