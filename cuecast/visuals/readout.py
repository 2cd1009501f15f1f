"""`Readout`: a number that changes without making the text around it hop."""

from functools import cache
from typing import Any, Literal, Self

import numpy as np
from manim import ManimColor, VGroup, VMobject

from cuecast.drawing.bulk import Floats
from cuecast.visuals.motion import Drive, gliding
from cuecast.visuals.text import Label, glyph_span
from cuecast.visuals.theme import PIXEL, THEME

_GAP = 0.3
"""The space on either side of the number, in ems."""


def format_number(value: float, decimals: int = 0, signed: bool = False, separators: bool = True) -> str:
    """A number with a true minus sign and thousands separators. With `signed`, a plus shows too."""
    # A whole number of any length keeps every digit, which a float would not.
    style = "," if isinstance(value, int) and not decimals else f"z,.{decimals}f"
    return format(value, "+" * signed + (style if separators else style.replace(",", ""))).replace("-", "−")


class Guide(VMobject):
    """Unseen points that are moved, scaled and turned with their group, and so say where it is."""

    def __init__(self, corners: Any) -> None:
        super().__init__(stroke_width=0)
        self.set_points_as_corners(corners)

    def set_stroke(self, *args: Any, **kwargs: Any) -> Self:
        for background in (False, True):
            super().set_stroke(THEME.background, 0, 0, background)
        return self

    def set_fill(self, *args: Any, **kwargs: Any) -> Self:
        return super().set_fill(THEME.background, opacity=0)


class _Digits(Label):
    """A number that keeps its glyph mobjects, since an animation under way can't take on or lose any."""

    def rewrite(self, text: str, outlines: list[Floats], size: float) -> None:
        """Glyphs that are not needed shrink to nothing, and the last one takes all that are left over."""
        last = len(self.submobjects) - 1
        outlines = outlines + [np.tile(outlines[-1][0], (4, 1))] * (last + 1 - len(outlines))
        for glyph, outline in zip(self, [*outlines[:last], np.concatenate(outlines[last:])], strict=True):
            glyph.points = outline
        self.text, self._built = text, (size, glyph_span(self))


class Readout(VGroup):
    """A number between an optional name and unit. Its parts are `label`, `number` and `unit`.

    Room is kept for `widest` (by default the first value), and `align` places a shorter number in that room.
    A longer one pushes the unit along, or spreads both ways if it is centred.
    For years, give `separators=False`.
    """

    def __init__(
        self,
        value: float = 0,
        name: str = "",
        unit: str = "",
        *,
        decimals: int = 2,
        size: float = 40,
        color: ManimColor | str = THEME.text,
        name_color: ManimColor | str | None = None,
        widest: float | None = None,
        align: Literal["left", "centre", "right"] = "left",
        signed: bool = False,
        bold: bool = False,
        separators: bool = True,
    ) -> None:
        super().__init__()
        self.value, self.decimals, self.signed, self.bold, self.align = value, decimals, signed, bold, align
        self._size, self.separators = size, separators
        longest = self._text(value if widest is None else widest)
        self._room = self._advance(longest)
        self._gap = _GAP * size * PIXEL
        self._baseline = Guide([(0, 0, 0), (self._room, 0, 0)])
        self.label = Label(name, size, name_color or color, align="right").set_origin((-self._gap, 0, 0))
        self.unit = Label(unit, size, name_color or color, align="left")
        self.number = _Digits(longest, size, color)
        self.add(self.label, self.number, self.unit, self._baseline)
        self._write(self._text(value))
        self.center()

    @property
    def origin(self) -> Floats:
        """The point of the baseline where the number's room starts."""
        point: Floats = self._baseline.points[0].copy()
        return point

    def set_origin(self, point: Any) -> Self:
        """Place the read-out by its `origin`, to line up several of them."""
        return self.shift(point - self.origin)

    def set_value(self, value: float) -> Self:
        """Show `value`, in the colour, opacity, size and place that the number has now."""
        self.value = value
        self._write(self._text(value))
        return self

    def count_to(self, value: float, start: float | None = None, **kwargs: Any) -> Drive:
        """Count from `start`, by default the present value, to `value`."""
        show = gliding(lambda: self.value if start is None else start, value, self.set_value)
        return Drive(self, show, **kwargs)

    def _text(self, value: float) -> str:
        return format_number(value, self.decimals, self.signed, self.separators)

    def _advance(self, text: str) -> float:
        return sum(_glyph(character, self._size, self.bold)[1] for character in text)

    def _write(self, text: str) -> None:
        origin = self.origin
        along = (self._baseline.points[-1] - origin) / self._room
        width = self._advance(text)
        spare = self._room - width
        indent = {"left": 0, "centre": spare / 2, "right": max(spare, 0)}[self.align]
        frame = np.array([along, (-along[1], along[0], 0), (0, 0, 1)])
        outlines, pen = [], origin + indent * along
        for character in text:
            outline, advance = _glyph(character, self._size, self.bold)
            outlines.append(pen + outline @ frame)
            pen = pen + advance * along
        size = self._size * float(np.linalg.norm(along))
        self.number.rewrite(text, outlines, size)
        if self.unit.text:
            end = indent + width if self.align == "left" else max(indent + width, self._room)
            self.unit.set_origin(origin + along * (end + (0 if self.unit.text in "%°" else self._gap)))


@cache
def _glyph(character: str, size: float, bold: bool) -> tuple[Floats, float]:
    """A character's outline, and how far the pen moves over it, which is the same for all digits."""
    left = Label(character, size, bold=bold, align="left", tabular=True)
    right = Label(character, size, bold=bold, align="right", tabular=True)
    return left.get_all_points() - left.origin, float(right.origin[0] - left.origin[0])
