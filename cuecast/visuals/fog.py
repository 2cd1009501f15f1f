"""`Fog`: mist over the stage, with one clearing."""

from typing import Any, Self

import numpy as np
from manim import config
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Raster
from cuecast.visuals.control import Steer
from cuecast.visuals.theme import STAGE_BOTTOM, THEME, mix

_ROWS = 72


class Fog(Raster):
    """Hides all that lies behind it, except within about `radius` of `centre`."""

    def __init__(self, centre: ArrayLike = (0, 0, 0), radius: float = 1.3) -> None:
        columns = round(_ROWS * config.frame_width / config.frame_height)
        x, y = np.meshgrid(np.linspace(-0.5, 0.5, columns), np.linspace(0.5, -0.5, _ROWS))
        self._places = np.stack([x * config.frame_width, y * config.frame_height], -1)
        random = np.random.default_rng(4)
        waves = random.normal(size=(2, 40)) * [[0.6], [1.3]]
        self._billows = np.sin(self._places @ waves + random.uniform(0, 2 * np.pi, 40)).sum(-1) / 10
        # The mist thins to the ground's colour at the frame's edges, and above the subtitles.
        inside = np.cos(np.pi * x) * _ramp((self._places[..., 1] - STAGE_BOTTOM + 0.6) / 2.5)
        mist = mix(THEME.background, THEME.faint, (0.5 + 0.3 * self._billows) * inside)
        super().__init__(mist, config.frame_height, smooth=True)
        self.radius = radius
        self.clear_around(centre)

    def clear_around(self, centre: ArrayLike) -> Self:
        """Move the clearing."""
        self.clearing = np.array(centre, dtype=float)
        distance = np.linalg.norm(self._places - self.clearing[:2], axis=-1) / self.radius
        self.pixels = self.pixels.copy()
        self.pixels[..., 3] = _ramp((distance + 0.1 * self._billows - 0.45) / 0.8)
        return self

    def close_in(self, **kwargs: Any) -> Steer:
        """Roll in from beyond the frame. Add the fog first."""
        return self._roll(2.5 * config.frame_width, self.radius, **kwargs)

    def lift(self, **kwargs: Any) -> Steer:
        """Widen the clearing until no fog is left."""
        return self._roll(self.radius, 2.5 * config.frame_width, **kwargs)

    def _roll(self, start: float, end: float, **kwargs: Any) -> Steer:
        def show(power: float) -> None:
            self.radius = np.exp(power)
            self.clear_around(self.clearing)

        show(np.log(start))
        return Steer(show, np.log(start), np.log(end), **{"run_time": 2, **kwargs})


def _ramp(share: Any) -> Any:
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)
