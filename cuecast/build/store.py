"""The render cache: checked values under content keys, bounded in size, and safe for two renders at once."""

import hashlib
import os
import pickle
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from cuecast.files import write_whole

T = TypeVar("T")


def key_of(*parts: object) -> str:
    """A key for values whose `repr` says all there is to them."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:40]


@dataclass(frozen=True)
class Store:
    folder: Path
    scratch: Path
    """This run's own folder, which goes when the run ends."""

    def get(self, key: str) -> Any:
        """The value, or None if it is missing or damaged."""
        payload = self._payload(key)
        return None if payload is None else pickle.loads(payload)

    def has(self, key: str) -> bool:
        return self._payload(key) is not None

    def put(self, key: str, value: object) -> None:
        payload = pickle.dumps(value, protocol=5)
        write_whole(self.folder / key, hashlib.sha256(key.encode() + payload).digest() + payload)

    def keep(self, key: str, make: Callable[[], T]) -> T:
        value: T | None = self.get(key)
        if value is None:
            self.put(key, value := make())
        return value

    def _payload(self, key: str) -> memoryview | None:
        try:
            os.utime(self.folder / key)
            data = memoryview((self.folder / key).read_bytes())
        except FileNotFoundError:
            return None
        summary = hashlib.sha256(key.encode())
        summary.update(data[32:])
        return data[32:] if summary.digest() == data[:32] else None


@contextmanager
def open_store(cache: Path, limit: float, reuse: bool = True) -> Iterator[Store]:
    """A store under `cache`, pruned to `limit` bytes on leaving. Without `reuse`, it keeps nothing."""
    runs, entries = cache / "runs", cache / "entries"
    runs.mkdir(parents=True, exist_ok=True)
    entries.mkdir(exist_ok=True)
    with FileLock(cache / "lock"):
        _live_runs(runs)
        scratch = Path(mkdtemp(dir=runs))
        (scratch / "started").touch()
        alive = FileLock(scratch / "alive", thread_local=False)
        alive.acquire()
    try:
        yield Store(entries if reuse else scratch / "entries", scratch)
    finally:
        alive.release()
        with FileLock(cache / "lock"):
            _prune(entries, limit, min(_live_runs(runs), default=float("inf")))


def _live_runs(runs: Path) -> list[float]:
    """When each run that is still going started. What the others left behind is removed."""
    starts = []
    for run in runs.iterdir():
        try:
            with FileLock(run / "alive", timeout=0):
                pass
        except Timeout:
            starts.append((run / "started").stat().st_mtime)
        else:
            shutil.rmtree(run, ignore_errors=True)
    return starts


def _prune(entries: Path, limit: float, in_use_since: float) -> None:
    """Remove the entries that were used longest ago, but none that a running render has touched."""
    found = []
    for entry in entries.iterdir():
        with suppress(FileNotFoundError):
            found.append((entry.stat().st_mtime, entry.stat().st_size, entry))
    excess = sum(size for _, size, _ in found) - limit
    for used, size, entry in sorted(found):
        if used < in_use_since and (excess > 0 or entry.suffix == ".partial"):
            entry.unlink(missing_ok=True)
            excess -= size
