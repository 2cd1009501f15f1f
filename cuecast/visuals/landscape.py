"""`Landscape`: a shaded surface in perspective that lives in an ordinary flat scene."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np
from manim import CapStyleType, LineJointType, VMobject
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats, Mesh, Paint, rgba, straight_curves
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.motion import Drive, gliding
from cuecast.visuals.readout import Guide
from cuecast.visuals.relief import Relief, segments
from cuecast.visuals.theme import THEME, mix
from cuecast.visuals.visual import Visual

_DISTANCE = 7.0
"""From the eye to the middle of the floor, whose sides run from −1 to 1."""
_LIGHT = np.array([0.45, 0.7, 0.55]) / np.linalg.norm([0.45, 0.7, 0.55])
"""To the right of the viewer, above, and towards the viewer."""
_BALL = 0.042


def shaded_ball(centre: ArrayLike, radius: float, color: Paint = THEME.highlight) -> Crowd:
    """A ball, as discs that shrink and brighten towards the light."""
    t = np.linspace(0, 1, 12)
    shades = mix(mix(THEME.background, color, 0.55 + 1.1 * t), THEME.text, 2 * t - 1.1)
    centres = np.asarray(centre) + np.outer(t, (0.3, 0.38, 0)) * radius
    return Crowd.dots(centres, radius * (1 - 0.88 * t), fill=shades)


class Landscape(Visual):
    """The graph of a function of two numbers, or of a grid of heights with a row for each y.

    The parts are `floor`, `surface`, `contours`, `rim`, `trail` and `ball`. `side` is the floor's size in the
    scene, and `relief` the highest point's height as a share of that. Angles are in degrees.
    """

    def __init__(
        self,
        heights: Callable[[float, float], float] | ArrayLike,
        x_range: Sequence[float] = (-1, 1),
        y_range: Sequence[float] = (-1, 1),
        *,
        side: float = 6,
        relief: float = 0.35,
        turn: float = 30,
        tilt: float = 28,
        resolution: int = 49,
        levels: int = 16,
    ) -> None:
        super().__init__()
        self._middle, self._half = np.mean([x_range, y_range], 1), np.diff([x_range, y_range])[:, 0] / 2
        if not (self._half > 0).all():
            raise ValueError(f"Each range must be (low, high), not {x_range!r} and {y_range!r}")
        if callable(heights):
            xs, ys = (np.linspace(low, high, resolution) for low, high in (x_range, y_range))
            heights = [[heights(x, y) for x in xs] for y in ys]
        values = np.asarray(heights, dtype=float)
        if values.ndim != 2 or min(values.shape) < 2 or not np.isfinite(values).all():
            raise ValueError(f"heights must be finite, in a grid of 2 × 2 or more, not of {values.shape}")
        shares = (values - values.min()) / (np.ptp(values) or 1)
        self._top = 2 * relief
        self._land = Relief(0.04 + shares * self._top)
        self._colours = _height_colour(shares.ravel())
        self._contours = self._land.contours(0.04 + np.linspace(0.015, 0.985, levels) * self._top)
        self._path, self._travelled = np.zeros((0, 2)), 0.0
        self._guide = Guide([(0, 0, 0), (side / 2, 0, 0)])
        self.floor = VMobject(stroke_color=THEME.faint, stroke_width=1.4)
        self.surface = Mesh(self._land.vertices, self._colours, self._land.triangles)
        self.contours = VMobject(stroke_color=THEME.text, stroke_width=0.72, stroke_opacity=0.45)
        self.rim = VMobject(stroke_color=THEME.muted, stroke_width=2, joint_type=LineJointType.ROUND)
        self.trail = VMobject(
            stroke_color=THEME.highlight,
            stroke_width=side * 0.8,
            joint_type=LineJointType.ROUND,
            cap_style=CapStyleType.ROUND,
        )
        self.ball = shaded_ball((0, 0, 0), 1)
        self._unit_ball = self.ball.points + np.array([0, 0.6, 0])
        self.add(self._guide, self.floor, self.surface, self.contours, self.rim, self.trail, self.ball)
        self.turn, self.tilt, self.rise = turn, tilt, 1.0
        self.set_view()

    def set_view(
        self, turn: float | None = None, tilt: float | None = None, rise: float | None = None
    ) -> Self:
        """Look from `turn` around and `tilt` above the floor. `rise` runs from 0, flat, to 1."""
        self.turn = self.turn if turn is None else turn
        self.tilt = self.tilt if tilt is None else tilt
        self.rise = self.rise if rise is None else rise
        land, camera = self._land, self._camera
        self.surface.points = self._project(land.vertices)
        # Over a grid, distance along the floor alone says which triangle may hide which.
        away = np.hypot(*(land.vertices.T[:2] - _DISTANCE * camera[2, :2, None]))
        order = np.argsort(away.take(land.triangles) @ -np.ones(3))
        self.surface.triangles = land.triangles.take(order, axis=0)
        self.surface.fill_rgbas[:, :3] = _lit(self._colours, land.normals(self.rise) @ camera.T)
        ticks = np.linspace(-1, 1, 11)
        lines = np.array([[(t, -1, 0), (t, 1, 0)] for t in ticks])
        self.floor.points = self._curves(np.concatenate([lines, lines[..., [1, 0, 2]]]))
        self.contours.points = self._curves(self._visible(self._contours))
        self.rim.points = self._curves(self._visible(land.rim()))
        return self.set_travelled(self._travelled)

    def place(self, centre: ArrayLike, side: float) -> Self:
        """Put the middle of the floor at `centre`, whatever the view, and give the floor this size."""
        origin = self._guide.points[0].copy()
        self.trail.set_stroke(width=0.8 * side)
        return self.scale(side / 2 / self._scale, about_point=origin).shift(np.asarray(centre) - origin)

    def orbit(self, turn: float, tilt: float | None = None, **kwargs: Any) -> Drive:
        """Move the eye to other angles."""
        end = np.array([turn] if tilt is None else [turn, tilt])
        show = gliding(
            lambda: np.array([self.turn, self.tilt][: len(end)]), end, lambda to: self.set_view(*to)
        )
        return Drive(self, show, **kwargs)

    def point(self, x: ArrayLike, y: ArrayLike, on_floor: bool = False) -> Floats:
        """Where the surface above (x, y), or the floor below it, lies in the scene now."""
        places = (np.stack(np.broadcast_arrays(x, y), -1) - self._middle) / self._half
        return self._project(self._land.lift(places) * (1, 1, not on_floor))

    def steepest_path(self, start: ArrayLike, steps: int = 200, step_size: float = 0.02) -> Floats:
        """Gradient descent on the surface as it is drawn: a row of (x, y) for the start and each step."""
        places = [(np.asarray(start) - self._middle) / self._half]
        for _ in range(steps):
            places.append((places[-1] + step_size * self._land.downhill(places[-1])).clip(-1, 1))
        return np.asarray(np.array(places) * self._half + self._middle)

    def set_path(self, path: ArrayLike, travelled: float = 0) -> Self:
        """Give the ball its way, as a row of (x, y) for each stop."""
        stops = np.asarray(path, dtype=float)
        if stops.ndim != 2 or stops.shape[1] != 2 or not len(stops):
            raise ValueError(f"path must have a row of (x, y) for each stop, not the shape {stops.shape}")
        self._path = (stops - self._middle) / self._half
        return self.set_travelled(travelled)

    def set_travelled(self, share: float) -> Self:
        """Put the ball `share` (0 to 1) of the way through its stops, with the trail behind it."""
        self._travelled = share
        if not (count := len(self._path)):
            self.ball.points = np.tile(self._guide.points[0], (len(self.ball.points), 1))
            return self
        # Long steps are cut up, so that the trail hugs the ground.
        stops = np.append(np.arange(0, share * (count - 1), min(count / 150, 1)), share * (count - 1))
        way = self._land.lift(np.stack([np.interp(stops, np.arange(count), v) for v in self._path.T], -1))
        self.trail.points = self._curves(self._visible(segments(way)))
        self.ball.points = self._project(way[-1]) + self._unit_ball * _BALL * self._scale
        return self

    def descend(self, path: ArrayLike, **kwargs: Any) -> Drive:
        """Roll the ball along `path`, such as a `steepest_path` or your own optimiser's."""
        return Drive(self, self.set_path(path).set_travelled, **{"run_time": 3, **kwargs})

    @property
    def _scale(self) -> float:
        return float(np.linalg.norm(self._guide.points[-1] - self._guide.points[0]))

    @property
    def _camera(self) -> Floats:
        """The viewer's right, up and backward directions, as rows."""
        turn, tilt = np.exp(1j * np.radians([self.turn, self.tilt])).tolist()
        right = (turn.real, turn.imag, 0)
        up = (-turn.imag * tilt.imag, turn.real * tilt.imag, tilt.real)
        back = (turn.imag * tilt.real, -turn.real * tilt.real, tilt.imag)
        return np.array([right, up, back])

    def _project(self, points: Floats) -> Floats:
        # NumPy is quicker along three long rows than along many short ones.
        seen = self._camera * (1, 1, self.rise) @ points.reshape(-1, 3).T
        seen[:2] *= self._scale * _DISTANCE / (_DISTANCE - seen[2])
        seen[2] = 0
        return np.ascontiguousarray((seen + self._guide.points[0, :, None]).T).reshape(points.shape)

    def _visible(self, sides: Floats) -> Floats:
        eye = _DISTANCE * self._camera[2] / (1, 1, max(self.rise, 1e-6))
        return np.asarray(sides[self._land.seen((sides[:, 0] + sides[:, 1]) / 2, eye)])

    def _curves(self, sides: Floats) -> Floats:
        return straight_curves(self._project(sides)).reshape(-1, 3)


def _height_colour(shares: Floats) -> Floats:
    """From the truth's colour in the valleys, through a dusk of both, to the cost's on the peaks."""
    dusk = mix(THEME.panel, mix(THEME.positive, THEME.cost, 0.25), 0.6)
    return mix(mix(THEME.truth, dusk, shares / 0.35), THEME.cost, (shares - 0.35) / 0.55)


def _lit(colours: Floats, normals: Floats) -> Floats:
    """Blinn–Phong shading, for normals in the viewer's own axes."""
    halfway = (_LIGHT + np.array([0, 0, 1])) / np.linalg.norm(_LIGHT + np.array([0, 0, 1]))
    diffuse = (normals @ _LIGHT).clip(0, 1)[:, None]
    gloss = (normals @ halfway).clip(0, 1)[:, None] ** 30
    shaded = colours * (0.2 + 0.78 * diffuse**1.5) + 0.16 * gloss * rgba(THEME.text)
    return np.asarray(shaded[:, :3].clip(0, 1))
