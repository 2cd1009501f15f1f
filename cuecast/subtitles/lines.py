"""Breaks text into subtitles of at most two short lines, at natural points."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from cuecast.subtitles.cues import Cue
from cuecast.subtitles.words import ends_sentence, pause_after, timed_words

LINE_LENGTH = 42

_OPENERS = "and but or so because when while which that where if then until with from into as to for".split()
_LEANERS = "a an the of to in on at by for with from and or its our your their this each every is".split()


def width(text: str) -> int:
    """Length in narrow letters: a Chinese character is two, and a combining mark none."""
    if text.isascii():
        return len(text.strip())
    kinds = ((unicodedata.east_asian_width(letter), unicodedata.category(letter)) for letter in text.strip())
    return sum(2 if wide in "WF" else category not in ("Mn", "Cf") for wide, category in kinds)


def _awkwardness(before: str, after: str) -> float:
    """How badly a break between two words reads."""
    if pause_after(before):
        return 0 if ends_sentence(before, after) else 1
    return 9 if before.strip().lower() in _LEANERS else 3 if after.strip().lower() in _OPENERS else 5


def _in_lines(words: Sequence[str]) -> tuple[float, str] | None:
    """The words on one line, or on the best two, after how badly that reads; None if they don't fit."""
    text = "".join(words).strip()
    if width(text) <= LINE_LENGTH or len(words) == 1:
        return 0, text
    options = []
    for n in range(1, len(words)):
        top, bottom = "".join(words[:n]).strip(), "".join(words[n:]).strip()
        if max(width(top), width(bottom)) <= LINE_LENGTH:
            uneven = abs(width(top) - width(bottom)) / 8
            options.append(((_awkwardness(words[n - 1], words[n]) + uneven) / 2, f"{top}\n{bottom}"))
    return min(options, default=None)


def cut(words: Sequence[str]) -> list[tuple[int, str]]:
    """Subtitles for a run of words: the index of each one's first word, and its text."""
    words = [word.replace("\n", " ") for word in words]
    best: list[tuple[float, int, str]] = [(0, 0, "")]
    for stop in range(1, len(words) + 1):
        options = []
        for first in range(stop - 1, -1, -1):
            if (lines := _in_lines(words[first:stop])) is None:
                if width("".join(words[first:stop])) > 2 * LINE_LENGTH + 1:
                    break
                continue
            joint = 4 + _awkwardness(words[first - 1], words[first]) if first else 0
            scrap = max(0, 24 - width(lines[1])) / 3
            options.append((best[first][0] + joint + scrap + lines[0], first, lines[1]))
        best.append(min(options))
    parts, stop = [], len(words)
    while stop:
        _, stop, text = best[stop]
        parts.append((stop, text))
    return parts[::-1]


def captions(cues: Sequence[Cue]) -> list[Cue]:
    """Cues as they are burned in. A line break stays where it fits; a long cue goes in parts."""
    shown = []
    for cue in cues:
        lines = cue.text.split("\n")
        if len(lines) <= 2 and max(map(width, lines)) <= LINE_LENGTH:
            shown.append(cue)
            continue
        words = timed_words([cue])
        parts = cut([word.text for word in words])
        edges = [cue.start, *(words[first].start for first, _ in parts[1:]), cue.end]
        shown += [
            replace(cue, start=edges[n], end=edges[n + 1], text=text, word_times=())
            for n, (_, text) in enumerate(parts)
        ]
    return shown
