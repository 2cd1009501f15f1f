"""One generation laid out as a table: a small copy of the disc for each move."""

from manim import UP, Animation, AnimationGroup, Circle, LaggedStart, VGroup
from puzzle import LABELS, PANEL, POINTS

from cuecast.ml import MOVES, Generation
from cuecast.visuals import THEME, Drive, Label, LabelledPoints, Readout

_HEIGHT = 1.42
STAY = MOVES.index((0, 0))


def _place(slide: int, turn: int) -> tuple[float, float, float]:
    return PANEL + 0.6 - 1.72 * turn, 0.5 + 1.96 * slide, 0


class Trials(VGroup):
    def __init__(self, generation: Generation, sticks: float = 1, decimals: int = 1) -> None:
        self.boards = [
            LabelledPoints(POINTS, LABELS, _HEIGHT, LabelledPoints.circle(1.025))
            .move_to(_place(*move))
            .show(line, dots=0, line=1, positive=1, negative=1, sticks=sticks)
            for move, line in zip(MOVES, generation.tried, strict=True)
        ]
        self.scores = [
            Readout(error, decimals=decimals, size=36, color=THEME.cost, align="centre", bold=True).next_to(
                board, (0, -1, 0), 0.08
            )
            for board, error in zip(self.boards, generation.errors, strict=True)
        ]
        self.turns, self.slides = VGroup(), VGroup()
        for way, turn, slide in ((1, "turn left", "forward"), (-1, "turn right", "back")):
            self.turns.add(Label(turn, 32, THEME.muted).set_origin((_place(0, way)[0], 3.37, 0)))
            self.slides.add(Label(slide, 32, THEME.muted).next_to(_place(way, 1), (-1, 0, 0), 0.85))
        self.stay = Label("stay", 32, bold=True).move_to(self.boards[STAY]).shift(0.38 * UP)
        super().__init__(*self.boards, *self.scores, self.stay, self.turns, self.slides)

    def ring(self, generation: Generation) -> Circle:
        """A mark around the generation's best move."""
        return Circle(_HEIGHT / 2, THEME.highlight, stroke_width=8).move_to(self.boards[generation.choice])

    def move_on(self, generation: Generation) -> Animation:
        """Set up another generation's moves, as yet unmeasured."""
        pairs = zip(self.boards, generation.tried, strict=True)
        wipes = (Drive(score, score.set_opacity, 1, 0) for score in self.scores)
        return AnimationGroup(*(board.change(line, sticks=0) for board, line in pairs), *wipes)

    def measure(self, generation: Generation, number: int) -> Animation:
        score = self.scores[number].set_opacity(0).set_value(generation.errors[number])
        return AnimationGroup(self.boards[number].change(sticks=1), Drive(score, score.set_opacity))

    def measure_all(self, generation: Generation) -> Animation:
        return LaggedStart(
            *(self.measure(generation, number) for number in range(len(MOVES))), lag_ratio=0.15
        )
