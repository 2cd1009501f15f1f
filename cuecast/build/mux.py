"""Joins segments, sound, subtitle tracks and chapters into an MP4, without encoding any of them again."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from typing import Any

import av

from cuecast.build.encoder import configure_h264
from cuecast.build.holds import Repeater
from cuecast.build.jobs import Format, Segment
from cuecast.build.store import Store, key_of
from cuecast.errors import CuecastError
from cuecast.sound.mix import configure_aac
from cuecast.sound.tape import RATE
from cuecast.subtitles.cues import Cue

_MILLISECOND = Fraction(1, 1000)
_TEXT_STYLE = (
    b"[V4+ Styles]\nFormat: Name, Fontname, Fontsize, PrimaryColour, "
    b"Alignment\nStyle: Default,Arial,18,&Hffffff,2\n"
)


@dataclass(frozen=True)
class Contents:
    """All that goes into an MP4. Languages are ISO 639-2 codes."""

    format: Format
    segments: tuple[Segment, ...]
    sound: str | None
    """The soundtrack's cache key."""
    language: str
    subtitles: tuple[tuple[str, tuple[Cue, ...]], ...]
    chapters: tuple[tuple[float, str], ...]
    title: str

    @property
    def duration(self) -> float:
        return float(sum(segment.pictures + segment.hold for segment in self.segments) / self.format.fps)


def write_mp4(contents: Contents, store: Store, path: Path) -> None:
    with av.open(str(path), "w", format="mp4", options={"movflags": "+faststart"}) as container:
        container.metadata["title"] = contents.title
        video: Any = container.add_stream("libx264", contents.format.fps)
        configure_h264(video.codec_context, contents.format)
        tracks = [_video_packets(contents, store, video)]
        if contents.sound:
            channels, packets = _stored(store, contents.sound)
            audio: Any = container.add_stream("aac", RATE)
            configure_aac(audio.codec_context, channels)
            audio.metadata["language"] = contents.language
            tracks.append(
                _packet(audio, data, Fraction(1, RATE), at, at, length) for data, at, length in packets
            )
        for language, cues in contents.subtitles:
            text: Any = container.add_stream("mov_text")
            text.codec_context.subtitle_header, text.time_base = _TEXT_STYLE, _MILLISECOND
            text.metadata["language"] = language
            tracks.append(_text_packets(cues, text))
        edges = [
            round(time * 1000) for time in (*(start for start, _ in contents.chapters), contents.duration)
        ]
        container.set_chapters(
            [
                {
                    "id": n,
                    "start": start,
                    "end": end,
                    "time_base": _MILLISECOND,
                    "metadata": {"title": contents.chapters[n][1]},
                }
                for n, (start, end) in enumerate(pairwise(edges))
            ]
        )
        for _, packet in heapq.merge(*tracks, key=lambda timed: timed[0]):
            container.mux_one(packet)


def _stored(store: Store, key: str) -> Any:
    if (value := store.get(key)) is None:
        raise CuecastError(
            f"The cache in {store.folder} was changed during the render. Run the command again."
        )
    return value


def _packet(
    stream: Any, data: bytes, unit: Fraction, shown: int, decoded: int, length: int, key: bool = True
) -> tuple[float, Any]:
    packet: Any = av.Packet(data)
    packet.stream, packet.time_base, packet.is_keyframe = stream, unit, key
    packet.pts, packet.dts, packet.duration = shown, decoded, length
    return decoded * unit.numerator / unit.denominator, packet


def _video_packets(contents: Contents, store: Store, stream: Any) -> Iterator[tuple[float, Any]]:
    form, first = contents.format, 0
    repeater = store.keep(key_of("repeater", form, contents.segments[0].key), lambda: Repeater.of(form))
    unit = 1 / form.fps
    for segment in contents.segments:
        for order, (data, number) in enumerate(repeater.extended(_stored(store, segment.key), segment.hold)):
            # B-frames wait for the one frame after them, so decoding runs one frame ahead.
            yield _packet(stream, data, unit, first + number, first + order - 1, 1, key=order == 0)
        first += segment.pictures + segment.hold


def _text_packets(cues: Sequence[Cue], stream: Any) -> Iterator[tuple[float, Any]]:
    for cue in cues:
        text, start = cue.text.encode()[:0xFFFF], round(cue.start * 1000)
        yield _packet(
            stream, len(text).to_bytes(2) + text, _MILLISECOND, start, start, round(cue.end * 1000) - start
        )
