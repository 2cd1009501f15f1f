"""The visuals of fitting and descent, drawn by Manim's own camera and checked against their data."""

import numpy as np
import pytest
from manim import LEFT, RIGHT, UP, Group, Scene, Square, tempconfig
from stock_camera import colours_at, finish, near

from cuecast.ml.descent import descend
from cuecast.visuals import THEME
from cuecast.visuals.axes import NumberedAxes
from cuecast.visuals.ball import Ball
from cuecast.visuals.cost_curve import CostCurve
from cuecast.visuals.fog import Fog
from cuecast.visuals.knob import Knob
from cuecast.visuals.line_fit import LineFit
from cuecast.visuals.readout import Readout

XS, YS = [10, 25, 40], [900, 300, 1500]


def line_fit() -> LineFit:
    return LineFit(NumberedAxes((0, 50), (0, 2000)), XS, YS, slope=20, intercept=100)


def valley() -> CostCurve:
    return CostCurve(NumberedAxes((-1, 7), (-2, 18)), lambda w: (w - 3) ** 2)


def test_a_knob_points_at_its_value_wherever_it_is_moved() -> None:
    knob = Knob(-4, (-4, 6), "bias", radius=1).shift(2 * LEFT).scale(1.5)
    finish(knob.go_to(6, 1))
    above, right = knob.face.get_center() + 0.6 * np.array([UP, RIGHT])
    assert colours_at(knob, [above, right]) == near([THEME.highlight, THEME.panel])
    assert knob.readout.number.text == "1.00"


def test_misses_grow_into_true_squares_that_follow_the_knob() -> None:
    fit = line_fit()
    knob = Knob(20, (0, 50)).drives(fit.set_value)
    assert not fit.squares.fill_rgbas[:, 3].any()
    for animation in (fit.grow_sticks(), fit.grow_squares(), knob.go_to(30)):
        finish(animation)
    widths, heights, _ = np.ptp(fit.squares.outlines, axis=1).T
    assert fit.misses == pytest.approx([500, -550, 200])
    assert widths == pytest.approx(heights)
    assert np.mean(widths * heights) == pytest.approx(fit.cost * fit.axes.units[1, 1] ** 2)
    seen = colours_at(fit, fit.axes.point([10, 10, 20], [900, 650, 700]))
    assert seen == near([THEME.truth, THEME.cost, THEME.highlight])


def test_points_moved_onto_the_line_cost_nothing() -> None:
    fit = line_fit()
    finish(fit.move_points([300, 600, 900]))
    assert fit.cost == 0
    assert fit.dots.centres == pytest.approx(fit.axes.point(XS, [300, 600, 900]))


def test_manims_own_renderer_redraws_what_a_knob_drives() -> None:
    with tempconfig({"dry_run": True, "pixel_width": 320, "pixel_height": 180, "frame_rate": 5}):
        scene, square = Scene(), Square().set_fill(THEME.text, 1)
        knob = Knob(-4, (-4, 4)).shift(3 * UP).drives(square.set_x)
        scene.add(square, knob).play(knob.go_to(4))
        middle_row = scene.renderer.get_frame()[90, :, 0]
    assert middle_row[250] > 200 > middle_row[70]
    assert scene.mobjects == [square, knob]


@pytest.mark.parametrize(("position", "colour"), [(1, THEME.negative), (3, THEME.text), (6, THEME.positive)])
def test_dot_tangent_and_readout_follow_one_value(position: float, colour: str) -> None:
    curve, readout = valley(), Readout()
    ball = Ball(curve, 0)
    ball.drives(lambda _: readout.set_value(ball.slope))
    finish(ball.go_to(position))
    height, slope = (position - 3) ** 2, 2 * (position - 3)
    seen = colours_at(ball, curve.axes.point([position, position + 0.4], [height, height + 0.4 * slope]))
    assert seen == near([THEME.highlight, colour])
    assert readout.value == pytest.approx(slope)


def test_a_walk_leaves_an_arrow_for_each_step_and_a_restart_clears_them() -> None:
    curve = valley()
    ball = Ball(curve, 7)
    finish(ball.walk(descend(curve.slope, 7, 0.25, 2)))
    shafts = curve.axes.point([6, 4.5], [16, 4])
    assert ball.value == pytest.approx(4)
    assert colours_at(ball, shafts) == near([THEME.text] * 2)
    finish(ball.restart(0))
    finish(ball.restart(1))
    assert not colours_at(ball, shafts).any()


def test_a_leap_flies_over_the_valley_and_reports_no_position_on_the_way() -> None:
    curve, seen = valley(), set[float]()
    ball = Ball(curve, 6).set_path([6, 0]).drives(seen.add)
    leap = ball.leap()
    leap.interpolate(0.5)
    assert curve.axes.coordinates(ball.dot.get_center())[1] > 9
    assert ball.tangent.get_stroke_opacity() == 0
    finish(leap)
    assert seen == {6, 0}
    assert colours_at(ball, curve.axes.point([0, 0.4], [9, 6.6])) == near([THEME.highlight, THEME.negative])


def test_aiming_draws_a_step_without_taking_it_and_stays_in_the_box() -> None:
    curve = valley()
    ball = Ball(curve, 5).set_path([5, -40])
    finish(ball.aim())
    assert ball.value == 5
    assert ball.trail.get_left()[0] == pytest.approx(curve.axes.point(-1, 0)[0])


def test_a_ball_stays_on_land_that_bends_and_zooms() -> None:
    curve = valley()
    ball = Ball(curve, 2)
    finish(curve.reshape_to(np.exp))
    finish(curve.zoom_to((0, 3), (0, 10)))
    assert ball.slope == pytest.approx(np.exp(2))
    assert ball.dot.get_center() == pytest.approx(curve.axes.point(2, np.exp(2)))
    assert colours_at(curve, curve.axes.point([1], [np.e])) == near([THEME.cost])


def test_fog_hides_all_but_its_clearing_until_it_lifts() -> None:
    fog = Fog(radius=2).clear_around(3 * LEFT)
    picture = Group(Square(12).set_fill(THEME.text, 1), fog)
    clear, hidden = colours_at(picture, [3 * LEFT, 3 * RIGHT])
    assert clear == near(THEME.text)
    assert hidden.max() < 0.35
    finish(fog.lift())
    assert colours_at(picture, [3 * RIGHT]) == near([THEME.text])


def test_wrong_shapes_are_named() -> None:
    with pytest.raises(ValueError, match="span"):
        Knob(0, (1, 0))
    with pytest.raises(ValueError, match="equally long"):
        LineFit(NumberedAxes((0, 1), (0, 1)), [1, 2], [1])
    with pytest.raises(ValueError, match="list of positions"):
        Ball(valley(), 0).set_path([[1, 2]])
