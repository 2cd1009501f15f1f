"""Plans a film without drawing it: its scenes, its words and its timeline."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path

from cuecast.build.crew import Crew
from cuecast.build.jobs import Inspect, Job, Outcome, Record, Rehearse, Survey
from cuecast.build.options import Options
from cuecast.build.wording import Wording
from cuecast.errors import CuecastError, Problem
from cuecast.files import shown
from cuecast.lessons import Lesson
from cuecast.subtitles.cues import LONGEST_FILM, Cue, clock
from cuecast.timing.placement import place
from cuecast.timing.review import squeezed_beats
from cuecast.timing.script import Mark, marks_of
from cuecast.timing.timeline import TAIL, Timeline, frame_at, narrated_timeline, plain_timeline


@dataclass(frozen=True)
class Plan:
    lesson: Lesson
    options: Options
    wording: Wording | None
    jobs: list[Job]
    """A job for each scene, to be given a task."""
    timeline: Timeline
    files: set[Path]
    """What the scenes read."""
    marks: list[tuple[Mark, float]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def cues(self) -> tuple[Cue, ...]:
        """The subtitles that are shown: the narration's or a translation's, or else the scenes' own."""
        if self.wording:
            return self.wording.tracks[self.wording.shown_language]
        scenes = self.timeline.scenes
        own = [
            replace(c, start=max(s.time + c.start, 0), end=s.time + c.end)
            for s in scenes
            for c in s.script.subcaptions
        ]
        own = sorted((cue for cue in own if cue.words), key=lambda cue: cue.start)
        limits = [*(cue.start for cue in own[1:]), self.timeline.duration]
        return tuple(
            replace(c, end=min(c.end, end))
            for c, end in zip(own, limits, strict=False)
            if min(c.end, end) > c.start
        )

    @property
    def tracks(self) -> dict[str, tuple[Cue, ...]]:
        """The subtitles in every language."""
        return self.wording.tracks if self.wording else {self.language: self.cues}

    @property
    def language(self) -> str:
        return self.wording.shown_language if self.wording else self.lesson.settings.language

    @property
    def window(self) -> range:
        """The frames of the film that were asked for."""
        options, timeline = self.options, self.timeline
        first, stop = 0, timeline.frames
        if options.scene is not None:
            scene = next(scene for scene in timeline.scenes if scene.script.name == options.scene)
            first, stop = scene.start, scene.start + scene.frames
        window = range(
            first if options.start is None else max(first, frame_at(options.start, timeline.fps)),
            stop if options.end is None else min(stop, frame_at(options.end, timeline.fps)),
        )
        if not window:
            span = f"{clock(timeline.seconds(first))} to {clock(timeline.seconds(stop))}"
            raise CuecastError(
                f"--from and --to leave nothing to render: {options.scene or 'the film'} runs from {span}."
            )
        return window

    @property
    def parts(self) -> dict[int, range]:
        """For the number of each scene in the window, its own frames that are in it."""
        window, scenes = self.window, enumerate(self.timeline.scenes)
        parts = {
            n: range(max(window.start - s.start, 0), min(window.stop - s.start, s.frames)) for n, s in scenes
        }
        return {number: frames for number, frames in parts.items() if frames}

    def job(self, number: int, task: Record | Inspect | Rehearse) -> Job:
        scene = self.timeline.scenes[number]
        if not self.marks:
            held = scene.drawn > max([1, *(slot.end for slot in scene.slots)])
            return replace(self.jobs[number], task=task, frames=scene.drawn * held)
        slots = tuple(replace(slot, speed=1.0) for slot in scene.slots)
        return replace(self.jobs[number], task=task, slots=slots, frames=scene.drawn)


def make_plan(
    lesson: Lesson, options: Options, wording: Wording | None, crew: Crew, draws: bool = False
) -> Plan:
    """If the plan `draws`, plain scenes may be recorded in place of their rehearsal, and run only once."""
    surveys = [Job(file, 0, options.format, Survey()) for file in lesson.files]
    found = [
        (replace(job, index=n), name, narrated)
        for job, outcome in zip(surveys, crew.run(surveys), strict=True)
        for n, (name, narrated) in enumerate(outcome.scenes)
    ]
    if not found:
        raise CuecastError(
            f"{shown(lesson.source)} has no scenes. A scene is a Scene class with a construct method."
        )
    narrated = any(is_narrated for *_, is_narrated in found)
    if narrated and wording is None:
        raise CuecastError(
            f"{lesson.narration}: there is no such file. Write the narration there, or give --narration FILE."
        )
    names = [name for _, name, _ in found]
    if options.scene is not None and options.scene not in names:
        guess = "".join(f" Did you mean {close}?" for close in get_close_matches(options.scene, names, 1))
        raise CuecastError(
            f"{lesson.name} has no scene {options.scene!r}.{guess} Its scenes are: {', '.join(names)}."
        )
    trimmed = options.start is not None or options.end is not None
    # Unless something runs on the whole film's clock, one plain scene doesn't need the others to be run.
    alone = options.scene is not None and not (trimmed or wording or options.audio or options.music)
    if alone:
        found = [found[names.index(options.scene or "")]]
    captioned = wording is not None or any(b"subcaption" in file.read_bytes() for file in lesson.files)
    at_once = (
        draws
        and (alone or not options.partial)
        and not narrated
        and not (captioned and options.subtitles == "burn")
    )
    task = Record() if at_once else Rehearse(exactly=not narrated)
    jobs = [job if is_narrated else replace(job, task=task) for job, _, is_narrated in found]
    outcomes = crew.run(jobs)
    plan = _timed(lesson, options, wording, jobs, outcomes, narrated)
    # A `wait_until` may depend on updaters that run through the holds before it, which are known only now.
    scenes = enumerate(plan.timeline.scenes if narrated else ())
    waiting = [n for n, scene in scenes if any(beat.conditional for beat in scene.script.beats)]
    for n, outcome in zip(
        waiting, crew.run([plan.job(n, Rehearse(exactly=True)) for n in waiting]), strict=True
    ):
        outcomes[n] = outcome
    return _timed(lesson, options, wording, jobs, outcomes, narrated) if waiting else plan


def _timed(
    lesson: Lesson,
    options: Options,
    wording: Wording | None,
    jobs: list[Job],
    outcomes: Sequence[Outcome],
    narrated: bool,
) -> Plan:
    scripts = [outcome.script for outcome in outcomes if outcome.script]
    files = {file for outcome in outcomes for file in outcome.files}
    fps, marks, problems = options.format.fps, [], []
    if wording:
        problems += [*wording.take.narration.notes, *wording.problems]
        if captioned := next((script for script in scripts if script.subcaptions), None):
            problems.append(
                Problem("note", f"{captioned.where}: add_subcaption is not used where there is a narration.")
            )
    if wording and narrated:
        anchors = marks_of(scripts)
        placement = place(anchors, wording.take, wording.own, wording.dub)
        timeline = narrated_timeline(
            scripts, anchors, placement.times, wording.take.narration.cues[-1].end, fps
        )
        marks = list(zip(anchors, placement.times, strict=True))
        problems += [*placement.problems, *squeezed_beats(timeline)]
    else:
        timeline = plain_timeline(scripts, fps).lasting(
            wording.take.narration.cues[-1].end + TAIL if wording else 0
        )
    timeline = timeline.lasting(_last_sound(timeline, options))
    if timeline.duration > LONGEST_FILM + TAIL:
        raise CuecastError(
            f"The film would run for {clock(timeline.duration, 0)}, past the limit of 6 hours."
        )
    return Plan(lesson, options, wording, jobs, timeline, files, marks, problems)


def _last_sound(timeline: Timeline, options: Options) -> float:
    sounds = [
        (timeline.when(s, sound.moment), Path(sound.path), f"{sound.where}: ")
        for s in timeline.scenes
        for sound in s.script.sounds
    ]
    ends = [0.0]
    for start, path, where in sounds + ([(0.0, options.audio, "")] if options.audio else []):
        from cuecast.sound.tape import measure

        try:
            ends.append(start + measure(path)[0])
        except CuecastError as error:
            raise CuecastError(f"{where}{error}") from None
    return max(ends)
