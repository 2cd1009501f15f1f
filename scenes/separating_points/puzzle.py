"""The puzzle, the learner's run on it, and the pictures that neighbouring scenes share."""

from fractions import Fraction

import numpy as np
from manim import DL, UL, Animation, Succession, VGroup

from cuecast.ml import Boundary, Generation, points_in_circle, separate
from cuecast.visuals import (
    STAGE_BOTTOM,
    STAGE_CENTRE,
    STAGE_LEFT,
    STAGE_TOP,
    THEME,
    Crowd,
    Label,
    LabelledPoints,
    Morph,
    Readout,
)

POINTS = points_in_circle(250, seed=52)
SECRET = Boundary.random(52)
LABELS = SECRET.classify(POINTS)
GUESS = Boundary.random(104)
STRIDE = 0.3
RUN = separate(POINTS, LABELS, GUESS, STRIDE)
LEARNED = RUN[-1].best

ASIDE = STAGE_CENTRE - (3.3, 0, 0)
PANEL = 3.55
"""The middle of the room that the disc leaves when it stands aside."""


def disc(seed: int = 52, height: float = 6.1, dot_radius: float = 0.062) -> LabelledPoints:
    """A circle of points, coloured by a secret line, in the middle of the stage."""
    points = points_in_circle(len(POINTS), seed)
    labels = Boundary.random(seed).classify(points)
    board = LabelledPoints(points, labels, height, LabelledPoints.circle(1.025), dot_radius)
    return board.move_to(STAGE_CENTRE)


def judged(line: Boundary) -> LabelledPoints:
    """The disc aside, with a line and the distances of the points that it misplaces."""
    return disc().move_to(ASIDE).show(line, line=1, positive=1, negative=1, focus=1, sticks=1)


def solved() -> LabelledPoints:
    return disc().show(LEARNED, line=1, positive=1, negative=1)


def secret_line(board: LabelledPoints, line: Boundary = SECRET) -> Crowd:
    start, end = board.chords([line]).points[[0, -1]]
    marks = np.linspace(start, end, 42)
    return Crowd.lines(marks[::2], marks[1::2], stroke=THEME.truth, width=7)


def between(start: Boundary, end: Boundary, share: float) -> Boundary:
    return Boundary(
        start.angle + share * (end.angle - start.angle), start.offset + share * (end.offset - start.offset)
    )


def stops(run: list[Generation]) -> list[Boundary]:
    """The line at the start, and after each generation."""
    return [run[0].start, *(generation.best for generation in run)]


def along(lines: list[Boundary], progress: float) -> Boundary:
    return between(lines[int(progress)], lines[int(np.ceil(progress))], progress % 1)


def fan_out(board: LabelledPoints, generation: Generation) -> Morph:
    """Spread the tried lines out from the present one. They are the animation's `mobject`."""
    fan = board.chords([generation.start] * len(generation.tried), THEME.text).scale_opacity(0)
    return Morph(fan, board.chords(generation.tried), spread=0.3)


def follow(board: LabelledPoints, run: list[Generation]) -> Animation:
    """Make each of a run's moves. Short moves take less time."""
    moves = [generation for generation in run if not generation.stuck]
    return Succession(*(board.change(move.best, run_time=move.stride**0.5) for move in moves))


def generation_counter(count: int) -> Readout:
    """The count under its name, which fits the corner above the disc."""
    counter = Readout(count, "generation", decimals=0, size=72, name_color=THEME.muted, widest=10, bold=True)
    counter.set_origin((STAGE_LEFT, 2.68, 0))
    counter.label.scale(0.47).move_to((STAGE_LEFT, STAGE_TOP, 0), UL)
    return counter


def move_size(generation: Generation) -> VGroup:
    """A generation's stride as a fraction of the first, in the corner below the disc."""
    name = Label("move size", 34, THEME.muted).move_to((STAGE_LEFT, STAGE_BOTTOM + 0.05, 0), DL)
    share = Label(str(Fraction(generation.stride / STRIDE)), 60, bold=True, align="left")
    return VGroup(name, share.set_origin((STAGE_LEFT, STAGE_BOTTOM + 0.45, 0)))
