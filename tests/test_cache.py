"""The cache never changes the film, and spares what it can."""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from kit import QUIET, SHAPES, SHAPES_CUES, TINY, frames, write_lesson, write_srt

from cuecast import asset
from cuecast.build.store import open_store

SUBTITLED = ("--size", "320x180", "--fps", "15", "--voice", "none")
READS = """
import os, numpy, helper
from pathlib import Path
from cuecast.visuals import THEME, Label

class A(NarratedScene):
    def construct(self):
        size = helper.SIZE + float(Path("size.txt").read_text())
        size += Path("flag").exists() + len(os.listdir("data"))
        self.play(Create(Square(size + float(numpy.load("size.npy")), color=THEME.positive)), at="square")
        self.add(Label("Words", 120).to_edge(UP), SVGMobject("shape.svg").to_edge(LEFT))
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0L9 0L{} 9z" fill="red"/></svg>'
CHANGES = {
    "scene": lambda: Path("talk.py").write_text(Path("talk.py").read_text().replace("Create", "FadeIn")),
    "helper": lambda: Path("helper.py").write_text("SIZE = 2"),
    "text file": lambda: Path("size.txt").write_text("2"),
    "array file": lambda: np.save("size.npy", 2),
    "new file": lambda: Path("flag").touch(),
    "folder": lambda: Path("data/more").touch(),
    "drawing": lambda: Path("shape.svg").write_text(SVG.format(9)),
    "font": lambda: Path("font.otf").write_bytes(asset("fonts/Inter-SemiBold.otf").read_bytes()),
    "theme": lambda: Path("cuecast.toml").write_text('[theme]\nfont = "font.otf"\npositive = "#ffffff"'),
    "subtitle style": lambda: Path("cuecast.toml").write_text(
        '[theme]\nfont = "font.otf"\n[subtitles]\nsize = 30'
    ),
    "manim.cfg": lambda: Path("manim.cfg").write_text("[CLI]\nbackground_color = GRAY"),
    "words": lambda: write_srt("talk.srt", [(0.5, 2.0, "This is a square."), *SHAPES_CUES[1:]]),
    "pin": lambda: Path("talk.pins").write_text('A at "square" = 3'),
}


@pytest.mark.parametrize("change", CHANGES)
def test_any_change_gives_the_same_frames_as_no_cache(cuecast, change):
    write_lesson(READS)
    files = {
        "helper.py": "SIZE = 1",
        "size.txt": "1",
        "shape.svg": SVG.format(0),
        "cuecast.toml": '[theme]\nfont = "font.otf"',
    }
    for name, text in files.items():
        Path(name).write_text(text)
    Path("font.otf").write_bytes(asset("fonts/Inter-Regular.otf").read_bytes())
    Path("data").mkdir()
    np.save("size.npy", 1)
    cuecast("render", "talk.py", *SUBTITLED, "-o", "out.mp4")
    before, stamps = frames("out.mp4"), {path: path.stat() for path in Path().glob("*.*")}
    CHANGES[change]()
    for path, stat in stamps.items():  # As when a file is restored from an archive.
        os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    cuecast("render", "talk.py", *SUBTITLED, "-o", "out.mp4")
    cuecast("render", "talk.py", *SUBTITLED, "-o", "fresh.mp4", "--no-cache")
    assert np.array_equal(frames("out.mp4"), frames("fresh.mp4"))
    assert not np.array_equal(frames("out.mp4"), before)


@pytest.mark.parametrize(
    "value", ["np.random.default_rng().random()", "random.Random().random()", "time.time_ns() % 997 / 997"]
)
def test_a_scene_that_differs_from_run_to_run_is_drawn_each_time(cuecast, value):
    module = value.partition(".")[0].replace("np", "numpy")
    write_lesson(
        f"import {module}\nclass A(Scene):\n  def construct(self):\n    self.add(Square(1 + 4 * ({value})))",
        None,
    )
    cuecast("render", "talk.py", *TINY)
    assert any("1 of 1 scenes drawn" in cuecast("render", "talk.py", *TINY).out for _ in range(2))


def test_variables_and_library_versions_count(cuecast, tmp_path):
    write_lesson(
        "import os\nclass A(Scene):\n  def construct(self):\n    print('ran')\n"
        "    self.add(Square(float(os.environ['SIDE'])))",
        None,
    )
    (tmp_path / "libraries").mkdir()

    def runs(side):
        environment = os.environ | {
            "SIDE": side,
            "PYTHONPATH": os.pathsep.join([str(tmp_path / "libraries"), *sys.path]),
        }
        done = subprocess.run(
            [sys.executable, "-m", "cuecast", "render", "talk.py", *TINY],
            env=environment,
            capture_output=True,
            check=True,
        )
        return b"ran" in done.stderr

    assert [runs("1"), runs("1"), runs("2")] == [True, False, True]
    (tmp_path / "libraries/other-2.0.dist-info").mkdir()
    assert runs("2")


def test_only_what_changed_is_drawn_again(cuecast):
    def drawn():
        return cuecast("render", "talk.py", *SUBTITLED).out.partition("(")[2][0]

    write_lesson()
    assert [drawn(), drawn()] == ["2", "0"]
    write_lesson(SHAPES.replace("BLUE", "GREEN"))
    assert drawn() == "1"
    write_srt("talk.srt", [SHAPES_CUES[0], *((a + 1.234, b + 1.234, text) for a, b, text in SHAPES_CUES[1:])])
    assert drawn() == "0"


def test_a_beat_that_changes_length_leaves_the_next_beats_segments_alone(cuecast):
    def render(end):
        write_srt("talk.srt", [(0, end, "One."), (end, end + 3, "Two."), (end + 3, end + 6, "Three.")])
        cuecast("render", "talk.py", *QUIET)
        with open_store(Path("media/.cache"), 1e9) as store:
            entries = [store.get(entry.name) for entry in store.folder.iterdir()]
        return sum(len(entry) for entry in entries if isinstance(entry, list))

    plays = (f"    self.play(Rotate(square, 0.4), until='{word}')\n" for word in ("one", "two", "three"))
    write_lesson("class A(NarratedScene):\n  def construct(self):\n    square = Square(5)\n" + "".join(plays))
    coded_frames = render(3)
    assert render(2.2) - coded_frames == 2.2 * 15


def test_damaged_cache_files_are_made_again(cuecast):
    cuecast("render", write_lesson(), *QUIET, "-o", "good.mp4")
    for number, entry in enumerate(sorted(Path("media/.cache/entries").iterdir())):
        data = entry.read_bytes()
        entry.write_bytes([b"", data[:-9], data[:60] + b"x" + data[61:]][number % 3])
    cuecast("render", "talk.py", *QUIET, "-o", "again.mp4")
    assert np.array_equal(frames("good.mp4"), frames("again.mp4"))


def test_the_cache_drops_its_oldest_entries_but_none_that_a_running_render_uses(tmp_path):
    with open_store(tmp_path, 2500) as store:
        for key in "abcd":
            store.put(key, bytes(1000))
            time.sleep(0.02)
        with open_store(tmp_path, 0):
            pass
        assert store.get("a") == bytes(1000)
    assert sorted(entry.name for entry in store.folder.iterdir()) == ["a", "d"]
    assert not store.scratch.exists()


def test_a_scene_that_shows_a_files_date_follows_it(cuecast):
    code = "import os\nclass A(Scene):\n  def construct(self): self.add(Square(os.path.getmtime('data')))"
    write_lesson(code, None)
    Path("data").touch()
    for date in (2, 5):
        os.utime("data", (date, date))
        cuecast("render", "talk.py", *TINY, "-o", f"{date}.mp4")
    assert not np.array_equal(frames("2.mp4"), frames("5.mp4"))
