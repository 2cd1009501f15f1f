"""Translations, dubs, and subtitles in other scripts."""

from pathlib import Path

import av
import numpy as np
import pytest
from kit import QUIET, SHAPES_CUES, TINY, frames, tone, write_lesson, write_sound, write_srt

from cuecast import SUBTITLE_BAND, asset
from cuecast.drawing.captions import caption_image
from cuecast.drawing.picture import Caption
from cuecast.settings import SubtitleStyle
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.word_times import compose_word_times
from cuecast.subtitles.words import spread

SPANISH = ["Aquí hay un cuadrado.", "Ahora llega un círculo.", "Y luego desaparece."]


def translate(pace=1.0, name="talk.es.srt"):
    write_srt(
        name, [(a * pace, b * pace, text) for (a, b, _), text in zip(SHAPES_CUES, SPANISH, strict=True)]
    )


def test_translations_become_tagged_tracks_that_follow_the_narration(cuecast):
    write_lesson(cues=[*SHAPES_CUES[:2], (5.4, 7, SHAPES_CUES[2][2])])
    translate()
    translate(name="talk.old.srt")
    cuecast("render", "talk.py", *QUIET, "--subtitles", "soft", "-o", "out.mp4")
    with av.open("out.mp4") as container:
        assert [stream.language for stream in container.streams.subtitles] == ["eng", "spa"]
        texts = [
            (float(p.pts * p.time_base), bytes(p)[2:].decode())
            for p in container.demux(subtitles=1)
            if p.size > 2
        ]
    assert texts == list(zip([0.5, 2.5, 5.4], SPANISH, strict=True))


def test_a_translation_is_burned_in_under_its_own_name(cuecast):
    write_lesson()
    translate()
    for language in ("en", "es"):
        cuecast("render", "talk.py", "--quality", "draft", "--voice", "none", "--language", language)
    english, spanish = frames("media/talk.draft.mp4"), frames("media/talk.es.draft.mp4")
    changed = np.flatnonzero((np.abs(english - spanish) > 100).any(axis=(0, 2)))
    assert changed.min() >= 480 * (1 - SUBTITLE_BAND)
    assert SPANISH[0] in Path("media/talk.es.draft.srt").read_text()


def test_a_translation_follows_another_take_of_the_same_words(cuecast):
    write_lesson()
    translate()
    write_srt(
        "take.srt",
        [
            (1, 2, "Here is"),
            (2, 3, "a square."),
            (4, 9, "Now comes a circle."),
            (10, 12, "And then it is gone."),
        ],
    )
    report = cuecast(
        "check", "talk.py", "--narration", "take.srt", "--language", "es", "--json", "--voice", "none"
    ).json
    assert [(cue["start"], cue["end"], cue["text"]) for cue in report["cues"]] == list(
        zip([1, 4, 10], [3, 9, 12], SPANISH, strict=True)
    )


@pytest.mark.parametrize("voice", [[], ["--voice", "none"]])
def test_a_translation_follows_cues_that_were_carried_along(cuecast, voice):
    carried = [SHAPES_CUES[0], *((a + 1.7, b + 1.7, text) for a, b, text in SHAPES_CUES[1:])]
    write_lesson(cues=carried)
    translate()
    report = cuecast("check", "talk.py", "--language", "es", "--json", *voice).json
    assert [cue["text"] for cue in report["cues"]] == SPANISH
    assert [cue["start"] for cue in report["cues"]] == pytest.approx([start for start, *_ in carried])


def test_a_dub_retimes_the_film_and_needs_its_own_sound(cuecast):
    write_lesson()
    translate(pace=2)
    assert "--audio" in cuecast("render", "talk.py", *TINY, "--language", "es", status=1).err
    assert "taken as a dub" in cuecast("render", "talk.py", *QUIET, "--language", "es").err
    write_sound("es.wav", tone(13))
    own = cuecast("check", "talk.py", "--json", "--voice", "none").json
    for way in (["--language", "es"], ["--narration", "talk.es.srt"]):
        dub = cuecast("check", "talk.py", "--json", "--audio", "es.wav", *way).json
        assert [beat["start"] for beat in dub["beats"]] == pytest.approx(
            [2 * beat["start"] for beat in own["beats"]], abs=0.04
        )


def test_a_translation_with_old_times_can_be_declared_no_dub(cuecast):
    write_lesson()
    translate(pace=2)
    assert "--no-dub" in cuecast("check", "talk.py", "--language", "es", status=1).err
    report = cuecast("check", "talk.py", "--language", "es", "--no-dub", "--json").json
    assert [(cue["start"], cue["text"]) for cue in report["cues"]] == list(
        zip([0.5, 2.5, 5], SPANISH, strict=True)
    )


def test_a_recording_of_the_original_is_no_dub(cuecast):
    write_lesson()
    translate(pace=2)
    cues = [Cue(a, b, text, word_times=tuple(spread(text.split(), a, b))) for a, b, text in SHAPES_CUES]
    Path("talk.words.json").write_text(compose_word_times(cues))
    write_sound("take.wav", np.append(tone(6.4), tone(5, level=0.001)))
    report = cuecast("check", "talk.py", "--language", "es", "--audio", "take.wav", "--json").json
    assert [(cue["start"], cue["text"]) for cue in report["cues"]] == list(
        zip([0.5, 2.5, 5], SPANISH, strict=True)
    )
    assert not [problem for problem in report["problems"] if problem["severity"] == "warning"]
    assert (
        cuecast("check", "talk.py", "--language", "es", "--audio", "take.wav", "--dub", "--json").json[
            "duration"
        ]
        == 14
    )


def ink(text, language):
    caption = Caption(text, language, SubtitleStyle(box_opacity=0), str(asset("fonts/Inter-Regular.otf")), "")
    return caption_image(caption, 1920, 1080).source.rgba[..., 3] > 100


def pieces(text, language):
    """The widths of the stretches of ink, from left to right."""
    edges = np.flatnonzero(np.diff(ink(text, language).any(0)))
    return edges[1::2] - edges[::2]


def test_arabic_joins_and_hindi_forms_conjuncts():
    assert len(pieces("سلم", "ar")) == 1
    assert len(pieces("س ل م", "ar")) == 3
    assert ink("क्ष", "hi").shape[1] < ink("कष", "hi").shape[1]


@pytest.mark.parametrize(("text", "language"), [("שמש.", "he"), ("سلم.", "ar")])
def test_right_to_left_text_ends_on_the_left(text, language):
    assert pieces(text, language).argmin() == 0


@pytest.mark.parametrize(
    "text",
    [
        "神经网络由许多层组成，" * 3,
        "तंत्रिका नेटवर्क कई परतों से बनता है " * 2,
        "x" * 300,
        "W" * 42 + "\n" + "W" * 42,
    ],
)
def test_any_cue_stays_within_the_band(cuecast, text):
    write_lesson("class A(NarratedScene):\n  def construct(self): pass", [(0, 1, text)])
    cuecast("render", "talk.py", "--quality", "draft", "--voice", "none", "-o", "out.mp4")
    lit = frames("out.mp4")[2] > 60
    assert lit.any()
    assert not lit[: int(480 * (1 - SUBTITLE_BAND))].any()
    assert not lit[:, [0, -1]].any()


def test_a_glyph_that_no_font_has_names_a_font_to_install(cuecast):
    write_lesson(cues=[*SHAPES_CUES, (7, 8, "\U00011f04")])
    message = cuecast("render", "talk.py", *TINY, "--voice", "none", status=1).err
    assert "talk.srt:14" in message
    assert "Install Noto Sans" in message
