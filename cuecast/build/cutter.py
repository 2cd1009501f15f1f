"""Cuts a scene's frames into segments, at places that stay put when other beats move."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cuecast.build.jobs import Format, Record, Segment
from cuecast.build.store import key_of
from cuecast.drawing.picture import Picture

# In seconds. Each segment starts with a key frame, which costs time and bytes.
_SHORTEST, _LONGEST = 0.7, 2.0
_FIRST = 1.0
"""A scene's first segment is short, so that painting starts early and a short scene fills two cores."""
_WORTH_HOLDING, _LONGEST_HOLD = 0.3, 10.0
_MOST_BYTES = 150_000_000


class Enough(BaseException):
    """All the frames that were asked for have been seen. A scene's `except Exception` must not catch it."""


class Cutter:
    """The audience of a scene that is being recorded. `hand_over` gets each segment with its pictures."""

    def __init__(
        self, task: Record, form: Format, salt: str, hand_over: Callable[[Segment, list[Picture]], None]
    ) -> None:
        self._task, self._format, self._salt, self._hand_over = task, form, salt, hand_over
        self._edges = sorted(
            {edge for frames, _ in task.captions for edge in (frames.start, frames.stop)} | {task.spare or 0}
        )
        self._starts = [frames.start for frames, _ in task.captions]
        self.segments: list[Segment] = []
        self._pictures: list[Picture] = []
        self._counted: set[int] = set()
        self._bytes = self._hold = 0
        self._new_beat = False
        self._since_beat = 0
        """Frames since the last cut at a beat. Cuts for length don't count, or one change would move all."""

    def beat_starts(self) -> None:
        self._new_beat = True

    def watch(self, clock: Any, frames: range) -> None:
        wanted = frames if self._task.frames is None else self._task.frames
        first, stop = max(frames.start, wanted.start), min(frames.stop, wanted.stop)
        picture = clock.picture() if first < stop else None
        while picture and first < stop:
            after = bisect_right(self._edges, first)
            end = min([stop, *self._edges[after : after + 1]])
            shown = self._task.captions[: bisect_right(self._starts, first)][-1:]
            captions = tuple(caption for span, caption in shown if first in span)
            self._add(
                replace(picture, items=picture.items + captions), end - first, first == self._task.spare
            )
            first = end
        if self._task.frames is not None and frames.stop >= wanted.stop:
            raise Enough

    def _add(self, picture: Picture, count: int, spare: bool) -> None:
        if self._pictures and picture.digest == self._pictures[-1].digest:
            self._hold += count
            self._since_beat += count
            return
        length, hold = (len(self._pictures) + self._hold) / self._format.fps, self._hold / self._format.fps
        at_beat = self._new_beat and count == 1 and self._since_beat >= _SHORTEST * self._format.fps
        if at_beat or hold >= _WORTH_HOLDING:
            self._since_beat = 0
            self.cut()
        elif spare or length >= (_LONGEST if self.segments else _FIRST) or self._bytes > _MOST_BYTES:
            self.cut()
        self._since_beat += count
        self._pictures += [*self._pictures[-1:] * self._hold, picture]
        self._hold, self._new_beat = count - 1, False
        self._bytes += picture.new_bytes(self._counted)

    def cut(self) -> None:
        # A long hold starts afresh now and then, so that players can seek into it.
        most = int(_LONGEST_HOLD * self._format.fps)
        pictures, hold = self._pictures, self._hold
        while pictures and hold >= 0:
            rests = hold >= _WORTH_HOLDING * self._format.fps
            key = key_of(self._salt, self._format, rests, [picture.digest for picture in pictures])
            self.segments.append(Segment(key, len(pictures), min(hold, most), rests))
            self._hand_over(self.segments[-1], pictures)
            pictures, hold = pictures[-1:], hold - most - 1
        self._pictures, self._counted, self._bytes, self._hold = [], set(), 0, 0
