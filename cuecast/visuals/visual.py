"""`Visual`: a group whose parts differ in opacity on purpose."""

from typing import Any, Self

import numpy as np
from manim import VGroup

_LEAST = 1e-4
"""An opacity that can't be seen, and from which the parts' own can be got back."""


class Visual(VGroup):
    """`set_opacity` dims it as a whole. Manim's would fill every outline and show every hidden part."""

    def set_fill(self, color: Any = None, opacity: Any = None, family: bool = True) -> Self:
        if color is None and family and self._dim("fill_rgbas", opacity):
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
        if color is width is None and family and not background and self._dim("stroke_rgbas", opacity):
            return self
        return super().set_stroke(color, width, opacity, background, family)

    def _dim(self, coat: str, opacity: Any) -> bool:
        """Most parts are solid, so the middle one tells how far the whole is dimmed now."""
        if not isinstance(opacity, int | float):
            return False
        parts = [getattr(member, coat)[:, 3] for member in self.family_members_with_points()]
        levels = sorted(part.max() for part in parts if part.any())
        for part in parts if levels else ():
            np.minimum(part * max(opacity, _LEAST) / levels[len(levels) // 2], 1, out=part)
        return bool(levels)
