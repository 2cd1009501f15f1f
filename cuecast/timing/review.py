"""What an editor should know about a timeline: squeezed beats, still stretches and hurried cues."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from cuecast.errors import Problem, severity_of
from cuecast.subtitles.cues import FASTEST_READING, Narration, clock
from cuecast.timing.timeline import Timeline

FASTEST_PLAY = 1.5
LONGEST_STILL = 4.0


def squeezed_beats(timeline: Timeline) -> Iterator[Problem]:
    for scene in timeline.scenes:
        for speed, group in groupby(
            zip(scene.script.beats, scene.slots, strict=True), lambda pair: pair[1].speed
        ):
            plays = [(beat, slot) for beat, slot in group if not beat.is_wait]
            if not plays or round(speed, 2) <= 1:
                continue
            time = timeline.span(scene, plays[0][1])[0]
            subject = f"{plays[0][0].where}: {scene.script.name}, {len(plays)} play(s) at {clock(time)}"
            fate = "have no room and jump to their end" if math.isinf(speed) else f"sped up {speed:.2f}×"
            yield Problem(
                severity_of(speed, FASTEST_PLAY), f"{subject} {fate} to meet the next anchor.", time
            )


def still_stretches(timeline: Timeline) -> Iterator[Problem]:
    moving: list[tuple[float, float]] = []
    for scene in timeline.scenes:
        last = timeline.seconds(scene.start)
        for beat, slot in zip(scene.script.beats, scene.slots, strict=True):
            start, end = timeline.span(scene, slot)
            if beat.alive or not beat.is_wait:
                moving.append((last if beat.alive else start, end))
            last = end
        if scene.script.ends_alive:
            moving.append((last, timeline.seconds(scene.start + scene.frames)))
    last = 0.0
    for start, end in [*moving, (timeline.duration, timeline.duration)]:
        if start - last >= LONGEST_STILL:
            yield Problem("note", f"The picture is still for {start - last:.1f} s from {clock(last)}.", last)
        last = end


def hurried_cues(narration: Narration) -> Iterator[Problem]:
    for cue in narration.cues:
        pace = len(cue.words) / (cue.end - cue.start)
        if pace > FASTEST_READING:
            message = f"this cue has {pace:.1f} characters a second; over {FASTEST_READING} is hard to read."
            yield Problem("note", f"{narration.path}:{cue.line}: {message}", cue.start)


def by_time(problems: Sequence[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: problem.time or 0)
