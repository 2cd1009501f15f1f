"""Sets a burned subtitle with Typst, which shapes and orders every script."""

import io
import json
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import typst
from PIL import Image as Pillow

from cuecast.drawing.fonts import families_for, family_of
from cuecast.drawing.picture import Caption, Image, Pixels
from cuecast.settings import SUBTITLE_BAND

# The words arrive as data, so nothing in them is ever read as markup.
_TEMPLATE = b"""
#let c = json(bytes(sys.inputs.caption))
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: c.fonts, size: c.size * 1pt, fill: rgb(c.colour), lang: c.language,
  dir: if c.rtl { rtl } else { ltr },
  top-edge: 0.95em, bottom-edge: -0.3em, overhang: false)
// Contextual forms would redraw `->` as an arrow. Other scripts need theirs.
#show regex("[!-~]+"): set text(features: (calt: 0))
#set par(leading: 0pt)
#box(fill: rgb(c.box).transparentize(100% - c.opacity * 100%), radius: 0.25em,
  inset: (x: 0.45em, y: 0.14em), align(center, c.lines.map(line => text(line)).join(linebreak())))
"""


@cache
def _fonts(font: str, installed: bool) -> Any:
    return typst.Fonts(include_system_fonts=installed, font_paths=[str(Path(font).parent)])


@lru_cache(maxsize=16)
def _set(caption_fields: tuple[Any, ...], scale: float) -> Pixels:
    caption = Caption(*caption_fields)
    fallbacks = families_for(caption.text, Path(caption.font), caption.language)
    directions = [unicodedata.bidirectional(letter) for letter in caption.text]
    rtl = directions.count("R") + directions.count("AL")
    style = caption.style
    fields = {
        "lines": caption.text.split("\n"),
        "fonts": [family_of(Path(caption.font)), *fallbacks],
        "rtl": rtl > directions.count("L") or (rtl > 0 and caption.language[:2] in ("ar", "fa", "he", "ur")),
        "language": caption.language[:2],
        "size": style.size * scale,
        "colour": style.colour,
        "box": style.box,
        "opacity": style.box_opacity,
    }
    fonts = _fonts(caption.font, bool(fallbacks))
    png: Any = typst.compile(
        _TEMPLATE, font_paths=fonts, format="png", ppi=72, sys_inputs={"caption": json.dumps(fields)}
    )
    return Pixels(np.array(Pillow.open(io.BytesIO(png)).convert("RGBA")))


def caption_image(caption: Caption, width: int, height: int) -> Image:
    """The caption, centred in the subtitle band of a frame, and made smaller if it would not fit there."""
    key = (caption.text, caption.language, caption.style, caption.font, caption.font_digest)
    band = int(height * SUBTITLE_BAND)
    scale = min(width / 1200, height / 1080)
    pixels = _set(key, scale)
    if (fit := min(0.98 * width / pixels.rgba.shape[1], band / pixels.rgba.shape[0])) < 1:
        pixels = _set(key, scale * fit * 0.98)
    tall, wide = pixels.rgba.shape[:2]
    left, top = (width - wide) // 2, height - band + (band - tall) // 2
    corners = np.array([(0, 0), (wide, 0), (0, tall), (wide, tall)], np.float32) + np.array(
        [left, top], np.float32
    )
    return Image(pixels, corners, "nearest")
