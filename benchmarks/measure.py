"""Whole-process time and memory."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

_ADOPT_ORPHANS = 36  # Linux's PR_SET_CHILD_SUBREAPER: the workers' use is then counted here.
_SCRATCH = TemporaryDirectory(prefix="cuecast-bench-")


@dataclass(frozen=True)
class Use:
    wall: float
    cpu: float
    megabytes: float
    """The peak of the largest process."""
    printed: str


def fresh():
    """An empty working folder, so that every cache is cold."""
    return Path(mkdtemp(dir=_SCRATCH.name))


def run(*command, folder, prefix=()):
    """Run `python -m COMMAND` in a folder."""
    ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1)
    started = time.perf_counter()
    with (folder / "log.txt").open("w") as log:
        process = subprocess.Popen(
            [*prefix, sys.executable, "-m", *map(str, command)], cwd=folder, stdout=log, stderr=log
        )
    _, status, use = os.wait4(process.pid, 0)
    wall, uses = time.perf_counter() - started, [use]
    with suppress(ChildProcessError):
        while True:
            uses.append(os.wait4(-1, 0)[2])
    printed = (folder / "log.txt").read_text()
    if status:
        sys.exit(f"{command} failed:\n{printed[-2000:]}")
    return Use(
        wall, sum(u.ru_utime + u.ru_stime for u in uses), max(u.ru_maxrss for u in uses) / 1000, printed
    )


def row(*cells):
    print(
        "| " + " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |",
        flush=True,
    )
