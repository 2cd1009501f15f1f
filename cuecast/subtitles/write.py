"""Cues to the text of SRT and WebVTT files."""

import html
from collections.abc import Sequence
from datetime import timedelta

import srt

from cuecast.subtitles.cues import Cue


def _duration(seconds: float) -> timedelta:
    return timedelta(milliseconds=round(seconds * 1000))


def timing_line(start: float, end: float, webvtt: bool = False) -> str:
    line = " --> ".join(srt.timedelta_to_srt_timestamp(_duration(time)) for time in (start, end))
    return line.replace(",", ".") if webvtt else line


def compose_srt(cues: Sequence[Cue], offset: float = 0) -> str:
    subtitles = [
        srt.Subtitle(number, _duration(cue.start + offset), _duration(cue.end + offset), cue.text)
        for number, cue in enumerate(cues, 1)
    ]
    return str(srt.compose(subtitles, reindex=False))


def compose_vtt(cues: Sequence[Cue], offset: float = 0) -> str:
    blocks = (
        f"{timing_line(cue.start + offset, cue.end + offset, True)}\n{html.escape(cue.text, False)}\n"
        for cue in cues
    )
    return "\n".join(["WEBVTT\n", *blocks])
