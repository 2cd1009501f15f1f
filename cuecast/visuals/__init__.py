"""The theme, and mobjects that draw a creator's own data."""

import cuecast.drawing.stock  # noqa: F401
from cuecast.drawing.bulk import Mesh, Raster
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.axes import NumberedAxes, round_ticks
from cuecast.visuals.ball import Ball
from cuecast.visuals.control import Control, Steer
from cuecast.visuals.cost import CostTable, TrainingCurve
from cuecast.visuals.cost_curve import CostCurve
from cuecast.visuals.flow import FlowDiagram
from cuecast.visuals.fog import Fog
from cuecast.visuals.knob import Knob
from cuecast.visuals.labelled_points import LabelledPoints
from cuecast.visuals.landscape import Landscape, shaded_ball
from cuecast.visuals.line_fit import LineFit, miss_squares
from cuecast.visuals.motion import Drive, Grow, Morph, Pulse, staggered
from cuecast.visuals.network import LayeredNetwork, links, neuron_colour, neurons
from cuecast.visuals.pixels import PixelGrid, WeightImages, enlarged
from cuecast.visuals.question import QuestionCard
from cuecast.visuals.readout import Readout, format_number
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
from cuecast.visuals.weighted_sum import WeightedSum

__all__ = [
    "PIXEL",
    "STAGE_BOTTOM",
    "STAGE_CENTRE",
    "STAGE_LEFT",
    "STAGE_RIGHT",
    "STAGE_TOP",
    "THEME",
    "Ball",
    "Control",
    "CostCurve",
    "CostTable",
    "Crowd",
    "Drive",
    "FlowDiagram",
    "Fog",
    "Formula",
    "Grow",
    "Knob",
    "Label",
    "LabelledPoints",
    "Landscape",
    "LayeredNetwork",
    "LineFit",
    "Mesh",
    "Morph",
    "NumberedAxes",
    "PixelGrid",
    "Pulse",
    "QuestionCard",
    "Raster",
    "Readout",
    "Steer",
    "TrainingCurve",
    "WeightImages",
    "WeightedSum",
    "brightness_colour",
    "enlarged",
    "format_number",
    "links",
    "miss_squares",
    "mix",
    "neuron_colour",
    "neurons",
    "round_ticks",
    "shaded_ball",
    "sign_colour",
    "signed_colour",
    "staggered",
    "translucent",
]
