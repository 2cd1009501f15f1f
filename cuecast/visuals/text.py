"""Words in the theme's typeface, and maths set by Typst. Sizes are pixels of a 1080p frame."""

from functools import cache
from typing import Any, Literal

import numpy as np
import uharfbuzz as hb
from manim import ManimColor, MathTypst, Text, VGroup, VMobject, config

from cuecast.drawing.bulk import Floats, in_space, rgba, straight_curves
from cuecast.drawing.fonts import families_for, lacking, open_font
from cuecast.visuals.theme import PIXEL, THEME

_LINE_HEIGHT = 1.3
_MANIM_POINT = 1.875
"""The pixels of font size that one point of `Text` makes."""
_TYPST_POINT = 1.40625


class Label(VGroup):
    """Text exactly as typed, with a submobject for each visible glyph. `\\n` starts a new line.

    With `max_width`, lines break between words. Digits are equally wide if `tabular`.
    """

    def __init__(
        self,
        text: str,
        size: float = 36,
        color: ManimColor | str = THEME.text,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
        max_width: float | None = None,
        tabular: bool = False,
    ) -> None:
        super().__init__()
        self.text = text
        path = THEME.bold_font if bold else THEME.font
        font, em = open_font(path), size * PIXEL
        self._letters: list[int] = []
        outlines: list[Floats] = []
        if not lacking(text, path):
            lines = _wrapped(font, text, None if max_width is None else max_width / em)
            for row, (first, line) in enumerate(lines):
                glyphs, width = _shaped(font, line, tabular)
                indent = {"left": 0, "centre": -width / 2, "right": -width}[align]
                outlines += [
                    (points + np.array([indent, -row * _LINE_HEIGHT, 0])) * em for _, points in glyphs
                ]
                self._letters += [first + letter for letter, _ in glyphs]
        else:  # Pango finds an installed font for other scripts, and orders right-to-left text.
            family = families_for(text, path, "und")[0]
            outlines = [glyph.points for glyph in Text(text, font=family, font_size=size / _MANIM_POINT)]
        blank = VMobject(fill_opacity=1, stroke_width=0, color=color)
        blank.fill_rgbas = rgba(color)[None]
        self.submobjects = [blank.copy().set_points(outline) for outline in outlines]
        self._origin = self.get_center()
        self.center()
        self._built = (size, glyph_span(self))

    @property
    def size(self) -> float:
        """The font size now, after any scaling."""
        size, span = self._built
        return size * glyph_span(self) / span if span else size

    @property
    def origin(self) -> Floats:
        """The point on the first baseline to which the lines are aligned."""
        point: Floats = self.get_center() - self._origin * self.size / self._built[0]
        return point

    def set_origin(self, point: Any) -> "Label":
        """Place the label by its baseline, so that it doesn't hop as its letters change."""
        return self.shift(point - self.origin)

    def part(self, words: str, occurrence: int = 0) -> VGroup:
        """The glyphs of some of the words, to colour or move them."""
        start = -1
        for _ in range(occurrence + 1):
            start = self.text.index(words, start + 1)
        pairs = zip(self.submobjects, self._letters, strict=False)
        return VGroup(*(glyph for glyph, letter in pairs if start <= letter < start + len(words)))


class Formula(MathTypst):
    """Typst maths. Mark a part as `{{ w_1 : weight }}`, and get it with `select("weight")`."""

    def __init__(self, source: str, size: float = 48, color: ManimColor | str = THEME.text) -> None:
        super().__init__(source, font_size=size / _TYPST_POINT, color=color)
        self._built = (size, glyph_span(self))

    size = Label.size

    def _refresh_svg_stroke_widths(self) -> None:
        # Manim ties the weight of fraction bars to the video's resolution. Keep that of 1080p.
        super()._refresh_svg_stroke_widths()
        for rule in self._stroke_width_tracked_submobjects:
            rule.stroke_width *= 1920 / config.pixel_width


def glyph_span(mobject: VMobject) -> float:
    """A length that grows with the text and doesn't change as it turns, or as its parts move."""
    glyphs = mobject.family_members_with_points()
    return max(
        (float(np.linalg.norm(np.diff(glyph.points, axis=0), axis=1).sum()) for glyph in glyphs), default=0
    )


def _wrapped(font: Any, text: str, width: float | None) -> list[tuple[int, str]]:
    """Each line, after the index of its first letter."""
    lines: list[tuple[int, str]] = []
    position = 0
    for paragraph in text.split("\n"):
        for number, word in enumerate(paragraph.split(" ")):
            longer = f"{lines[-1][1]} {word}" if number else word
            if number and (width is None or _shaped(font, longer, False)[1] <= width):
                lines[-1] = (lines[-1][0], longer)
            else:
                lines.append((position, word))
            position += len(word) + 1
    return lines


def _shaped(font: Any, line: str, tabular: bool) -> tuple[list[tuple[int, Floats]], float]:
    """The visible glyphs of a line, each after the index of its letter, and the line's width, in ems."""
    if not line:
        return [], 0.0
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter) for letter in line])
    buffer.guess_segment_properties()
    # Contextual forms would redraw `->` as an arrow and `2x3` with a times sign.
    hb.shape(font, buffer, {"tnum": tabular, "calt": False})
    glyphs, pen, unit = [], 0.0, font.face.upem
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if len(outline := _outline(font, info.codepoint)):
            glyphs.append(
                (info.cluster, (outline + np.array([pen + place.x_offset, place.y_offset, 0])) / unit)
            )
        pen += place.x_advance
    return glyphs, pen / unit


@cache
def _outline(font: Any, glyph: int) -> Floats:
    pen = _Pen()
    font.draw_glyph_with_pen(glyph, pen)
    return np.concatenate([np.zeros((0, 3)), *pen.curves])


class _Pen:
    """Collects a glyph's outline as cubic curves. HarfBuzz fixes the methods' names."""

    def __init__(self) -> None:
        self.curves: list[Floats] = []

    def moveTo(self, point: Any) -> None:
        self.start = self.last = point

    def lineTo(self, point: Any) -> None:
        self.curveTo(*straight_curves(in_space([self.last, point]))[1:, :2])

    def qCurveTo(self, handle: Any, point: Any) -> None:
        pull = 2 * np.array(handle)
        self.curveTo((self.last + pull) / 3, (point + pull) / 3, point)

    def curveTo(self, *points: Any) -> None:
        self.curves.append(in_space([self.last, *points]))
        self.last = points[-1]

    def closePath(self) -> None:
        if tuple(self.last) != tuple(self.start):
            self.lineTo(self.start)
