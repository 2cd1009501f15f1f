"""Looks at a planned film's beats: the layout audit, and the stills for a storyboard."""

from collections.abc import Iterator
from dataclasses import dataclass

from cuecast.build.crew import Crew
from cuecast.build.jobs import Fault, Inspect
from cuecast.build.plan import Plan
from cuecast.errors import Problem
from cuecast.subtitles.cues import clock
from cuecast.timing.script import Beat
from cuecast.timing.timeline import ScenePlan


@dataclass(frozen=True)
class Shot:
    """A beat, its faults of layout and, if asked for, its picture as a PNG."""

    scene: str
    beat: Beat
    start: float
    end: float
    faults: list[Fault]
    still: bytes


def inspect(plan: Plan, crew: Crew, stills: bool = False) -> list[Shot]:
    timeline = plan.timeline
    scenes = {number: timeline.scenes[number] for number in plan.parts}
    views = {n: list(_views(scene)) for n, scene in scenes.items()}
    tasks = {n: _task(views[n], stills) for n in scenes}
    outcomes = crew.run([plan.job(n, task) for n, task in tasks.items()])
    shots = []
    for (n, scene), outcome in zip(scenes.items(), outcomes, strict=True):
        pictures = dict(zip(tasks[n].stills, outcome.stills, strict=True))
        faults = list(outcome.faults)
        for beat, start, middle, end in views[n]:
            shown = max(
                [end, *(f.frame for f in faults if f.frame in (start, middle, end))],
                key=lambda frame: _count(faults, frame),
            )
            own = [fault for fault in faults if fault.frame in (start, middle, end)]
            faults = [fault for fault in faults if fault not in own]
            own.sort(key=lambda fault: fault.frame != shown)
            opens, closes = (timeline.seconds(scene.start + frame) for frame in (start, end))
            shots.append(Shot(scene.script.name, beat, opens, closes, own, pictures.get(shown, b"")))
    return shots


def _count(faults: list[Fault], frame: int) -> int:
    return sum(fault.frame == frame for fault in faults)


def _views(scene: ScenePlan) -> Iterator[tuple[Beat, int, int, int]]:
    """Each beat with the frames at its start, its middle and its end."""
    last = scene.frames - 1
    starts = {
        slot.start for beat, slot in zip(scene.script.beats, scene.slots, strict=True) if not beat.is_wait
    }
    for beat, slot in zip(scene.script.beats, scene.slots, strict=True) if last >= 0 else ():
        end = max(slot.end - (slot.end in starts), slot.start)  # Before the next play has begun.
        yield beat, min(slot.start, last), min((slot.start + slot.end) // 2, last), min(end, last)
    if last >= 0 and not scene.slots:
        yield Beat(0, where=scene.script.where), 0, 0, 0


def _task(views: list[tuple[Beat, int, int, int]], stills: bool) -> Inspect:
    frames = {frame: False for _, start, middle, _ in views for frame in (start, middle)} | {
        end: True for *_, end in views
    }
    return Inspect(tuple(sorted(frames.items())), tuple(sorted(frames)) if stills else ())


def layout_problems(shots: list[Shot]) -> list[Problem]:
    """Each fault once in a scene, at the beat where it first shows."""
    found: dict[tuple[str, str], Problem] = {}
    for shot in shots:
        for fault in shot.faults:
            message = f"{shot.beat.where}: {shot.scene}, in the beat at {clock(shot.start)}: {fault.message}."
            found.setdefault(
                (shot.scene, fault.message.partition(": ")[0]), Problem("warning", message, shot.start)
            )
    return list(found.values())
