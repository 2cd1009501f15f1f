"""Watches what a scene reads, so that it need not run again until one of those things changes.

This only saves running the scene. Its segments are found by their pictures, and so can't be stale.
"""

import ast
import os
import random
import site
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import source_from_cache
from pathlib import Path
from stat import S_ISDIR
from typing import Any

from cuecast.files import file_digest
from cuecast.settings import BUNDLED

Inputs = dict[tuple[str, str], object]
"""For each kind and name of thing that was read, what was found."""

_stat = os.stat
_PACKAGE = str(Path(__file__).parent.parent) + os.sep
_LIBRARIES = tuple(
    str(Path(place)) + os.sep
    for place in (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())
)
_SYSTEM = ("/proc/", "/sys/", "/dev/null")
_TEX_ENDINGS = (".tex", ".sty", ".cls", ".cfg", ".def", ".fd", ".clo")
_UNWATCHABLE_EVENTS = (
    "subprocess.",
    "socket.connect",
    "os.system",
    "os.exec",
    "os.posix_spawn",
    "os.fork",
    "sqlite3.",
)
# Modules that tell the time, or that may read files without Python's knowledge, aren't among these.
_WATCHABLE_MODULES = {"manim", "cuecast", "numpy", "scipy", "PIL", "networkx"} | (
    sys.stdlib_module_names - {"time", "datetime", "uuid", "secrets", "ctypes", "importlib", "dbm", "shelve"}
)


def is_users(file: str) -> bool:
    """Whether a file of code is the lesson's, and not Python's, a library's or Cuecast's."""
    return file.startswith(str(BUNDLED / "scenes")) or not file.startswith((*_LIBRARIES, _PACKAGE, "<"))


def look(kind: str, name: str) -> object:
    """What one input holds now."""
    if kind == "variable":
        return os.environ.get(name)
    try:
        if kind == "folder":
            return sorted(entry.name for entry in Path(name).iterdir() if entry.name != "__pycache__")
        if kind == "tex files":
            return sorted(entry.name for entry in Path(name).iterdir() if entry.suffix in _TEX_ENDINGS)
        if kind == "modules":
            entries = Path(name).iterdir()
            return sorted(e.name for e in entries if e.suffix == ".py" or (e / "__init__.py").exists())
        stat = _stat(name)
        if S_ISDIR(stat.st_mode):
            return "folder"
        if kind == "file" and not name.startswith(_LIBRARIES):
            return file_digest(Path(name))
        return stat.st_size, stat.st_mtime_ns
    except (OSError, ValueError):
        return None


class Watch:
    """Once made, it watches for the rest of the process's life."""

    def __init__(self, cache: Path) -> None:
        self.inputs: Inputs = {}
        self.repeatable = True
        self.paused = False
        self._ignored = (str(cache), *_SYSTEM)
        sys.addaudithook(self._audit)
        self._wrap(os, "stat", lambda path, *_, **__: self.note("path", path))
        self._wrap(type(os.environ), "__getitem__", lambda _, name: self.note("variable", name))
        self._wrap(random.Random, "seed", lambda _, a=None, *__, **___: self._doubt() if a is None else None)
        self._wrap(random, "_urandom", self._doubt)
        self._wrap(os, "urandom", self._doubt)
        self._wrap(sys.modules["manimpango"], "register_font", lambda path: self.note("file", path))
        self._wrap(sys.modules["typst"], "compile", self._note_fonts)
        self._wrap(
            sys.modules["numpy.random"], "seed", lambda seed=None: self._doubt() if seed is None else None
        )

    def note(self, kind: str, name: Any) -> None:
        if self.paused or isinstance(name, int):
            return
        with self.pause():
            name = os.fsdecode(name) if kind == "variable" else os.path.abspath(os.fsdecode(name))  # noqa: PTH100
            if name.startswith("/dev/") and not name.startswith(_SYSTEM):
                self.repeatable = False
            elif (kind, name) not in self.inputs and not name.startswith(self._ignored):
                self.inputs[kind, name] = look(kind, name)

    @contextmanager
    def pause(self) -> Iterator[None]:
        self.paused = True
        try:
            yield
        finally:
            self.paused = False

    def finish(self) -> Inputs | None:
        """All that was read; None if the scene may come out differently even so."""
        self.paused = True
        sources = [
            name for kind, name in self.inputs if kind == "file" and name.endswith(".py") and is_users(name)
        ]
        own = {part for name in sources for part in Path(name).with_suffix("").parts}
        for source in sources:
            with suppress(OSError, SyntaxError):
                for node in ast.walk(ast.parse(Path(source).read_bytes())):
                    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
                    names += (
                        [node.module or ""] if isinstance(node, ast.ImportFrom) and not node.level else []
                    )
                    self.repeatable &= {name.partition(".")[0] for name in names} <= _WATCHABLE_MODULES | own
        return self.inputs if self.repeatable else None

    def _wrap(self, owner: Any, name: str, before: Any) -> None:
        original = getattr(owner, name)

        def watched(*args: Any, **kwargs: Any) -> Any:
            before(*args, **kwargs)
            return original(*args, **kwargs)

        setattr(owner, name, watched)

    def _doubt(self, *_: Any) -> None:
        """Something unseeded was asked for. It counts if the lesson asked, and not a library as it loaded."""
        frame: Any = sys._getframe(2)
        while frame and not frame.f_code.co_filename.endswith(
            ("tempfile.py", "uuid.py", "importlib._bootstrap>")
        ):
            if is_users(frame.f_code.co_filename) and not self.paused:
                self.repeatable = False
            frame = frame.f_back

    def _note_fonts(self, *_: Any, font_paths: Any = (), **__: Any) -> None:
        self.repeatable &= not (isinstance(font_paths, list | tuple) and font_paths)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self.paused:
            return
        if event == "open" and not isinstance(arguments[0], int):
            path = os.fsdecode(arguments[0])
            if arguments[2] & (os.O_WRONLY | os.O_RDWR) and not path.startswith(self._ignored):
                self._doubt()
            self.note("file", source_from_cache(path) if f"__pycache__{os.sep}" in path else path)
        elif event in ("os.listdir", "os.scandir"):
            importing = sys._getframe(1).f_code.co_filename.startswith("<frozen importlib")
            if not importing or is_users(f"{arguments[0]}{os.sep}"):
                self.note("modules" if importing else "folder", arguments[0] or ".")
        elif event.startswith(_UNWATCHABLE_EVENTS):
            self._doubt()
