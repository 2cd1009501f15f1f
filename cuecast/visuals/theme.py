"""The project's colours, the stage's measures, and the functions from value to colour."""

from pathlib import Path

import numpy as np
from manim import config
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats, Paint, rgba
from cuecast.settings import SUBTITLE_BAND, load_settings

THEME = load_settings(Path(config.input_file or ".")).theme

PIXEL: float = config.frame_height / 1080
"""One pixel of a 1080p frame, in Manim's units."""

STAGE_TOP: float = config.frame_height / 2 - 0.35
STAGE_BOTTOM: float = config.frame_height * (SUBTITLE_BAND - 0.5) + 0.1
STAGE_RIGHT: float = config.frame_width / 2 - 0.5
STAGE_LEFT = -STAGE_RIGHT
STAGE_CENTRE: Floats = np.array([0, (STAGE_TOP + STAGE_BOTTOM) / 2, 0])


def mix(start: Paint, end: Paint, share: ArrayLike) -> Floats:
    """RGBA colours that lie `share` (0 to 1, any shape) of the way from `start` to `end`."""
    one, other, shares = rgba(start), rgba(end), np.clip(share, 0.0, 1.0)
    if one.ndim == other.ndim == 1:  # For a whole image, a product of matrices is several times quicker.
        weights = np.stack([np.ones(shares.size), shares.ravel()]).T
        return np.reshape(weights @ np.array([one, other - one]), (*shares.shape, 4))
    mixed: Floats = one + (other - one) * shares[..., None]
    return mixed


def translucent(paint: Paint, opacity: ArrayLike) -> Floats:
    """RGBA colours with the given opacities."""
    return mix(rgba(paint) * (1, 1, 1, 0), paint, opacity)


def brightness_colour(values: ArrayLike) -> Floats:
    """From the ground's colour at 0 to the text's at 1: pixels and activations."""
    return mix(THEME.background, THEME.text, values)


def sign_colour(values: ArrayLike) -> Floats:
    """The positive or the negative colour, at full strength."""
    return mix(THEME.negative, THEME.positive, np.greater_equal(values, 0))


def signed_colour(values: ArrayLike) -> Floats:
    """From the negative colour at −1, through the ground's at 0, to the positive at 1."""
    return mix(THEME.background, sign_colour(values), np.abs(values))
