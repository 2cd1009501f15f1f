"""Cues, and times as people write them."""

import re
from dataclasses import dataclass
from pathlib import Path

from cuecast.errors import Problem

LONGEST_FILM, LONGEST_GAP = 6 * 3600, 300
"""In seconds."""
FASTEST_READING = 20
"""Characters a second."""


@dataclass(frozen=True)
class Cue:
    """Words and when they are spoken, in seconds of the film."""

    start: float
    end: float
    text: str
    line: int = 0
    """The line of the cue's times in its file."""
    word_times: tuple[tuple[float, float], ...] = ()
    """The start and end of each word, where they are known."""

    @property
    def words(self) -> str:
        """The text on one line."""
        return " ".join(self.text.split())


@dataclass(frozen=True)
class Narration:
    """A subtitle file's cues, in order and never overlapping."""

    path: Path
    cues: tuple[Cue, ...]
    offset: float = 0
    """The whole hours, in seconds, that were taken off the file's times."""
    notes: tuple[Problem, ...] = ()


def clock(seconds: float, decimals: int = 2) -> str:
    """`1:05.30`, or `1:02:05.30` past an hour."""
    minutes, rest = divmod(round(seconds, decimals), 60)
    hours, minutes = divmod(int(minutes), 60)
    width = 2 + (decimals and decimals + 1)
    return f"{f'{hours}:{minutes:02}' if hours else minutes}:{rest:0{width}.{decimals}f}"


def parse_clock(text: str) -> float:
    """Seconds from `65.3`, `1:05.3` or `00:01:05,300`."""
    if not re.fullmatch(r"\d+(:[0-5]?\d){0,2}([.,]\d+)?", text):
        raise ValueError(f"{text!r} is not a time. Write seconds (65.3) or minutes and seconds (1:05.3).")
    return sum(float(part) * 60**n for n, part in enumerate(reversed(text.replace(",", ".").split(":"))))
