"""The theme, and mobjects that draw a creator's own data."""

import cuecast.drawing.stock  # noqa: F401
from cuecast.drawing.bulk import Mesh, Raster
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.motion import Drive, Grow, Morph, Pulse, staggered
from cuecast.visuals.text import Formula, Label
from cuecast.visuals.theme import (
    PIXEL,
    STAGE_BOTTOM,
    STAGE_CENTRE,
    STAGE_LEFT,
    STAGE_RIGHT,
    STAGE_TOP,
    THEME,
    brightness_colour,
    mix,
    sign_colour,
    signed_colour,
    translucent,
)

__all__ = [
    "PIXEL",
    "STAGE_BOTTOM",
    "STAGE_CENTRE",
    "STAGE_LEFT",
    "STAGE_RIGHT",
    "STAGE_TOP",
    "THEME",
    "Crowd",
    "Drive",
    "Formula",
    "Grow",
    "Label",
    "Mesh",
    "Morph",
    "Pulse",
    "Raster",
    "brightness_colour",
    "mix",
    "sign_colour",
    "signed_colour",
    "staggered",
    "translucent",
]
