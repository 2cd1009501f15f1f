"""Changes some cues of a subtitle file, and leaves every other line as it was."""

import html
import re
from collections.abc import Mapping
from itertools import accumulate, chain
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from cuecast.errors import CuecastError
from cuecast.subtitles.blocks import cut_blocks, is_webvtt
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.read import STYLING, VTT_VOICE, WORD_TIME, parse_narration
from cuecast.subtitles.write import compose_srt, compose_vtt, timing_line

_TAG = re.compile(f"({STYLING.pattern}|{VTT_VOICE.pattern})", re.IGNORECASE)
_TOKEN = re.compile(r"&#?\w+;|[^\W\u2e80-\ud7ff]+|.", re.DOTALL)
"""An entity, a word, or one character of any other kind, Chinese included."""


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
            styled = WORD_TIME.sub("", "\n".join(block.text))
            text = _restyled(html.escape(cue.text, False) if webvtt else cue.text, styled)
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
        # A cue that overlaps a changed one ends where that now starts.
        if [(c.start, c.words) for c in found] == [(c.start, c.words) for c in cues] and all(
            found[n].end == cue.end for n, cue in changes.items() if cue.end != narration.cues[n].end
        ):
            return text
    raise CuecastError(
        f"{path.name} can't hold these words as typed: they would be read as styling or as times."
    )


def _restyled(text: str, styled: str) -> str:
    """New words with the tags of the old, each beside the word that it was beside."""
    pieces, new = _TAG.split(styled), _TOKEN.findall(text)
    runs = [_TOKEN.findall(piece) for piece in pieces[::2]]
    old = list(chain(*runs))
    # The first and last place in the new text of each gap between old tokens.
    first, last = [len(new)] * (len(old) + 1), [0] * (len(old) + 1)
    for _, a, b, c, d in Levenshtein.opcodes(old, new).as_list():
        for gap in range(a, b + 1):
            first[gap] = min(first[gap], c + gap - a, d)
            last[gap] = max(last[gap], d if gap == b else min(c + gap - a, d))
    result, done = "", 0
    for gap, tag in zip(accumulate(map(len, runs)), pieces[1::2], strict=False):
        place = max(done, (first if gap == 0 or (tag[1] == "/" and gap < len(old)) else last)[gap])
        result, done = result + "".join(new[done:place]) + tag, place
    return result + "".join(new[done:])
