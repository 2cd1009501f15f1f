"""The network's arithmetic, its training, and the stored run."""

import math
from pathlib import Path

import numpy as np
import pytest

from cuecast.ml.digits import load_digits
from cuecast.ml.network import Network, sigmoid
from cuecast.ml.retrain import SIZES, SLICE_EXAMPLES, descend, slice_plane
from cuecast.ml.training import Plane, load_run, train


def test_sigmoid_matches_its_definition_and_never_overflows() -> None:
    assert sigmoid([-2, 0, 3]) == pytest.approx([1 / (1 + math.exp(-z)) for z in (-2, 0, 3)])
    with np.errstate(all="raise"):
        assert sigmoid([-1e4, 1e4]).tolist() == [0, 1]


def test_forward_pass_and_cost_match_a_sum_done_by_hand() -> None:
    network = Network((2, 1, 2), np.array([1.0, -2, 0.5, 3, -1, 0, 1]))
    hidden = 1 / (1 + math.exp(-(0.2 - 2 * 0.7 + 0.5)))
    outputs = [1 / (1 + math.exp(-3 * hidden)), 1 / (1 + math.exp(hidden - 1))]
    assert network.activations([0.2, 0.7])[-1] == pytest.approx(outputs)
    assert network.cost([0.2, 0.7], 1) == pytest.approx(outputs[0] ** 2 + (outputs[1] - 1) ** 2)


@pytest.mark.parametrize("sizes", [(3, 2), (5, 4, 3), (6, 2, 5, 4)])
def test_gradient_matches_finite_differences(sizes: tuple[int, ...]) -> None:
    random, network = np.random.default_rng(0), Network.random(sizes)
    examples = random.random((7, sizes[0])), random.integers(sizes[-1], size=7)
    slopes = [
        Network(sizes, network.parameters + nudge).cost(*examples)
        - Network(sizes, network.parameters - nudge).cost(*examples)
        for nudge in 1e-6 * np.eye(network.parameters.size)
    ]
    assert network.gradient(*examples).parameters == pytest.approx(np.divide(slopes, 2e-6), abs=1e-8)


def test_parameters_of_the_wrong_length_are_refused() -> None:
    with pytest.raises(ValueError, match="need 8 parameters"):
        Network((3, 2), np.zeros(6))


def test_training_learns_exclusive_or_and_leaves_the_start_alone() -> None:
    inputs, labels = np.array([(0.0, 0), (0, 1), (1, 0), (1, 1)]), [0, 1, 1, 0]
    start = Network.random((2, 6, 2))
    *_, end = train(start, inputs, labels, [2.0] * 500, batch=3)
    assert end.accuracy(inputs, labels) == 1
    assert np.array_equal(start.parameters, Network.random((2, 6, 2)).parameters)


def test_a_plane_holds_its_three_points() -> None:
    points = np.random.default_rng(0).normal(size=(3, 9))
    plane = Plane.through(*points)
    shadows = plane.shadow(points)
    assert shadows[1] == pytest.approx([np.linalg.norm(points[1] - points[0]), 0])
    assert np.array([plane.point(*shadow) for shadow in shadows]) == pytest.approx(points)


def test_digits_are_mnists_first() -> None:
    learning, unseen = load_digits("train"), load_digits("test")
    assert (len(learning), len(unseen)) == (20000, 2000)
    assert learning.labels[:5].tolist() == [5, 0, 4, 1, 9]
    assert unseen.inputs(0).shape == (784,)
    assert unseen.images(0).max() == 1


def test_the_stored_network_reads_unseen_digits() -> None:
    run, unseen = load_run(), load_digits("test")
    assert run.network(1).sizes == SIZES
    assert run.network(1).accuracy(unseen.inputs(), unseen.labels) == pytest.approx(0.944, abs=0.001)
    assert run.network(0).accuracy(unseen.inputs(), unseen.labels) < 0.12


def test_the_stored_run_starts_as_the_recipe_does() -> None:
    run = load_run()
    for step, network in zip(range(run.steps[12] + 1), descend(), strict=False):
        if step in run.steps:
            assert run.snapshots[run.steps == step][0] == pytest.approx(network.parameters, abs=3e-3)


def test_the_stored_costs_are_the_snapshots() -> None:
    run, digits = load_run(), load_digits("train")
    inputs = digits.inputs()
    for index in (0, 21, 63):
        assert run.network(index / 63).cost(inputs, digits.labels) == pytest.approx(run.costs[index])
        assert run.step(index / 63) == pytest.approx(run.steps[index])


def test_the_stored_slice_is_the_networks_cost_around_its_path() -> None:
    run, digits = load_run(), load_digits("train")
    plane = slice_plane(run.steps, run.snapshots)
    assert plane.shadow(run.snapshots.astype(float)) == pytest.approx(run.path, abs=1e-6)
    sample = digits.inputs(slice(SLICE_EXAMPLES)), digits.labels[:SLICE_EXAMPLES]
    for row, column in ((0, 0), (10, 45), (40, 7)):
        network = Network(SIZES, plane.point(run.slice_xs[column], run.slice_ys[row]))
        assert network.cost(*sample) == pytest.approx(run.slice_costs[row, column])


def test_a_saved_run_loads_unchanged(tmp_path: Path) -> None:
    load_run().save(tmp_path / "run.npz")
    assert np.array_equal(load_run(tmp_path / "run.npz").snapshots, load_run().snapshots)
