"""Finds text that overlaps text, leaves the frame, enters the subtitle band or is too small."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from manim import Camera, DecimalNumber, MarkupText, Mobject, SingleStringMathTex, Text, Typst, VMobject

from cuecast.drawing.bulk import Bulk, Floats
from cuecast.drawing.view import View
from cuecast.settings import SMALLEST_TEXT, SUBTITLE_BAND

# The pixels of font size, in a 1080p frame, that one point of each kind of Manim's text makes.
_POINTS: dict[type, float] = {
    Text: 1.875,
    MarkupText: 1.875,
    Typst: 1.40625,
    SingleStringMathTex: 1.40625,
    DecimalNumber: 1.40625,
}
_VISIBLE, _SOLID = 0.2, 0.6
"""Opacities. Two texts that cross-fade are each half there, which is no overlap."""


class Finding(NamedTuple):
    message: str
    box: tuple[float, ...]
    """Left, top, right and bottom, as shares of the frame."""


@dataclass(frozen=True)
class _Seen:
    name: str
    glyphs: Floats
    """A box for each glyph, as shares of the frame."""
    opacities: Floats
    size: float


def audit(camera: Camera, mobjects: Sequence[Mobject], at_rest: bool) -> list[Finding]:
    """The faults of the picture as it stands. Text may be small while it grows or shrinks."""
    view = View(camera)
    order = {member: n for n, member in enumerate(view.in_order(mobjects))}
    covers = [(order[m], _box(view, m)) for m in order if _is_cover(m)]
    texts = [seen for text in dict.fromkeys(_texts(mobjects)) if (seen := _see(view, text, order, covers))]
    findings = []
    for text in texts:
        box = _around(text.glyphs)
        if box[2] < 0 or box[0] > 1 or box[3] < 0 or box[1] > 1:
            findings += [Finding(f"{text.name} is outside the frame", box)] * at_rest
        elif min(box[:2]) < 0 or max(box[2:]) > 1:
            findings.append(Finding(f"{text.name} leaves the frame", box))
        elif box[3] > 1 - SUBTITLE_BAND:
            findings.append(Finding(f"{text.name} enters the subtitle band", box))
        if at_rest and text.size < SMALLEST_TEXT - 0.5:
            findings.append(
                Finding(f"{text.name} is too small: {text.size:.0f} px, under {SMALLEST_TEXT}", box)
            )
    for one, other in combinations(texts, 2):
        a, b = one.glyphs[one.opacities > _SOLID], other.glyphs[other.opacities > _SOLID]
        shared = np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])
        # A copy may lie on its original, or be on its way from it.
        twins = one.name == other.name and (
            not at_rest or (a.shape == b.shape and np.allclose(a, b, atol=1e-3))
        )
        if (hits := np.asarray((shared > 1e-3).all(2))).any() and not twins:
            box = _around(np.concatenate([a[hits.any(1)], b[hits.any(0)]]))
            findings.append(Finding(f"{one.name} overlaps {other.name}", box))
    return findings


def _texts(mobjects: Sequence[Any]) -> Iterator[Any]:
    for mobject in mobjects:
        if isinstance(mobject, tuple(_POINTS)) or hasattr(type(mobject), "size"):
            yield mobject
        else:
            yield from _texts(mobject.submobjects)


def _box(view: View, shape: Mobject) -> Floats:
    places = view.pixels(shape, shape.points) / (view.camera.pixel_width, view.camera.pixel_height)
    return np.hstack([places.min(0), places.max(0)])


def _around(boxes: Floats) -> tuple[float, ...]:
    return (*boxes[:, :2].min(0).tolist(), *boxes[:, 2:].max(0).tolist())


def _is_cover(member: Mobject) -> bool:
    """Whether this is a nearly opaque panel, which hides the text behind it."""
    plain = isinstance(member, VMobject) and not isinstance(member, Bulk)
    return (
        plain and type(member).__name__.endswith(("Rectangle", "Square")) and member.get_fill_opacity() > 0.75
    )


def _see(view: View, text: Any, order: dict[Mobject, int], covers: list[tuple[int, Floats]]) -> _Seen | None:
    boxes, opacities = [], []
    for glyph in text.family_members_with_points():
        opacity = max(glyph.get_fill_opacity(), glyph.get_stroke_opacity() * (glyph.get_stroke_width() > 0))
        box = _box(view, glyph)
        hidden = any(
            n > order[glyph] and (c[:2] <= box[:2]).all() and (c[2:] >= box[2:]).all() for n, c in covers
        )
        if opacity > _VISIBLE and not hidden and (box[2:] > box[:2]).any():
            boxes.append(box)
            opacities.append(opacity)
    if not boxes:
        return None
    size = (
        text.size
        if hasattr(type(text), "size")
        else text.font_size * next(p for k, p in _POINTS.items() if isinstance(text, k))
    )
    # The camera's zoom and perspective count, along the direction in which they shrink the text least.
    probe = text.get_center() + np.vstack([np.zeros(3), np.eye(3) * 0.01])
    ends = view.pixels(text.family_members_with_points()[0], probe)
    zoom = (
        np.linalg.norm(ends[1:] - ends[0], 2)
        * 800
        / min(view.camera.pixel_height, view.camera.pixel_width * 9 / 16)
    )
    names = ("original_text", "text", "typst_code", "tex_string", "number")
    words = " ".join(str(next((vars(text)[name] for name in names if name in vars(text)), "text")).split())
    return _Seen(f'"{words[:40]}"', np.array(boxes), np.array(opacities), float(size * zoom))
