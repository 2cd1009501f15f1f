import numpy as np
from manim import RIGHT, UP, FadeIn, FadeOut, Indicate, VGroup
from meter import BETTER, WORSE, Meter
from puzzle import ASIDE, GUESS, LABELS, POINTS, disc

from cuecast import NarratedScene
from cuecast.ml.separator import Boundary
from cuecast.visuals import STAGE_CENTRE, THEME, Crowd, Drive, Grow, Label, Morph
from cuecast.visuals.labelled_points import LabelledPoints

_WRONG = GUESS.misplaced(POINTS, LABELS)


class Error(NarratedScene):
    """The distances of the misplaced points add up to one number."""

    opens_on = "line of its own"
    title = "Measuring the error"

    def construct(self) -> None:
        board = disc().move_to(ASIDE).show(Boundary(GUESS.angle + 2.2, -0.3))
        self.add(board)
        self.play(board.animate.move_to(STAGE_CENTRE), run_time=0.7)
        self.play(board.change(line=1), until="its own")
        self.play(board.change(GUESS), at="starts", until="guess")
        self.name_sides(board)
        self.compare_two_mistakes(board)
        self.add_up(board)

    def name_sides(self, board: LabelledPoints) -> None:
        names = VGroup()
        for word, colour, way in (("blue", THEME.positive, 1), ("orange", THEME.negative, -1)):
            place = board.point(way * GUESS.normal * (1.55, 0.75))
            place[0] = np.sign(place[0]) * 4.6
            names.add(Label(f"should be\n{word}", 48, colour).move_to(place))
        self.play(board.change(positive=1), FadeIn(names[0]), at="blue")
        self.play(board.change(negative=1), FadeIn(names[1]), at="orange")
        self.play(board.change(focus=1), at="already agree", until="ignore them")
        self.play(board.change(rings=1), at="The rest")
        self.play(FadeOut(names), at="How bad", run_time=0.6)

    def compare_two_mistakes(self, board: LabelledPoints) -> None:
        distances = GUESS.distances(POINTS)
        near = np.argmin(np.abs(np.abs(distances) - 0.09) + ~_WRONG + np.linalg.norm(POINTS, axis=1) / 20)
        far = np.argmax(np.abs(distances) * _WRONG)
        self.play(board.change(rings=0), run_time=0.6)
        marks = VGroup()
        for index, named, measured in ((near, "This point", "only just"), (far, "this one", "long way")):
            spot = board.point(POINTS[index])
            foot = board.point(POINTS[index] - distances[index] * GUESS.normal)
            ring = Crowd.dots([spot], 0.11, fill=THEME.highlight, width=0)
            stick = Crowd.lines([spot], [foot], stroke=THEME.highlight, width=7)
            self.play(FadeIn(ring, scale=5), at=named, run_time=0.6)
            self.play(Grow(stick, spread=0), at=measured, run_time=0.8)
            marks.add(ring, stick)
        self.play(board.change(sticks=1), FadeOut(marks), at="the distance", until="misplaced point")
        self.play(board.animate.move_to(ASIDE), at="the line")

    def add_up(self, board: LabelledPoints) -> None:
        meter = Meter()
        flying = board.sticks.select(_WRONG)
        order = meter.rank[_WRONG]
        self.play(
            Morph(flying, meter.fence.select(_WRONG), order), FadeIn(meter.caption), at="Gather", run_time=1.5
        )
        self.add(meter.fence)
        self.play(Morph(flying, meter.bar.select(_WRONG), order, 0.7), until="you get")
        self.play(FadeIn(meter.total), FadeIn(meter.error.number, shift=0.2 * UP), at="single number")
        self.remove(flying)
        self.play(FadeIn(meter.error.label, shift=0.2 * RIGHT), at="the error", run_time=0.6)

        def turn(angle: float) -> None:
            line = Boundary(angle, GUESS.offset)
            board.show(line)
            meter.show(line)

        both = VGroup(board, meter)
        self.play(Drive(both, turn, GUESS.angle, WORSE.angle), at="worse", until="grow")
        self.play(Drive(both, turn, WORSE.angle, BETTER.angle), at="better", until="shrink")
        self.play(Indicate(meter.error, 1.12, THEME.highlight), at="this number", until="small")
        self.play(Drive(both, turn, BETTER.angle, GUESS.angle), run_time=0.8)
