from manim import (
    DOWN,
    RIGHT,
    UP,
    Animation,
    AnimationGroup,
    Create,
    FadeIn,
    FadeOut,
    Indicate,
    Transform,
    VGroup,
    linear,
    there_and_back,
)
from progress import KEEP, MEASURE, TRY, ErrorChart, loop
from puzzle import LABELS, POINTS, RUN, fan_out, generation_counter, judged, move_size
from trials import Trials

from cuecast import NarratedScene
from cuecast.ml import MOVES
from cuecast.visuals import THEME, Label, Morph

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
            Label("small enough error? stop", 40).next_to(arc, UP, 0.14),
            Label("if not, again", 36, THEME.muted).next_to(arc.get_top(), DOWN, 0.2),
        )
        self.panel = VGroup(self.flow, self.condition, self.chart)
        self.clear_table()
        self.name_the_steps()
        self.tumble()
        self.get_stuck()
        self.close_in()
        self.finish()

    def clear_table(self) -> None:
        trials = Trials(RUN[1])
        table = VGroup(trials, trials.ring(RUN[1]))
        self.add(self.board, self.counter, table)
        self.play(FadeOut(table), run_time=0.6)
        self.play(FadeIn(self.chart))

    def name_the_steps(self) -> None:
        self.play(self.flow.appear(TRY), self.fan_out(3), at="Try every")
        self.play(self.flow.appear(MEASURE), self.score(3), at="Measure")
        self.play(self.flow.connect(MEASURE, KEEP), FadeIn(self.flow.nodes[KEEP]), self.keep(3), at="Keep")
        stop, again = self.condition
        self.play(
            Indicate(self.chart.error, 1.15, THEME.highlight),
            FadeIn(stop),
            at="the error",
            until="ignore",
        )
        self.play(self.flow.connect(KEEP, TRY), FadeIn(again), at="Otherwise", run_time=0.7)

    def tumble(self) -> None:
        self.play(self.fan_out(4), self.flow.travel(KEEP, TRY), at="around again")
        self.play(self.score(4), self.flow.travel(TRY, MEASURE), at="With each")
        self.play(self.keep(4), self.flow.travel(MEASURE, KEEP))
        self.go_around(5)
        self.play(self.board.change(rings=1), Indicate(self.chart.error, 1.15, THEME.highlight), run_time=0.8)

    def get_stuck(self) -> None:
        """The table comes back to show that staying put wins, and then that a smaller move does."""
        stuck, freed = RUN[_STUCK - 1], RUN[_STUCK]
        trials, self.size = Trials(stuck, decimals=2), move_size(stuck)
        trials.stay.shift(0.2 * RIGHT + 0.14 * DOWN)  # The line is steep by now, and would cross the word.
        ring = trials.ring(stuck)
        self.play(FadeOut(self.panel), run_time=0.3, rate_func=linear)
        self.play(self.fan_out(_STUCK), FadeIn(trials, self.size), at="Then it", run_time=0.8)
        self.play(Create(ring), self.counter.count_to(_STUCK), run_time=0.6)
        for move, phrase in (((0, 1), "Every move"), ((0, -1), "and only")):
            number = MOVES.index(move)
            worse = Indicate(trials.scores[number], 1.4, THEME.text)
            self.play(self.board.change(stuck.tried[number]), worse, at=phrase)
        self.play(self.board.change(stuck.start), at="worse")
        self.play(
            Morph(self.fan, self.board.chords(freed.tried), spread=0),
            trials.move_on(freed),
            FadeOut(ring),
            self.resize(_STUCK + 1),
            at="halves",
        )
        ring = trials.ring(freed)
        self.play(trials.measure_all(freed), until="its moves")
        self.play(Create(ring), self.score(_STUCK + 1), run_time=0.4)
        self.play(self.board.change(freed.best), FadeOut(self.fan), self.counter.count_to(_STUCK + 1))
        self.play(FadeOut(trials, ring), at="Let's", run_time=0.3, rate_func=linear)

    def close_in(self) -> None:
        board = self.board
        # The zoom closes in on the last point that the learner puts right.
        board.pivot = POINTS[RUN[-1].start.misplaced(POINTS, LABELS)][0]
        self.chart.show_up_to(_STUCK + 1)
        self.play(FadeIn(self.panel), run_time=0.3, rate_func=linear)
        self.play(board.change(zoom=4), self.chart.close_in(_STUCK - 1, _STUCK + 1), run_time=1.6)
        swollen = board.rings.copy().place(board.rings.centres, 1.8)
        self.play(Morph(board.rings, swollen, spread=0, rate_func=there_and_back), until="from the line")
        for number in range(_STUCK + 2, len(RUN) + 1):
            self.go_around(number)

    def finish(self) -> None:
        self.play(Indicate(self.counter.number, 1.3, THEME.highlight), self.flow.light(None))
        self.play(
            self.board.change(focus=0), Indicate(self.chart.error, 1.15, THEME.highlight), at="no error"
        )
        self.play(self.board.change(zoom=1, rings=0, sticks=0), run_time=1.5)
        self.play(FadeOut(self.panel, self.counter, self.size), run_time=0.6)

    def go_around(self, number: int) -> None:
        self.play(self.fan_out(number), self.flow.travel(KEEP, TRY), run_time=0.7)
        self.play(self.score(number), self.flow.travel(TRY, MEASURE), run_time=0.6)
        halving = [self.resize(number + 1)] if RUN[number - 1].stuck else []
        self.play(self.keep(number), self.flow.travel(MEASURE, KEEP), *halving, run_time=0.8)

    def resize(self, number: int) -> Animation:
        return Transform(self.size, move_size(RUN[number - 1]))

    def fan_out(self, number: int) -> Animation:
        spreading = fan_out(self.board, RUN[number - 1])
        self.fan = spreading.mobject
        return spreading

    def score(self, number: int) -> Animation:
        marked = self.fan.copy().paint(stroke=THEME.highlight, width=6, where=RUN[number - 1].choice)
        return Morph(self.fan, marked, spread=0)

    def keep(self, number: int) -> Animation:
        return AnimationGroup(
            self.board.change(RUN[number - 1].best),
            FadeOut(self.fan),
            self.counter.count_to(number),
            self.chart.add_bar(number),
        )
