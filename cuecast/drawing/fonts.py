"""Which installed fonts have the letters that the theme's typeface lacks."""

import os
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cuecast.errors import CuecastError


@cache
def open_font(path: Path) -> Any:
    font = hb.Font(hb.Face(hb.Blob(path.read_bytes())))
    if not font.face.glyph_count:
        raise CuecastError(f"{path} is not a TrueType or OpenType font.")
    return font


def family_of(path: Path) -> str:
    face = open_font(path).face
    return str(
        face.get_name(hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY)
        or face.get_name(hb.OTNameIdPredefined.FONT_FAMILY)
    )


def lacking(text: str, font: Path) -> list[str]:
    """The visible letters of a text that the font doesn't have."""
    visible = (
        c for c in dict.fromkeys(text) if unicodedata.category(c) not in ("Cc", "Cf") and not c.isspace()
    )
    return [
        c for c in visible if not open_font(font).get_nominal_glyph(ord(c)) and not "\ufe00" <= c <= "\ufe0f"
    ]


def families_for(text: str, font: Path, language: str) -> list[str]:
    """The installed families that make up for what `font` lacks."""
    return list(dict.fromkeys(_family_with(letter, language) for letter in lacking(text, font)))


@cache
def _installed() -> Any:
    """Skia brings an old Fontconfig, whose complaints about newer settings would reach the user."""
    import skia

    with Path(os.devnull).open("w") as nowhere, os.fdopen(os.dup(2), "w") as errors:
        os.dup2(nowhere.fileno(), 2)
        try:
            return skia.FontMgr()
        finally:
            os.dup2(errors.fileno(), 2)


@cache
def _family_with(letter: str, language: str) -> str:
    import skia

    script = unicodedata.name(letter, "").partition(" ")[0].title()
    wanted, package = f"Noto Sans {script}".strip(), "fonts-noto-core"
    if unicodedata.east_asian_width(letter) in "WF":
        emoji = unicodedata.category(letter) == "So"
        wanted, package = (
            ("Noto Color Emoji", "fonts-noto-color-emoji")
            if emoji
            else ("Noto Sans CJK SC", "fonts-noto-cjk")
        )
    elif unicodedata.category(letter)[0] not in "LM":
        wanted = "Noto Sans Symbols 2" if unicodedata.category(letter)[0] == "S" else wanted
    preferred = "" if language[:2] in ("ja", "ko") else wanted
    face = _installed().matchFamilyStyleCharacter(preferred, skia.FontStyle(), [language], ord(letter))
    if face is None or not face.unicharToGlyph(ord(letter)):
        raise CuecastError(
            f"no installed font has {letter!r} (U+{ord(letter):04X}). "
            f"Install {wanted} (on Debian and Ubuntu: sudo apt-get install {package})."
        )
    return str(face.getFamilyName())
