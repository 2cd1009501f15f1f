"""The line that learns by trial and error, against geometry worked by hand."""

from itertools import pairwise

import numpy as np
import pytest

from cuecast.ml.separator import MOVES, Boundary, Generation, points_in_circle, separate


def test_points_fill_the_circle_evenly_and_repeatably() -> None:
    points = points_in_circle(8000, seed=3)
    radii = np.linalg.norm(points, axis=1)
    assert radii.max() <= 1
    assert np.mean(radii < 0.5) == pytest.approx(0.25, abs=0.02)
    assert points.mean(0) == pytest.approx((0, 0), abs=0.02)
    assert np.array_equal(points, points_in_circle(8000, seed=3))


def test_the_error_adds_the_distances_of_misplaced_points_only() -> None:
    line = Boundary(np.arctan2(4, 3), 1)  # 3x + 4y = 5
    points, labels = [(3, 4), (0, 0), (5, 0), (-5, 0)], [True, True, False, False]
    assert line.distances(points) == pytest.approx([4, -1, 2, -4])
    assert line.misplaced(points, labels).tolist() == [False, True, True, False]
    assert line.error(points, labels) == pytest.approx(3)


@pytest.mark.parametrize(("count", "seed"), [(250, 52), (250, 25), (40, 1), (1000, 2)])
def test_the_best_move_is_kept_until_the_classes_are_apart(count: int, seed: int) -> None:
    points = points_in_circle(count, seed)
    labels = Boundary.random(seed).classify(points)
    run = separate(points, labels, Boundary.random(104), stride=0.3)
    for before, after in pairwise(run):
        assert after.start == before.best
        assert after.error == min(line.error(points, labels) for line in after.tried) <= before.error
        assert after.stride == before.stride / (2 if before.stuck else 1)
    assert np.array_equal(run[-1].best.classify(points), labels)


def test_staying_put_wins_a_tie() -> None:
    lines = tuple(Boundary(*move) for move in MOVES)
    assert Generation(1, lines, (2.0,) * len(MOVES)).best == Boundary(0, 0)


def test_a_right_line_needs_no_generation() -> None:
    assert separate([(1, 0), (-1, 0)], [True, False], Boundary(0, 0)) == []


def test_points_that_no_line_separates_stop_at_the_limit() -> None:
    corners = [(1, 1), (-1, -1), (1, -1), (-1, 1)]
    run = separate(corners, [True, True, False, False], Boundary(0.3, 0.1), limit=15)
    assert len(run) == 15
    assert run[-1].error > 1
