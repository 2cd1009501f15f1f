from manim import Create, FadeIn, FadeOut, Indicate, LaggedStart, VGroup
from meter import Meter
from puzzle import GUESS, RUN, generation_counter, judged
from trials import Trials

from cuecast import NarratedScene
from cuecast.ml.separator import MOVES
from cuecast.visuals import THEME, Crowd, Morph
from cuecast.visuals.labelled_points import LabelledPoints


class Moves(NarratedScene):
    """A generation tries every move, and takes the best."""

    opens_on = "What can the line"
    title = "One generation"

    def construct(self) -> None:
        first, second = RUN[:2]
        board, meter, trials = judged(GUESS), Meter(), Trials(first, sticks=0)
        self.add(board, meter)
        self.play(FadeOut(meter), board.change(sticks=0), run_time=0.8)
        self.play(FadeIn(trials.boards[MOVES.index((0, 0))], target_position=board, scale=4))

        ghosts = VGroup(
            self.offer(board, trials, [(0, 1), (0, -1)], "turn", trials.turns),
            self.offer(board, trials, [(1, 0), (-1, 0)], "slide", trials.slides),
            self.offer(board, trials, [(1, 1), (1, -1), (-1, 1), (-1, -1)], "both", VGroup()),
        )
        others = [small.line for small, move in zip(trials.boards, MOVES, strict=True) if any(move)]
        self.play(
            LaggedStart(*(Indicate(line, 1, THEME.highlight) for line in others), lag_ratio=0.2),
            at="eight possible",
            until="is right",
        )
        self.play(trials.measure(first), board.change(sticks=1), at="tries them", until="of each")

        ring, counter = trials.ring(first), generation_counter(1)
        best = board.chords([first.best], THEME.highlight, 6)
        self.play(Create(ring), FadeIn(best), at="This one")
        self.play(board.change(first.best), FadeOut(ghosts), at="line moves")
        self.play(FadeIn(counter), FadeOut(best), at="one generation")

        self.play(FadeOut(ring), trials.move_on(second), at="new position", until="new moves")
        self.play(trials.measure(second), until="new errors")
        ring = trials.ring(second)
        self.play(Create(ring), at="a new", run_time=0.5)
        self.play(board.change(second.best), counter.count_to(2), run_time=0.9)

    def offer(
        self, board: LabelledPoints, trials: Trials, moves: list[tuple[int, int]], phrase: str, heads: VGroup
    ) -> Crowd:
        """Split ghosts off the line for some moves, and send a copy of each to its place in the table."""
        numbers = [MOVES.index(move) for move in moves]
        ghosts = board.chords([GUESS] * len(moves), THEME.highlight, 4)
        tried = [RUN[0].tried[number] for number in numbers]
        self.play(Morph(ghosts, board.chords(tried, THEME.highlight, 4), spread=0.3), at=phrase)
        self.play(
            *(FadeIn(trials.boards[number], target_position=board, scale=4) for number in numbers),
            FadeIn(heads),
            Morph(ghosts, board.chords(tried)),
            run_time=1.2,
        )
        return ghosts
