import numpy as np
from manim import RIGHT, UP, FadeIn, FadeOut, VGroup
from meter import BETTER, GOOD, WORSE, Meter
from puzzle import ASIDE, GUESS, LABELS, POINTS, disc

from cuecast import NarratedScene
from cuecast.ml import Boundary
from cuecast.visuals import STAGE_CENTRE, THEME, Crowd, Drive, Grow, Label, LabelledPoints, Morph

_WRONG = GUESS.misplaced(POINTS, LABELS)


class Error(NarratedScene):
    """The distances of the misplaced points add up to one number."""

    opens_on = "line of its own"
    title = "Measuring the error"

    def construct(self) -> None:
        board = disc().move_to(ASIDE).show(Boundary(GUESS.angle + 1.2, -0.3))
        self.add(board)
        name = self.guess_wildly(board)
        self.name_sides(board, name)
        self.compare_two_mistakes(board)
        meter = self.add_up(board)
        self.turn_the_line(board, meter)

    def guess_wildly(self, board: LabelledPoints) -> Label:
        self.play(board.animate.move_to(STAGE_CENTRE), run_time=0.7)
        self.play(board.change(line=1), until="its own")
        name = Label("the learner’s\nguess", 48).next_to(
            board.chords([GUESS]).get_corner(UP + RIGHT), RIGHT, 0.6
        )
        self.play(board.change(Boundary(GUESS.angle - 0.8, 0.4)), at="and it")
        self.play(board.change(GUESS), FadeIn(name), until="guess")
        return name

    def name_sides(self, board: LabelledPoints, guess: Label) -> None:
        names = VGroup()
        for word, colour, way in (("blue", THEME.positive, 1), ("orange", THEME.negative, -1)):
            place = board.point(way * GUESS.normal * (1.55, 0.75))
            place[0] = np.sign(place[0]) * 4.6
            names.add(Label(f"expects\n{word}", 48, colour).move_to(place))
        self.play(board.change(positive=1), FadeIn(names[0]), at="blue")
        self.play(board.change(negative=1), FadeIn(names[1]), at="orange")
        self.play(board.change(focus=1), FadeOut(guess), at="already agree", until="ignore them")
        count = Label(f"{_WRONG.sum()} misplaced", 52, THEME.cost).move_to((4.9, 1.9, 0))
        self.play(board.change(rings=1), FadeIn(count), at="The rest")
        self.play(board.change(rings=0), FadeOut(names, count), at="are equal")

    def compare_two_mistakes(self, board: LabelledPoints) -> None:
        distances = GUESS.distances(POINTS)
        # The near point must stand clear of its neighbours, to be seen inside its ring.
        clearance = np.sort(np.linalg.norm(POINTS[:, None] - POINTS, axis=2))[:, 1]
        near = np.argmax(clearance * (_WRONG & (distances > 0.06) & (distances < 0.18)))
        far = np.argmax(np.abs(distances) * _WRONG)
        marks = VGroup()
        for index, size, named, measured in (
            (near, "small", "This point", "only just"),
            (far, "big", "this one", "long way"),
        ):
            spot = board.point(POINTS[index])
            foot = board.point(POINTS[index] - distances[index] * GUESS.normal)
            ring = Crowd.dots([spot], 0.12, stroke=THEME.highlight, width=5)
            stick = Crowd.lines([spot], [foot], stroke=THEME.highlight, width=7)
            verdict = Label(f"{size} mistake\n{abs(distances[index]):.2f}", 48, THEME.highlight)
            verdict.move_to((np.sign(spot[0]) * 4.8, spot[1], 0))
            self.play(FadeIn(ring, scale=5), at=named, run_time=0.6)
            self.play(Grow(stick, spread=0), FadeIn(verdict), at=measured, run_time=0.8)
            marks.add(ring, stick, verdict)
        self.play(board.change(sticks=1), at="the distance", until="misplaced point")
        self.play(FadeOut(marks), run_time=0.5)
        self.play(board.animate.move_to(ASIDE))

    def add_up(self, board: LabelledPoints) -> Meter:
        meter = Meter()
        flying = board.sticks.select(_WRONG)
        order = meter.rank[_WRONG]
        self.play(
            Morph(flying, meter.fence.select(_WRONG), order), FadeIn(meter.caption), at="Gather", run_time=1.5
        )
        self.play(FadeIn(meter.fence), run_time=0.25)
        self.play(Morph(flying, meter.bar.select(_WRONG), order, 0.7), until="you get")
        self.play(
            FadeIn(meter.total), FadeIn(meter.error.number, shift=0.2 * UP), at="single number", run_time=0.8
        )
        self.remove(flying)
        self.play(FadeIn(meter.error.label, shift=0.2 * RIGHT), at="the error", run_time=0.6)
        return meter

    def turn_the_line(self, board: LabelledPoints, meter: Meter) -> None:
        def turn(angle: float) -> None:
            line = Boundary(angle, GUESS.offset)
            board.show(line)
            meter.measure(line)

        both = VGroup(board, meter)
        self.play(Drive(both, turn, GUESS.angle, WORSE.angle), at="worse", until="grow")
        self.play(Drive(both, turn, WORSE.angle, BETTER.angle), at="better", until="shrink")
        self.play(Drive(both, turn, BETTER.angle, GOOD.angle), at="just means", until="small")
        self.play(Drive(both, turn, GOOD.angle, GUESS.angle), at="back to", until="first guess")
