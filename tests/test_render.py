"""What a viewer gets: the MP4's frames, streams and side files."""

import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from kit import (
    QUIET,
    SHAPES,
    SHAPES_CUES,
    TINY,
    first_lit,
    frames,
    psnr,
    samples,
    tone,
    write_lesson,
    write_sound,
    write_srt,
)

from cuecast import SUBTITLE_BAND
from cuecast.subtitles.read import read_narration

BLINKS = """
class Blinks(NarratedScene):
    words = ["w" + a + b for a in "abcd" for b in "abcdefghij"]

    def blink(self, first):
        panel = FullScreenRectangle(fill_color=WHITE, stroke_width=0, fill_opacity=0)
        for word in self.words[first : first + 10]:
            lit = lambda mob, alpha: mob.set_fill(opacity=0 < alpha < 1)
            self.play(UpdateFromAlphaFunc(panel, lit, rate_func=linear), at=word, until=word)
""" + "".join(
    f"""
class Part{n}(Blinks):
    opens_on = Blinks.words[{10 * n}]

    def construct(self):
        self.blink({10 * n})
"""
    for n in range(4)
)


@pytest.mark.parametrize("fps", ["15", "30", "60", "29.97"])
def test_forty_anchors_land_within_a_frame(cuecast, fps):
    edges = np.cumsum(np.random.default_rng(4).uniform(0.21, 0.6, 80)).round(3)
    words = ["w" + a + b + "." * (b == "j") for a in "abcd" for b in "abcdefghij"]
    write_lesson(BLINKS, list(zip(edges[::2], edges[1::2], words, strict=True)))
    cuecast("render", "talk.py", *QUIET, "--fps", fps, "-o", "out.mp4")
    with av.open("out.mp4") as container:
        rate = container.streams.video[0].average_rate
        shown = [
            (frame.pts * frame.time_base, frame.to_ndarray(format="gray").mean() > 128)
            for frame in container.decode(video=0)
        ]
    assert rate == (Fraction(30000, 1001) if "." in fps else int(fps))
    assert [time for time, _ in shown] == [n / rate for n in range(len(shown))]
    changes = np.flatnonzero(np.diff([lit for _, lit in shown])) + 1
    assert len(changes) == 80
    assert np.abs(changes - edges * float(rate)).max() <= 1
    assert abs(len(shown) - (edges[-1] + 1) * rate) <= 1


def test_delivery(cuecast):
    write_lesson()
    assert (
        "media/talk.draft.mp4: 0:07.5"
        in cuecast("render", "talk.py", "--quality", "draft", "--voice", "none").out
    )
    data = Path("media/talk.draft.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open("media/talk.draft.mp4") as container:
        codec = container.streams.video[0].codec_context
        assert (codec.name, codec.profile, codec.pix_fmt, codec.width, codec.height) == (
            "h264",
            "High",
            "yuv420p",
            854,
            480,
        )
        assert (codec.colorspace, codec.color_primaries, codec.color_trc) == (1, 1, 1)
        chapters = [
            (c["metadata"]["title"], float(c["start"] * c["time_base"])) for c in container.chapters()
        ]
    assert chapters == [("First", 0), ("Second", pytest.approx(2.5, abs=1 / 15))]
    for side in ("srt", "vtt"):
        assert [
            (c.start, c.end, c.text) for c in read_narration(Path(f"media/talk.draft.{side}")).cues
        ] == SHAPES_CUES
    video = frames("media/talk.draft.mp4", "rgb24")
    assert np.abs(video[70, 240, 427] - (0x58, 0xC4, 0xDD)).max() <= 3
    band = video[:, int(480 * (1 - SUBTITLE_BAND)) :].max(axis=(1, 2, 3)) > 100
    assert (
        np.abs(
            np.flatnonzero(np.diff(band)) + 1 - np.ravel([cue[:2] for cue in SHAPES_CUES]).astype(float) * 15
        ).max()
        <= 1
    )


def test_a_long_hold_stays_the_same_picture_and_can_be_sought(cuecast):
    write_lesson(
        "class A(Scene):\n  def construct(self):\n    self.play(FadeIn(Text('Hold')))\n    self.wait(45)",
        None,
    )
    cuecast("render", "talk.py", *TINY, "-o", "out.mp4")
    video = frames("out.mp4")
    assert len(video) == 46 * 15
    assert (video[15:160] == video[15]).all()
    with av.open("out.mp4") as container:
        container.seek(40 * av.time_base)
        frame = next(container.decode(video=0))
    assert 29 < frame.time <= 40
    assert psnr(frame.to_ndarray(format="gray"), video[15]) > 40


def test_updaters_keep_running_while_the_picture_waits(cuecast):
    code = """
    class A(NarratedScene):
        def construct(self):
            self.add(Dot(4 * LEFT, radius=0.4).add_updater(lambda dot, dt: dot.shift(dt * RIGHT)))
            self.wait(until="square")
            self.play(Wait(), at="gone", run_time=0.2)
    """
    cuecast("render", write_lesson(code), *QUIET, "-o", "out.mp4")
    bright = (frames("out.mp4") > 128).sum(1)
    places = (bright @ (np.arange(160) + 0.5) / bright.sum(1) - 80) * 8 / 90
    assert places == pytest.approx(-4 + np.arange(len(places)) / 15, abs=0.08)


@pytest.mark.parametrize(
    ("part", "first", "stop"), [(("--scene", "Second"), 38, 113), (("--from", "1.4", "--to", "0:04"), 21, 60)]
)
def test_a_part_has_its_own_frames_subtitles_and_name(cuecast, part, first, stop):
    write_lesson()
    cuecast("render", "talk.py", *TINY, "--voice", "none", *part)
    (path,) = Path("media").glob("*.mp4")
    assert "Second" in path.name or "from-1.4.to-4" in path.name
    cuecast("render", "talk.py", *TINY, "--voice", "none", "-o", "whole.mp4")
    assert min(map(psnr, frames(path), frames("whole.mp4")[first:stop])) > 30
    assert len(frames(path)) == stop - first
    assert read_narration(path.with_suffix(".srt")).cues[0].start == 0


@pytest.mark.parametrize("size", ["90x160", "320x90"])
@pytest.mark.parametrize("kind", ["Scene", "MovingCameraScene", "ThreeDScene"])
def test_the_picture_is_never_stretched_or_cropped(cuecast, size, kind):
    write_lesson(f"class A({kind}):\n  def construct(self):\n    self.add(Square(7, fill_opacity=1))", None)
    cuecast("render", "talk.py", "--size", size, "-o", "out.mp4")
    lit = frames("out.mp4")[0] > 128
    assert abs(lit.any(0).sum() - lit.any(1).sum()) <= 2
    assert not lit[0].any()


@pytest.mark.parametrize(
    ("settings", "side"),
    [
        ("frame_width = 8", 40),
        ("frame_height = 16", 22.5),
        ("frame_width, config.frame_height, config.frame_size = 9, 16, (1080, 1920)", 11.25),
    ],
)
def test_a_files_own_frame_is_shown_whole(cuecast, settings, side):
    write_lesson(
        f"config.{settings}\nclass A(Scene):\n def construct(s): s.add(Square(2, fill_opacity=1))", None
    )
    cuecast("render", "talk.py", *TINY, "-o", "out.mp4")
    assert (frames("out.mp4")[0] > 128).any(0).sum() == pytest.approx(side, abs=1.5)


def test_an_anchor_in_a_plain_scene_is_an_error(cuecast):
    write_lesson(SHAPES.replace("First(NarratedScene", "First(Scene"))
    assert "talk.py:5: in First: at= and until= need" in cuecast("render", "talk.py", *QUIET, status=1).err


@pytest.mark.parametrize("bases", ["NarratedScene, ThreeDScene", "MovingCameraScene, NarratedScene"])
def test_narrated_scenes_mix_with_cameras_and_render_under_stock_manim(cuecast, bases):
    write_lesson(
        f"class A({bases}):\n  def construct(self):\n    self.play(FadeIn(Square(4, "
        "fill_opacity=1)), at='circle', run_time=0.3)"
    )
    cuecast("render", "talk.py", *QUIET, "-o", "out.mp4")
    stock = [sys.executable, "-m", "manim", "-r", "160,90", "--fps", "15", "talk.py", "A"]
    subprocess.run(stock, check=True, capture_output=True)
    ours, theirs = frames("out.mp4"), frames(next(Path("media/videos").glob("*/*/A.mp4")))
    assert first_lit(theirs) == pytest.approx(first_lit(ours), abs=0.15)
    assert abs(len(theirs) - len(ours)) <= 2


def test_a_plain_scenes_subcaptions_are_burned_and_written(cuecast):
    write_lesson(
        "class A(Scene):\n  def construct(self):\n    self.wait()\n"
        "    self.play(Wait(), subcaption='Hello <there>')",
        None,
    )
    cuecast("render", "talk.py", "--size", "320x180", "--fps", "15", "-o", "out.mp4")
    assert [(c.start, c.end, c.text) for c in read_narration(Path("out.srt")).cues] == [
        (1, 2, "Hello <there>")
    ]
    assert first_lit(frames("out.mp4")) == 1


def test_skipped_plays_take_their_subcaptions_and_a_title_method_names_no_chapter(cuecast):
    code = """
    class MyScene(Scene):
        def title(self): pass
        def construct(self):
            self.next_section(skip_animations=True)
            self.play(Wait(3), subcaption="Unseen")
            self.next_section()
            self.play(Wait(), subcaption="Seen")
    """
    cuecast("render", write_lesson(code, None), *TINY, "-o", "out.mp4")
    assert [(c.start, c.end, c.text) for c in read_narration(Path("out.srt")).cues] == [(0, 1, "Seen")]
    with av.open("out.mp4") as container:
        assert container.chapters()[0]["metadata"]["title"] == "My scene"


def test_markup_characters_stay_as_typed(cuecast):
    text = r"a < b & #c $d$ {e} \f *g* [h] @i"
    write_lesson(f"class A(NarratedScene):\n  title = {text!r}\n  def construct(self): pass", [(0, 1, text)])
    cuecast("render", "talk.py", *TINY, "--voice", "none", "--subtitles", "soft", "-o", "out.mp4")
    with av.open("out.mp4") as container:
        assert container.chapters()[0]["metadata"]["title"] == text
        assert bytes(next(container.demux(subtitles=0)))[2:].decode() == text
    assert read_narration(Path("out.vtt")).cues[0].text == text


def test_awkward_paths(cuecast, monkeypatch):
    (folder := Path("Zoë's 课 [1] 100%")).mkdir()
    monkeypatch.chdir(folder)
    cuecast(
        "render", write_lesson(name="l'été x.py"), *TINY, "--voice", "none", "--page", "-o", "a: b/ü 'x'.mp4"
    )
    assert len(frames(Path("a: b/ü 'x'.mp4").absolute())) == 113


def test_no_output_replaces_an_input_or_an_edited_side_file(cuecast):
    write_lesson()
    narration = Path("talk.srt").read_bytes()
    assert "talk.cuecast.srt" in cuecast("render", "talk.py", *QUIET, "-o", "talk.mp4").err
    assert Path("talk.srt").read_bytes() == narration
    assert "input" in cuecast("render", "talk.py", *QUIET, "-o", "talk.srt", status=1).err
    Path("talk.vtt").write_text("mine")
    write_srt("talk.srt", [*SHAPES_CUES, (7, 8, "More.")])
    assert "talk.cuecast.vtt" in cuecast("render", "talk.py", *QUIET, "-o", "talk.mp4").err
    assert Path("talk.vtt").read_text() == "mine"
    assert "More." in Path("talk.cuecast.srt").read_text()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("self.play(Wait(), at='sqare')", 'talk.py:5: A, at="sqare"'),
        ("1 / 0", "talk.py:5: in A: ZeroDivisionError"),
        ("self.play(Square())", "talk.py:5: in A: TypeError"),
        ("self.play(Wait(), at=3)", "talk.py:5: in A: TypeError: at="),
        ("self.add_sound('none.wav')", "talk.py:5"),
        ("raise SystemExit(2)", "talk.py:5"),
        ("import nothing_like_this", "talk.py:5"),
        ("oops(", "talk.py:5: SyntaxError"),
        ("self.wait(1e6)", "6 hours"),
        (
            "self.play(UpdateFromAlphaFunc(Dot(), lambda m, a: 1 / (not 0.4 < a < 0.6)))",
            "talk.py:5: in A: ZeroDivisionError",
        ),
    ],
)
def test_a_fault_in_a_scene_points_at_its_line_and_keeps_the_last_video(cuecast, line, message):
    Path("out.mp4").write_text("the last good video")
    write_lesson(f"class A(NarratedScene):\n  def construct(self):\n    {line}\n")
    assert message in cuecast("render", "talk.py", *QUIET, "-o", "out.mp4", status=1).err
    assert Path("out.mp4").read_text() == "the last good video"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["neural-netwrk"], "Did you mean neural-network?"),
        (["gone.py"], "no such file"),
        (["talk.py", "--narration", "gone.srt"], "gone.srt: there is no such file"),
        (["talk.py", "--scene", "Secnd"], "Did you mean Second?"),
        (["talk.py", "--from", "99"], "nothing to render"),
        (["talk.py", "--size", "101x50"], "even"),
        (["talk.py", "--fps", "0"], "frame rate"),
        (["talk.py", "--audio", "talk.srt"], "not a sound file"),
        (["talk.py", "--voice", "bob"], "--voice none"),
        (["talk.py", "--language", "fr"], "talk.fr.srt"),
        (["talk.py", "--stems"], "--stems"),
    ],
)
def test_bad_arguments_get_one_message(cuecast, arguments, message):
    write_lesson()
    assert message in cuecast("render", *QUIET, *arguments, status=1).err
    assert not list(Path().rglob("*.mp4"))


def test_check_reports_the_timeline_and_what_moved(cuecast):
    write_lesson(f"print('from the scene')\n{SHAPES}")
    Path("manim.cfg").write_text("[CLI]\nverbosity = INFO")
    command = [sys.executable, "-m", "cuecast", "check", "talk.py", "--json", "--voice", "none"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["duration"] == 7.5
    assert [(beat["scene"], beat["phrase"]) for beat in report["beats"]] == [
        ("First", "square"),
        ("Second", "circle"),
        ("Second", "gone"),
    ]
    write_srt("new.srt", [*SHAPES_CUES[:2], (5.5, 7, SHAPES_CUES[2][2])])
    table = cuecast(
        "check", "talk.py", "--narration", "new.srt", "--against", "talk.srt", "--voice", "none"
    ).out
    assert '+0.50  Second at "gone"' in table
    assert "circle" not in table
    Path("talk.srt").unlink()
    assert cuecast("check", "talk.py", "--json", status=1).json["problems"][0]["severity"] == "error"


def test_a_scene_named_like_one_of_manims_classes_keeps_its_place(cuecast):
    write_lesson(SHAPES.replace("Second", "Graph"))
    scenes = cuecast("check", "talk.py", "--json", "--voice", "none").json["scenes"]
    assert [scene["name"] for scene in scenes] == ["First", "Graph"]


def test_wait_until_ends_when_its_condition_holds(cuecast):
    code = """
    class A(NarratedScene):
        def construct(self):
            self.add(clock := ValueTracker().add_updater(lambda c, dt: c.increment_value(dt)))
            self.wait(0.2, at="now")
            self.wait_until(lambda: clock.get_value() > 3)
            self.play(FadeIn(Square(4, fill_opacity=1)), run_time=0.1)
            self.add_sound("pop.wav")
    """
    write_sound("pop.wav", tone(0.2))
    cuecast("render", write_lesson(code), *QUIET, "-o", "out.mp4")
    assert np.argmax(np.abs(samples("out.mp4")) > 0.1) / 48_000 == pytest.approx(3.15, abs=0.1)
    assert first_lit(frames("out.mp4")) == pytest.approx(3.1, abs=0.1)


def test_a_sound_can_be_tied_to_a_phrase(cuecast):
    write_sound("pop.wav", tone(0.2))
    write_lesson("class A(NarratedScene):\n  def construct(self): self.add_sound('pop.wav', at='now')")
    cuecast("render", "talk.py", *QUIET, "-o", "out.mp4")
    assert np.argmax(np.abs(samples("out.mp4")) > 0.1) / 48_000 == pytest.approx(2.5, abs=1 / 15)


@pytest.mark.parametrize("narration", [None, "talk.vtt"])
def test_a_side_file_never_becomes_the_narration(cuecast, narration):
    write_lesson("class A(Scene):\n  def construct(self): self.play(Wait(), subcaption='Old')", None)
    for words in ("Old", "New"):
        Path("talk.py").write_text(Path("talk.py").read_text().replace("Old", words))
        if narration:
            Path(narration).write_text(f"WEBVTT\n\n00:00.000 --> 00:01.000\n{words}\n")
        cuecast("render", "talk.py", *QUIET, "-o", "talk.mp4")
        assert read_narration(Path("talk.cuecast.srt")).cues[0].text == words


def test_side_files_go_with_their_video_unless_they_were_edited(cuecast):
    write_lesson()
    cuecast("render", "talk.py", *QUIET, "-o", "out.mp4", "--page")
    page = Path("out.html").read_text()
    Path("out.vtt").write_text("mine")
    assert (
        "out.srt is out of date" in cuecast("render", "talk.py", *QUIET, "-o", "out.mp4", "--to", "0.4").err
    )
    assert sorted(path.name for path in Path().glob("out.*")) == ["out.html", "out.mp4", "out.vtt"]
    assert ("a square" in page, "a square" in Path("out.html").read_text()) == (True, False)


def test_an_animation_of_no_length_plays_and_a_mistyped_until_does_not(cuecast):
    code = "class A(NarratedScene):\n  def construct(s): s.play(Add(Dot()), Create(Square()), until='circle')"
    assert not cuecast("render", write_lesson(code), *QUIET).err
    assert (
        "mean until" in cuecast("render", write_lesson(code.replace("until", "untill")), *QUIET, status=1).err
    )
