"""The lessons that come with Cuecast."""

import ast
import io
import random
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from kit import ROOT, write_srt
from PIL import Image

from cuecast.build.jobs import Inspect
from cuecast.build.options import Options
from cuecast.build.plan import make_plan
from cuecast.build.render import workshop
from cuecast.build.wording import choose_wording
from cuecast.lessons import find_lesson, lessons_in
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.read import read_narration
from cuecast.subtitles.words import timed_words
from cuecast.timing.placement import Take, place

LESSONS = lessons_in(ROOT)
ROUGH = Options(size=(320, 180), fps=Fraction(5), voice="none")


def paced(cues, pace):
    return [replace(cue, start=cue.start * pace, end=cue.end * pace) for cue in cues]


def plan_of(lesson, options, crew):
    return make_plan(lesson, options, choose_wording(lesson, options), crew)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_no_error_or_warning_and_a_sensible_length(cuecast, name):
    report = cuecast("check", name, "--layout", "--json", "--fps", "10").json
    assert [problem for problem in report["problems"] if problem["severity"] != "note"] == []
    assert 120 <= report["duration"] <= 240
    assert len(report["questions"]) == {"gradient-descent": 8, "what-is-learning": 4}.get(name, 0)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_imports_only_the_public_api(name):
    nodes = [node for file in LESSONS[name].files for node in ast.walk(ast.parse(file.read_bytes()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {module for module in modules if module.startswith("cuecast")} <= {
        "cuecast",
        "cuecast.visuals",
        "cuecast.ml",
    }


@pytest.mark.parametrize(("name", "pace"), [*((name, 0.7) for name in LESSONS), ("neural-network", 1.5)])
def test_each_scene_opens_on_the_picture_that_the_last_one_closed_on(cuecast, name, pace):
    lesson = find_lesson(name)
    narration = write_srt("paced.srt", paced(read_narration(lesson.narration).cues, pace))
    options = replace(ROUGH, fps=Fraction(10), narration=narration)
    with workshop(lesson.settings, options) as crew:
        plan = plan_of(lesson, options, crew)
        scenes = plan.timeline.scenes
        ends = [(0, 1, scene.drawn - 1) for scene in scenes]
        tasks = (Inspect(tuple((frame, False) for frame in frames), frames) for frames in ends)
        outcomes = crew.run([plan.job(number, task) for number, task in enumerate(tasks)])
    stills = [[np.array(Image.open(io.BytesIO(png)).convert("L"), int) for png in o.stills] for o in outcomes]
    for scene, ((*_, last), (first, second, _)) in zip(scenes[1:], pairwise(stills), strict=True):
        at_the_join, just_after = ((abs(a - b) > 24).sum() for a, b in ((last, first), (first, second)))
        assert at_the_join <= 20 + 1.5 * just_after, scene.script.name


def test_the_flagship_follows_any_cut_and_pace_of_its_words(cuecast):
    lesson = find_lesson("neural-network")
    with workshop(lesson.settings, ROUGH) as crew:
        marks, truth = zip(*plan_of(lesson, ROUGH, crew).marks, strict=True)
    own = read_narration(lesson.narration)
    words, chance = timed_words(own.cues), random.Random(0)

    def times(cues):
        return np.array(place(marks, Take(read_narration(write_srt("new.srt", cues))), Take(own)).times)

    for pace in (0.7, 1.5):
        assert times(paced(own.cues, pace)) == pytest.approx(np.array(truth) * pace, abs=0.002)
    assert times([Cue(word.start, word.end, word.text) for word in words]) == pytest.approx(truth, abs=0.002)

    paragraphs = [own.cues[n : n + 4] for n in range(0, len(own.cues), 4)]
    merged = [
        Cue(group[0].start, group[-1].end, " ".join(cue.words for cue in group)) for group in paragraphs
    ]
    borders = [cue.end + 0.002 for cue in merged]
    assert np.array_equal(np.searchsorted(borders, times(merged)), np.searchsorted(borders, truth))

    def misheard(word):
        return (
            chance.choice(["the", "bear", "wait", "new run", "sum"])
            if chance.random() < 0.1
            else word.strip(",.:;?!")
        )

    heard = [replace(cue, text=" ".join(map(misheard, cue.words.lower().split()))) for cue in own.cues]
    assert np.mean(np.abs(times(heard) - truth) < 0.3) >= 0.9
