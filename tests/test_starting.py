"""`new`, `script`, `list` and a project's settings."""

import subprocess
import sys
from pathlib import Path

import pytest
from kit import QUIET, TINY, frames, write_lesson

from cuecast.settings import load_settings
from cuecast.subtitles.read import read_narration

SCRIPT = """# Not spoken

Here is **a square**, and 2 < 3. It has four sides, which are all of the same length, and four corners,
which are all [right angles](https://example.org).

```
not spoken either
```

[pause 3]

- Now comes a circle, and then it is gone.
"""


def test_a_new_project_renders_as_it_is_and_is_never_overwritten(cuecast, monkeypatch):
    cuecast("new", "My Film")
    Path("My Film/narration/my-film.srt").write_text(
        text := Path("My Film/narration/my-film.srt").read_text() + "\n"
    )
    assert "exist already" in cuecast("new", "My Film", status=1).err
    assert Path("My Film/narration/my-film.srt").read_text() == text
    monkeypatch.chdir("My Film")
    assert cuecast("list").out.startswith("my-film")
    assert "0 errors, 0 warnings" in cuecast("check", "my-film", "--layout", "--voice", "none").out
    cuecast("render", "--all", *QUIET)
    assert frames(next(Path("media").glob("my-film*.mp4")), "rgb24")[0, 0, 0] == pytest.approx(
        (12, 16, 22), abs=2
    )


def test_a_copy_of_a_bundled_lesson_works_under_stock_manim_too(cuecast, monkeypatch):
    cuecast("new", "copy", "--from", "how-wrong")
    monkeypatch.chdir("copy")
    assert (
        cuecast("check", "how-wrong", "--json", "--voice", "none")
        .json["beats"][0]["where"]
        .startswith("scenes")
    )
    first = min(Path("scenes/how_wrong").glob("s01*.py"))
    subprocess.run(
        [sys.executable, "-m", "manim", "-r", "160,90", "--fps", "2", "-a", first],
        check=True,
        capture_output=True,
    )
    assert frames(next(Path("media/videos").glob("*/*/*.mp4"))).max() > 60


@pytest.mark.parametrize("voice", ["none", "en_US-ljspeech-medium"])
def test_a_script_becomes_well_cut_cues(cuecast, voice):
    Path("talk.md").write_text(SCRIPT)
    cuecast("script", "talk.md", "--voice", voice)
    cues = read_narration(Path("talk.srt")).cues
    assert [cue.words for cue in cues] == [
        "Here is a square, and 2 < 3.",
        "It has four sides, which are all of the same length,",
        "and four corners, which are all right angles.",
        "Now comes a circle, and then it is gone.",
    ]
    assert all(len(line) <= 42 for cue in cues for line in cue.text.split("\n"))
    assert cues[3].start - cues[2].end == pytest.approx(3, abs=0.002)
    problems = cuecast("check", write_lesson(cues=None), "--json", "--voice", voice).json["problems"]
    assert not [problem for problem in problems if "talk.srt" in problem["message"]]
    assert "exists already" in cuecast("script", "talk.md", status=1).err


@pytest.mark.parametrize(
    ("markdown", "spoken"),
    [
        ("So 2*3*4 is *big*, and `a*b` too.", "So 2*3*4 is big, and a*b too."),
        ("One.\n\n| a | b |\n| --- | --- |\n| 1 | 2 |", "One."),
        ("One.[^1]\n\n[^1]: A note\non two lines.\n\n$$\nx = 1\n$$\n\nTwo.", "One. Two."),
        ("> [!NOTE]\n> It is ~~never~~ <b>so</b>.<br>Yes. <img src='a.png'>", "It is so. Yes."),
        ("If a<b and c>d, $x + 1$ costs $5, or $6-$7.", "If a<b and c>d, x + 1 costs $5, or $6-$7."),
        ("$$E = mc^2$$.\n\nOne.\n\n```\n$$\n```\n\nTwo.\n\n$$x$$", "One. Two."),
        ("The `<p>` tag, 10<sup>6</sup> *vector*s.", "The <p> tag, 10^6 vectors."),
        ("- [x] One. [Pause: 2 seconds] Two.", "One. Two."),
    ],
)
def test_markdown_is_spoken_as_it_reads(cuecast, markdown, spoken):
    Path("talk.md").write_text(markdown)
    cuecast("script", "talk.md", "--voice", "none")
    assert " ".join(cue.words for cue in read_narration(Path("talk.srt")).cues) == spoken


def test_a_light_background_brings_dark_defaults(cuecast):
    Path("cuecast.toml").write_text('[theme]\nbackground = "#fffff0"\ncost = "#123456"')
    theme = load_settings(Path()).theme
    assert (theme.background, theme.cost) == ("#fffff0", "#123456")
    assert theme.text < "#4" < "#c" < theme.panel


def test_a_lesson_can_give_a_words_pronunciation(cuecast):
    Path("cuecast.toml").write_text('[pronounce.long]\nGIF = "graphics interchange format, of course"')
    Path("words.txt").write_text("It is a GIF.")
    for name in ("short.srt", "long.srt"):
        cuecast("script", "words.txt", "-o", name)
    assert read_narration(Path("long.srt")).cues[0].end > read_narration(Path("short.srt")).cues[0].end + 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[theme]\ntext = 'red'", "a colour like"),
        ("[theme]\ntxet = '#ffffff'", "no setting 'txet'"),
        ("voice = ", "cuecast.toml"),
        ("[theme]\nfont = 'x.ttf'", "font file"),
    ],
)
def test_bad_settings_are_explained(cuecast, text, cause):
    Path("cuecast.toml").write_text(text)
    assert cause in cuecast("render", write_lesson(), *TINY, status=1).err


def test_a_reworded_narration_names_the_pins_that_mend_it(cuecast):
    cuecast("new", ".")
    (path,) = Path("narration").glob("*.srt")
    path.write_text(path.read_text().replace("centre", "center"))
    pins = [
        line for line in cuecast("check", path.stem, status=1).err.splitlines() if "the new words" in line
    ]
    path.with_suffix(".pins").write_text("\n".join(pins).replace("the new words", "center"))
    assert "0 errors, 0 warnings" in cuecast("check", path.stem, "--voice", "none").out
    path.with_suffix(".vtt").write_text("WEBVTT")
    assert ".vtt is not used" in cuecast("check", path.stem, "--voice", "none").out
