"""A small live example of each kind of learning, with a picture of its `problem` and one of it `solved`."""

import numpy as np
from data import LINE, READINGS, TIMES
from figures import figure
from manim import DashedLine, VGroup, rotation_about_z
from marks import ring
from numpy.typing import NDArray
from palette import CYCLIST
from shapes import Floats, block, painted

from cuecast.ml import Attempt, blobs, class_centres, k_means, learn_to_drive, nearest, oddest
from cuecast.visuals import THEME, Crowd, Label, NumberedAxes, translucent

CLASSES = {"walker": THEME.positive, "cyclist": CYCLIST, "car": THEME.negative}


def plain_axes(x_title: str, y_title: str) -> NumberedAxes:
    axes = NumberedAxes(
        (0, 10), (0, 4.3), 10, 4.3, x_title=x_title, y_title=y_title, x_ticks=(), y_ticks=(), size=34
    )
    return axes.shift((0, 0.2, 0))


class Regression:
    name = "regression"
    now, later = TIMES[-1], TIMES[-1] + 3

    def __init__(self) -> None:
        self.axes = axes = NumberedAxes((0, 8.5), (0, 80), 8, 4.1, x_title="time (s)", y_title="position (m)")
        axes.shift((-1.3, 0.4, 0))
        lane = painted([block(1, 3.3, -1.95, 4.5, 2.55)], THEME.panel)
        edges = (
            DashedLine((x, -1.9, 0), (x, 2.5, 0), dash_length=0.2, color=THEME.faint) for x in (3.4, 4.4)
        )
        self.road = VGroup(lane, *edges)
        self.dots = Crowd.dots(axes.point(READINGS.x, READINGS.y), 0.08, fill=THEME.truth, width=0)
        self.line = axes.plot(LINE, (0, self.later), THEME.highlight, samples=2)
        self.car, self.forecast = self.car_at(self.now, THEME.truth), self.car_at(self.later, THEME.highlight)
        self.link = DashedLine(self.line.get_end(), self.forecast.get_left(), color=THEME.highlight)
        self.problem = VGroup(axes.lines, self.road, self.dots, self.car)
        self.solved = VGroup(*self.problem, self.line, self.link, self.forecast)

    def measure_until(self, time: float) -> None:
        """Stand the car where it was at `time`, with the readings taken by then."""
        self.car.set_y(self.axes.point(0, LINE(time))[1])
        self.dots.paint(translucent(THEME.truth, np.clip(1 + 5 * (time - READINGS.x), 0, 1)))

    def car_at(self, time: float, colour: str) -> Crowd:
        car = figure("car from above", scale=0.22, colour=colour).rotate(np.pi / 2)
        return car.move_to((self.road.get_x(), self.axes.point(0, LINE(time))[1], 0))


class Classification:
    name = "classification"

    def __init__(self) -> None:
        self.axes = axes = plain_axes("speed", "size")
        points, self.labels = blobs([(1.5, 0.9), (4.6, 1.5), (8, 3.1)], (0.5, 0.3), 16, seed=2)
        self.spots = axes.point(*points.T)
        places = zip(CLASSES.items(), (-3.5, -0.7, 3.1), (-0.35, 0.35, -0.8), strict=True)
        self.figures = {kind: figure(kind, x, y, 0.7, colour) for (kind, colour), x, y in places}
        new, centres = np.array([5.9, 0.7]), class_centres(points, self.labels)
        answer = int(nearest(new, centres))
        self.answer = list(CLASSES)[answer]
        self.new, self.nearest_centre = axes.point(*new), axes.point(*centres[answer])
        self.labelled = self.dots(len(CLASSES))
        self.problem = VGroup(axes.lines, self.labelled, *self.figures.values())
        self.solved = VGroup(*self.problem, ring(self.new, CLASSES[self.answer]))

    def dots(self, named: int) -> Crowd:
        """The examples, with the first `named` classes in their colours."""
        dots = Crowd.dots(self.spots, 0.08, fill=THEME.muted, width=0)
        for label, colour in enumerate(list(CLASSES.values())[:named]):
            dots.paint(colour, where=self.labels == label)
        return dots


class Clustering:
    """The trips have no labels, so they stay grey. Spokes show which centre each belongs to."""

    name = "unsupervised learning"

    def __init__(self) -> None:
        self.axes = axes = plain_axes("length of trip", "speed")
        trips, _ = blobs([(1.7, 1), (4.3, 2.7), (8.2, 3.3)], (0.55, 0.32), 26, seed=4)
        self.trips = np.vstack([trips, (8.4, 0.6)])
        self.rounds = k_means(self.trips, [(1, 3), (3, 3.6), (5.5, 1)])
        settled = self.rounds[-1]
        self.dots = Crowd.dots(axes.point(*self.trips.T), 0.07, fill=THEME.muted, width=0)
        self.odd = ring(self.dots.centres[oddest(self.trips, settled)], THEME.cost)
        self.problem = VGroup(axes.lines, self.dots)
        self.solved = VGroup(self.spokes(settled), *self.problem, self.hubs(settled), self.odd)

    def spokes(self, centres: Floats) -> Crowd:
        hubs = self.axes.point(*centres[nearest(self.trips, centres)].T)
        spokes = Crowd.lines(hubs, self.dots.centres, stroke=translucent(THEME.highlight, 0.45))
        return spokes.set_z_index(-1)

    def hubs(self, centres: Floats) -> Crowd:
        return Crowd.squares(self.axes.point(*centres.T), 0.24, fill=THEME.highlight, stroke=THEME.background)


class Reinforcement:
    name = "reinforcement learning"

    def __init__(self) -> None:
        blocked = np.zeros((3, 9), dtype=bool)
        blocked[[1, 2, 0, 1, 1, 2], [2, 2, 5, 5, 7, 7]] = True
        attempts = learn_to_drive(blocked, 40, seed=11)
        self.attempts = attempts[: [attempt.crashed for attempt in attempts].index(False) + 1]
        lines = (DashedLine((-6, y, 0), (6, y, 0), dash_length=0.3, color=THEME.muted) for y in (-0.2, 1))
        self.road = VGroup(painted([block(1, -6.1, -1.45, 6.1, 2.25)], THEME.panel), *lines).set_z_index(-1)
        lanes, steps = np.nonzero(blocked)
        places = self.point(steps, lanes)
        self.cones = VGroup(*(figure("cone", x, y - 0.38, 1.1, THEME.negative) for x, y, _ in places))
        self._body = figure("car from above", scale=0.32, colour=THEME.highlight).center()
        route = self.route(self.attempts[-1])
        self.car = self._body.copy().move_to(route[0])
        self.problem = VGroup(self.road, self.cones, self.car)
        self.solved = VGroup(
            self.road, self.cones, self.trail(self.attempts[-1]), self._body.copy().move_to(route[-1])
        )

    @staticmethod
    def point(steps: NDArray[np.number], lanes: NDArray[np.number]) -> Floats:
        return np.stack([-5.3 + 1.325 * steps, 1.6 - 1.2 * lanes, 0 * steps], -1)

    def prizes(self) -> list[Label]:
        """The point that each step can earn, above the road."""
        steps = np.arange(1, len(self.attempts[-1].lanes))
        return [Label("+1", 36, THEME.truth).move_to((x, 2.52, 0)) for x, *_ in self.point(steps, 0 * steps)]

    def route(self, attempt: Attempt) -> Floats:
        """An attempt's path, eased from lane to lane. A crash stops at the obstacle's edge."""
        steps = np.linspace(0, len(attempt.lanes) - 1 - 0.45 * attempt.crashed, 80)
        eased = np.floor(steps) + (1 - np.cos(np.pi * (steps % 1))) / 2
        return self.point(steps, np.interp(eased, range(len(attempt.lanes)), attempt.lanes))

    def trail(self, attempt: Attempt) -> Crowd:
        colour, width = (THEME.cost, 3) if attempt.crashed else (THEME.truth, 5)
        return Crowd.polylines([self.route(attempt)], stroke=colour, width=width)

    def put_car(self, route: Floats, share: float) -> None:
        """Stand the car `share` of the way along a route, turned part of the way towards its heading."""
        run_x, run_y, _ = np.gradient(route, axis=0).T
        stops = np.linspace(0, 1, len(route))
        *place, heading = (np.interp(share, stops, values) for values in (*route.T, np.arctan2(run_y, run_x)))
        self.car.points = self._body.points @ rotation_about_z(0.6 * heading).T + place
