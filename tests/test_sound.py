"""The soundtrack, as decoded from the MP4. These tests download the default voice once."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from kit import QUIET, SHAPES_CUES, TINY, frames, samples, tone, write_lesson, write_sound, write_srt
from scipy import signal

from cuecast.sound.align import align
from cuecast.sound.fit import fit, length_of
from cuecast.sound.saying import said
from cuecast.sound.voice import Diction, Voice
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.read import read_narration
from cuecast.subtitles.words import timed_words

RATE = 48_000
SPOKEN = [
    (0.0, 3.2, "Every picture starts as a grid of small"),
    (3.3, 7.6, "squares, and each holds a number. There are 784."),
    (8.2, 12.5, "Slowly, the circle grows."),
    (13.0, 15.9, "Then we measure its area, and write it down."),
]
PHRASES = ["picture", "grid", "squares", "number", "784", "circle", "grows", "measure", "area", "write"]
BEATS = (
    "class A(NarratedScene):\n  def construct(self):\n"
    f"    for phrase in {PHRASES}:\n      self.wait(0.1, at=phrase)"
)


def loudness(sound):
    """ITU-R BS.1770, for 48 kHz."""
    shelf = [1.53512485958697, -2.69169618940638, 1.19839281085285], [1, -1.69065929318241, 0.73248077421585]
    weighted = signal.lfilter(
        [1, -2, 1], [1, -1.99004745483398, 0.99007225036621], signal.lfilter(*shelf, sound, axis=0), axis=0
    )
    blocks = np.array(
        [(weighted[n : n + 19200] ** 2).mean(0).sum() for n in range(0, len(sound) - 19200, 4800)]
    )
    blocks = blocks[blocks > 10**-6.9309]
    return -0.691 + 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())


def assert_delivery_level(sound):
    assert loudness(sound) == pytest.approx(-16, abs=1)
    assert 20 * np.log10(np.abs(signal.resample_poly(sound, 4, 1)).max()) <= -1


def level(sound, start, end, pitch):
    part = sound[round(start * RATE) : round(end * RATE), 0]
    return 2 * abs(np.mean(part * np.exp(2j * np.pi * pitch * np.arange(len(part)) / RATE)))


def test_the_voice_says_each_anchor_on_its_beat_at_the_delivery_level(cuecast, monkeypatch):
    write_lesson(BEATS, SPOKEN)
    cuecast("render", "talk.py", *TINY, "--stems", "-o", "out.mp4")
    heard, doubts = align(read_narration(Path("talk.srt")), Path("out.mp4"), {})
    starts = {word.text.strip(" ,."): word.start for word in timed_words(heard)}
    beats = cuecast("check", "talk.py", "--json").json["beats"]
    assert not doubts
    assert max(abs(starts[beat["phrase"]] - beat["start"]) for beat in beats) < 0.3
    assert all(cue.end < end + 0.2 for cue, (_, end, _) in zip(heard, SPOKEN, strict=True))
    assert_delivery_level(sound := samples("out.mp4"))
    stem = samples("out.voice.wav")
    assert len(stem) / RATE == pytest.approx(16.9, abs=1 / 15)
    assert np.corrcoef(stem[:, 0], sound[: len(stem), 0])[0, 1] > 0.98

    # Sentences that only move are not spoken again, and a part of the film has its part of the sound.
    monkeypatch.delattr(Voice, "_run")
    write_srt("talk.srt", [*SPOKEN[:2], *((a + 1.234, b + 1.234, text) for a, b, text in SPOKEN[2:])])
    cuecast("render", "talk.py", *TINY, "--from", "9", "-o", "part.mp4")
    part = samples("part.mp4")[: 6 * RATE, 0]
    first = round((9 - 1.234) * RATE)
    assert np.corrcoef(part, sound[first : first + len(part), 0])[0, 1] > 0.9


def test_check_reports_speech_that_cannot_fit(cuecast):
    write_lesson(BEATS, [*SPOKEN[:3], (13, 14.2, SPOKEN[3][2])])
    (warning,) = (
        p for p in cuecast("check", "talk.py", "--json").json["problems"] if p["severity"] == "warning"
    )
    assert 'talk.srt:14: the sentence at 0:13.00 ("Then we measure' in warning["message"]


def test_without_a_network_the_error_names_the_way_out(cuecast, tmp_path):
    write_lesson()
    environment = os.environ | {
        "HF_HOME": str(tmp_path / "empty"),
        "HF_HUB_CACHE": str(tmp_path / "empty"),
        "HF_HUB_OFFLINE": "1",
    }
    command = [sys.executable, "-m", "cuecast", "render", "talk.py", *TINY]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "--voice none" in done.stderr


def test_a_scenes_sounds_play_at_their_time_and_level_from_the_cache_too(cuecast):
    write_sound("ping.wav", tone(2, rate=22050), 22050)
    write_lesson(
        "class A(Scene):\n  def construct(self):\n    self.wait()\n"
        "    self.add_sound('ping', 0.5, gain=-6)\n    self.wait()",
        None,
    )
    for pitch in (440, 440, 660):
        write_sound("ping.wav", tone(2, pitch, rate=22050), 22050)
        cuecast("render", "talk.py", *TINY, "-o", "out.mp4")
        sound = samples("out.mp4")
        assert np.argmax(np.abs(sound) > 0.02) / RATE == pytest.approx(1.5, abs=0.005)
        assert level(sound, 2, 3, pitch) == pytest.approx(0.15, abs=0.01)
        assert len(frames("out.mp4")) in (52, 53)


@pytest.mark.parametrize(
    ("name", "rate", "codec"),
    [("a.mp3", 44100, None), ("a.flac", 96000, None), ("a.m4a", 32000, "aac"), ("a.ogg", 48000, "libopus")],
)
def test_a_recording_is_levelled_and_sets_the_films_length(cuecast, name, rate, codec):
    quiet = tone(9, level=0.01, rate=rate) * (np.arange(9 * rate) >= rate)
    write_sound(name, np.stack([quiet, quiet / 2], 1), rate, codec)
    cuecast("render", write_lesson(), *QUIET, "--audio", name, "-o", "out.mp4")
    assert_delivery_level(sound := samples("out.mp4", 2))
    assert np.argmax(np.abs(sound[:, 0]) > 0.05) / RATE == pytest.approx(1, abs=0.01)
    assert len(frames("out.mp4")) == pytest.approx(9 * 15, abs=2)


def test_music_is_looped_to_the_film_and_lowered_under_speech(cuecast):
    write_lesson(cues=[*SHAPES_CUES[:2], (9, 14, SHAPES_CUES[2][2])])
    write_sound("voice.wav", tone(14, 300) * ~np.isin(np.arange(14 * RATE) // RATE, range(4, 9)))
    write_sound("music.wav", tone(1.3, 1000))
    cuecast("render", "talk.py", *QUIET, "--audio", "voice.wav", "--music", "music.wav", "-o", "out.mp4")
    assert_delivery_level(sound := samples("out.mp4"))
    alone, under = level(sound, 5, 8, 1000), level(sound, 9.5, 13, 1000)
    assert 20 * np.log10(under / alone) == pytest.approx(-10, abs=1)
    assert level(sound, 9.5, 13, 300) > 5 * under
    assert len(sound) / RATE == pytest.approx(15, abs=0.07)


def test_a_playlist_is_not_followed_to_an_address(cuecast):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        Path("list.m3u8").write_text(
            f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nhttp://127.0.0.1:{listener.getsockname()[1]}/a.ts\n#EXT-X-ENDLIST\n"
        )
        assert (
            "not a sound file"
            in cuecast("render", write_lesson(), *QUIET, "--audio", "list.m3u8", status=1).err
        )
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_silent_film_has_no_sound_track(cuecast):
    cuecast("render", write_lesson(), *QUIET, "-o", "out.mp4")
    with av.open("out.mp4") as container:
        assert not container.streams.audio


@pytest.mark.parametrize(
    ("word", "reading"),
    [
        ("w²,", "w squared,"),
        ("−15.", "minus 15."),
        ("45¹²", "45 to the power 12"),
        ("2^{n+1}", "2 to the power n plus 1"),
        ("28x28", "28 times 28"),
        (r"\nabla", "nabla"),
        ("[[hi]]", "hi"),
        ("well-cut", "well-cut"),
        ("“Euler,”", "oiler,"),
        ("Euler’s", "oiler's"),
        ("C#.", "see sharp."),
        ("$5M,", "5 million dollars,"),
        ("$1.", "1 dollar."),
        ("$1.50", "1.50 dollars"),
    ],
)
def test_maths_and_respellings_are_said_sensibly(word, reading):
    assert said(word, "en", {"euler": "oiler", "C": "see", "C#": "see sharp"}) == reading


@given(
    st.lists(
        st.tuples(st.integers(1, 6), st.floats(0.1, 9), st.floats(0, 3), st.booleans()),
        min_size=1,
        max_size=5,
    )
)
def test_every_cue_starts_on_time_and_no_sound_is_dropped(shapes):
    cues, now = [], 1.0
    for count, length, gap, comma in shapes:
        cues.append(Cue(now, now + length, " ".join(["word"] * count) + "," * comma))
        now += length + gap
    words = timed_words(cues)
    sounds = tuple(((100 + n, 9), (0, 3), (100 + n, 14)) for n in range(len(words)))
    pauses = tuple(((1, 10), (0, 10)) * word.text.endswith(", ") for word in words)
    delivery = fit(words, Diction(sounds, pauses, (1, 0), 0.01), [word.start for word in words[::2]])
    ids = [sound for sound, _ in delivery.sounds]
    assert [n for n in ids if n >= 100] == [100 + n for n in range(len(words)) for _ in range(2)]
    assert all(length >= 0 for _, length in delivery.sounds)
    for n, word in enumerate(words):
        steps = length_of(delivery.sounds[: ids.index(100 + n)])
        for at, length in delivery.silences:
            steps += length * (at <= steps)
        if n == 0 or word.cue != words[n - 1].cue or n % 2 == 0:
            opens_cue = word.start == cues[word.cue].start
            assert delivery.start + steps * 0.01 == pytest.approx(
                word.start, abs=0.025 if opens_cue else 0.125
            )


def test_a_sound_cue_is_not_spoken_and_a_voice_of_another_language_is_named(cuecast):
    write_lesson(
        "class A(NarratedScene):\n  def construct(self): pass", [(0, 1, "[Music]"), (1.5, 3, "Hola.")]
    )
    Path("cuecast.toml").write_text('language = "es"')
    assert "doesn't speak 'es'" in cuecast("render", "talk.py", *TINY, "-o", "out.mp4").err
    assert np.argmax(np.abs(samples("out.mp4")) > 0.02) / 48_000 > 1.4
