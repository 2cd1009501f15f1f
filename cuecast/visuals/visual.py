"""`Visual`: a group whose parts differ in opacity on purpose."""

from typing import Any, Self

import numpy as np
from manim import VGroup

_LEAST = 1e-4
"""An opacity that can't be seen, and from which the parts' own can be got back."""


class Visual(VGroup):
    """`set_opacity` dims it as a whole. Manim's would fill every outline and show every hidden part."""

    _fill_share = _stroke_share = 1.0

    def set_fill(self, color: Any = None, opacity: Any = None, family: bool = True) -> Self:
        if self._is_dimming(color, opacity, family):
            self._fill_share = self._dim("fill_rgbas", self._fill_share, opacity)
            return self
        return super().set_fill(color, opacity, family)

    def set_stroke(
        self,
        color: Any = None,
        width: Any = None,
        opacity: Any = None,
        background: Any = False,
        family: Any = True,
    ) -> Self:
        if width is None and not background and self._is_dimming(color, opacity, family):
            self._stroke_share = self._dim("stroke_rgbas", self._stroke_share, opacity)
            return self
        return super().set_stroke(color, width, opacity, background, family)

    def _is_dimming(self, color: Any, opacity: Any, family: bool) -> bool:
        return color is None and np.isscalar(opacity) and family and bool(self.submobjects)

    def _dim(self, coat: str, old: float, opacity: float) -> float:
        new = max(opacity, _LEAST)
        for member in self.get_family():
            colours = getattr(member, coat)
            colours[:, 3] = np.minimum(colours[:, 3] * new / old, 1)
        return new
