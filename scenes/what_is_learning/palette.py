"""What each colour means in this film.

Blue is a pedestrian and orange is anything else. Yellow is a rule or model, with its knobs and predictions.
Green is a right answer, pink is a mistake, and white is data that the model has not seen.
"""

import numpy as np

from cuecast.visuals import THEME

CYCLIST = "#c9a7ff"
RED, AMBER, GREEN = "#f0413c", "#ffb000", "#2fc24f"
"""The paint of signs and signals, kept apart from the colours that carry a meaning."""


def class_colour(pedestrian: bool | np.bool_) -> str:
    return THEME.positive if pedestrian else THEME.negative
