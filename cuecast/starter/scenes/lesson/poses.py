"""Pictures that two scenes share, so that one opens where the last one closed."""

from manim import Circle

from cuecast.visuals import STAGE_CENTRE, THEME


def disc() -> Circle:
    return Circle(2, color=THEME.positive, fill_opacity=0.25).move_to(STAGE_CENTRE)
