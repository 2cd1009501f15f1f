"""Mixes speech, effects and music, levels the result, and encodes it."""

import warnings
import wave
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import Any

import av
import numpy as np

from cuecast.sound.tape import BLOCK, LAYOUTS, RATE, Samples, Tape, as_frame, as_samples

with warnings.catch_warnings(
    action="ignore"
):  # It looks for an ffmpeg program, which raw samples don't need.
    from pydub import AudioSegment

LOUDNESS = -16.0
MUSIC_LOUDNESS = -25.0
DUCKING = -10.0
"""Decibels by which music drops under speech."""
_CEILING = 10 ** (-2.5 / 20)
"""Leaves room for AAC's overshoot under a true peak of −1 dB."""
_SILENT = -69.0
_HEADROOM = 2.0**25
_RAMP, _FADE = 0.4, 1.5


@dataclass(frozen=True)
class Clip:
    tape: Tape
    first: int
    """The sample of the film at which it starts."""
    gain: float = 0


def _amplitude(decibels: Any) -> Any:
    return 10 ** (decibels / 20)


def _filtered(blocks: Iterable[Samples], channels: int, *filters: tuple[str, str]) -> Iterator[av.AudioFrame]:
    graph = av.filter.Graph()
    source = graph.add_abuffer(
        format="flt", sample_rate=RATE, layout=LAYOUTS[channels], time_base=Fraction(1, RATE)
    )
    graph.link_nodes(source, *(graph.add(*step) for step in filters), graph.add("abuffersink")).configure()
    done = 0
    for frame in chain(map(as_frame, blocks), [None]):
        if frame is not None:
            frame.pts, done = done, done + frame.samples
        graph.push(frame)
        try:
            while True:
                yield graph.pull()  # type: ignore[misc]
        except (av.BlockingIOError, av.EOFError):
            pass


def gain_to(target: float, tape: Tape) -> float:
    """The decibels that bring a tape to a loudness in LUFS; none for silence."""
    level = _SILENT
    for frame in _filtered(tape.blocks(), tape.channels, ("ebur128", "metadata=1")):
        level = float(frame.metadata.get("lavfi.r128.I", level))
    return target - level if level > _SILENT else 0.0


def limited(tape: Tape, gain: float, folder: Path) -> Tape:
    """The tape made louder by `gain`, with its peaks held under the ceiling."""
    limiter = ("alimiter", f"limit={_CEILING}:level=0:latency=1")
    louder = (block * np.float32(_amplitude(gain)) for block in tape.blocks())
    frames = _filtered(louder, tape.channels, limiter, ("aformat", "sample_fmts=flt"))
    return Tape(folder, tape.channels).extend(map(as_samples, frames))


def levelled(tape: Tape, folder: Path) -> Tape:
    """The tape at the delivery loudness. Holding peaks down costs loudness, which the gain makes up for."""
    gain, missing = 0.0, gain_to(LOUDNESS, tape)
    for _ in range(4):
        gain += missing
        result = limited(tape, gain, folder)
        if abs(missing := gain_to(LOUDNESS, result)) < 0.4:
            break
    return result


def music_bed(
    music: Tape, speech: Sequence[tuple[float, float]], film: range, part: range, folder: Path
) -> Clip:
    """A part of the music: looped or trimmed to the film, faded at its ends, and lower under speech."""
    knots: list[tuple[float, float]] = [(-1e9, 0)]
    for start, end in speech:
        if start - _RAMP < knots[-1][0] + _RAMP:  # Too short a gap for the music to come up.
            del knots[-2:]
        else:
            knots += [(start - _RAMP, 0), (start, DUCKING)]
        knots += [(end, DUCKING), (end + _RAMP, 0)]
    times, levels = np.array(knots).T
    bed = Tape(folder, music.channels)
    for first in range(part.start, part.stop, BLOCK):
        count = min(BLOCK, part.stop - first)
        laps = range(first // music.length * music.length, first + count, music.length)
        block = np.concatenate(
            [
                music.read(max(first - lap, 0), min(first + count, lap + music.length) - max(first, lap))
                for lap in laps
            ]
        )
        now = (first + np.arange(count)) / RATE
        fade = np.clip(np.minimum(now / _RAMP, (film.stop / RATE - now) / _FADE), 0, 1)
        bed.extend([block * (fade * _amplitude(np.interp(now, times, levels)))[:, None]])
    return Clip(bed, 0, gain_to(MUSIC_LOUDNESS, music))


def mixed(clips: Sequence[Clip], length: int, folder: Path) -> Tape:
    channels = max(clip.tape.channels for clip in clips)
    mix = Tape(folder, channels)
    for first in range(0, length, BLOCK):
        count = min(BLOCK, length - first)
        block = _segment(np.zeros((count, channels), np.float32))
        for clip in clips:
            if clip.first < first + count and clip.first + clip.tape.length > first:
                # A mono sound is as loud in both channels as it was in one.
                spread = -3 * (channels - clip.tape.channels)
                block = block.overlay(
                    _segment(clip.tape.read(first - clip.first, count)) + (clip.gain + spread)
                )
        samples = np.frombuffer(block.raw_data, np.int32).reshape(-1, channels) / np.float32(_HEADROOM)
        mix.extend([np.pad(samples, ((0, max(count - len(samples), 0)), (0, 0)))[:count].astype(np.float32)])
    return mix


def _segment(samples: Samples) -> Any:
    data = (samples.clip(-32, 32) * _HEADROOM).astype(np.int32).tobytes()
    return AudioSegment(data, sample_width=4, frame_rate=RATE, channels=samples.shape[1])


def configure_aac(codec: Any, channels: int) -> None:
    codec.sample_rate, codec.layout, codec.format = RATE, LAYOUTS[channels], "fltp"
    codec.bit_rate, codec.time_base = 96_000 * channels, Fraction(1, RATE)
    codec.options = {"aac_coder": "fast", "aac_pns": "0"}


def encode(tape: Tape, length: int) -> list[tuple[bytes, int, int]]:
    """AAC packets, each with its first sample and its length."""
    codec: Any = av.CodecContext.create("aac", "w")
    configure_aac(codec, tape.channels)
    packets = []
    for number, frame in enumerate(chain(map(as_frame, tape.blocks(length)), [None])):
        if frame is not None:
            frame.pts, frame.time_base = number * BLOCK, codec.time_base
        packets += [(bytes(packet), packet.pts, packet.duration) for packet in codec.encode(frame)]
    return packets


def write_wav(tape: Tape, length: int, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((tape.channels, 2, RATE, 0, "NONE", ""))
        for block in tape.blocks(length):
            file.writeframes((block.clip(-1, 1) * 32767).round().astype("<i2").tobytes())
