"""Runs each scene in a process of its own, and has their segments painted on all cores."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    FIRST_EXCEPTION,
    BrokenExecutor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cuecast.build import fingerprints, processes
from cuecast.build.inputs import Inputs, look
from cuecast.build.jobs import Job, Outcome, Segment
from cuecast.build.store import Store, key_of
from cuecast.errors import CuecastError
from cuecast.files import shown

_STOPPED = (
    "A worker was stopped{}: it crashed, was killed or ran out of memory. "
    "Finished segments are kept; run the command again."
)


def _in_worker(function: str, *arguments: Any) -> None:
    """Calls by name, so that the parent never has to import Manim."""
    from cuecast.build import worker

    getattr(worker, function)(*arguments)


def _in_scene_process(parent: Any, *arguments: Any) -> None:
    try:
        _in_worker("run_scene", *arguments, parent)
    except ImportError as error:  # A system library is missing, which the parent explains.
        parent.send((error, None))


class Crew:
    def __init__(self, store: Store, size: int) -> None:
        self.store, self.size = store, size
        self.on_frames: Callable[[int], None] = lambda count: None
        self.painted: set[str] = set()
        """The scenes that had a segment drawn."""
        self._salt = key_of(fingerprints.software("drawing", "build"), fingerprints.fonts())
        self._threads = ThreadPoolExecutor(size)
        self._painters: ProcessPoolExecutor | None = None
        self._paintings: dict[str, Future[None]] = {}
        # Enough segments wait to keep the painters busy, and no more, however long the film.
        self._backlog = threading.Semaphore(2 * size - 1)
        self._lock = threading.RLock()
        self._processes: set[Any] = set()
        self._outcomes: dict[str, Outcome] = {}
        self._seen: Inputs = {}
        self._stopped = False

    def run(self, jobs: Sequence[Job], alongside: Sequence[Future[Any]] = ()) -> list[Outcome]:
        """Do the jobs, and paint their segments. A failure, also of work `alongside`, ends it at once."""
        futures = [self._threads.submit(self._outcome, job) for job in jobs]
        while True:
            with self._lock:
                everything = [*futures, *alongside, *self._paintings.values()]
            done, pending = wait(everything, timeout=0.5, return_when=FIRST_EXCEPTION)
            try:
                for future in (future for future in everything if future in done):
                    future.result()
            except BrokenExecutor:
                raise CuecastError(_STOPPED.format("")) from None
            if not pending and len(everything) == len(futures) + len(alongside) + len(self._paintings):
                return [future.result() for future in futures]

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            painters = self._painters
            for process in [*self._processes, *((painters._processes or {}).values() if painters else ())]:
                process.kill()
        self._backlog.release(self.size)
        self._threads.shutdown(cancel_futures=True)
        if painters:
            painters.shutdown(cancel_futures=True)

    def _outcome(self, job: Job) -> Outcome:
        key = key_of(job, Path.cwd(), self._salt, fingerprints.software("timing", "subtitles"))
        outcome = self._outcomes.get(key) or self._remembered(key)
        if outcome is None:
            outcome, inputs = self._run_process(job)
            if inputs is not None:
                self.store.put(key, (outcome, inputs))
        elif key not in self._outcomes:
            self.on_frames(sum(segment.pictures + segment.hold for segment in outcome.segments))
        return self._outcomes.setdefault(key, outcome)

    def _remembered(self, key: str) -> Outcome | None:
        outcome, inputs = self.store.get(key) or (None, {})
        for thing, found in inputs.items():
            if thing not in self._seen:
                self._seen[thing] = look(*thing)
            if self._seen[thing] != found:
                return None
        return (
            outcome if outcome and all(self.store.has(segment.key) for segment in outcome.segments) else None
        )

    def _run_process(self, job: Job) -> tuple[Outcome, Inputs | None]:
        with self._lock:
            if self._stopped:
                raise CuecastError(_STOPPED.format(""))
            context = processes.context()
            ours, theirs = context.Pipe()
            process = context.Process(target=_in_scene_process, args=(theirs, job, self.store, self._salt))
            process.start()
            self._processes.add(process)
        theirs.close()
        try:
            while isinstance((message := ours.recv())[0], Segment):
                self._paint(job, *message)
                ours.send(None)
        except (EOFError, ConnectionError):
            raise CuecastError(_STOPPED.format(f" in {shown(job.file)}")) from None
        finally:
            with self._lock:
                self._processes.remove(process)
            ours.close()
            process.kill()
            process.join()
        if isinstance(message[0], BaseException):
            raise message[0]
        return message[0], message[1]

    def _paint(self, job: Job, segment: Segment, pictures: Path | None) -> None:
        frames = segment.pictures + segment.hold
        if pictures is None:
            self.on_frames(frames)
            return
        self._backlog.acquire()
        with self._lock:
            if self._stopped:
                raise CuecastError(_STOPPED.format(""))
            if self._painters is None:
                self._painters = ProcessPoolExecutor(
                    self.size, processes.context(), _in_worker, ("settle_in", 8)
                )
            if segment.key in self._paintings:
                pictures.unlink()
            else:
                task = ("paint_segment", pictures, segment, job.format, self.store)
                self._paintings[segment.key] = self._painters.submit(_in_worker, *task)
                self.painted.add(f"{job.file}:{job.index}")
            painting = self._paintings[segment.key]
        painting.add_done_callback(lambda _: self._backlog.release())
        painting.add_done_callback(lambda _: self.on_frames(frames))


@contextmanager
def hire(store: Store, size: int | None = None) -> Iterator[Crew]:
    """A crew, of which no process outlives the block."""
    crew = Crew(store, size or processes.cores())
    try:
        yield crew
    finally:
        crew.stop()
