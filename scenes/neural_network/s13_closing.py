from board import TITLES, Board
from cast import FINALE, TRAINED, UNSEEN
from learning_poses import Findings, landscape
from manim import (
    DOWN,
    UP,
    Animation,
    FadeIn,
    FadeOut,
    LaggedStart,
    ReplacementTransform,
    Transform,
    linear,
    smooth,
    squish_rate_func,
)
from props import EARLY, LATE

from cuecast import NarratedScene
from cuecast.visuals import THEME, Drive, Label

ON_ARRIVAL = squish_rate_func(smooth, 0.85, 1)


class Closing(NarratedScene):
    """The whole network reads digits that it has never seen."""

    opens_on = "neural network"
    title = "A neural network"

    def construct(self) -> None:
        board = Board(digit=FINALE[0], lit=1)
        self.close_gallery(board)

        winner, answer = board.winner(), board.answer()
        self.play(board.net.feed(board.activations), FadeIn(winner, answer, rate_func=ON_ARRIVAL), run_time=1)

        compact = Board(digit=board.digit, compact=True)
        land, self.winner = landscape(0.25).place((3.1, -0.55, 0), 4.8), compact.winner()
        self.play(
            FadeOut(answer, rate_func=EARLY),
            ReplacementTransform(winner, self.winner),
            ReplacementTransform(board, compact),
            FadeIn(land, rate_func=LATE),
            at="sums",
            run_time=0.8,
        )
        score = TRAINED.accuracy(UNSEEN.inputs(), UNSEEN.labels)
        note = Label(f"{score:.1%} right on {len(UNSEEN):,} digits it has never seen", 40, THEME.truth)
        self.play(
            Drive(land, land.set_travelled, 0.25, 0.6, rate_func=linear),
            *self.read(compact, FINALE[1]),
            FadeIn(note.move_to((0, -2.5, 0)), shift=0.2 * UP, rate_func=EARLY),
            at="downhill",
            run_time=1,
        )
        self.play(
            Drive(land, land.set_travelled, 0.6, 1, rate_func=linear),
            *self.read(compact, FINALE[2]),
            until="truth",
        )

    def read(self, board: Board, digit: int) -> tuple[Animation, ...]:
        reading = board.read(digit)
        earlier, self.winner = self.winner, board.winner()
        return (
            reading,
            FadeOut(earlier, rate_func=squish_rate_func(smooth, 0, 0.15)),
            FadeIn(self.winner, rate_func=ON_ARRIVAL),
        )

    def close_gallery(self, board: Board) -> None:
        """Each picture shrinks back into its neuron."""
        start = Findings()
        start.show_match(start.LAST_MATCH)
        self.add(start)
        homes = board.net.layers[1].copy()
        pairs = zip(start.tiles, homes.centres, strict=True)
        shrinking = (
            Transform(tile, tile.copy().scale(0.12).move_to(centre).fade(1)) for tile, centre in pairs
        )
        title = Label("A neural network", 64, bold=True).move_to((0, TITLES + 0.1, 0))
        self.play(
            FadeOut(start.notes, rate_func=EARLY),
            LaggedStart(*shrinking, lag_ratio=0.02),
            FadeIn(board, rate_func=squish_rate_func(smooth, 0.4, 1)),
            FadeIn(homes, rate_func=EARLY, remover=True),
            FadeIn(title, shift=0.2 * DOWN, rate_func=LATE),
            until="neural network",
        )
        self.remove(start.tiles, *start.tiles)
