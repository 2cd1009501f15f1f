"""Keeps a lesson's report and draft video up to date with its files."""

import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from cuecast.build.crew import Crew
from cuecast.build.options import Options
from cuecast.build.plan import make_plan
from cuecast.build.render import Film, cache_folder, render, workshop
from cuecast.build.report import Report, lesson_report, problems_of
from cuecast.build.store import key_of
from cuecast.build.wording import choose_wording
from cuecast.errors import CuecastError
from cuecast.files import shown
from cuecast.lessons import Lesson
from cuecast.settings import SETTINGS_FILE, project_root
from cuecast.studio.document import Document, Edits
from cuecast.subtitles.pins import pins_path
from cuecast.subtitles.word_times import word_times_path
from cuecast.watch.page import deliver

_WATCH_INTERVAL, _LONGEST_POLL = 0.2, 20.0


class Session:
    """Its `state` is all that the page shows. Each part has the version at which it last changed."""

    def __init__(self, lesson: Lesson, options: Options) -> None:
        self.lesson, self._options = lesson, options
        self.video = cache_folder() / "studio" / f"{key_of(lesson.source)}.mp4"
        self._draft = replace(
            options, quality="draft", output=self.video, subtitles="burn", page=False, stems=False, music=None
        )
        wording = choose_wording(lesson, options)
        if wording is None:
            raise CuecastError(
                f"{lesson.narration}: there is no such file, and the studio edits a narration."
            )
        self._path = wording.take.narration.path
        if self._path.resolve().is_relative_to(Path(__file__).resolve().parent.parent):
            raise CuecastError(
                f"{lesson.name} is part of the installed package. "
                f"Edit a copy: cuecast new DIR --from {lesson.name}"
            )
        self._files: set[Path] = set()
        self._version, self._state = 0, dict[str, tuple[int, Any]]()
        self._changed, self._saving, self._nudge = threading.Condition(), threading.Lock(), threading.Event()
        self._crews: set[Crew] = set()
        self._closed = False
        self._threads = ThreadPoolExecutor(2)
        self._publish(title=lesson.title, fps=float(self._draft.format.fps), final=None)
        self._threads.submit(self._watch)

    def changes_since(self, version: int) -> dict[str, Any]:
        """The parts of the state that are newer than `version`. It waits a while for one."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != version, _LONGEST_POLL)
            version = version if version <= self._version else 0
            return {name: value for name, (at, value) in self._state.items() if at > version} | {
                "version": self._version
            }

    def preview(self, edits: Edits) -> Report:
        """The timeline that unsaved edits would give."""
        wording = choose_wording(self.lesson, self._draft)
        assert wording is not None
        take = Document.read(self._path).after(edits).take
        wording = replace(wording, take=take, tracks={wording.shown_language: take.narration.cues})

        def report(crew: Crew) -> Report:
            plan = make_plan(self.lesson, self._draft, wording, crew)
            return lesson_report(plan, problems_of(plan, crew))

        return dict(self._with_crew(report))

    def save(self, edits: Edits) -> dict[str, Any]:
        with self._saving:
            Document.read(self._path).save(edits)
            document = Document.read(self._path).as_json()
            self._publish(document=document, draft={"progress": 0})
        self._nudge.set()
        return document

    def render_final(self) -> None:
        with self._changed:
            if "progress" not in (self._state["final"][1] or {}):
                self._publish(final={"progress": 0})
                self._threads.submit(self._attempt, "final", self._final)

    def close(self) -> None:
        self._closed = True
        self._nudge.set()
        for crew in list(self._crews):
            crew.stop()
        self._threads.shutdown()

    def _publish(self, **parts: Any) -> None:
        with self._changed:
            if news := {
                name: value for name, value in parts.items() if self._state.get(name, (0, ()))[1] != value
            }:
                self._version += 1
                self._state |= {name: (self._version, value) for name, value in news.items()}
                self._changed.notify_all()

    def _with_crew(self, work: Callable[[Crew], Any]) -> Any:
        with workshop(self.lesson.settings, self._options) as crew:
            self._crews.add(crew)
            try:
                return work(crew)
            finally:
                self._crews.discard(crew)

    def _stamps(self) -> dict[Path, tuple[int, int] | None]:
        settings = (project_root(self.lesson.source) or Path()) / SETTINGS_FILE
        beside = [
            self._path,
            pins_path(self._path),
            word_times_path(self._path),
            self.lesson.narration,
            settings,
        ]
        stamps: dict[Path, tuple[int, int] | None] = {}
        for path in (*self.lesson.files, *beside, *self._files, *filter(None, [self._options.audio])):
            try:
                stamps[path] = (stat := path.stat()).st_mtime_ns, stat.st_size
            except OSError:
                stamps[path] = None
        return stamps

    def _watch(self) -> None:
        seen: dict[Path, tuple[int, int] | None] = {}
        while not self._closed:
            saved, stamps = self._nudge.is_set(), self._stamps()
            self._nudge.clear()
            if saved or stamps != seen:
                with self._changed:  # How the last final film went says nothing of the files as they are now.
                    if "progress" not in (self._state["final"][1] or {}):
                        self._publish(final=None)
                self._attempt("draft", self._redraft)
                # What the scenes turned out to read is watched from now on.
                seen = {path: stamp for path, stamp in self._stamps().items() if path in self._files} | stamps
            self._nudge.wait(_WATCH_INTERVAL)

    def _attempt(self, part: str, work: Callable[[], dict[str, Any]]) -> None:
        """Do a render, and publish how it ended as a part of the state."""
        try:
            self._publish(**work())
        except Exception as error:
            if not isinstance(error, CuecastError | OSError) and not self._closed:
                traceback.print_exception(error)
            self._publish(**{part: {"error": str(error)}})

    def _render(self, part: str, options: Options, crew: Crew) -> Film:
        def progress(done: int, total: int | None) -> None:
            self._publish(**{part: {"progress": round(min(done / total, 1), 2) if total else 0}})

        return render(self.lesson, options, crew, progress)

    def _redraft(self) -> dict[str, Any]:
        with self._saving:
            document = Document.read(self._path).as_json()
            self._publish(document=document, draft={"progress": 0})

        def draft(crew: Crew) -> dict[str, Any]:
            plan = make_plan(self.lesson, self._draft, choose_wording(self.lesson, self._draft), crew)
            self._files = plan.files
            self._publish(report=lesson_report(plan, problems_of(plan, crew)))
            film = self._render("draft", self._draft, crew)
            return {"video": key_of(film.contents), "draft": {"revision": document["revision"]}}

        return dict(self._with_crew(draft))

    def _final(self) -> dict[str, Any]:
        before = self._stamps()

        def final(crew: Crew) -> dict[str, Any]:
            film = self._render("final", self._options, crew)
            deliver(film, crew.store)
            outdated = any(before.get(path, stamp) != stamp for path, stamp in self._stamps().items())
            notes = ["It lacks what changed meanwhile."] * outdated + [
                n.message for n in film.side_files.notes
            ]
            return {"final": {"done": " ".join([f"Wrote {shown(film.path)}.", *notes])}}

        return dict(self._with_crew(final))
