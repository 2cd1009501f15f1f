"""Contact sheets: a frame for each beat, with its time and words, and its faults outlined."""

import io
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from cuecast.build.inspection import Shot
from cuecast.subtitles.cues import Cue, clock

_COLUMNS, _ROWS = 3, 4
_MARGIN, _TEXT_HEIGHT = 16, 84
_PAPER, _INK, _FADED, _ALARM = "#22272f", "#f1f3f6", "#a9b3c4", "#ff5c5c"


def sheets(shots: Sequence[Shot], cues: Sequence[Cue], font_file: Path) -> Iterator[bytes]:
    """PNG files of up to twelve beats each."""
    shots = [shot for shot in shots if shot.faults or not shot.beat.is_wait] or shots
    font = ImageFont.truetype(font_file, 18)
    for first in range(0, len(shots), _COLUMNS * _ROWS):
        cards = [_card(shot, cues, font) for shot in shots[first : first + _COLUMNS * _ROWS]]
        width, height = (side + _MARGIN for side in cards[0].size)
        rows = -(-len(cards) // _COLUMNS)
        sheet = Image.new(
            "RGB", (width * min(_COLUMNS, len(cards)) + _MARGIN, height * rows + _MARGIN), _PAPER
        )
        for n, card in enumerate(cards):
            sheet.paste(card, (_MARGIN + n % _COLUMNS * width, _MARGIN + n // _COLUMNS * height))
        sheet.save(file := io.BytesIO(), "png", compress_level=3)
        yield file.getvalue()


def _card(shot: Shot, cues: Sequence[Cue], font: ImageFont.FreeTypeFont) -> Image.Image:
    still = Image.open(io.BytesIO(shot.still))
    card = Image.new("RGB", (still.width, still.height + _TEXT_HEIGHT), _PAPER)
    card.paste(still)
    pen = ImageDraw.Draw(card)
    for fault in shot.faults:
        if fault.frame == shot.faults[0].frame:
            left, top, right, bottom = (
                min(max(s, 0), 1) * side for s, side in zip(fault.box, still.size * 2, strict=True)
            )
            pen.rectangle((left - 3, top - 3, right + 3, bottom + 3), outline=_ALARM, width=2)
    phrase = f'  "{shot.beat.at}"' if shot.beat.at else ""
    words = " ".join(
        cue.words for cue in cues if cue.end > shot.start + 0.05 and cue.start <= shot.start + 0.05
    )
    pen.text((0, still.height + 6), f"{clock(shot.start)}  {shot.scene}{phrase}", _INK, font)
    text, colour = (shot.faults[0].message, _ALARM) if shot.faults else (words, _FADED)
    pen.multiline_text(
        (0, still.height + 32), textwrap.fill(text, still.width // 10, max_lines=2), colour, font
    )
    return card
