"""Plain scenes under Cuecast and under stock Manim."""

import re
from pathlib import Path

from measure import fresh, row, run

from cuecast.build import encoder

HERE = Path(__file__).absolute().parent
PLAIN, VARIED, UNSEEN = (HERE / f"{name}_scenes.py" for name in ("plain", "varied", "unseen"))
QUALITY = ("PSNR dB", "stock PSNR dB", "size ratio")


def scenes_in(file):
    return re.findall(r"^class (\w+)", file.read_text(), re.MULTILINE)


def stock(file, *options, prefix=()):
    return run("manim", "-qh", file, *options, folder=(folder := fresh()), prefix=prefix).wall, folder


def ours_alone(file, name):
    video = fresh() / "ours.mp4"
    return run("cuecast", "render", file, "--scene", name, "-o", video, folder=video.parent).wall, video


def quality(file, name, ours, stock_folder):
    """Our PSNR, stock Manim's, and our size over its size."""
    theirs = next(stock_folder.glob(f"media/videos/*/*/{name}.mp4"))
    use = run("quality", file, name, ours, theirs, folder=stock_folder, prefix=("env", f"PYTHONPATH={HERE}"))
    return *map(float, use.printed.split()[-2:]), ours.stat().st_size / theirs.stat().st_size


def plain():
    """The tuning set as a whole; then each scene's quality, and its time against Manim's OpenGL renderer."""
    (theirs, folder), ours = stock(PLAIN, "-a"), run("cuecast", "render", PLAIN, folder=fresh()).wall
    row("stock s", "Cuecast s", "speed-up")
    row(theirs, ours, theirs / ours)
    row("scene", "OpenGL s", "Cairo s", "Cuecast s", "speed-up", *QUALITY)
    for name in scenes_in(PLAIN):
        opengl = stock(PLAIN, name, "--renderer", "opengl", "--format", "mp4", prefix=("xvfb-run", "-a"))[0]
        # Only the quicker of the two counts, so Cairo is stopped once it has lost.
        cairo = stock(PLAIN, name, prefix=("sh", "-c", f'timeout {opengl} "$@" || test $? = 124', "sh"))[0]
        wall, video = ours_alone(PLAIN, name)
        times = (opengl, cairo if cairo < opengl else "slower", wall, min(cairo, opengl) / wall)
        row(name, *times, *quality(PLAIN, name, video, folder))


def same_encoder():
    """The tuning set under stock Manim with our encoder settings."""
    settings = fresh() / "encoder.cfg"
    options = {"preset": encoder.PRESET, "crf": encoder.RATE_FACTOR, "x264-params": encoder.PARAMETERS}
    settings.write_text("[video_encoder.options]\n" + "".join(f"{k} = {v}\n" for k, v in options.items()))
    row("stock s", stock(PLAIN, "-a", "-c", settings)[0])


def varied():
    """The second tuning set."""
    each_alone(VARIED)


def unseen():
    """Scenes that were written after the tuning."""
    each_alone(UNSEEN)


def each_alone(file):
    row("scene", "stock s", "Cuecast s", "speed-up", *QUALITY)
    for name in scenes_in(file):
        (theirs, folder), (wall, video) = stock(file, name), ours_alone(file, name)
        row(name, theirs, wall, theirs / wall, *quality(file, name, video, folder))
