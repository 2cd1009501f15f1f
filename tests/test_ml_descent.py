import numpy as np
import pytest
from numpy.polynomial import Polynomial

from cuecast.ml.descent import descend, slope_of
from cuecast.ml.line_fit import best_line, miss_gradient

BOWL = Polynomial([0, 0, 1])
TWO_VALLEYS = Polynomial([0, 0, -2, 0, 1])


@pytest.mark.parametrize(
    ("step_size", "path"),
    [
        (0.2, [5, 3, 1.8, 1.08]),
        (2, [5, -15, 45, -135]),
        (1, [5, -5, 5, -5]),
        (0.005, 5 * 0.99 ** np.arange(4)),
    ],
)
def test_three_steps_down_the_bowl(step_size: float, path: list[float]) -> None:
    assert descend(BOWL.deriv(), 5, step_size, 3) == pytest.approx(path)


@pytest.mark.parametrize(("start", "end"), [(0.35, 1), (-1.6, -1)])
def test_each_start_stops_at_the_first_flat_spot_of_its_own_valley(start: float, end: float) -> None:
    path = descend(TWO_VALLEYS.deriv(), start, 0.04, flat=0.01)
    slopes = np.abs(TWO_VALLEYS.deriv()(path))
    assert path[-1] == pytest.approx(end, abs=0.01)
    assert slopes[-1] <= 0.01 < slopes[:-1].min()


def test_a_start_on_the_hilltop_stays_there() -> None:
    assert descend(TWO_VALLEYS.deriv(), 0, 0.04).tolist() == [0]


def test_a_diverging_walk_ends_before_it_overflows() -> None:
    path = descend(TWO_VALLEYS.deriv(), 3, 1)
    assert np.isfinite(path).all()
    assert abs(path[-1]) > 1e100


def test_a_walk_on_two_knobs_finds_the_best_line() -> None:
    xs, ys = np.random.default_rng(1).normal(size=(2, 30))
    path = descend(lambda line: miss_gradient(xs, ys, *line), [3, -2], 0.2, 500, flat=1e-9)
    assert path[-1] == pytest.approx(best_line(xs, ys))


def test_a_measured_slope_agrees_with_calculus() -> None:
    ws = np.array([-300, -1.2, 0, 0.5])
    assert slope_of(TWO_VALLEYS)(ws) == pytest.approx(TWO_VALLEYS.deriv()(ws), rel=1e-6)
