"""`Knob`: a dial for one setting."""

from collections.abc import Sequence

import numpy as np
from manim import DOWN, CapStyleType, Circle, ManimColor, VMobject

from cuecast.drawing.bulk import Floats
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.control import Control
from cuecast.visuals.readout import Readout
from cuecast.visuals.text import Label
from cuecast.visuals.theme import PIXEL, THEME, mix

_SWEEP = 1.5 * np.pi
_TICKS = np.linspace(0, 1, 23)


class Knob(Control):
    """A dial that turns through `span`. Its parts are `face`, `ticks`, `pointer`, `readout` and `label`.

    `drives(...)` ties other things to it, and `go_to(value)` turns it. `decimals=None` hides its number.
    """

    def __init__(
        self,
        value: float,
        span: Sequence[float] = (0, 1),
        name: str = "",
        *,
        radius: float = 0.7,
        decimals: int | None = 2,
        size: float = 36,
        color: ManimColor | str = THEME.highlight,
    ) -> None:
        super().__init__(value)
        if len(span) != 2 or not span[0] < span[1]:
            raise ValueError(f"span must be (low, high) with low below high, not {span!r}")
        self.span, self._lit = (span[0], span[1]), color
        self.face = Circle(0.74 * radius).set_fill(THEME.panel, 1).set_stroke(THEME.muted, 1 + 2 * radius)
        rays = _direction(_TICKS) * radius
        self.ticks = Crowd.lines(0.87 * rays, rays, stroke=THEME.faint, width=1 + 3 * radius)
        self.pointer = VMobject(color=color, stroke_width=2 + 7 * radius, cap_style=CapStyleType.ROUND)
        em = size * PIXEL
        self.readout = Readout(value, decimals=decimals or 0, size=1.2 * size, color=color, align="centre")
        self.readout.move_to((radius + 0.55 * em) * DOWN)
        self.label = Label(name, size, THEME.muted)
        self.label.set_origin((radius + (0.9 if decimals is None else 2.3) * em) * DOWN)
        self.add(self.face, self.ticks, self.pointer, self.label)
        if decimals is not None:
            self.add(self.readout)
        self.redraw()

    def redraw(self) -> None:
        share = np.interp(self.value, self.span, (0, 1))
        centre, reach = self.face.get_center(), _direction(share) * self.face.width / 2
        self.pointer.set_points_as_corners([centre + 0.25 * reach, centre + 0.8 * reach])
        lit = (share - _TICKS) / _TICKS[1] + 1
        self.ticks.stroke_rgbas[:, :3] = mix(THEME.faint, self._lit, lit)[:, :3]
        self.readout.set_value(self.value)


def _direction(share: Floats | float) -> Floats:
    """Where the pointer aims at each `share` of its sweep."""
    angle = (np.asarray(share) - 0.5) * _SWEEP
    return np.stack([np.sin(angle), np.cos(angle), np.zeros_like(angle)], -1)
