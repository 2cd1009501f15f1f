"""Narrated lessons against their own running time, and re-renders against a cold render."""

import re
import time
from dataclasses import replace

import av
from measure import fresh, row, run

from cuecast.build.encoder import encode_frames
from cuecast.build.options import QUALITIES
from cuecast.lessons import lessons_in
from cuecast.settings import BUNDLED
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.read import read_narration
from cuecast.subtitles.write import compose_srt

HEADINGS = ("film", "length s", "render s", "share of length", "cores busy", "largest process MB")
WHEEL = """
from manim import Dot, Rotate, VGroup
from cuecast import NarratedScene

def turns(scene, first, count):
    wheel = VGroup(Dot((n % 9 - 4, n // 9 - 1.5, 0), 0.2) for n in range(45))
    for n in range(first, first + count):
        scene.play(Rotate(wheel, 1 + n / 100), at=f"turn {n}", run_time=1.5)
"""
PART = """
class Part{0}(NarratedScene):
    opens_on = "turn {0}"

    def construct(self):
        turns(self, {0}, {1})
"""


def film_row(label, folder, *arguments):
    use = run("cuecast", "render", *arguments, "-o", "film.mp4", folder=folder)
    with av.open(str(folder / "film.mp4")) as container:
        length = container.duration / av.time_base
    row(label, length, use.wall, use.wall / length, use.cpu / use.wall, round(use.megabytes))
    return use


def lessons():
    """The other lessons, with voice and burned subtitles."""
    row(*HEADINGS)
    for name in sorted(lessons_in(BUNDLED).keys() - {"neural-network"}):
        film_row(name, fresh(), name)


def flagship():
    """The flagship cold, re-renders after edits, and the time to encode its frames alone."""
    row(*HEADINGS)
    film_row("neural-network, draft", fresh(), "neural-network", "--quality", "draft")
    run("cuecast", "new", ".", "--from", "neural-network", folder=(folder := fresh()))
    cold = film_row("neural-network", folder, "neural-network").wall
    row("after", "s", "share of cold", "scenes drawn")

    def again(label, *command):
        use = run("cuecast", *(command or ("render", "neural-network", "-o", "film.mp4")), folder=folder)
        row(label, use.wall, use.wall / cold, *re.findall(r"(\d+ of \d+) scenes", use.printed))

    path = folder / "narration/neural-network.srt"
    cues = list(read_narration(path).cues)
    again("no change")
    roomy = [n for n in range(len(cues) - 1) if cues[n + 1].start - cues[n].end >= 0.4]
    for n in roomy[2 :: len(roomy) // 5]:
        cues[n] = moved(cues[n], 0.4)
        path.write_text(compose_srt(cues))
        again(f"cue {n + 1} moves by 0.4 s")
    path.write_text(compose_srt([moved(cue, 1.234 * (n > len(cues) // 2)) for n, cue in enumerate(cues)]))
    again("every cue past the middle moves by 1.234 s")
    scene = folder / "scenes/neural_network/s04_layers.py"
    dot = "None:\n        from manim import Dot\n        self.add(Dot())\n"
    scene.write_text(scene.read_text().replace("None:\n", dot, 1))
    again("an edit to one scene")
    again("--help", "--help")
    again("list", "list")
    row("x264 alone on every frame, CPU s", encoding_time(folder / "film.mp4"))


def moved(cue, seconds):
    return replace(cue, start=cue.start + seconds, end=cue.end + seconds)


def encoding_time(video):
    """The encoder runs in this thread, and the decoder in others."""
    with av.open(str(video)) as container:
        container.streams.video[0].thread_type = "FRAME"
        started = time.thread_time()
        encode_frames((frame.to_ndarray() for frame in container.decode(video=0)), QUALITIES["hd"])
    return time.thread_time() - started


def scaling():
    """A lesson and one ten times as long, as ten scenes and as one."""
    row(*HEADINGS)
    uses = []
    for label, scenes, turns in (
        ("one scene", 1, 10),
        ("ten such scenes", 10, 10),
        ("one long scene", 1, 100),
    ):
        folder = fresh()
        (folder / "long.py").write_text(WHEEL + "".join(PART.format(n * turns, turns) for n in range(scenes)))
        cues = [Cue(3 * n, 3 * n + 2.8, f"Turn {n} goes on.") for n in range(scenes * turns)]
        (folder / "long.srt").write_text(compose_srt(cues))
        uses.append(film_row(label, folder, "long.py"))
    row(
        "ten scenes over one: time, memory",
        uses[1].wall / uses[0].wall,
        uses[1].megabytes / uses[0].megabytes,
    )
