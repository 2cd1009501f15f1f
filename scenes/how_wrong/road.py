"""The opening picture: a cyclist, and a road that can stand up to become an axis."""

import numpy as np
from manim import DOWN, LEFT, ORIGIN, RIGHT, UP, CapStyleType, Line, LineJointType, VGroup, rotate_vector
from numpy.typing import ArrayLike, NDArray

from cuecast.visuals import THEME, Crowd, Label, NumberedAxes

Floats = NDArray[np.float64]

START, KILOMETRE = np.array([-5.5, -0.5, 0]), 2.2
WHEEL = 0.42

# The bicycle's joints and the rider's, from the ground between the wheels.
REAR, FRONT, CRANK = (-0.66, WHEEL), (0.66, WHEEL), (-0.1, 0.38)
SEAT, STEM, GRIP = (-0.3, 1.0), (0.44, 1.02), (0.52, 1.2)
HIP, SHOULDER, ELBOW, HEAD = (-0.34, 1.2), (0.1, 1.76), (0.24, 1.42), (0.26, 2.02)
LIMB = 0.52


class Road(VGroup):
    """A line marked in kilometres."""

    def __init__(self, axes: NumberedAxes) -> None:
        self.axes = axes
        self.numbers = axes.y_numbers.copy()
        self.marks = Crowd.lines([ORIGIN], [ORIGIN])
        self.unit = Label("km", 30, THEME.muted).move_to(START + 5.17 * KILOMETRE * RIGHT + 0.33 * DOWN)
        self.verge = Line(START + 2 * LEFT, START + 13 * RIGHT).set_stroke(THEME.faint, 3)
        super().__init__(self.marks, self.numbers)
        self.stand_up(0)

    def point(self, kilometres: ArrayLike, upright: float = 0) -> Floats:
        # It shortens sooner than it turns, or its far end would leave the frame.
        unit = self.axes.units[1, 1] + (KILOMETRE - self.axes.units[1, 1]) * (1 - upright) ** 3
        start = START + (self.axes.point(0, 0) - START) * upright
        points: Floats = start + np.multiply.outer(
            kilometres, unit * rotate_vector(RIGHT, upright * np.pi / 2)
        )
        return points

    def stand_up(self, upright: float) -> None:
        """Swing from lying flat, at 0, to the place of the y axis, at 1."""
        posts = self.point(self.axes.y_ticks, upright)
        outwards = rotate_vector(DOWN, -upright * np.pi / 2)
        tips = [posts[-1], *(posts + 0.08 * outwards)]
        marks = Crowd.lines([posts[0], *posts], tips, stroke=THEME.muted, width=4 - 2 * upright)
        self.marks.blend(marks, marks, 1)
        for number, post, home in zip(self.numbers, posts, self.axes.y_numbers, strict=True):
            beside = (self.axes.point(0, 0)[0] - home.get_x()) * LEFT
            number.move_to(post + beside * upright + 0.33 * (1 - upright) * DOWN)


class Cyclist(VGroup):
    """A rider whose wheels and pedals turn with the ground that she covers."""

    def __init__(self) -> None:
        super().__init__(*_cyclist(ORIGIN))
        for part in self:
            part.joint_type, part.cap_style = LineJointType.ROUND, CapStyleType.ROUND

    def ride_to(self, ground: Floats) -> None:
        for part, now in zip(self, _cyclist(ground), strict=True):
            part.points = now.points


def _cyclist(ground: Floats) -> list[Crowd]:
    turn = -ground[0] / WHEEL
    hubs = np.repeat([REAR, FRONT], 6, axis=0)
    spokes = hubs + WHEEL * _rays(turn + np.arange(12) * np.pi / 3)
    near, far = (_leg(pedal) for pedal in CRANK + 0.17 * _rays(turn / 2 + np.array([0, np.pi])))
    frame = [SEAT, CRANK, REAR, SEAT, STEM, CRANK, STEM, FRONT, STEM, GRIP]
    parts = [
        Crowd.polylines([far], stroke=THEME.muted, width=10),
        Crowd.lines(hubs, spokes, stroke=THEME.faint),
        Crowd.dots([REAR, FRONT], WHEEL, stroke=THEME.muted, width=5),
        Crowd.polylines([frame], stroke=THEME.truth, width=6),
        Crowd.polylines([near, np.array([SHOULDER, ELBOW, GRIP])], stroke=THEME.text, width=[11, 8]),
        Crowd.lines([HIP], [SHOULDER], stroke=THEME.text, width=19),
        Crowd.dots([HEAD], 0.16, fill=THEME.text),
    ]
    return [part.shift(ground + 0.03 * UP) for part in parts]


def _rays(angles: Floats) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], -1)


def _leg(pedal: Floats) -> Floats:
    """Hip, knee and foot. The knee bends forwards as far as the two limbs' length demands."""
    reach = pedal - HIP
    length = np.linalg.norm(reach)
    bend = np.sqrt(LIMB**2 - length**2 / 4) * np.array([-reach[1], reach[0]]) / length
    return np.array([HIP, HIP + reach / 2 + bend, pedal])
