"""Renders that are stopped, starved or run side by side."""

import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from kit import QUIET, SHAPES, frames, write_lesson

# While the file `stall` exists, the second scene stops half way and says which process it is.
STALLING = (
    SHAPES
    + """
        self.play(UpdateFromAlphaFunc(Dot(), stall))

def stall(dot, alpha):
    import os, time
    while 0.3 < alpha < 0.7 and os.path.exists("stall"):
        with open("stall", "w") as file:
            file.write(str(os.getpid()))
        time.sleep(0.3)
"""
)


def start(*arguments, **options):
    command = [sys.executable, "-m", "cuecast", "render", "talk.py", *QUIET, *arguments]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True, **options
    )


def members(group):
    listing = subprocess.run(
        ["ps", "-eo", "pid,pgid,stat"], capture_output=True, text=True, check=True
    ).stdout
    rows = [line.split() for line in listing.splitlines()[1:]]
    return sorted(int(pid) for pid, pgid, state in rows if int(pgid) == group and state[0] != "Z")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def segments():
    return [entry for entry in Path("media/.cache/entries").glob("[!.]*") if b"x264" in entry.read_bytes()]


@pytest.mark.parametrize("fault", ["ctrl-c", "killed", "terminated", "scene killed", "painter killed"])
def test_a_stopped_render_leaves_no_harm_and_the_next_finishes_it(cuecast, fault):
    write_lesson(STALLING)
    Path("out.mp4").write_text("the last good video")
    Path("stall").touch()
    process = start("-o", "out.mp4", "--jobs", "1")
    scene = int(eventually(Path("stall").read_text))
    eventually(lambda: len(segments()) >= 3)
    if fault == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    elif fault == "painter killed":
        os.kill(max(set(members(process.pid)) - {scene}), signal.SIGKILL)
        Path("stall").unlink()
    else:
        os.kill(
            scene if fault == "scene killed" else process.pid,
            signal.SIGTERM if fault == "terminated" else signal.SIGKILL,
        )
    errors = process.communicate(timeout=60)[1]
    assert process.returncode == {"ctrl-c": 130, "terminated": 130, "killed": -9}.get(fault, 1)
    assert "Traceback" not in errors
    eventually(lambda: not members(process.pid))
    assert Path("out.mp4").read_text() == "the last good video"

    Path("stall").unlink(missing_ok=True)
    finished = {entry: entry.stat().st_ino for entry in segments()}
    subprocess.run(process.args, check=True, capture_output=True)
    assert finished == {entry: entry.stat().st_ino for entry in finished}
    cuecast("render", "talk.py", *QUIET, "-o", "fresh.mp4", "--no-cache")
    assert np.array_equal(frames("out.mp4"), frames("fresh.mp4"))
    assert not list(Path("media/.cache/runs").iterdir())


def test_ctrl_c_while_the_workers_start_is_clean(cuecast):
    write_lesson()
    process = start()
    while len(members(process.pid)) < 3:
        assert process.poll() is None
    os.killpg(process.pid, signal.SIGINT)
    (message,) = process.communicate(timeout=60)[1].splitlines()
    assert message.startswith("cuecast: stopped.")
    eventually(lambda: not members(process.pid))


@pytest.mark.parametrize("room", [100, 3000, 6000])
def test_a_full_disk_gets_a_message_and_loses_nothing(cuecast, room):
    write_lesson()
    Path("out.mp4").write_text("the last good video")
    # A limit on the size of files makes writes fail part-way, as a full disk does, and needs no privileges.
    process = start(
        "-o", "out.mp4", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    )
    errors = process.communicate(timeout=60)[1]
    assert process.returncode == 1
    assert "Free some space" in errors
    assert "Traceback" not in errors
    eventually(lambda: not members(process.pid))
    assert Path("out.mp4").read_text() == "the last good video"
    cuecast("render", "talk.py", *QUIET, "-o", "out.mp4")
    assert len(frames("out.mp4")) == 113


def test_renders_at_once_do_not_harm_each_other(cuecast):
    write_lesson()
    Path("cuecast.toml").write_text("cache_megabytes = 0")
    processes = [start("-o", name) for name in ("a.mp4", "a.mp4", "b.mp4")]
    assert [(process.communicate()[1], process.returncode) for process in processes] == [("", 0)] * 3
    cuecast("render", "talk.py", *QUIET, "-o", "fresh.mp4", "--no-cache")
    assert all(np.array_equal(frames(name), frames("fresh.mp4")) for name in ("a.mp4", "b.mp4"))
    assert not list(Path().glob("*.partial"))
