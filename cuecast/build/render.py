"""Renders a planned film: pictures and sound side by side, then the MP4 and its side files."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from cuecast.build import fingerprints
from cuecast.build.crew import Crew, hire
from cuecast.build.jobs import Job, Record, Segment
from cuecast.build.mux import Contents, write_mp4
from cuecast.build.options import Options
from cuecast.build.outputs import SideFiles, check_video_path
from cuecast.build.plan import Plan, make_plan
from cuecast.build.soundtrack import make_soundtrack
from cuecast.build.store import Store, key_of, open_store
from cuecast.build.wording import Wording, choose_wording
from cuecast.drawing.fonts import families_for
from cuecast.drawing.picture import Caption
from cuecast.errors import CuecastError, Problem
from cuecast.files import file_digest, move_whole
from cuecast.lessons import Lesson, working_root
from cuecast.settings import Settings
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.languages import three_letter_code
from cuecast.subtitles.lines import captions
from cuecast.subtitles.write import compose_srt, compose_vtt
from cuecast.timing.timeline import frame_at

Progress = Callable[[int, int | None], None]
"""Told the frames that are done, and how many there are once that is known."""


@dataclass(frozen=True)
class Film:
    path: Path
    plan: Plan
    contents: Contents
    problems: list[Problem]
    side_files: SideFiles
    scenes_drawn: int
    stem: Path | None
    is_new: bool
    """Whether the video differs from the one that was there."""


def cache_folder() -> Path:
    return working_root() / "media" / ".cache"


def open_cache(settings: Settings, reuse: bool = True) -> AbstractContextManager[Store]:
    return open_store(cache_folder(), settings.cache_megabytes * 1e6, reuse)


@contextmanager
def workshop(settings: Settings, options: Options) -> Iterator[Crew]:
    """The cache and the workers for one command."""
    with open_cache(settings, options.cache) as store, hire(store, options.jobs) as crew:
        yield crew


def video_path(lesson: Lesson, options: Options, wording: Wording | None) -> Path:
    foreign = (
        wording.shown_language if wording and wording.shown_language != lesson.settings.language else None
    )
    return options.output or working_root() / "media" / f"{lesson.name}{options.variant(foreign)}.mp4"


def render(
    lesson: Lesson, options: Options, crew: Crew, progress: Progress = lambda done, total: None
) -> Film:
    wording = choose_wording(lesson, options)
    path = video_path(lesson, options, wording)
    if not options.page and path.name and SideFiles(path).has(".html"):  # A page keeps up with its video.
        options = replace(options, page=True)
        wording = choose_wording(lesson, options)
    inputs = [
        *lesson.files,
        # A side file with the narration's name would take its place, or become one where there is none.
        lesson.narration.with_suffix(".srt"),
        lesson.narration if lesson.narration.exists() else lesson.narration.with_suffix(".vtt"),
        *(wording.sources.values() if wording else ()),
        *filter(None, [options.audio, options.music]),
    ]
    check_video_path(path, inputs)
    counts: list[int] = []
    total = None

    def count(frames: int) -> None:
        counts.append(frames)
        progress(sum(counts), total)

    crew.on_frames = count
    plan = make_plan(lesson, options, wording, crew, draws=True)
    inputs += [
        *plan.files,
        *(Path(sound.path) for scene in plan.timeline.scenes for sound in scene.script.sounds),
    ]
    check_video_path(path, inputs)
    total, stop = len(plan.window), threading.Event()
    with ThreadPoolExecutor(1) as aside:
        try:
            sounding = aside.submit(make_soundtrack, plan, crew.store, crew.size, stop)
            outcomes = crew.run(_jobs(plan), [sounding])
        except BaseException:
            stop.set()
            crew.stop()
            raise
    sound = sounding.result()
    lengths = map(len, plan.parts.values())
    segments = [
        s
        for outcome, frames in zip(outcomes, lengths, strict=True)
        for s in _lasting(outcome.segments, frames)
    ]
    contents = _contents(plan, segments, sound.key)
    is_new = _write_video(contents, crew.store, path)
    side = SideFiles(path, inputs)
    if cues := within(plan, plan.cues):
        side.write(".srt", compose_srt(cues))
        side.write(".vtt", compose_vtt(cues))
    stem = sound.stem and side.write(".voice.wav", sound.stem)
    return Film(
        path, plan, contents, [*plan.problems, *sound.problems], side, len(crew.painted), stem, is_new
    )


def within(plan: Plan, cues: Sequence[Cue]) -> tuple[Cue, ...]:
    """The cues in the part of the film that was asked for, timed from its start."""
    start, end = map(plan.timeline.seconds, (plan.window.start, plan.window.stop))
    clipped = (
        replace(c, start=max(c.start - start, 0), end=min(c.end, end) - start, word_times=()) for c in cues
    )
    return tuple(
        cue
        for cue in clipped
        if cue.end - cue.start >= (1 / plan.timeline.fps if plan.options.partial else 0.001)
    )


def check_glyphs(plan: Plan) -> None:
    font = plan.lesson.settings.theme.font
    for cue in plan.cues:
        try:
            families_for(cue.text, font, plan.language)
        except CuecastError as error:
            source = plan.wording.sources[plan.language] if plan.wording else plan.lesson.source
            raise CuecastError(f"{source}:{cue.line}: {error}") from None


def _jobs(plan: Plan) -> list[Job]:
    """A job that records each scene's part of the window."""
    settings, timeline = plan.lesson.settings, plan.timeline
    burned = captions(plan.cues) if plan.options.subtitles == "burn" else []
    if burned:
        check_glyphs(plan)
    look = (plan.language, settings.subtitles, str(settings.theme.font), file_digest(settings.theme.font))
    closings = [*(scene.time - 1e-6 for scene in timeline.scenes[1:]), timeline.duration]
    jobs = []
    for number, frames in plan.parts.items():
        scene, shown = timeline.scenes[number], []
        for cue in (cue for cue in burned if cue.end > scene.time and cue.start < closings[number]):
            start, end = (frame_at(time - scene.time, timeline.fps) for time in (cue.start, cue.end))
            if span := range(max(start, 0), min(end, scene.drawn)):
                shown.append((span, Caption(cue.text, *look)))
        wanted = frames if len(frames) < scene.frames else None
        jobs.append(plan.job(number, Record(wanted, tuple(shown), scene.drawn - 1 if plan.marks else None)))
    return jobs


def _lasting(segments: Sequence[Segment], frames: int) -> list[Segment]:
    """A scene's segments, less the spare frame if rounding leaves it unused."""
    unused, last = sum(segment.pictures + segment.hold for segment in segments) - frames, segments[-1]
    if unused not in (0, 1) or (unused and not last.hold and last.pictures > 1):
        raise CuecastError("A scene's length differs from one run to the next. Seed its random numbers.")
    return [*segments[:-1], *([replace(last, hold=last.hold - unused)] if last.hold >= unused else [])]


def _contents(plan: Plan, segments: list[Segment], sound: str | None) -> Contents:
    window, timeline = plan.window, plan.timeline
    scenes = [timeline.scenes[number] for number in plan.parts]
    chapters = tuple((timeline.seconds(max(s.start - window.start, 0)), s.script.title) for s in scenes)
    tracks = plan.tracks if plan.options.subtitles == "soft" else {}
    subtitles = tuple(
        (three_letter_code(tag), part) for tag, cues in tracks.items() if (part := within(plan, cues))
    )
    spoken = three_letter_code(plan.wording.language if plan.wording else plan.language)
    return Contents(
        plan.options.format, tuple(segments), sound, spoken, subtitles, chapters, plan.lesson.title
    )


def _write_video(contents: Contents, store: Store, path: Path) -> bool:
    key = key_of(contents, path.absolute(), fingerprints.software("build"))
    before = file_digest(path) if path.exists() else None
    if before and store.get(key) == before:
        return False
    write_mp4(contents, store, whole := store.scratch / "film.mp4")
    store.put(key, after := file_digest(whole))
    move_whole(whole, path)
    return after != before
