"""Changes some cues of a subtitle file, and leaves every other line as it was."""

import html
import re
from collections.abc import Mapping
from pathlib import Path

from cuecast.errors import CuecastError
from cuecast.subtitles.blocks import cut_blocks, is_webvtt
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.read import STYLING, VTT_VOICE, WORD_TIME, parse_narration
from cuecast.subtitles.write import compose_srt, compose_vtt, timing_line

_TAGS = f"(?:{STYLING.pattern}|{VTT_VOICE.pattern})*"
_WRAPPED = re.compile(rf"({_TAGS}).*?({_TAGS})", re.IGNORECASE | re.DOTALL)


def edited(path: Path, lines: list[str], changes: Mapping[int, Cue]) -> str:
    """The file's text with the cues at the given indices changed. Its styling, notes and hours stay."""
    narration, webvtt = parse_narration(path, lines), is_webvtt(lines)
    cues = [changes.get(n, cue) for n, cue in enumerate(narration.cues)]
    for n, cue in enumerate(cues):
        if not cue.words:
            raise CuecastError(f"Cue {n + 1} has no words. Give it some, or undo the change.")
        if not (cues[n - 1].end if n else 0) <= cue.start < cue.end:
            raise CuecastError(f"Cue {n + 1} must start after the cue before it, and end after it starts.")
    blocks = {block.line: block for block in cut_blocks(path, lines)[0]}
    ending = "\r\n" if lines[0].endswith("\r\n") else "\n"
    lines = list(lines)
    for n, cue in changes.items():
        old = narration.cues[n]
        block = blocks[old.line]
        if (cue.start, cue.end) != (old.start, old.end):
            times = timing_line(cue.start + narration.offset, cue.end + narration.offset, webvtt)
            settings = re.fullmatch(r".*?(?:>|→|&gt;)\s*\S+(.*)", lines[block.line - 1].rstrip())
            lines[block.line - 1] = times + (settings[1] if settings else "") + ending
        if cue.text != old.text or WORD_TIME.search("".join(block.text)):
            opening, closing = _WRAPPED.fullmatch("\n".join(block.text)).groups()  # type: ignore[union-attr]
            text = opening + (html.escape(cue.text, False) if webvtt else cue.text) + closing
            lines[block.line : block.last] = [
                text.replace("\n", ending) + ending,
                *[""] * (block.last - block.line - 1),
            ]
    # In rolling captions, or beside a cue of zero length, cues and blocks don't pair up: those are written
    # afresh.
    for text in (
        "".join(lines),
        compose_vtt(cues, narration.offset) if webvtt else compose_srt(cues, narration.offset),
    ):
        found = parse_narration(path, text.splitlines(keepends=True)).cues
        if [(c.start, c.end, c.words) for c in found] == [(c.start, c.end, c.words) for c in cues]:
            return text
    raise CuecastError(
        f"{path.name} can't hold these words as typed: they would be read as styling or as times."
    )
