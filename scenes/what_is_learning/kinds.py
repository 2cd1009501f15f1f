"""A small live example of each kind of learning. Each fills the stage, or shrinks into a tile."""

import numpy as np
from data import LINE, READINGS, TIMES
from figures import Floats, block, figure, painted
from manim import DashedLine, RoundedRectangle, VGroup
from numpy.typing import NDArray

from cuecast.ml import blobs, class_centres, k_means, learn_to_drive, nearest, oddest
from cuecast.visuals import THEME, Crowd, NumberedAxes, mix

GROUPS = THEME.positive, THEME.negative, THEME.truth
TILES = np.array([(-3.25, 2.1, 0), (3.25, 2.1, 0), (-3.25, -1.05, 0), (3.25, -1.05, 0)])


def plain_axes(x_title: str, y_title: str) -> NumberedAxes:
    axes = NumberedAxes(
        (0, 10), (0, 4.3), 10, 4.3, x_title=x_title, y_title=y_title, x_ticks=(), y_ticks=(), size=34
    )
    return axes.shift((0, 0.2, 0))


def group_colours(groups: NDArray[np.intp]) -> Floats:
    return np.array([mix(colour, colour, 0) for colour in GROUPS])[groups]


class Regression:
    def __init__(self) -> None:
        self.axes = axes = NumberedAxes((0, 8.5), (0, 80), 8, 4.1, x_title="time (s)", y_title="position (m)")
        axes.shift((-1.3, 0.4, 0))
        self.now, self.later = TIMES[-1], TIMES[-1] + 3
        self.position = LINE(self.later)
        lane = painted([block(1, 3.3, -1.95, 4.5, 2.55)], THEME.panel)
        edges = (
            DashedLine((x, -1.9, 0), (x, 2.5, 0), dash_length=0.2, color=THEME.faint) for x in (3.4, 4.4)
        )
        self.road = VGroup(lane, *edges)
        self.dots = Crowd.dots(axes.point(READINGS.x, READINGS.y), 0.08, fill=THEME.truth, width=0)
        self.line = axes.plot(LINE, (0, self.later), THEME.highlight, samples=2)
        self.car, self.forecast = self.car_at(self.now, THEME.truth), self.car_at(self.later, THEME.highlight)
        self.link = DashedLine(self.line.get_end(), self.forecast.get_left(), color=THEME.highlight)
        self.picture = VGroup(axes.lines, self.road, self.line, self.dots, self.car, self.link, self.forecast)

    def car_at(self, time: float, colour: str) -> Crowd:
        car = figure("car from above", scale=0.22, colour=colour).rotate(np.pi / 2)
        return car.move_to((3.9, self.axes.point(0, LINE(time))[1], 0))


class Classification:
    names = "walker", "cyclist", "car"

    def __init__(self) -> None:
        self.axes = axes = plain_axes("speed", "size")
        points, labels = blobs([(1.5, 0.9), (4.6, 1.5), (8, 3.1)], (0.5, 0.3), 16, seed=2)
        self.centres = class_centres(points, labels)
        spots = axes.point(*points.T)
        places = zip(self.names, (-3.5, -0.7, 3.1), (-0.35, 0.35, -0.85), GROUPS, strict=True)
        self.groups = [
            VGroup(
                Crowd.dots(spots[labels == n], 0.08, fill=colour, width=0), figure(kind, x, y, 0.7, colour)
            )
            for n, (kind, x, y, colour) in enumerate(places)
        ]
        self.new = np.array([5.9, 0.9])
        self.answer = int(nearest(self.new, self.centres))
        self.picture = VGroup(axes.lines, *self.groups)


class Clustering:
    def __init__(self) -> None:
        self.axes = axes = plain_axes("length of trip", "speed")
        trips = blobs([(1.7, 1), (4.3, 2.7), (8.2, 3.3)], (0.55, 0.32), 26, seed=4)[0]
        self.trips = np.vstack([trips, (8.4, 0.6)])
        self.rounds = k_means(self.trips, [(1, 3), (3, 3.6), (5.5, 1)])
        self.odd = axes.point(*self.trips[oddest(self.trips, self.rounds[-1])])
        self.picture = VGroup(axes.lines, self.dots(self.rounds[-1]))

    def dots(self, centres: Floats | None = None) -> Crowd:
        fill = THEME.muted if centres is None else group_colours(nearest(self.trips, centres))
        return Crowd.dots(self.axes.point(*self.trips.T), 0.08, fill=fill, width=0)

    def marks(self, centres: Floats) -> Crowd:
        spots = self.axes.point(*centres.T)
        return Crowd.squares(spots, 0.26, fill=group_colours(np.arange(3)), stroke=THEME.text, width=3)


class Reinforcement:
    def __init__(self) -> None:
        blocked = np.zeros((3, 9), dtype=bool)
        blocked[[1, 2, 0, 1, 1, 2], [2, 2, 5, 5, 7, 7]] = True
        attempts = learn_to_drive(blocked, 40, seed=11)
        self.attempts = attempts[: [attempt.crashed for attempt in attempts].index(False) + 1]
        lines = (DashedLine((-6, y, 0), (6, y, 0), dash_length=0.3, color=THEME.muted) for y in (-0.2, 1))
        lanes, steps = np.nonzero(blocked)
        cones = (figure("cone", x, y - 0.38, 1.1, THEME.negative) for x, y, _ in self.point(steps, lanes))
        self.road = VGroup(painted([block(1, -6.1, -1.45, 6.1, 2.25)], THEME.panel), *lines, *cones)
        route = self.route(-1)
        trail = Crowd.polylines([route], stroke=THEME.truth, width=5)
        self.picture = VGroup(self.road, trail, self.car().move_to(route[-1]))

    @staticmethod
    def point(steps: NDArray[np.number], lanes: NDArray[np.number]) -> Floats:
        return np.stack([-5.3 + 1.325 * steps, 1.6 - 1.2 * lanes, 0 * steps], -1)

    @staticmethod
    def car() -> Crowd:
        return figure("car from above", scale=0.32, colour=THEME.positive)

    def route(self, number: int) -> Floats:
        """An attempt's path, eased from lane to lane. A crash stops at the obstacle's edge."""
        attempt = self.attempts[number]
        steps = np.linspace(0, len(attempt.lanes) - 1 - 0.45 * attempt.crashed, 80)
        eased = np.floor(steps) + (1 - np.cos(np.pi * (steps % 1))) / 2
        return self.point(steps, np.interp(eased, range(len(attempt.lanes)), attempt.lanes))


def overview() -> list[VGroup]:
    """Four tiles, each a frame and a picture."""
    tiles = []
    pictures = Regression().picture, Classification().picture, Clustering().picture, Reinforcement().picture
    for picture, centre in zip(pictures, TILES, strict=True):
        frame = RoundedRectangle(corner_radius=0.15, width=6.2, height=2.9).set_stroke(THEME.faint, 2)
        picture.scale(0.45).move_to(centre - (0, 0.28, 0))
        tiles.append(VGroup(frame.move_to(centre), picture))
    return tiles
