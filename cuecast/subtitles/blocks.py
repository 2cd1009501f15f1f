"""Cuts the text of an SRT or WebVTT file into blocks, and refuses what would lose or mistime a cue."""

import re
from dataclasses import dataclass
from pathlib import Path

import chardet
import srt

from cuecast.errors import CuecastError, Problem

LARGEST_FILE = 10_000_000

_TIME = re.compile(r"(?:(\d{1,3}):)?([0-5]?\d):([0-5]?\d)(?:[,.](\d+)|:(\d{3}))?", re.ASCII)
_ARROW = r"\s*(?:[-–—][-–— ]{0,3}>|→|--&gt;)\s*"
_TIMING = re.compile(rf"\s*(\S+?){_ARROW}(\S+)(\s.*)?")
_STAMP = r"\w{1,3}[:;.]\w{1,2}[:;.]\w+\S*"
# Anything with a time and an arrow, or with two full times and nothing else, was meant as a timing line.
_MEANT_AS_TIMING = re.compile(
    rf"\s*(?:\d+\s+)?(?:\S{{0,3}}\d[:;.]\w\w[:;.,]\S*{_ARROW}.*|\d+:\d\d{_ARROW}\d+:\d\d|\S{{0,16}}{_ARROW}\d\d:\d\d:\S+"
    rf"|(?=\S*\d:\d\d:\d\d[,.]\d{{3}}){_STAMP}(?:\W{{1,5}}{_STAMP})?)\s*"
)
_NUMBER = re.compile(r"\s*\d+\s*", re.ASCII)
_VTT_ASIDE = re.compile(r"(NOTE|STYLE|REGION|WEBVTT)(\s|$)")


@dataclass(frozen=True)
class Block:
    """One cue as its file has it. Line numbers count from 1; `last` is its last line of text."""

    line: int
    last: int
    start: float
    end: float
    text: tuple[str, ...]


def read_lines(path: Path) -> list[str]:
    """The lines of a text file in any usual encoding, each with its line ending."""
    if not path.is_file():
        raise CuecastError(f"{path}: there is no such file.")
    if path.stat().st_size > LARGEST_FILE:
        raise CuecastError(f"{path} is larger than the limit of 10 MB for a text file.")
    data = path.read_bytes()
    try:
        text = data.decode(chardet.detect(data, max_bytes=LARGEST_FILE)["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise CuecastError(f"{path} is not a text file. Save it as UTF-8 text.") from None
    return re.findall(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+", re.sub("[\ufeff\x1a\0]", "", text))


def is_webvtt(lines: list[str]) -> bool:
    return next((line for line in lines if line.strip()), "").lstrip().startswith("WEBVTT")


def parse_time(text: str) -> float | None:
    """Seconds from a subtitle time. Its fraction is decimal, so `,04` is 40 ms."""
    match = _TIME.fullmatch(text)
    if match is None:
        return None
    hours, minutes, seconds, fraction, milliseconds = match.groups()
    whole = srt.srt_timestamp_to_timedelta(f"{hours or 0}:{minutes}:{seconds},000").total_seconds()
    return round(float(whole) + float(f"0.{fraction or milliseconds or 0}"), 3)


def cut_blocks(path: Path, lines: list[str]) -> tuple[list[Block], list[Problem]]:
    """The file's blocks in the order written, and notes on anything odd."""
    webvtt = is_webvtt(lines)
    rows = [line.rstrip("\r\n") for line in lines]
    if webvtt:
        rows = _without_asides(rows)
    timings = [n for n, row in enumerate(rows) if _is_timing(row)]
    if not timings:
        cause = (
            "has no cues with times like 00:00:01,000 --> 00:00:03,500"
            if "".join(rows).strip()
            else "is empty"
        )
        raise CuecastError(
            f"{path} {cause}. Give an SRT or WebVTT file; `cuecast script` makes one from text."
        )
    above = [
        [n for n in range(a + 1, b) if rows[n].strip()] for a, b in zip([-1, *timings], timings, strict=False)
    ]
    numbered = 2 * sum(bool(ns and _NUMBER.fullmatch(rows[ns[-1]])) for ns in above) > len(timings)
    for timing, previous, filled in zip(timings, [-2, *timings], above, strict=False):
        if filled and _is_label(rows, filled[-1], previous, timing, numbered, webvtt):
            filled.pop()
    notes = []
    if above[0]:
        _refuse_lost_cue(path, rows, above[0], numbered)
        notes.append(
            Problem("note", f"{path}:{above[0][0] + 1}: the text above the first cue is not spoken.")
        )
    texts = [*above[1:], [n for n in range(timings[-1] + 1, len(rows)) if rows[n].strip()]]
    blocks = []
    for timing, filled in zip(timings, texts, strict=True):
        start, end = _times(path, timing + 1, rows[timing])
        if strays := [n for n in filled[1:] if not rows[n - 1].strip()]:
            _refuse_lost_cue(path, rows, [n for n in filled if n >= strays[0]], numbered)
            where = f"{path}:{strays[0] + 1}"
            if not numbered:
                raise CuecastError(
                    f"{where}: this text has no timing line. Add one, or remove the blank line above."
                )
            notes.append(
                Problem("note", f"{where}: this text has no times of its own, and joins the cue above.")
            )
        blocks.append(
            Block(timing + 1, max([timing, *filled]) + 1, start, end, tuple(rows[n] for n in filled))
        )
    return blocks, notes


def _is_timing(row: str) -> bool:
    return ":" in row and bool(_MEANT_AS_TIMING.fullmatch(" ".join(row.split())[:200]))


def _without_asides(rows: list[str]) -> list[str]:
    """WebVTT's header, notes and styles made blank, so that line numbers stay."""
    kept: list[str] = []
    aside = False
    for above, row in zip(["", *rows], rows, strict=False):
        starts = not above.strip() and bool(_VTT_ASIDE.match(row.lstrip()))
        aside = starts or (aside and bool(row.strip()) and not _is_timing(row))
        kept.append("" if aside else row)
    return kept


def _is_label(rows: list[str], row: int, previous: int, timing: int, numbered: bool, webvtt: bool) -> bool:
    """Whether the last line before a timing line is that cue's number or name, not the last cue's text."""
    touches, stands_apart = row == timing - 1, row == 0 or not rows[row - 1].strip()
    if not _NUMBER.fullmatch(rows[row]):
        return touches and stands_apart and webvtt
    return (touches or row != previous + 1) if numbered else touches and stands_apart


def _refuse_lost_cue(path: Path, rows: list[str], filled: list[int], numbered: bool) -> None:
    for row in filled:
        if numbered and _NUMBER.fullmatch(rows[row]) and (row == 0 or not rows[row - 1].strip()):
            raise CuecastError(
                f"{path}:{row + 2}: cue {rows[row].strip()} has no timing line. "
                "Add one here, like 00:00:01,000 --> 00:00:03,500."
            )


def _times(path: Path, line: int, row: str) -> tuple[float, float]:
    where, example = f"{path}:{line}", "00:00:01,000 --> 00:00:03,500"
    match = _TIMING.fullmatch(" ".join(row.split()))
    if match is None:
        raise CuecastError(f"{where}: {row.strip()!r} is not a timing line. Write it like {example}.")
    times = []
    for text in match.group(1, 2):
        if re.fullmatch(r"\d+:\d\d:\d\d[:;]\d\d", text):
            raise CuecastError(
                f"{where}: {text} is a timecode in frames, and the frame rate is unknown. "
                f"Export the subtitles with milliseconds, like {example}."
            )
        if (time := parse_time(text)) is None:
            raise CuecastError(f"{where}: {text!r} is not a time. Use digits only, like {example}.")
        times.append(time)
    if times[1] < times[0]:
        raise CuecastError(f"{where}: this cue ends before it starts. Correct its times.")
    return times[0], times[1]
