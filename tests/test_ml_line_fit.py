import numpy as np
import pytest

from cuecast.ml.line_fit import best_line, best_slope, mean_squared_miss, miss_gradient, misses

MINUTES = [2, 4, 6, 8, 10]
KILOMETRES = [1.14, 1.38, 2.72, 3.11, 4.34]


def test_the_first_guess_misses_by_the_lessons_figures() -> None:
    assert misses(MINUTES, KILOMETRES, 0.27) == pytest.approx([0.60, 0.30, 1.10, 0.95, 1.64])
    assert mean_squared_miss(MINUTES, KILOMETRES, 0.27) == pytest.approx(1.050, abs=5e-4)


def test_a_sweep_is_lowest_at_the_best_slope() -> None:
    speeds = np.linspace(0.20, 0.64, 45)
    costs = mean_squared_miss(MINUTES, KILOMETRES, speeds)
    assert speeds[costs.argmin()] == pytest.approx(0.42)
    assert costs.min() == pytest.approx(0.060, abs=5e-4)
    assert best_slope(MINUTES, KILOMETRES) == pytest.approx(0.42, abs=5e-3)


def test_one_wild_miss_costs_five_times_as_much_as_five_small_ones() -> None:
    assert 5 * mean_squared_miss(MINUTES, [1, 1, 1, 1, 1], 0) == 5
    assert 5 * mean_squared_miss(MINUTES, [0, 0, 0, 0, 5], 0) == 25


def test_two_knobs_broadcast_to_a_table_of_costs() -> None:
    costs = mean_squared_miss([0, 1], [1, 3], [[1], [2], [3]], [0, 1])
    assert costs.tolist() == [[2.5, 0.5], [1, 0], [0.5, 0.5]]


def test_the_best_line_agrees_with_numpy_and_has_no_gradient() -> None:
    xs, ys = np.random.default_rng(0).normal(3, 2, (2, 40))
    assert best_line(xs, ys) == pytest.approx(tuple(np.polyfit(xs, ys, 1)))
    assert miss_gradient(xs, ys, *best_line(xs, ys)) == pytest.approx([0, 0], abs=1e-12)


def test_the_gradient_agrees_with_differences() -> None:
    nudges = 1e-4 * np.eye(2)
    ahead, behind = (
        mean_squared_miss(MINUTES, KILOMETRES, *np.add([[0.3], [0.5]], n)) for n in (nudges, -nudges)
    )
    assert miss_gradient(MINUTES, KILOMETRES, 0.3, 0.5) == pytest.approx((ahead - behind) / 2e-4)


@pytest.mark.parametrize(
    ("xs", "ys", "complaint"),
    [
        ([1, 2], [1], "equally long"),
        ([], [], "equally long"),
        ([1, 2], [1, np.nan], "finite"),
        ([2, 2], [1, 3], "two different"),
    ],
)
def test_points_that_fix_no_line_are_refused(xs: list[float], ys: list[float], complaint: str) -> None:
    with pytest.raises(ValueError, match=complaint):
        best_line(xs, ys)
