"""Puts beats on whole frames.

Frames are counted from each scene's start, so a scene that only moves keeps the same pictures.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate, pairwise

from cuecast.timing.script import Beat, Mark, Moment, SceneScript

TAIL = 1.0
"""Seconds from the last cue's end to the film's."""

_UNTIL_RESERVE = 0.5
"""Seconds that a play with `until` counts for when the plays before it have to share its room."""


@dataclass(frozen=True)
class Slot:
    """A beat's frames, from `start` up to `end`, and how much faster than asked it plays."""

    start: int
    end: int
    speed: float = 1.0


@dataclass(frozen=True)
class ScenePlan:
    script: SceneScript
    time: float
    """When the scene opens, in seconds."""
    start: int
    """Its first frame in the film."""
    frames: int
    drawn: int
    """The frames that it draws, wherever it is in the film. Rounding may leave the last one unused."""
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Timeline:
    scenes: tuple[ScenePlan, ...]
    fps: Fraction

    @property
    def frames(self) -> int:
        return self.scenes[-1].start + self.scenes[-1].frames

    @property
    def duration(self) -> float:
        return self.seconds(self.frames)

    def seconds(self, frame: int) -> float:
        return float(frame / self.fps)

    def span(self, scene: ScenePlan, slot: Slot) -> tuple[float, float]:
        """When a beat starts and ends, in seconds of the film."""
        start, end = (
            self.seconds(scene.start + min(frame, scene.frames)) for frame in (slot.start, slot.end)
        )
        return start, end

    def when(self, scene: ScenePlan, moment: Moment) -> float:
        return (
            self.seconds(scene.start + (scene.slots[moment.beats - 1].end if moment.beats else 0))
            + moment.offset
        )

    def lasting(self, seconds: float) -> "Timeline":
        """The timeline with its last scene held, if need be, until `seconds`."""
        last = self.scenes[-1]
        extra = max(frame_at(seconds, self.fps) - self.frames, 0)
        return replace(
            self,
            scenes=(*self.scenes[:-1], replace(last, frames=last.frames + extra, drawn=last.drawn + extra)),
        )


def frame_at(seconds: float, fps: Fraction) -> int:
    # Rounding to microseconds first gives the same frame for the same gap, wherever in the film it is.
    return math.floor(round(seconds, 6) * fps + 0.5)


def narrated_timeline(
    scenes: Sequence[SceneScript],
    marks: Sequence[Mark],
    times: Sequence[float],
    last_cue_end: float,
    fps: Fraction,
) -> Timeline:
    openings = [time for mark, time in zip(marks, times, strict=True) if mark.kind == "opens"]
    anchors: list[dict[tuple[int | None, str], int]] = [{} for _ in scenes]
    for mark, time in zip(marks, times, strict=True):
        anchors[mark.scene][mark.beat, mark.kind] = frame_at(time - openings[mark.scene], fps)
    plans = []
    for number, (script, opens) in enumerate(zip(scenes, openings, strict=True)):
        start = frame_at(opens, fps)
        last = number + 1 == len(scenes)
        ends = last_cue_end + TAIL if last else openings[number + 1]
        frames = frame_at(ends, fps) - start
        drawn = math.floor(round(ends - opens, 6) * fps + 1e-9) + 1
        slots = _fit(script.beats, anchors[number], None if last else drawn, fps)
        if last and slots:
            frames, drawn = max(frames, slots[-1].end), max(drawn, slots[-1].end)
        plans.append(ScenePlan(script, opens, start, frames, drawn, tuple(slots)))
    return Timeline(tuple(plans), fps)


def plain_timeline(scenes: Sequence[SceneScript], fps: Fraction) -> Timeline:
    """Scenes one after another, each play at its own pace. A scene without plays is one frame."""
    plans, start = [], 0
    for script in scenes:
        edges = [0, *accumulate(frame_at(beat.run_time, fps) for beat in script.beats)]
        frames = max(edges[-1], 1)
        slots = tuple(map(Slot, edges, edges[1:]))
        plans.append(ScenePlan(script, float(start / fps), start, frames, frames, slots))
        start += frames
    return Timeline(tuple(plans), fps)


def _fit(
    beats: Sequence[Beat], anchors: dict[tuple[int | None, str], int], length: int | None, fps: Fraction
) -> list[Slot]:
    slots: list[Slot] = []
    cursor = 0
    waiting: list[float] = []

    def reach(anchor: int | None, reserve: float = 0) -> int:
        """Lay out the waiting plays so that they end by the anchor, and return the frame where they end."""
        nonlocal cursor
        limit = None if anchor is None else max(cursor, anchor if length is None else min(anchor, length))
        wanted = sum(waiting) + reserve
        scale = 1.0 if limit is None or wanted <= limit - cursor else (limit - cursor) / wanted
        # Half a frame of any squeeze is only rounding.
        speed = max(wanted / (wanted * scale + 0.5), 1.0) if scale else math.inf
        edges = [cursor + math.floor(done * scale + 0.5) for done in accumulate(waiting, initial=0.0)]
        slots.extend(Slot(a, b, speed) for a, b in pairwise(edges))
        waiting.clear()
        cursor = edges[-1] if limit is None else limit
        return edges[-1]

    for index, beat in enumerate(beats):
        if (index, "at") in anchors:
            reach(anchors[index, "at"])
        if (index, "until") in anchors:
            start = reach(anchors[index, "until"], 0 if beat.is_wait else _UNTIL_RESERVE * float(fps))
            slots.append(Slot(start, cursor))
        else:
            waiting.append(max(beat.run_time * float(fps), 1.0))
    reach(length and length - 1)
    return slots
