"""`cuecast check`."""

import json
from argparse import Namespace
from collections import Counter
from dataclasses import replace

from cuecast.build.plan import make_plan
from cuecast.build.render import workshop
from cuecast.build.report import Report, lesson_report, moves, narration_report, problems_of, report_of
from cuecast.build.wording import choose_wording
from cuecast.cli.common import options_of
from cuecast.errors import CuecastError, Problem
from cuecast.lessons import find_lesson
from cuecast.subtitles.cues import clock
from cuecast.subtitles.read import read_narration


def run(arguments: Namespace) -> int:
    try:
        report = _report(arguments)
    except CuecastError as error:
        if not arguments.json:
            raise
        report = report_of([Problem("error", str(error))])
    print(json.dumps(report, indent=1) if arguments.json else "\n".join(_lines(report)))
    return int(any(problem["severity"] == "error" for problem in report["problems"]))


def _report(arguments: Namespace) -> Report:
    options = options_of(arguments)
    if arguments.lesson is None:
        if arguments.against or arguments.layout:
            raise CuecastError("--against and --layout are about a lesson's scenes. Name the lesson.")
        if options.narration is None:
            raise CuecastError("Name a lesson, or give --narration FILE alone to check a subtitle file.")
        return narration_report(read_narration(options.narration))
    lesson = find_lesson(arguments.lesson)
    wording = choose_wording(lesson, options)
    with workshop(lesson.settings, options) as crew:
        plan = make_plan(lesson, options, wording, crew)
        report = lesson_report(plan, problems_of(plan, crew, arguments.layout))
        if arguments.against:
            old = replace(options, narration=arguments.against, language=None, audio=None)
            report["moved"] = moves(
                report, lesson_report(make_plan(lesson, old, choose_wording(lesson, old), crew), [])
            )
    return report


def _lines(report: Report) -> list[str]:
    lines = (
        _moves(report["moved"])
        if "moved" in report
        else _beats(report)
        if report["scenes"]
        else _cues(report)
    )
    counts = Counter(problem["severity"] for problem in report["problems"])
    problems = [f"{problem['severity']}: {problem['message']}" for problem in report["problems"]]
    tally = ", ".join(
        f"{counts[kind]} {kind}{'s' * (counts[kind] != 1)}" for kind in ("error", "warning", "note")
    )
    return [*lines, "", *problems, f"{clock(report['duration'])} long, {len(report['cues'])} cues: {tally}."]


def _cues(report: Report) -> list[str]:
    return [f"{'start':>10} {'end':>10}  text"] + [
        f"{clock(c['start'], 3):>10} {clock(c['end'], 3):>10}  {c['text']}" for c in report["cues"]
    ]


def _beats(report: Report) -> list[str]:
    lines = [f"{'start':>9} {'end':>9}  {'speed':>6}  scene and beat"]
    for scene in report["scenes"]:
        lines.append(f"{clock(scene['start']):>9} {clock(scene['end']):>9}  {'':6}  {scene['name']}")
        for beat in (beat for beat in report["beats"] if beat["scene"] == scene["name"]):
            speed = (
                "jump"
                if beat["speed"] is None
                else f"{beat['speed']:.2f}×"
                if round(beat["speed"], 2) > 1
                else ""
            )
            ties = [
                f'{kind} "{beat[key]}"' for kind, key in (("at", "phrase"), ("until", "until")) if beat[key]
            ]
            what = " ".join(["wait"] * beat["wait"] + ties) or "then"
            lines.append(f"{clock(beat['start']):>9} {clock(beat['end']):>9}  {speed:>6}    {what}")
    return lines


def _moves(moved: list[Report]) -> list[str]:
    lines = [f"{'was':>9} {'now':>9} {'start':>8} {'end':>8}  what moved"]
    for move in sorted(moved, key=lambda move: move["start"]):
        what = "opens" if move["opens"] else f'at "{move["phrase"]}"' if move["phrase"] else "then"
        shifts = " ".join(f"{move[edge] - move[f'old_{edge}']:+8.2f}" for edge in ("start", "end"))
        lines.append(
            f"{clock(move['old_start']):>9} {clock(move['start']):>9} {shifts}  {move['scene']} {what}"
        )
    return lines if moved else ["Nothing moved."]
