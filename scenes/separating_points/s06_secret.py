import numpy as np
from manim import DOWN, UP, FadeIn, FadeOut, Indicate, VGroup, there_and_back
from puzzle import ASIDE, LEARNED, SECRET, STRIDE, disc, follow, secret_line, solved

from cuecast import NarratedScene
from cuecast.ml.separator import Boundary, separate
from cuecast.visuals import STAGE_CENTRE, THEME, Drive, Grow, Label, Morph, translucent
from cuecast.visuals.flow import FlowDiagram
from cuecast.visuals.labelled_points import LabelledPoints

_ROW, _SMALL = 1.25, 4.1


class Secret(NarratedScene):
    """The learned line beside the secret one, and the same program on new puzzles."""

    opens_on = "did it find"
    title = "Did it find the secret?"

    def construct(self) -> None:
        board = solved().move_to(ASIDE)
        self.add(board)
        self.play(board.animate.move_to(STAGE_CENTRE))
        self.compare(board)
        self.solve_others(board)

    def compare(self, board: LabelledPoints) -> None:
        secret = secret_line(board)
        names = VGroup(
            Label("learned line", 48).move_to((-4.9, 2.4, 0)),
            Label("secret line", 48, THEME.truth).move_to((4.7, -1.5, 0)),
        )
        self.play(FadeIn(names[0]), Indicate(board.line, 1, THEME.highlight))
        self.play(Grow(secret, spread=0.9), FadeIn(names[1]), at="bring that", run_time=1.5)

        def magnify(power: float) -> None:
            board.show(zoom=float(np.exp(power)))
            secret.points = secret_line(board).points

        both, closest = VGroup(board, secret), np.log(6)
        self.play(Drive(both, magnify, 0, closest), at="Up close", until="thin gap")
        shade = translucent(THEME.highlight, 0.55)
        gap = VGroup(
            *(
                board.side([one, Boundary(other.angle + np.pi, -other.offset)], shade)
                for one, other in ((SECRET, LEARNED), (LEARNED, SECRET))
            )
        )
        self.play(FadeIn(gap))
        self.play(
            Morph(board.dots, board.dots.copy().place(board.dots.centres, 1.5), rate_func=there_and_back),
            at="no point",
            run_time=1.6,
        )
        self.play(FadeOut(gap), at="no way")
        self.play(Drive(both, magnify, closest, 0), run_time=1.6)
        self.play(FadeOut(secret, names), at="never wrote")

    def solve_others(self, board: LabelledPoints) -> None:
        self.play(board.animate.scale(_SMALL / board.height).move_to(_ROW * UP), at="the answer")
        boards, runs = [], []
        for seed, guess, x in ((25, 101, -4.5), (57, 108, 4.5)):
            other = disc(seed, _SMALL, 0.042).move_to((x, _ROW, 0)).show(Boundary.random(guess))
            boards.append(other)
            runs.append(separate(other.data, other.labels, other.boundary, STRIDE))
        self.play(*(FadeIn(other, scale=0.8) for other in boards), at="hand the")
        self.play(*(other.change(line=1, positive=1, negative=1) for other in boards), at="new puzzles")

        steps = {"measure mistakes": (-4.5, -1.8), "try changes": (0, -1.8), "keep the best": (4.5, -1.8)}
        flow = FlowDiagram(steps, size=44)
        measure, attempt, keep = steps
        self.play(*(other.change(sticks=1, focus=1) for other in boards), flow.appear(measure), at="measure")
        fans = [
            other.chords([run[0].start] * len(run[0].tried)) for other, run in zip(boards, runs, strict=True)
        ]
        spreads = (
            Morph(fan, other.chords(run[0].tried)) for fan, other, run in zip(fans, boards, runs, strict=True)
        )
        self.play(*spreads, flow.appear(attempt), at="try out")
        self.play(FadeOut(*fans), flow.appear(keep), at="The rest", run_time=0.5)
        self.play(*(follow(other, run) for other, run in zip(boards, runs, strict=True)), until="And that")
        title = Label("Learning by trial and error", 84, bold=True).move_to(1.8 * DOWN)
        self.play(*(other.change(focus=0) for other in boards), FadeOut(flow), run_time=0.7)
        self.play(FadeIn(title, shift=0.3 * UP), at="is how")
