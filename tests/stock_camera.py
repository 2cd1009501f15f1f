"""Drawing and animating visuals with Manim's own camera."""

from typing import Any

import numpy as np
import pytest
from manim import Animation, Camera, Mobject, Scene

from cuecast.drawing.bulk import rgba


def colours_at(mobject: Mobject, points: Any) -> Any:
    """The RGB colours, from 0 to 1, that the stock camera draws at points of the scene."""
    camera = Camera(pixel_width=960, pixel_height=540)
    camera.capture_mobject(mobject)
    scale = camera.pixel_width / camera.frame_width
    x, y = (np.asarray(points)[..., :2] * (scale, -scale) + (480, 270)).astype(int).T
    return camera.pixel_array[y, x, :3] / 255


def near(colours: Any) -> Any:
    return pytest.approx(rgba(colours)[..., :3], abs=0.06)


def finish(animation: Animation) -> None:
    animation._setup_scene(Scene())
    animation.begin()
    for alpha in (0.2, 0.5, 0.8):
        animation.interpolate(alpha)
    animation.finish()
