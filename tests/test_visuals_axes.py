"""Read-outs and axes, drawn by Manim's own camera and checked against their data."""

import numpy as np
import pytest
from manim import LEFT, UP, FadeOut
from stock_camera import colours_at, finish, near

from cuecast.visuals import THEME, Drive
from cuecast.visuals.axes import NumberedAxes, round_ticks
from cuecast.visuals.readout import Readout, format_number


@pytest.mark.parametrize(
    ("value", "decimals", "signed", "text"),
    [
        (-1234.5, 2, False, "−1,234.50"),
        (-0.001, 1, False, "0.0"),
        (3, 1, True, "+3.0"),
        (45**12, 0, False, "68,952,523,554,931,640,625"),
    ],
)
def test_numbers_are_typeset(value: float, decimals: int, signed: bool, text: str) -> None:
    assert format_number(value, decimals, signed) == text


@pytest.mark.parametrize("value", [1.1, -12345.6, 7])
def test_a_changed_readout_looks_like_a_new_one(value: float) -> None:
    changed, new = (Readout(v, "cost", "km", decimals=1, widest=888, color=THEME.cost) for v in (888, value))
    for readout in (changed, new):
        readout.scale(3).set_opacity(0.5).set_origin(2 * LEFT + UP)
    finish(changed.count_to(value))
    everywhere = np.stack(np.meshgrid(np.arange(-6, 6, 0.03), np.arange(0, 2, 0.03)), -1).reshape(-1, 2)
    assert colours_at(changed, everywhere).any()
    assert colours_at(changed, everywhere) == pytest.approx(colours_at(new, everywhere), abs=0.02)
    assert changed.number.size == pytest.approx(120)


def test_a_readouts_words_stay_put_as_its_digits_change() -> None:
    readout = Readout(88, "score", "points", decimals=0, align="right")
    before = readout.label.get_center(), readout.unit.get_center()
    for value in (11, 4):
        readout.set_value(value)
        assert np.allclose((readout.label.get_center(), readout.unit.get_center()), before)


def test_a_readout_may_change_while_it_fades() -> None:
    readout = Readout(5)
    fade = FadeOut(readout)
    fade.begin()
    readout.set_value(-12345)
    fade.interpolate(0.5)
    assert readout.number[0].get_fill_opacity() == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("span", "ticks"),
    [((0, 36), [0, 10, 20, 30]), ((-0.3, 0.3), np.arange(-3, 4) / 10), ((1990, 2013), range(1990, 2011, 5))],
)
def test_ticks_are_round(span: tuple[float, float], ticks: list[float]) -> None:
    assert round_ticks(*span) == pytest.approx(list(ticks))


def test_the_mapping_follows_the_axes() -> None:
    axes = NumberedAxes((10, 20), (-1, 1), 4, 2).scale(2, about_point=(0, 0, 0)).shift(UP)
    points = axes.point([10, 20], [-1, 0.5])
    assert points == pytest.approx(np.array([(-4, -1, 0), (4, 2, 0)]))
    assert axes.coordinates(points) == pytest.approx(np.array([(10, -1), (20, 0.5)]))


def test_a_plot_is_drawn_inside_the_box_and_nowhere_else() -> None:
    axes = NumberedAxes((-2, 2), (0, 1), 6, 2).shift(-2 * UP)
    plot = axes.plot(lambda x: x**2, color=THEME.cost, width=8)
    assert colours_at(plot, axes.point([-0.9, 0.5], [0.81, 0.25])) == near([THEME.cost] * 2)
    assert not colours_at(plot, axes.point([1.2], [1.44])).any()
    assert plot.get_top()[1] == pytest.approx(axes.point(0, 1)[1])


def test_a_missing_sample_leaves_a_gap() -> None:
    axes = NumberedAxes((0, 4), (0, 2))
    assert len(axes.plot_samples(range(5), [1, 1, np.nan, 1, 1]).get_subpaths()) == 2


def test_zoomed_axes_end_like_new_ones() -> None:
    axes, new = NumberedAxes((0, 1), (0, 1), grid=True), NumberedAxes((-50, 50), (0, 3000), grid=True)
    finish(Drive(axes, axes.zooming((-50, 50), (0, 3000))))
    assert sorted(n.text for n in axes.y_numbers) == sorted(n.text for n in new.y_numbers)
    assert axes.point(20, 700) == pytest.approx(new.point(20, 700))


def test_wrong_ranges_and_samples_are_named() -> None:
    with pytest.raises(ValueError, match="y_range"):
        NumberedAxes((0, 1), (2, 2))
    with pytest.raises(ValueError, match="equally long"):
        NumberedAxes((0, 1), (0, 1)).plot_samples([0, 1], [0])
