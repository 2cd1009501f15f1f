"""What the tests share: writing small lessons, and reading videos back."""

import textwrap
from pathlib import Path

import av
import numpy as np

from cuecast.drawing.painter import paint
from cuecast.drawing.snapshot import Snapshots
from cuecast.sound.tape import decode
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.write import compose_srt

ROOT = Path(__file__).parent.parent
TINY = ("--size", "160x90", "--fps", "15")
QUIET = (*TINY, "--voice", "none", "--subtitles", "none")
HEADER = "from manim import *\nfrom cuecast import NarratedScene, Question\n"

SHAPES = """
class First(NarratedScene):
    def construct(self):
        self.play(FadeIn(Square(4, fill_opacity=1)), at="square", run_time=0.4)

class Second(NarratedScene):
    opens_on = "circle"

    def construct(self):
        self.play(FadeIn(Circle(2, color=BLUE, fill_opacity=1)), at="circle", run_time=0.4)
        self.play(FadeOut(*self.mobjects), at="gone", run_time=0.4)
"""
SHAPES_CUES = [
    (0.5, 2.0, "Here is a square."),
    (2.5, 4.0, "Now comes a circle."),
    (5.0, 6.5, "And then it is gone."),
]


def cues_of(rows):
    return [row if isinstance(row, Cue) else Cue(*row) for row in rows]


def write_srt(path, rows):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(compose_srt(cues_of(rows)), encoding="utf-8")
    return Path(path)


def write_lesson(code=SHAPES, cues=SHAPES_CUES, name="talk.py"):
    """A one-file lesson in the working folder. Its code starts on line 3."""
    Path(name).write_text(HEADER + textwrap.dedent(code).lstrip("\n"), encoding="utf-8")
    if cues:
        write_srt(Path(name).with_suffix(".srt"), cues)
    return name


def frames(path, kind="gray"):
    with av.open(str(path)) as container:
        return np.array([frame.to_ndarray(format=kind) for frame in container.decode(video=0)]).astype(
            np.int16
        )


def samples(path, channels=1, rate=48_000):
    return np.concatenate(list(decode(Path(path), channels, rate)))


def write_sound(path, signal, rate=48_000, codec=None):
    signal = np.asarray(signal, np.float32).reshape(len(signal), -1)
    layout = "mono" if signal.shape[1] == 1 else "stereo"
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec or container.default_audio_codec, rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(signal.reshape(1, -1).copy(), "flt", layout)
        frame.sample_rate, frame.pts = rate, 0
        container.mux(stream.encode(frame) + stream.encode(None))
    return Path(path)


def tone(seconds, pitch=440, level=0.3, rate=48_000):
    return level * np.sin(2 * np.pi * pitch * np.arange(round(seconds * rate)) / rate)


def psnr(one, other):
    return 10 * np.log10(255**2 / max(np.mean((np.asarray(one, float) - other) ** 2), 1e-9))


def first_lit(video, fps=15):
    """When the picture first stops being black."""
    return np.argmax(video.max(axis=(1, 2)) > 12) / fps


def painted(mobject, camera):
    snapshots = Snapshots()
    return paint(snapshots.picture(camera, snapshots.items(camera, [mobject])))
