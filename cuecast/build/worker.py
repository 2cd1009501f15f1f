"""What runs in worker processes. Importing this loads all that they share, so that forks start ready."""

import gc
import logging
import os
import signal
import warnings

# These hold from before the slow imports: Ctrl-C is the parent's to handle, and so is standard output.
signal.signal(signal.SIGINT, signal.SIG_IGN)
os.dup2(2, 1)
logging.disable(logging.INFO)
gc.disable()  # Imports make little garbage, and looking for it is slow.
warnings.filterwarnings("ignore", category=SyntaxWarning, module=".*pydub")
warnings.filterwarnings("ignore", category=RuntimeWarning, module="manim.scene.scene")

import multiprocessing
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import mkdtemp
from types import FrameType
from typing import Any

import cuecast.drawing.stock  # noqa: F401
from cuecast.build import latex
from cuecast.build.cutter import Cutter, Enough
from cuecast.build.encoder import encode_pictures
from cuecast.build.inputs import Watch, is_users
from cuecast.build.inspector import Inspector
from cuecast.build.jobs import Format, Inspect, Job, Outcome, Record, Rehearse, Segment, Survey
from cuecast.build.processes import give_way
from cuecast.build.store import Store
from cuecast.drawing import shortcuts
from cuecast.drawing.clock import Clock, NarratedClock, RehearsalClock
from cuecast.drawing.picture import Picture
from cuecast.drawing.stage import load_scenes, title_of
from cuecast.errors import NO_ROOM, CuecastError
from cuecast.files import shown
from cuecast.scene import NarratedScene
from cuecast.timing.script import SceneScript

shortcuts.install()
gc.freeze()
gc.set_threshold(50_000, 20, 20)
gc.enable()


def settle_in(patience: int) -> None:
    """End with the parent, however it ends."""
    give_way(patience)

    def follow() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def paint_segment(pictures: Path, segment: Segment, form: Format, store: Store) -> None:
    with pictures.open("rb") as stream:
        loaded = pickle.load(stream)
    pictures.unlink()
    store.put(segment.key, encode_pictures(loaded, form, segment.rests))


def run_scene(job: Job, store: Store, salt: str, parent: Connection) -> None:
    """Do a job in a fresh process. The parent is sent each segment, and last the outcome or the error."""
    settle_in(2)
    scratch = Path(mkdtemp(dir=store.scratch))
    watch = Watch(store.scratch.parent.parent)
    latex.install(store, salt, watch)

    def hand_over(segment: Segment, pictures: list[Picture]) -> None:
        file = None
        if not store.has(segment.key):
            file = Path(mkdtemp(dir=scratch), "pictures")
            with file.open("wb") as stream:
                pickle.dump(pictures, stream, protocol=5)
        parent.send((segment, file))
        parent.recv()

    try:
        outcome = _perform(job, scratch, salt, hand_over)
        files = tuple(Path(name) for kind, name in watch.inputs if kind == "file" and is_users(name))
        parent.send((Outcome(**outcome, files=files), watch.finish()))
    except (Exception, SystemExit) as error:
        watch.paused = True
        parent.send((_explained(error, job.file), None))


class _Nobody:
    def beat_starts(self) -> None:
        pass

    def watch(self, clock: Clock, frames: range) -> None:
        pass


def _perform(job: Job, scratch: Path, salt: str, hand_over: Any) -> dict[str, Any]:
    form, task = job.format, job.task
    stage = load_scenes(job.file, (form.width, form.height), form.fps, scratch)
    kinds = stage.scenes
    outcome: dict[str, Any] = {
        "scenes": tuple((kind.__name__, issubclass(kind, NarratedScene)) for kind in kinds)
    }
    if isinstance(task, Survey) and not (kinds and issubclass(kinds[job.index], NarratedScene)):
        return outcome
    kind = kinds[job.index]
    audience: Any = _Nobody()
    if isinstance(task, Record | Inspect):
        audience = Cutter(task, form, salt, hand_over) if isinstance(task, Record) else Inspector(task)
    jumps = isinstance(task, Survey) or task == Rehearse(exactly=False)
    pace = RehearsalClock if jumps else Clock if job.slots is None else NarratedClock
    opens_on, where = getattr(kind, "opens_on", None), _where_defined(kind, job.file)
    if not isinstance(opens_on, str | None):
        raise CuecastError(f"{where}: opens_on takes spoken words in quotes, not {opens_on!r}.")
    clock = pace(stage.build(kind), form.fps, audience, _where_called)
    clock.slots, clock.frames = job.slots or (), job.frames
    with suppress(Enough):
        outcome["script"] = clock.run(SceneScript(kind.__name__, (), opens_on, where, title_of(kind)))
    if isinstance(audience, Cutter):
        audience.cut()
        outcome["segments"] = tuple(audience.segments)
    if isinstance(audience, Inspector):
        outcome |= {"faults": tuple(audience.faults), "stills": tuple(audience.stills)}
    return outcome


def _where_called(frame: FrameType | None) -> str:
    while frame and not is_users(frame.f_code.co_filename):
        frame = frame.f_back
    return f"{shown(Path(frame.f_code.co_filename))}:{frame.f_lineno}" if frame else ""


def _where_defined(kind: type, file: Path) -> str:
    """The line of a scene's `opens_on`, or else of its class."""
    lines = list(enumerate(file.read_bytes().splitlines(), 1))
    opening = next(
        (n for n, line in lines if line.split(b"(")[0].split() == [b"class", kind.__name__.encode()]), 1
    )
    own = (
        n for n, line in lines[opening:] if "opens_on" in vars(kind) and line.lstrip().startswith(b"opens_on")
    )
    return f"{shown(file)}:{next(own, opening)}"


def _explained(error: BaseException, file: Path) -> BaseException:
    """One message that points at the user's own line."""
    if isinstance(error, OSError) and error.errno in NO_ROOM:
        return error
    if isinstance(error, SyntaxError) and error.filename:
        return CuecastError(f"{shown(Path(error.filename))}:{error.lineno}: SyntaxError: {error.msg}")
    steps = traceback.extract_tb(error.__traceback__)
    own = [step for step in steps if is_users(step.filename) and Path(step.filename).is_file()]
    what = str(error) if isinstance(error, CuecastError) else f"{type(error).__name__}: {error}"
    if isinstance(error, FileNotFoundError) and error.filename in ("latex", "xelatex", "dvisvgm"):
        what = "this needs LaTeX, which is not installed. Install it, or use Formula, Readout or MathTypst."
    if not own:
        return error if isinstance(error, CuecastError) else CuecastError(f"{shown(file)}: {what}")
    places = [f"{shown(Path(step.filename))}:{step.lineno}" for step in reversed(own)]
    callers = "".join(f"\n  called from {place}" for place in list(dict.fromkeys(places))[1:5])
    scene = next(
        (
            f.f_locals.get("self")
            for f, _ in traceback.walk_tb(error.__traceback__)
            if f.f_code.co_name == "construct"
        ),
        None,
    )
    if os.environ.get("CUECAST_TRACEBACK"):
        traceback.print_exception(error, file=sys.stderr)
    return CuecastError(f"{places[0]}: {f'in {scene}: ' if scene else ''}{what}\n    {own[-1].line}{callers}")
