"""`cuecast align` on a take whose word times are known."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
from kit import QUIET, first_lit, frames, write_lesson, write_sound, write_srt

from cuecast.sound.fit import length_of
from cuecast.sound.saying import said
from cuecast.sound.voice import Voice
from cuecast.subtitles.read import read_narration
from cuecast.subtitles.words import split_words, timed_words

SENTENCES = [
    "Here is a picture with 784 small cells, and one of them is a square.",
    "In 1998, a program called Zorblax read 0.5 percent of them wrongly.",
    "Now comes a circle, which backpropagation never had to learn.",
    "We square w, so w² is what remains, and then it is gone.",
]


@cache
def spoken(seed):
    """Another voice at an uneven pace, with pauses and noise; and when each word starts."""
    voice, rng = Voice("en_US-john-medium", "john", lambda _, make: make()), np.random.default_rng(seed)
    pieces, starts = [np.zeros(3 * 22050)], []
    for sentence in SENTENCES:
        diction = voice.diction([said(word, "en", {}) for word in split_words(sentence)])
        sounds, pace = (), rng.uniform(0.85, 1.4)
        for word, pause in zip(diction.words, diction.pauses, strict=True):
            starts.append(sum(map(len, pieces)) / 22050 + length_of(sounds) * diction.step)
            sounds += tuple((sound, round(length * pace)) for sound, length in word + pause)
        pieces += [voice.speak(sounds)[0], np.zeros(rng.integers(4000, 40000))]
    sound = np.concatenate(pieces)
    return sound + rng.normal(0, sound.std() / 8, len(sound)), np.array(starts)


def write_talk(sentences):
    write_lesson(cues=[(4 * n, 4 * n + 3, text) for n, text in enumerate(sentences)])


@pytest.mark.parametrize("seed", range(4))
def test_a_new_take_is_aligned_and_renders_in_sync(cuecast, seed):
    sound, starts = spoken(seed)
    write_talk(SENTENCES)
    old = Path("talk.srt").read_bytes()
    write_sound("talk.mp3", np.stack([sound, sound], 1), 22050)
    result = cuecast("align", "talk.py", "talk.mp3")
    assert "talk.aligned.srt" in result.out
    assert "warning" not in result.err
    assert Path("talk.srt").read_bytes() == old
    words = timed_words(read_narration(Path("talk.aligned.srt")).cues)
    assert np.mean(np.abs([word.start for word in words] - starts) < 0.15) >= 0.95
    cuecast(
        "render", "talk.py", *QUIET, "--narration", "talk.aligned.srt", "--audio", "talk.mp3", "-o", "out.mp4"
    )
    assert first_lit(frames("out.mp4")) == pytest.approx(starts[13], abs=0.25)


@pytest.mark.parametrize("repeats", [1, 4, 12])
def test_a_recording_of_another_text_is_refused(cuecast, repeats):
    write_lesson()
    write_srt("talk.srt", [(0, 9, "The quick brown fox jumps over the lazy dog, and runs away. " * repeats)])
    write_sound("take.wav", spoken(0)[0], 22050)
    assert "another text" in cuecast("align", "talk.py", "take.wav", status=1).err
    assert not Path("take.srt").exists()


def test_words_that_the_reader_skipped_get_a_warning_and_the_rest_land(cuecast):
    sound, starts = spoken(0)
    write_talk([text.replace("never had", "never, strictly speaking, had") for text in SENTENCES])
    write_sound("take.wav", sound, 22050)
    assert "talk.srt:10: the recording doesn't seem to say" in cuecast("align", "talk.py", "take.wav").err
    words = timed_words(read_narration(Path("take.srt")).cues)
    assert [word.start for word in words[:26] + words[-12:]] == pytest.approx(
        [*starts[:26], *starts[-12:]], abs=0.15
    )


def test_pins_to_words_go_with_the_new_take_and_pins_to_times_are_named(cuecast):
    write_talk(SENTENCES)
    Path("talk.pins").write_text('First at "square" = "cells"\nSecond at "gone" = 14\n')
    write_sound("take.wav", spoken(0)[0], 22050)
    assert "talk.pins:2: this pin is not carried over" in cuecast("align", "talk.py", "take.wav").err
    beats = cuecast("check", "talk.py", "--json", "--narration", "take.srt", "--voice", "none").json["beats"]
    assert beats[0]["start"] == pytest.approx(spoken(0)[1][7], abs=0.15)


def test_the_voice_says_a_sentence_the_same_way_each_time():
    assert np.array_equal(spoken.__wrapped__(0)[0], spoken(0)[0])


def test_a_recording_that_runs_on_past_its_cues_gets_a_warning(cuecast):
    write_talk(SENTENCES)
    write_sound("take.wav", spoken(0)[0], 22050)
    assert "s after the last cue. `cuecast align`" in cuecast("check", "talk.py", "--audio", "take.wav").out
    cuecast("align", "talk.py", "take.wav", "-o", "take.vtt")
    assert Path("take.vtt").read_text().startswith("WEBVTT")
    assert "0 warnings" in cuecast("check", "talk.py", "--audio", "take.wav", "--narration", "take.vtt").out
