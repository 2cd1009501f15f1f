"""Our camera against stock Manim's, frame by frame."""

from fractions import Fraction
from itertools import pairwise

import av
import manim as m
import numpy as np
import plain_scenes
import pytest
import skia
from kit import frames, painted, psnr
from scipy.ndimage import uniform_filter

from cuecast.build.encoder import painted_frames
from cuecast.build.jobs import Format
from cuecast.drawing import outlines, shortcuts
from cuecast.drawing.clock import Clock
from cuecast.drawing.painter import paint
from cuecast.drawing.picture import Image, Picture, Pixels
from cuecast.drawing.snapshot import Snapshots
from cuecast.timing.script import SceneScript
from cuecast.visuals import Crowd, Grow, Label, Mesh, Morph, Raster

SCENES = [
    kind for kind in vars(plain_scenes).values() if isinstance(kind, type) and issubclass(kind, m.Scene)
]
LUMA = np.array([[0.2126], [0.7152], [0.0722]])
FORMAT = Format(640, 360, Fraction(10))


@pytest.fixture(autouse=True)
def small_manim(tmp_path):
    settings = {"pixel_width": 640, "pixel_height": 360, "frame_rate": 10, "seed": 0, "media_dir": tmp_path}
    with m.tempconfig(
        settings | {"dry_run": True, "disable_caching": True, "progress_bar": "none", "verbosity": "ERROR"}
    ):
        yield


def stock_frames(kind):
    scene, shown = kind(), []
    scene.renderer.file_writer.write_frame = lambda frame, repeat=1: shown.extend([frame[..., :3]] * repeat)
    scene.render()
    return np.array(shown)


class Album(list):
    def beat_starts(self):
        pass

    def watch(self, clock, frames):
        self.extend([clock.picture()] * len(frames))


def our_pictures(kind):
    Clock(kind(), FORMAT.fps, album := Album(), lambda frame: "").run(SceneScript(""))
    return album


def worst_patch(one, other):
    """The largest mean difference in a patch: edges may be smoothed otherwise, but nothing may be missing."""
    return np.abs(uniform_filter(one.astype(float) - other, (12, 12, 1))).max()


@pytest.mark.parametrize("kind", SCENES, ids=lambda kind: kind.__name__)
def test_every_frame_matches_stock_manim(kind, cuecast):
    stock, ours = stock_frames(kind), [paint(picture)[..., :3] for picture in our_pictures(kind)]
    assert len(ours) == len(stock)
    assert stock.std() > 2
    assert min(map(psnr, ours, stock)) > 31
    assert max(map(worst_patch, ours, stock)) < 22
    cuecast(
        "render",
        plain_scenes.__file__,
        "--scene",
        kind.__name__,
        "--size",
        "640x360",
        "--fps",
        "10",
        "-o",
        "out.mp4",
    )
    video = frames("out.mp4", "rgb24")
    assert len(video) == len(stock)
    # Video keeps colour at half the resolution, so fine detail is compared by its brightness.
    assert max(map(worst_patch, video @ LUMA, stock @ LUMA)) < 22


def test_an_interactive_shell_is_skipped():
    class Playground(m.Scene):
        def construct(self):
            self.wait(0.2)
            self.interactive_embed()
            self.embed()
            self.wait(0.2)

    assert len(our_pictures(Playground)) == 4


def test_one_job_gives_the_same_frames_as_several(cuecast):
    for jobs in (1, 3):
        cuecast(
            "render",
            plain_scenes.__file__,
            "--size",
            "160x90",
            "--fps",
            "10",
            "--jobs",
            jobs,
            "--no-cache",
            "-o",
            f"{jobs}.mp4",
        )
    assert np.array_equal(frames("1.mp4"), frames("3.mp4"))


@pytest.mark.parametrize(
    "kind",
    [
        plain_scenes.Layers,
        plain_scenes.Updaters,
        plain_scenes.Images,
        plain_scenes.Strokes,
        plain_scenes.Photos,
        plain_scenes.Streams,
    ],
)
def test_painting_only_what_changed_gives_the_pixels_of_a_whole_repaint(kind):
    pictures = our_pictures(kind)
    for picture, planes in zip(pictures, painted_frames(pictures, FORMAT), strict=True):
        assert np.abs(planes.astype(int) - next(painted_frames([picture], FORMAT))).max() <= 1
    colours = (
        av.VideoFrame.from_ndarray(planes, "yuv420p")
        .reformat(format="rgb24", src_colorspace="ITU709")
        .to_ndarray()
    )
    assert worst_patch(colours @ LUMA, paint(picture)[..., :3] @ LUMA) < 4


TOUCHES = {
    "points": lambda shape: shape.points.__iadd__(0.5),
    "fill": lambda shape: shape.set_fill(m.RED),
    "stroke": lambda shape: shape.set_stroke(m.RED),
    "width": lambda shape: shape.set_stroke(width=9),
    "joint": lambda shape: setattr(shape, "joint_type", m.LineJointType.BEVEL),
    "cap": lambda shape: shape.set_cap_style(m.CapStyleType.ROUND),
    "outline": lambda shape: shape.set_background_stroke(color=m.RED),
    "outline width": lambda shape: shape.set_background_stroke(width=30),
    "sheen": lambda shape: shape.set_sheen(0.4),
    "sheen direction": lambda shape: shape.set_sheen_direction(m.UP),
}


@pytest.mark.parametrize("crowd", [False, True])
def test_a_snapshot_sees_every_change_since_the_last(crowd):
    camera, snapshots = m.MovingCamera(), Snapshots()
    shape = Crowd.squares([(0, 0)], 2, fill=m.BLUE) if crowd else m.Square(fill_opacity=0.5, color=m.BLUE)
    shape = shape.set_background_stroke(width=20)
    for name, touch in {"nothing": id, **TOUCHES, "camera": lambda _: camera.frame.shift(m.UP)}.items():
        touch(shape)
        (item,) = snapshots.picture(camera, snapshots.items(camera, [shape])).items
        assert item.digest == Snapshots().items(camera, [shape])[0].digest, name


@pytest.mark.parametrize("colour", [None, m.RED, m.RED.opacity(0.3), "#123456", [m.RED, m.BLUE]])
@pytest.mark.parametrize("opacity", [None, 0, 0.4, [0.1, 0.9]])
@pytest.mark.parametrize("style", [{}, {"sheen_factor": 0.3}, {"fill_color": [m.GREEN, m.PINK, m.GOLD]}])
def test_the_shortcut_for_colours_gives_what_manim_gives(colour, opacity, style):
    ours = shortcuts._update_colours(m.Square(**style), "fill_rgbas", colour, opacity)
    theirs = m.Square(**style).update_rgbas_array("fill_rgbas", colour, opacity)
    assert np.array_equal(ours.fill_rgbas, theirs.fill_rgbas)


@pytest.mark.parametrize("channels", [[], [3], [0], [0, 1, 2, 3]])
def test_the_shortcut_for_images_gives_what_manim_gives(channels):
    before, after = np.random.default_rng(0).integers(256, size=(2, 100, 7, 4), dtype=np.uint8)
    start, end = m.ImageMobject(before), m.ImageMobject(before)
    end.pixel_array[40:, :, channels] = after[40:, :, channels]
    for alpha in (0, 0.3, 1):
        ours = shortcuts._interpolate_image(start.copy(), start, end, alpha).pixel_array
        assert ours == pytest.approx(
            start.copy().interpolate_color(start, end, alpha).pixel_array.astype(int), abs=1
        )


def test_the_shortcuts_for_paths_give_what_manim_gives():
    stalling = m.VMobject().set_points_as_corners([m.UP, m.UP, m.LEFT, m.LEFT, 3 * m.DOWN])
    for shape in (m.Circle(), m.FunctionGraph(np.sin), m.Annulus(), stalling, m.Line(m.UP, m.UP)):
        for alpha in (0, 0.1, 1 / 3, 0.77, 0.999, 1):
            assert shortcuts._along(shape, alpha) == pytest.approx(shape.point_from_proportion(alpha))
    for gap in (0, 9e-7, 2e-6, 5e-5, 1, np.inf, np.nan):
        for point in (m.ORIGIN, 9 * m.RIGHT):
            other = point + np.array([gap, 0, 0])
            assert shortcuts._same_point(shape, point, other) == shape.consider_points_equals(point, other)


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize("height", [0.2, 5, 900])
def test_an_image_keeps_its_colours_and_place_at_any_size(smooth, height):
    image = Raster(np.tile([1, 0.4, 0, 0.5], (20, 20, 1)), height, smooth)
    pixels = painted(image, m.Camera())
    assert pixels[180, 320] == pytest.approx([128, 51, 0, 255], abs=1)
    assert pixels[180, :, 0].sum() / 128 == pytest.approx(min(45 * height, 640), abs=0.2)


@pytest.mark.parametrize("zoom", [1, 2.5, 7, 12])
def test_an_image_that_overflows_the_frame_shows_the_same_part_as_in_a_larger_frame(zoom):
    source = Pixels(np.random.default_rng(0).integers(0, 256, (80, 100, 4), np.uint8))
    corners = np.array([(0, 0), (100, 0), (0, 80), (100, 80)], np.float32) * zoom
    left, top = int(31 * zoom), int(17 * zoom)
    whole = paint(Picture(1200, 960, (0, 0, 0, 255), (Image(source, corners, "cubic"),)))
    part = paint(Picture(48, 32, (0, 0, 0, 255), (Image(source, corners - (left, top), "cubic"),)))
    assert part.std() > 20
    assert np.abs(part.astype(int) - whole[top : top + 32, left : left + 48]).max() <= 1


@pytest.mark.parametrize("degrees", [0, 20, 45, 80])
def test_a_hairline_is_as_bright_at_any_slant(degrees):
    line = m.Line(3 * m.LEFT, 3 * m.RIGHT, stroke_width=1.4).rotate(np.radians(degrees))
    ink = painted(line, m.Camera())[..., 0].sum() / 255
    assert ink == pytest.approx(6 * 45 * 0.014 * 45, rel=0.04)


def test_skia_still_reads_paths_in_the_form_that_we_write():
    path = skia.Path().moveTo(1, 2).lineTo(3, 4).cubicTo(5, 6, 7, 8, 9, 10).close()
    verbs = bytes([outlines._MOVE, outlines._LINE, outlines._CUBIC, outlines._CLOSE])
    assert (
        bytes(path.serialize())
        == outlines._HEADER(outlines._VERSION, 5, 0, 4) + np.arange(1, 11, dtype="<f4").tobytes() + verbs
    )


class Crowds(m.ThreeDScene):
    def construct(self):
        rng = np.random.default_rng(0)
        dots = Crowd.dots(rng.uniform(-3, 3, (30, 2)), 0.3, fill=rng.random((30, 3)), stroke=m.WHITE)
        lines = Crowd.lines(rng.uniform(-3, 3, (12, 2)), (5, 0), stroke=m.RED, width=rng.uniform(2, 9, 12))
        raster = Raster(rng.random((4, 6, 3)), 96 / 45).shift(5.2 * m.LEFT)  # Cells of whole pixels.
        self.set_camera_orientation(phi=0.5)
        self.add_fixed_in_frame_mobjects(raster, label := Label("a < b & {c}", 80).to_edge(m.UP))
        mesh = Mesh([(4, -3), (6, -3), (5, -1)], m.GREEN, [(0, 1, 2)])
        self.play(m.FadeIn(dots, raster, mesh), Grow(lines), m.Write(label), run_time=0.5)
        self.play(
            Morph(dots, Crowd.squares(rng.uniform(-3, 3, (40, 2)), 0.4, fill=m.BLUE)),
            lines.animate.shift(m.UP),
            run_time=0.5,
        )
        self.play(m.Transform(dots, lines.copy()), m.Transform(m.Square(), lines), run_time=0.5)
        self.play(m.Transform(dots, m.Circle()), m.FadeOut(raster), run_time=0.5)


def test_crowds_animate_and_look_the_same_under_both_cameras():
    stock, ours = stock_frames(Crowds), [paint(picture)[..., :3] for picture in our_pictures(Crowds)]
    assert max(map(worst_patch, ours, stock)) < 22
    assert all(psnr(a, b) < 45 for a, b in pairwise(stock[1:5]))


def test_a_label_has_a_glyph_for_each_character_as_typed():
    text = r"<b>&amp;#$x${}\n->"
    assert len(Label(text)) == len(text)
    assert Label("H", 100).scale(0.5).size == pytest.approx(50)
