"""The editor's report on a lesson or a subtitle file, as plain data."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from cuecast.build.crew import Crew
from cuecast.build.inspection import inspect, layout_problems
from cuecast.build.plan import Plan
from cuecast.build.render import check_glyphs
from cuecast.build.soundtrack import spoken_lines
from cuecast.errors import CuecastError, Problem
from cuecast.subtitles.cues import Cue, Narration
from cuecast.timing.review import by_time, hurried_cues, still_stretches
from cuecast.timing.timeline import TAIL

Report = dict[str, Any]


def report_of(problems: Sequence[Problem], cues: Sequence[Cue] = (), duration: float = 0) -> Report:
    return {
        "duration": round(duration, 4),
        "cues": [{"start": cue.start, "end": cue.end, "text": cue.words, "line": cue.line} for cue in cues],
        "scenes": [],
        "beats": [],
        "anchors": [],
        "questions": [],
        "problems": [asdict(problem) for problem in by_time(problems)],
    }


def narration_report(narration: Narration) -> Report:
    return report_of(
        [*narration.notes, *hurried_cues(narration)], narration.cues, narration.cues[-1].end + TAIL
    )


def problems_of(plan: Plan, crew: Crew, layout: bool = False) -> list[Problem]:
    problems = [*plan.problems, *still_stretches(plan.timeline)]
    if plan.wording:
        problems += hurried_cues(plan.wording.take.narration)
    try:
        check_glyphs(plan)
    except CuecastError as error:
        problems.append(Problem("error", str(error)))
    try:
        problems += spoken_lines(plan, crew.store)[2]
    except CuecastError as error:
        problems.append(
            Problem("warning" if plan.options.voice else "note", f"The speech's pace is not checked. {error}")
        )
    return problems + (layout_problems(inspect(plan, crew)) if layout else [])


def lesson_report(plan: Plan, problems: Sequence[Problem]) -> Report:
    timeline = plan.timeline
    report = report_of(problems, plan.cues, timeline.duration)
    pins = plan.wording.take.pins if plan.wording else {}
    report["anchors"] = [
        {"name": str(mark.anchor), "kind": mark.kind, "time": round(time, 4), "pinned": mark.anchor in pins}
        for mark, time in plan.marks
    ]
    for scene in timeline.scenes:
        script = scene.script
        start, end = (
            round(timeline.seconds(frame), 4) for frame in (scene.start, scene.start + scene.frames)
        )
        report["scenes"].append(
            {
                "name": script.name,
                "title": script.title,
                "opens_on": script.opens_on,
                "start": start,
                "end": end,
            }
        )
        for beat, slot in zip(script.beats, scene.slots, strict=True):
            start, end = (round(time, 4) for time in timeline.span(scene, slot))
            report["beats"].append(
                {
                    "scene": script.name,
                    "phrase": beat.at,
                    "start": start,
                    "end": end,
                    "until": beat.until,
                    "wait": beat.is_wait,
                    "speed": None if math.isinf(slot.speed) else round(slot.speed, 3),
                    "where": beat.where,
                }
            )
        report["questions"] += [
            {"time": round(timeline.when(scene, moment), 4), **asdict(q)} for moment, q in script.questions
        ]
    return report


def moves(report: Report, old: Report) -> list[Report]:
    """The scenes and beats whose start or end differs from that in another report of the same lesson."""
    return [
        {"scene": now.get("scene") or now["name"], "phrase": now.get("phrase"), "opens": kind == "scenes"}
        | {"old_start": then["start"], "start": now["start"], "old_end": then["end"], "end": now["end"]}
        for kind in ("scenes", "beats")
        for now, then in zip(report[kind], old[kind], strict=True)
        if (now["start"], now["end"] * (kind == "beats")) != (then["start"], then["end"] * (kind == "beats"))
    ]
