"""Reads an SRT or WebVTT file, as editors and their tools save it, into a `Narration`."""

import html
import re
import unicodedata
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from cuecast.errors import CuecastError, Problem
from cuecast.subtitles.blocks import Block, cut_blocks, is_webvtt, parse_time, read_lines
from cuecast.subtitles.cues import LONGEST_FILM, LONGEST_GAP, Cue, Narration, clock
from cuecast.subtitles.word_times import with_stored_word_times
from cuecast.subtitles.words import split_words, spread

_SHORTEST_CUE = 0.02

# Only known tags go: `a < b and c > d`, `2^{n+1}` and `{\nabla}` are narration.
STYLING = re.compile(
    r"</?(?:[biusc]|em|strong|ruby|rt)(?:\.[\w.-]+)?>|</?(?:font|span)(?:\s+\w+\s*=[^<>]*)?>"
    r"|\{\\(?:an?\d|[bius][01]|pos\(|fad\(|fs\d|fn|\d?c&)[^{}]*\}",
    re.IGNORECASE,
)
VTT_VOICE = re.compile(r"</?(?:v|lang)(?:[\s.][^<>]*)?>")
WORD_TIME = re.compile(r"<((?:\d+:)?\d\d:\d\d\.\d{3})>")


def read_narration(path: Path) -> Narration:
    """The narration in a subtitle file, with the word times that `align` stored beside it."""
    return with_stored_word_times(parse_narration(path, read_lines(path)))


def parse_narration(path: Path, lines: list[str]) -> Narration:
    blocks, notes = cut_blocks(path, lines)
    webvtt = is_webvtt(lines)

    def note(cue: Cue | Block, message: str) -> None:
        notes.append(Problem("note", f"{path}:{cue.line}: {message}"))

    if any(a.start > b.start for a, b in pairwise(blocks)):
        blocks.sort(key=lambda block: block.start)
        note(blocks[0], "the cues are not in order, and are sorted by their start.")
    offset = blocks[0].start // 3600 * 3600
    if offset:
        note(
            blocks[0], f"the times start at {clock(offset, 0)}, so {offset / 3600:g} hour is taken off them."
        )
    cues = []
    for block in _unrolled(blocks, webvtt):
        cue = _cue(block, webvtt, offset)
        if cue.text:
            cues.append(cue)
        else:
            note(cue, "this cue has no words, and is left out.")
    if not cues:
        raise CuecastError(f"{path} is empty: its cues have no words.")
    overlapping = [a for a, b in pairwise(cues) if a.end > b.start]
    if overlapping:
        note(overlapping[0], f"{len(overlapping)} cue(s) overlap the next, and are spoken until it starts.")
    cues = [_ending_by(a, b.start) for a, b in pairwise(cues)] + cues[-1:]
    _check_limits(path, cues)
    for cue in cues:
        if cue.end - cue.start < _SHORTEST_CUE:
            note(cue, "this cue has zero length, so its words are shown with a neighbouring cue.")
    return Narration(path, tuple(_without_instants(path, cues)), offset, tuple(notes))


def _plain(line: str, webvtt: bool) -> str:
    text = re.sub(r"<br ?/?>", "\n", STYLING.sub("", WORD_TIME.sub("", line)))
    text = html.unescape(VTT_VOICE.sub("", text)) if webvtt else text
    rows = unicodedata.normalize("NFC", text).replace("\u200b", "").split("\n")
    return "\n".join(" ".join(row.split()) for row in rows if row.strip())


def _unrolled(blocks: list[Block], webvtt: bool) -> list[Block]:
    """Rolling captions repeat each line in the next block, and in a 10 ms block between. Keep the first."""

    def repeats(before: Block, block: Block) -> bool:
        return bool(before.text and block.text) and _plain(before.text[-1], webvtt) == _plain(
            block.text[0], webvtt
        )

    if not any(repeats(a, b) and b.end - b.start < _SHORTEST_CUE for a, b in pairwise(blocks)):
        return blocks
    fresh = [replace(b, text=b.text[1:]) if repeats(a, b) else b for a, b in pairwise(blocks)]
    return [block for block in [blocks[0], *fresh] if block.text]


def _cue(block: Block, webvtt: bool, offset: float) -> Cue:
    raw = "\n".join(block.text)
    cue = Cue(round(block.start - offset, 3), round(block.end - offset, 3), _plain(raw, webvtt), block.line)
    pieces = WORD_TIME.split(raw)
    stamps = [cue.start, *((parse_time(stamp) or 0) - offset for stamp in pieces[1::2]), cue.end]
    if len(pieces) == 1 or stamps != sorted(stamps):
        return cue
    texts = [split_words(_plain(piece, webvtt)) for piece in pieces[::2]]
    times = [t for words, span in zip(texts, pairwise(stamps), strict=True) for t in spread(words, *span)]
    return replace(cue, word_times=tuple(times)) if len(times) == len(split_words(cue.text)) else cue


def _ending_by(cue: Cue, limit: float) -> Cue:
    if cue.end <= limit:
        return cue
    return replace(
        cue, end=limit, word_times=tuple((min(a, limit), min(b, limit)) for a, b in cue.word_times)
    )


def _check_limits(path: Path, cues: list[Cue]) -> None:
    for before, cue in pairwise([Cue(0, 0, ""), *cues]):
        where = f"{path}:{cue.line}"
        if cue.start - before.end > LONGEST_GAP:
            gap = clock(cue.start - before.end, 0)
            raise CuecastError(
                f"{where}: a gap of {gap} before this cue is over five minutes. Check its hours."
            )
        if cue.end - cue.start > LONGEST_GAP:
            raise CuecastError(f"{where}: this cue lasts over five minutes. Check its times, or split it.")
        if cue.end > LONGEST_FILM:
            raise CuecastError(f"{where}: this cue ends past the limit of 6 hours for a film.")


def _without_instants(path: Path, cues: list[Cue]) -> list[Cue]:
    """Give the words of each cue without length to the nearer of its neighbours."""
    lasting = [n for n, cue in enumerate(cues) if cue.end - cue.start >= _SHORTEST_CUE]
    if not lasting:
        raise CuecastError(f"{path}:{cues[0].line}: every cue ends as it starts. Give the cues their times.")
    texts: dict[int, list[str]] = {n: [] for n in lasting}
    for before, after in pairwise([-1, *lasting, len(cues)]):
        for cue in cues[before + 1 : after]:
            back = cue.start - cues[before].end if before >= 0 else float("inf")
            ahead = cues[after].start - cue.end if after < len(cues) else float("inf")
            texts[before if back <= ahead else after].append(cue.text)
        if after < len(cues):
            texts[after].append(cues[after].text)
    return [
        cues[n] if len(t) == 1 else replace(cues[n], text="\n".join(t), word_times=())
        for n, t in texts.items()
    ]
