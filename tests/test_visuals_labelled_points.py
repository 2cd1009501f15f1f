"""Labelled points, drawn by Manim's own camera and checked against their data."""

import numpy as np
import pytest
from manim import LEFT, Scene, Succession
from stock_camera import colours_at, finish, near

from cuecast.ml.separator import Boundary
from cuecast.visuals import THEME
from cuecast.visuals.labelled_points import LabelledPoints

POINTS = np.array([(10, 20), (12, 26), (18, 21), (20, 25), (13, 23)])
LABELS = [False, False, True, True, True]
UPRIGHT = Boundary(0, 15)


@pytest.fixture
def board() -> LabelledPoints:
    return LabelledPoints(POINTS, LABELS, dot_radius=0.15).scale(0.8).shift(LEFT)


def test_each_point_has_the_colour_of_its_class(board: LabelledPoints) -> None:
    seen = colours_at(board.show(), board.point(POINTS))
    assert seen[:2] == near([THEME.negative] * 2)
    assert seen[2:] == near([THEME.positive] * 3)


def test_both_directions_have_one_scale(board: LabelledPoints) -> None:
    origin, right, up = board.point([(10, 20), (11, 20), (10, 21)])
    assert np.array([right - origin, up - origin]) == pytest.approx(0.6 * np.eye(2, 3))


def test_the_line_lies_between_its_shaded_sides(board: LabelledPoints) -> None:
    finish(board.change(UPRIGHT, line=1, positive=1, negative=1))
    left, on, right = colours_at(board, board.point([(14, 21), (15, 21), (16, 21)]))
    assert on.min() > 0.7
    assert left[0] > left[2]
    assert right[2] > right[0]


def test_sticks_join_only_the_misplaced_points_to_the_line(board: LabelledPoints) -> None:
    board.show(UPRIGHT, sticks=1)
    ends = board.sticks.points.reshape(len(POINTS), -1, 3)[:, [0, -1]]
    assert ends[-1] == pytest.approx(board.point([(13, 23), (15, 23)]))
    assert ends[:-1, 0] == pytest.approx(ends[:-1, 1])
    wrong, right = colours_at(board, board.point([(14, 23), (14, 26)]))
    assert wrong.sum() > right.sum() + 0.5


def test_focus_dims_the_points_that_are_placed_right(board: LabelledPoints) -> None:
    before = colours_at(board, board.point(POINTS)).sum(1)
    after = colours_at(board.show(UPRIGHT, focus=1), board.point(POINTS)).sum(1)
    assert (after < before / 2).tolist() == [True, True, True, True, False]


def test_a_zoom_keeps_its_pivot_and_hides_what_leaves_the_window(board: LabelledPoints) -> None:
    board.pivot = POINTS[-1]
    spot = board.point(POINTS[-1])
    board.show(zoom=1.5)
    kept, outside = colours_at(board, [spot, board.point(POINTS[0])])
    assert kept == near(THEME.positive)
    assert outside.max() < 0.15


def test_each_change_starts_where_the_last_one_ended(board: LabelledPoints) -> None:
    moves = Succession(board.change(UPRIGHT), board.change(Boundary(1, 17)))
    moves._setup_scene(Scene())
    moves.begin()
    moves.interpolate(0.75)
    assert (board.boundary.angle, board.boundary.offset) == pytest.approx((0.5, 16))


def test_chords_and_sides_are_cut_to_the_window(board: LabelledPoints) -> None:
    assert board.chords([UPRIGHT]).height == pytest.approx(board.rim.height)
    strip = board.side([UPRIGHT, Boundary(np.pi, -17)], THEME.highlight)
    assert (strip.width, strip.height) == pytest.approx((1.2, board.rim.height))
    assert board.chords([Boundary(0, 99)]).height == 0


@pytest.mark.parametrize(("points", "labels"), [(POINTS, LABELS[1:]), (POINTS.T, LABELS), ([], [])])
def test_data_of_the_wrong_shape_is_refused(points: np.ndarray, labels: list[bool]) -> None:
    with pytest.raises(ValueError, match="n labels"):
        LabelledPoints(points, labels)
