"""The visuals of a neural network, drawn by Manim's own camera and checked against their data."""

from typing import Any

import numpy as np
import pytest
from stock_camera import colours_at, finish, near

from cuecast.visuals import THEME
from cuecast.visuals.cost import CostTable, TrainingCurve
from cuecast.visuals.landscape import Landscape
from cuecast.visuals.network import LayeredNetwork, neuron_colour
from cuecast.visuals.pixels import PixelGrid, WeightImages
from cuecast.visuals.relief import Relief
from cuecast.visuals.weighted_sum import WeightedSum


def test_each_cell_of_a_pixel_grid_is_as_bright_as_its_pixel() -> None:
    image = np.random.default_rng(0).random((3, 5))
    grid = PixelGrid(image).scale(0.8).shift((1, 0.5, 0))
    assert colours_at(grid, grid.centres) == near(neuron_colour(image.ravel()))
    finish(grid.change_to(1 - image))
    assert colours_at(grid.cells(), grid.centres) == near(neuron_colour(1 - image.ravel()))


def test_a_window_lies_on_its_pixels_and_tells_their_values() -> None:
    grid = PixelGrid(np.arange(12).reshape(3, 4) / 10)
    window = grid.window(1, 2, 2, 2)
    assert window.centres == pytest.approx(grid.centres[[6, 7, 10, 11]])
    assert [label.text for label in window.numbers()] == ["0.6", "0.7", "1.0", "1.1"]


def test_weight_images_colour_by_sign() -> None:
    halves = np.tile(np.repeat([1.0, -1], 4), 6)
    tiles = WeightImages([halves, -3 * halves, 0 * halves], (6, 8), columns=2, height=2)
    lefts = [tile.get_center() - (0.8, 0, 0) for tile in tiles]
    assert colours_at(tiles, lefts) == near([THEME.positive, THEME.negative, "#000000"])


def test_a_forward_pass_lights_each_neuron_by_its_activation() -> None:
    random, sizes = np.random.default_rng(1), (40, 3, 5)
    activations = [random.random(size) for size in sizes]
    net = LayeredNetwork(sizes, most=6, names=list("abcde"))
    finish(net.feed(activations))
    assert net.shown[0].tolist() == [0, 1, 2, 37, 38, 39]
    assert len(net.ellipses) == 1
    for layer, values, shown in zip(net.layers, activations, net.shown, strict=True):
        assert colours_at(net, layer.centres) == near(neuron_colour(values[shown]))


def test_an_edge_shows_the_weight_between_its_own_two_neurons() -> None:
    net = LayeredNetwork((2, 3)).set_weights([[(2, 0.1), (0.1, 0.1), (-2, 0.1)]])
    source, targets = net.layers[0].centres[0], net.layers[1].centres[[0, 2]]
    blue, orange = colours_at(net, 0.1 * source + 0.9 * targets)
    assert blue[2] > 0.7 > blue[0]
    assert orange[0] > 0.7 > orange[2]
    assert net.edges[0].widths[0] > 3 * net.edges[0].widths[1]


def test_a_weighted_sums_bars_run_end_to_end_to_its_total() -> None:
    working = WeightedSum([1, 1, 1], [2, -3, 4], bias=-1).scale(0.9).shift((0.3, 0, 0))
    finish(working.change_inputs([1, 0.5, 0.25]))
    finish(working.gather_terms())
    assert working.axes.coordinates(working.terms.centres)[:, 0] == pytest.approx([1, 1.25, 1])
    assert working.axes.coordinates(working.marker.centres[0]) == pytest.approx([0.5, 0.62246], abs=1e-4)
    assert working.activation.number.text == "0.62"
    signs = [THEME.positive, THEME.negative, THEME.positive]
    assert colours_at(working, working.terms.centres) == near(signs)
    assert colours_at(working, working.neuron.centres) == near(neuron_colour([0.62]))


def test_a_cost_tables_squares_are_true_to_the_differences() -> None:
    table = CostTable([0.2, 0.5, 0.8], [0, 1, 0], column=2).scale(0.5)
    finish(table.grow_squares())
    sides = np.ptp(table.squares.outlines, axis=1)[:, :2]
    assert sides / sides[0, 0] == pytest.approx(np.outer([1, 2.5, 4], [1, 1]))
    assert table.total.number.text == "0.93"
    assert [label.text for label in table.numbers()[0]] == ["0.20", "0.50", "0.80"]
    assert colours_at(table, table.truth.centres) == near([THEME.panel, THEME.truth, THEME.panel])


@pytest.mark.parametrize("log_steps", [False, True])
def test_a_training_curve_stops_at_its_step(log_steps: bool) -> None:
    curve = TrainingCurve([0, 9, 99, 999], [4, 2, 1, 0.5], log_steps=log_steps).set_step(99)
    head = curve.axes.point(2 if log_steps else 99, 1)
    assert curve.readout.number.text == "1.00"
    assert curve.line.points[-1] == pytest.approx(head)
    assert colours_at(curve, head) == near(THEME.highlight)
    finish(curve.trace())
    assert curve.readout.number.text == "0.50"


def test_the_ball_finds_the_bottom_of_a_bowl_and_stays_there_as_the_view_turns() -> None:
    land = Landscape(lambda x, y: (x - 1) ** 2 + (y + 2) ** 2, (-2, 3), (-4, 1), resolution=21, tilt=50)
    path = land.steepest_path((-1.5, 0.5), steps=300, step_size=0.1)
    assert path[-1] == pytest.approx([1, -2], abs=0.02)
    finish(land.place((1, -1, 0), 5).descend(path))
    finish(land.orbit(-20))
    assert land.ball.get_center() == pytest.approx(land.point(1, -2), abs=0.1)
    ball, valley, slope = colours_at(
        land, [land.ball.get_center(), land.point(1.5, -2), land.point(-1.8, 0.8)]
    )
    assert ball[0] > 0.9
    assert valley[1] > valley[0]
    assert slope[0] > slope[1]


def test_a_flattened_landscape_lies_on_its_floor() -> None:
    land = Landscape([[0, 1, 2], [3, 4, 5]])
    assert land.point(1, 1)[1] > land.point(1, 1, on_floor=True)[1] + 1
    assert land.set_view(rise=0).point(1, 1) == pytest.approx(land.point(1, 1, on_floor=True))


def test_contours_are_level_and_a_ridge_hides_what_is_behind_it() -> None:
    ys = np.linspace(-1, 1, 41)
    ridge = Relief(np.tile(np.exp(-10 * ys**2), (31, 1)).T)
    assert np.abs(ridge.contours([0.5])[..., 1]) == pytest.approx(np.sqrt(np.log(2) / 10), abs=0.005)
    both_sides = ridge.lift(np.array([(0, -0.6), (0, 0.6)]))
    assert ridge.seen(both_sides, np.array([0, -7, 2.0])).tolist() == [True, False]


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: PixelGrid([1, 0]), "rows and columns"),
        (lambda: PixelGrid([[1, 0]]).set_image([[1]]), "shape"),
        (lambda: WeightImages(np.ones((2, 5)), (2, 3)), "row of 6"),
        (lambda: LayeredNetwork([3]), "two or more"),
        (lambda: LayeredNetwork([3, 2]).set_weights([np.ones((3, 2))]), r"\(2, 3\)"),
        (lambda: LayeredNetwork([3, 2]).set_activations([[1, 0]]), "needs 3"),
        (lambda: WeightedSum([1], [1, 2]), "2 inputs"),
        (lambda: CostTable([1, 0], [1]), "equally long"),
        (lambda: TrainingCurve([1, 0], [1, 1]), "rising"),
        (lambda: Landscape([[0, np.nan], [0, 0]]), "finite"),
        (lambda: Landscape(max, (1, 1)), "low, high"),
        (lambda: Landscape(max, resolution=3).set_path([1, 2]), "row of"),
    ],
)
def test_data_of_the_wrong_shape_is_explained(build: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        build()
