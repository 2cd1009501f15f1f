import numpy as np
from board import Board
from cast import FOUR, UNSEEN, UNTRAINED
from learning_poses import Gauge, scorecard, weights_note
from manim import DOWN, UP, FadeIn, FadeOut, GrowArrow, ReplacementTransform, VGroup, linear
from props import EARLY, LATE, ExampleStream

from cuecast import NarratedScene
from cuecast.ml import load_digits
from cuecast.visuals import THEME, CostTable, Crowd, Drive, Grow, PixelGrid, Readout, staggered

FEW = 10
"""The count of examples at which the running average is first shown."""


class Cost(NarratedScene):
    """Squared differences from the truth, averaged into one number."""

    opens_on = "measure"
    title = "The cost"

    def construct(self) -> None:
        board = Board(UNTRAINED, FOUR)
        truth = UNTRAINED.truth(UNSEEN.labels[FOUR])
        table = CostTable(board.activations[-1], truth, list("0123456789")).shift((1.6, 0.4, 0))
        image = PixelGrid(UNSEEN.images(FOUR), 1.6).move_to((-5.75, 1.1, 0))
        self.lay_out(board, table, image)

        numbers = self.compare(table)
        self.square_and_add(table)
        average, rest = self.average(table, image, numbers)

        end = Gauge()
        self.play(
            FadeOut(table, image, rest, average.label, rate_func=EARLY),
            ReplacementTransform(average.number, end.number),
            at="single number",
            run_time=1,
        )
        self.play(
            FadeIn(end.word, shift=0.3 * DOWN),
            Grow(end.pole),
            FadeIn(end.ball, rate_func=LATE),
            at="cost",
            run_time=0.9,
        )
        self.play(GrowArrow(end.goal), FadeIn(end.zero), until="small")

    def lay_out(self, board: Board, table: CostTable, image: PixelGrid) -> None:
        """The output layer swings round into the table's first row."""
        net = board.net
        rest = VGroup(
            *net.edges, *net.layers[:-1], net.ellipses, board.titles, board.winner(), board.answer()
        )
        rest.add(scorecard(), weights_note("random\nweights"))
        self.add(rest, board.image, net.layers[-1], net.names)
        self.play(
            FadeOut(rest, rate_func=EARLY),
            ReplacementTransform(board.image, image),
            ReplacementTransform(net.layers[-1], table.guess),
            ReplacementTransform(net.names, table.names),
            FadeIn(table.titles[0], rate_func=LATE),
            at="measure",
            run_time=1.2,
        )

    def compare(self, table: CostTable) -> VGroup:
        guesses, truths = numbers = table.numbers()
        _, title, _ = table.titles
        self.play(FadeIn(guesses, lag_ratio=0.02), at="compare", run_time=0.6)
        self.play(FadeIn(table.truth, truths, title, shift=0.4 * DOWN), until="truth")
        return numbers

    def square_and_add(self, table: CostTable) -> None:
        """Each difference grows into a square, and a copy of each square drops into the sum."""
        *_, title = table.titles
        squares = table.squares.copy()
        self.play(table.grow_squares(), FadeIn(title), at="square", run_time=1.2)
        poured = squares.copy()
        gone = squares.copy().place(table.total.number.get_center(), 0.2).scale_opacity(0)

        def pour(time: float) -> None:
            fallen = staggered(time, np.arange(poured.count, dtype=float), 0.4)
            poured.blend(squares, gone, fallen)
            poured.scale_opacity(np.minimum(10 * fallen, 1))
            table.total.set_value(fallen @ table.differences**2)
            VGroup(table.total.label, table.total.number).set_opacity(min(4 * time, 1))

        pour(0)
        self.play(Drive(VGroup(poured, table.total), pour, rate_func=linear), run_time=0.9)
        self.remove(poured)

    def average(self, table: CostTable, image: PixelGrid, numbers: VGroup) -> tuple[Readout, VGroup]:
        examples, stream = load_digits("train"), ExampleStream(17, 0.75).move_to((0, -1.3, 0))
        sums = UNTRAINED.squared_errors(examples.inputs(), examples.labels).sum(1)
        means = np.cumsum(sums) / np.arange(1, len(sums) + 1)
        count = Readout(FEW, "", "examples", decimals=0, size=48, widest=len(sums), align="right")
        average = Readout(
            means[FEW - 1], "average", size=64, color=THEME.cost, name_color=THEME.muted, bold=True
        )
        count.set_origin((-4.3, -2.45, 0))
        average.set_origin((2.9, -2.45, 0))
        frame = Crowd.squares([stream.get_center()], 0.8, stroke=THEME.highlight, width=3)

        def show(time: float) -> None:
            position, seen = 14 * time, round(FEW * (len(sums) / FEW) ** time)
            stream.roll(position)
            current = stream.count // 2 + round(position)
            image.set_image(examples.images(current))
            guess = UNTRAINED.activations(examples.inputs(current))[-1]
            table.set_values(guess, UNTRAINED.truth(examples.labels[current]))
            count.set_value(seen)
            average.set_value(means[seen - 1])

        rest = VGroup(stream, frame, count)
        self.play(
            VGroup(table, image).animate.shift(1.1 * UP),
            FadeOut(numbers, shift=1.1 * UP),
            FadeIn(rest, average, rate_func=LATE),
            at="average",
            run_time=0.5,
        )
        self.play(Drive(VGroup(table, image, rest, average), show, rate_func=linear), until="examples")
        return average, rest
