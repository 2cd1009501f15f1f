"""How worker processes start: as forks of one that has loaded Manim. This module itself loads at once."""

import atexit
import multiprocessing
import os
import signal
from contextlib import suppress
from functools import cache
from typing import Any

_WORKER_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "PYTHONSAFEPATH": "1",
    # glibc would hand each freed frame back to the system, and fault it in again for the next.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def context() -> Any:
    os.environ.update(_WORKER_ENVIRONMENT)
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload(["cuecast.build.worker", "cuecast.build.crew"])
    return multiprocessing.get_context("forkserver")


@cache
def head_start() -> None:
    """Have Manim load on another core while the command does. If no worker is needed, nobody waits for it."""
    if context().get_start_method() == "forkserver":
        from multiprocessing import forkserver, resource_tracker

        resource_tracker.ensure_running()
        # Ctrl-C is this process's to handle. The new one inherits the block, from its first instruction.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        forkserver.ensure_running()
        atexit.register(_stop, forkserver._forkserver)
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _stop(server: Any) -> None:
    with suppress(ProcessLookupError):
        os.kill(server._forkserver_pid, signal.SIGKILL)


def give_way(steps: int) -> None:
    """Let the work that can't be shared out go first: the soundtrack, then scenes, then painting."""
    if hasattr(os, "nice"):
        os.nice(steps)
