from manim import Circle, Create, FadeIn, FadeOut, Indicate, LaggedStart, Mobject, VGroup
from meter import Meter
from puzzle import GUESS, RUN, generation_counter, judged
from trials import STAY, Trials

from cuecast import NarratedScene
from cuecast.ml import MOVES
from cuecast.visuals import THEME, Label, LabelledPoints, Readout


class Moves(NarratedScene):
    """A generation tries every move, and takes the best."""

    opens_on = "What can the line"
    title = "One generation"

    def construct(self) -> None:
        board, trials = judged(GUESS), Trials(RUN[0], sticks=0)
        self.start_table(board, trials)
        self.list_moves(board, trials)
        self.try_all(board, trials)
        ring, counter = self.take_the_best(board, trials)
        self.go_again(board, trials, ring, counter)

    def start_table(self, board: LabelledPoints, trials: Trials) -> None:
        meter = Meter()
        self.add(board, meter)
        self.play(FadeOut(meter), board.change(sticks=0), run_time=0.8)
        self.play(FadeIn(trials.boards[STAY], target_position=board, scale=4))
        self.play(FadeIn(trials.stay), run_time=0.4)

    def list_moves(self, board: LabelledPoints, trials: Trials) -> None:
        self.ghosts = VGroup()
        (left, right), (forward, back) = trials.turns, trials.slides
        self.offer(board, trials, (0, 1), "turn", left)
        self.offer(board, trials, (0, -1), "the right", right)
        self.play(board.change(GUESS), run_time=0.6)
        self.offer(board, trials, (1, 0), "slide", forward)
        self.offer(board, trials, (-1, 0), "back", back)
        self.play(board.change(GUESS), run_time=0.6)
        for move, phrase in (((1, 1), "Or it"), ((1, -1), None), ((-1, -1), None), ((-1, 1), None)):
            self.offer(board, trials, move, phrase, run_time=0.6)
        self.play(board.change(GUESS), run_time=0.5)

    def take_the_best(self, board: LabelledPoints, trials: Trials) -> tuple[Circle, Readout]:
        first = RUN[0]
        ring, counter = trials.ring(first), generation_counter(1)
        best = board.chords([first.best], THEME.highlight, 6)
        self.play(Create(ring), FadeIn(best), at="This one")
        self.play(board.change(first.best), at="line moves")
        self.play(FadeIn(counter, scale=1.4), FadeOut(best), at="one generation")
        return ring, counter

    def go_again(self, board: LabelledPoints, trials: Trials, ring: Circle, counter: Readout) -> None:
        second = RUN[1]
        self.play(FadeOut(ring), trials.move_on(second), at="new position", until="new moves")
        self.play(trials.measure_all(second), until="new errors")
        ring = trials.ring(second)
        self.play(Create(ring), at="a new", run_time=0.5)
        self.play(board.change(second.best), counter.count_to(2), run_time=0.9)

    def offer(
        self,
        board: LabelledPoints,
        trials: Trials,
        move: tuple[int, int],
        phrase: str | None,
        *heads: Mobject,
        run_time: float = 0.85,
    ) -> None:
        """Act a move out, leave its trace on the disc, and enter it in the table."""
        number = MOVES.index(move)
        line = RUN[0].tried[number]
        self.play(
            board.change(line),
            FadeIn(trials.boards[number], target_position=trials.boards[STAY]),
            *(FadeIn(head) for head in heads),
            at=phrase,
            run_time=run_time,
        )
        self.ghosts.add(board.chords([line]))
        self.add(self.ghosts[-1])

    def try_all(self, board: LabelledPoints, trials: Trials) -> None:
        first = RUN[0]
        others = [number for number in range(len(MOVES)) if number != STAY]
        unknown = {n: Label("?", 36, THEME.cost, bold=True).move_to(trials.scores[n]) for n in others}
        flashes = (Indicate(trials.boards[n].rim, 1.12, THEME.highlight) for n in others)
        self.play(LaggedStart(*flashes, lag_ratio=0.2), until="moves")
        marks = (FadeIn(mark, scale=2) for mark in unknown.values())
        self.play(LaggedStart(*marks, lag_ratio=0.15), at="can't see", until="is best")
        self.play(
            board.change(sticks=1),
            trials.measure(first, STAY),
            FadeOut(*self.ghosts),
            at="so it",
            run_time=0.7,
        )
        for number in others:
            self.remove(unknown[number])
            self.play(board.change(first.tried[number]), trials.measure(first, number), run_time=0.72)
        self.play(board.change(GUESS), run_time=0.6)
