"""What each colour means in this film.

Blue is a pedestrian and orange is anything else. Yellow is a rule or a model: its knobs, its predictions,
the car that it drives. Green is a right answer, pink is a mistake, and a white point is one not seen before.
"""

import numpy as np

from cuecast.visuals import THEME

CYCLIST = "#c9a7ff"
"""The third class, where walkers and cars are not the only two."""

RED, AMBER, GREEN = "#f0413c", "#ffb000", "#2fc24f"
"""The colours of signs, signals and the sun, kept apart from the colours that carry a meaning."""


def class_colour(pedestrian: bool | np.bool_) -> str:
    return THEME.positive if pedestrian else THEME.negative
