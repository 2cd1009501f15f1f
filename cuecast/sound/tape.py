"""Sound kept on disk and handled a block at a time, so that a long film needs no more memory."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from uuid import uuid4

import av
import numpy as np
from numpy.typing import NDArray

from cuecast.errors import CuecastError
from cuecast.subtitles.cues import LONGEST_FILM

RATE = 48_000
BLOCK = 10 * RATE
LAYOUTS = {1: "mono", 2: "stereo"}
Samples = NDArray[np.float32]
"""(samples, channels), from −1 to 1."""


class Tape:
    """Silence, until sound is added to it."""

    def __init__(self, folder: Path, channels: int = 1) -> None:
        self.path, self.channels, self.length = folder / f"{uuid4().hex}.raw", channels, 0
        self.path.touch()

    def read(self, first: int, count: int) -> Samples:
        block = np.zeros((count, self.channels), np.float32)
        low, high = max(first, 0), min(first + count, self.length)
        if low < high:
            found = np.fromfile(
                self.path, np.float32, (high - low) * self.channels, offset=4 * low * self.channels
            )
            block[low - first : high - first] = found.reshape(-1, self.channels)
        return block

    def add(self, first: int, samples: Samples) -> None:
        samples, first = samples[max(-first, 0) :], max(first, 0)
        if len(samples):
            total = self.read(first, len(samples)) + samples
            with self.path.open("r+b") as file:
                file.seek(4 * first * self.channels)
                file.write(total.data)
            self.length = max(self.length, first + len(samples))

    def extend(self, blocks: Iterable[Samples]) -> "Tape":
        with self.path.open("ab") as file:
            for block in blocks:
                file.write(np.ascontiguousarray(block, np.float32).data)
                self.length += len(block)
        return self

    def blocks(self, length: int | None = None) -> Iterator[Samples]:
        length = self.length if length is None else length
        return (self.read(first, min(BLOCK, length - first)) for first in range(0, length, BLOCK))


def as_frame(samples: Samples, rate: int = RATE) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(
        np.ascontiguousarray(samples).reshape(1, -1), "flt", LAYOUTS[samples.shape[1]]
    )
    frame.sample_rate = rate
    return frame


def as_samples(frame: av.AudioFrame) -> Samples:
    return np.asarray(frame.to_ndarray(), np.float32).reshape(frame.samples, -1)


def resampled(frames: Iterable[av.AudioFrame], channels: int, rate: int = RATE) -> Iterator[Samples]:
    resampler = av.AudioResampler("flt", LAYOUTS[channels], rate)
    for frame in frames:
        frame.pts = None
        yield from map(as_samples, resampler.resample(frame))
    yield from map(as_samples, resampler.resample(None))


def measure(path: Path) -> tuple[float, int]:
    """A sound file's length in seconds, and whether it is to be mixed as 1 channel or 2."""
    with _opened(path) as container:
        stream = container.streams.audio[0]
        channels = min(stream.channels, 2)
        if container.duration is None:
            return sum(frame.samples / frame.sample_rate for frame in container.decode(stream)), channels
        seconds = container.duration / av.time_base
    if seconds > LONGEST_FILM:
        raise CuecastError(f"{path} is longer than the limit of 6 hours.")
    return seconds, channels


def last_sound(path: Path) -> float:
    """When a recording last is about as loud as its speech, in seconds."""
    rate, step = 8000, 400
    rest, levels = np.zeros(0, np.float32), [0.0]
    for block in decode(path, 1, rate):
        rest = np.append(rest, block)
        whole, rest = np.split(rest, [len(rest) // step * step])
        levels += whole.reshape(-1, step).std(1).tolist()
    return float(np.flatnonzero(levels >= np.quantile(levels, 0.95) / 4)[-1] * step / rate)


def decode(path: Path, channels: int, rate: int = RATE) -> Iterator[Samples]:
    with _opened(path) as container:
        try:
            yield from resampled(container.decode(audio=0), channels, rate)
        except av.FFmpegError as error:
            raise CuecastError(f"{path} is damaged: {error.strerror}. Export it again.") from None


def _opened(path: Path) -> av.container.InputContainer:
    if not path.is_file():
        raise CuecastError(f"{path}: there is no such file.")
    try:
        # A playlist could name other files or addresses, so nothing but this file is opened.
        container = av.open(
            str(path.absolute()), options={"protocol_whitelist": "file"}, metadata_errors="replace"
        )
        if container.streams.audio:
            return container
        container.close()
    except av.FFmpegError:
        pass
    raise CuecastError(f"{path} is not a sound file. Give a WAV, MP3, M4A, FLAC or Ogg file.")
