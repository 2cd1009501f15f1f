"""Plain scenes under Cuecast and under stock Manim."""

import re
from pathlib import Path

from measure import fresh, row, run

from cuecast.build import encoder

HERE = Path(__file__).absolute().parent
PLAIN, UNSEEN = HERE / "plain_scenes.py", HERE / "unseen_scenes.py"


def scenes_in(file):
    return re.findall(r"^class (\w+)", file.read_text(), re.MULTILINE)


def stock(file, *options, prefix=()):
    return run("manim", "-qh", file, *options, folder=(folder := fresh()), prefix=prefix).wall, folder


def each_scene(file, opengl):
    row("scene", "Cairo s", "OpenGL s", "Cuecast s", "speed-up", "PSNR dB", "stock PSNR dB", "size ratio")
    for name in scenes_in(file):
        cairo, folder = stock(file, name)
        times = [cairo]
        if opengl:
            times.append(
                stock(file, name, "--renderer", "opengl", "--format", "mp4", prefix=("xvfb-run", "-a"))[0]
            )
        ours, theirs = fresh() / "ours.mp4", next(folder.glob(f"media/videos/*/*/{name}.mp4"))
        wall = run("cuecast", "render", file, "--scene", name, "-o", ours, folder=ours.parent).wall
        quality = run(
            "quality", file, name, ours, theirs, folder=folder, prefix=("env", f"PYTHONPATH={HERE}")
        )
        decibels = map(float, quality.printed.split()[-2:])
        row(
            name,
            cairo,
            times[1] if opengl else "",
            wall,
            min(times) / wall,
            *decibels,
            ours.stat().st_size / theirs.stat().st_size,
        )


def plain():
    """The tuning set as a whole."""
    theirs, ours = stock(PLAIN, "-a")[0], run("cuecast", "render", PLAIN, folder=fresh()).wall
    row("stock s", "Cuecast s", "speed-up")
    row(theirs, ours, theirs / ours)


def same_encoder():
    """The tuning set under stock Manim with our encoder settings."""
    settings = fresh() / "encoder.cfg"
    options = {"preset": encoder.PRESET, "crf": encoder.RATE_FACTOR, "x264-params": encoder.PARAMETERS}
    settings.write_text("[video_encoder.options]\n" + "".join(f"{k} = {v}\n" for k, v in options.items()))
    row("stock s", stock(PLAIN, "-a", "-c", settings)[0])


def alone():
    """Each scene of the tuning set, against the quicker of Manim's renderers."""
    each_scene(PLAIN, opengl=True)


def unseen():
    """Scenes that were not used for tuning."""
    each_scene(UNSEEN, opengl=False)
