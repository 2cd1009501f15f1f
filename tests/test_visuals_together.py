"""What every visual owes a creator: dimming, chaining, and data as people have it."""

import manim as m
import numpy as np
import pytest
from kit import painted
from stock_camera import finish

from cuecast import visuals as v

POINTS = np.random.default_rng(0).uniform(-1, 1, (12, 2))


def valley():
    return v.CostCurve(v.NumberedAxes((-3, 3), (0, 9)), lambda w: w * w)


VISUALS = {
    "grid": lambda: v.PixelGrid(np.eye(3)),
    "weights": lambda: v.WeightImages(POINTS.reshape(4, 6), (2, 3)),
    "points": lambda: v.LabelledPoints(POINTS, POINTS[:, 0] > 0),
    "curve": valley,
    "land": lambda: v.Landscape(lambda x, y: x * y, resolution=9),
    "training": lambda: v.TrainingCurve([0, 1, 2], [4, 1, 0.5]),
    "sum": lambda: v.WeightedSum([0.1, 0.9], [3, -2]),
    "knob": lambda: v.Knob(0.3),
    "network": lambda: v.LayeredNetwork([3, 2]),
}


def picture(mobject):
    return painted(mobject, m.Camera(pixel_width=320, pixel_height=180))[..., :3].astype(int)


@pytest.mark.parametrize("name", VISUALS)
def test_a_dimmed_visual_comes_back_as_it_was(name):
    group = m.VGroup(VISUALS[name]())
    whole, faded = picture(group), picture(group.copy().fade(0.7))
    for opacity, expected in ((0.3, faded), (0, 0 * whole), (1, whole)):
        finish(group.animate.set_opacity(opacity).build())
        assert np.abs(picture(group) - expected).max() <= 2


@pytest.mark.parametrize(
    ("make", "animate", "read"),
    [
        (lambda: v.Readout(0), lambda r, to: r.count_to(to), lambda r: r.value),
        (lambda: v.Knob(0), lambda k, to: k.go_to(to), lambda k: k.value),
        (lambda: v.PixelGrid([[0]]), lambda g, to: g.change_to([[to]]), lambda g: g.image.item()),
        (lambda: v.WeightedSum([0], [1]), lambda s, to: s.change_inputs([to]), lambda s: s.total),
        (lambda: v.Landscape(np.eye(2), turn=0), lambda land, to: land.orbit(to), lambda land: land.turn),
        (lambda: v.Ball(valley(), 0).set_path([0, 0.5, 1]), lambda b, _: b.step(), lambda b: b.value),
    ],
)
def test_an_animation_starts_where_the_one_before_it_ended(make, animate, read):
    visual = make()
    first, second = animate(visual, 0.5), animate(visual, 1)
    finish(first)
    second.begin()
    second.interpolate(0.5)
    assert read(visual) == pytest.approx(0.75)


def test_a_readout_counts_while_it_moves():
    readout = v.Readout(1, decimals=0, size=200)
    finish(m.AnimationGroup(readout.animate.shift(2 * m.RIGHT), readout.count_to(2)))
    expected = v.Readout(1, decimals=0, size=200).set_value(2).shift(2 * m.RIGHT)
    assert np.abs(picture(readout) - picture(expected)).max() <= 2


def test_images_of_bytes_and_of_greys_are_understood():
    assert v.PixelGrid(np.uint8([[0, 51, 255]])).image.tolist() == [[0, 0.2, 1]]
    assert v.Raster(np.uint8([[51]])).pixels.tolist() == [[[0.2, 0.2, 0.2, 1]]]
    with pytest.raises(ValueError, match="not from 0 to 16"):
        v.PixelGrid([[0, 16]])
    assert v.Crowd.dots([]).count == 0


def test_labels_may_be_signs_but_not_names():
    assert v.LabelledPoints(POINTS[:2], [-1, 1]).labels.tolist() == [False, True]
    with pytest.raises(ValueError, match="labels =="):
        v.LabelledPoints(POINTS[:2], ["cat", "dog"])


def test_years_and_small_costs_read_naturally():
    assert v.NumberedAxes((1990, 2020), (0, 1)).x_numbers[0].text == "1990"
    assert v.Readout(2024, decimals=0, separators=False).number.text == "2024"
    assert v.TrainingCurve([0, 1], [0.1, 0.003]).readout.number.text == "0.003"


@pytest.mark.parametrize(("function", "joined"), [(np.tan, False), (np.reciprocal, False), (np.sign, True)])
def test_a_graph_is_not_drawn_across_a_pole(function, joined):
    axes = v.NumberedAxes((-3, 3), (-1.5, 1.5))
    sides = axes.coordinates(axes.plot(function).points).reshape(-1, 4, 2)
    assert (np.ptp(sides[..., 1], axis=1).max() > 1.5) == joined


def test_dimming_follows_other_changes_of_opacity():
    tiles = VISUALS["weights"]().save_state()
    whole = picture(tiles)
    finish(tiles.animate.set_opacity(0.2).build())
    dim = picture(tiles)
    finish(m.Restore(tiles))
    assert np.abs(picture(tiles.set_opacity(0.2)) - dim).max() <= 2
    for tile in tiles.fade(0.5):
        tile.set_opacity(1)
    assert np.abs(picture(tiles) - whole).max() <= 2
