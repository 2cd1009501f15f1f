"""Clustering, generalization and reinforcement, against results that are known another way."""

import numpy as np
import pytest

from cuecast.ml.clusters import blobs, class_centres, k_means, nearest, oddest
from cuecast.ml.generalization import STREET, by_headlights, car_readings, street_sightings
from cuecast.ml.reinforcement import learn_to_drive


def test_k_means_finds_the_classes_without_their_labels() -> None:
    points, labels = blobs([(0, 0), (6, 0), (3, 6)], 0.5, 30)
    centres = k_means(points, [(2, 1), (4, 1), (3, 3)])[-1]
    assert centres == pytest.approx(class_centres(points, labels))
    assert (nearest(points, centres) == labels).all()
    assert oddest([*points, (9, 9)], centres) == 90


def test_a_centre_without_points_stays_put() -> None:
    assert k_means([(0, 0), (2, 0)], [(0, 1), (50, 50)])[-1].tolist() == [[1, 0], [50, 50]]


def test_two_parameters_give_the_least_squares_line() -> None:
    readings = car_readings(range(8))
    slope = np.cov(readings.x, readings.y)[0, 1] / readings.x.var(ddof=1)
    assert readings.fit(2).convert().coef[1] == pytest.approx(slope)


def test_an_overfit_wins_in_training_and_loses_on_new_data() -> None:
    seen, unseen = car_readings(np.linspace(0.5, 5, 10), 11), car_readings(np.linspace(0.75, 4.75, 9), 12)
    line, curve = seen.fit(2), seen.fit(10)
    assert seen.loss(curve) < 1e-12 < seen.loss(line)
    assert unseen.loss(curve) > 5 * unseen.loss(line)


def test_headlights_cut_heights_and_leave_widths() -> None:
    day = street_sightings(45)
    assert day.sizes == pytest.approx(np.array([STREET[kind][:2] for kind in day.kinds]), rel=1 / 7)
    night = by_headlights(day.sizes)
    assert (night[:, 0] == day.sizes[:, 0]).all()
    assert (night[:, 1] <= np.minimum(day.sizes[:, 1], 1.2)).all()


@pytest.mark.parametrize("seed", range(4))
def test_the_car_learns_the_only_way_through(seed: int) -> None:
    blocked = np.array([[0, 0, 1], [0, 1, 0], [0, 1, 1]])
    attempts = learn_to_drive(blocked, 30, seed)
    assert attempts[-1].lanes == (1, 0, 1)
    assert attempts[-1].reward == 2
    assert all(attempt.crashed == blocked[attempt.lanes[-1], len(attempt.lanes) - 1] for attempt in attempts)
