from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kit import write_srt

from cuecast.errors import CuecastError
from cuecast.subtitles.blocks import read_lines
from cuecast.subtitles.cues import Cue, clock, parse_clock
from cuecast.subtitles.edit import edited
from cuecast.subtitles.lines import LINE_LENGTH, captions, width
from cuecast.subtitles.read import parse_narration, read_narration
from cuecast.subtitles.word_times import compose_word_times, word_times_path
from cuecast.subtitles.words import timed_words
from cuecast.subtitles.write import compose_srt, compose_vtt

FILES = Path(__file__).parent / "subtitles"
CLEAN = [
    (0.5, 2.25, "A naïve guess — the café’s rule — is a line."),
    (2.4, 5.04, "It misses when a < b and c > d."),
    (5.2, 8.0, r"Follow \nabla f for 2^{n+1} steps."),
    (8.125, 10.5, "784"),
]


def rows(narration):
    return [(cue.start, cue.end, cue.words) for cue in narration.cues]


def parsed(text):
    return parse_narration(Path("x.srt"), text.splitlines(keepends=True))


@pytest.mark.parametrize("path", [FILES / "clean.srt", *sorted(FILES.glob("same/*"))], ids=lambda p: p.name)
def test_every_ordinary_form_gives_the_same_cues(path):
    assert rows(read_narration(path)) == CLEAN


@pytest.mark.parametrize("path", sorted(FILES.glob("refused/*")), ids=lambda p: p.name)
def test_a_broken_file_is_refused_with_its_line(cuecast, path):
    assert f"{path}:6: " in cuecast("check", "--narration", path, status=1).err


def test_whole_hours_are_taken_off_and_kept_when_saving():
    path = FILES / "other/starts-at-one-hour.srt"
    narration = read_narration(path)
    assert rows(narration) == CLEAN
    assert "1 hour" in narration.notes[0].message
    assert "01:00:00,600 --> 01:00:02,250" in edited(
        path, read_lines(path), {0: replace(narration.cues[0], start=0.6)}
    )


def test_overlapping_cues_are_spoken_until_the_next():
    assert [row[:2] for row in rows(read_narration(FILES / "other/overlapping.srt"))] == [
        (0.5, 2.4),
        (2.4, 5.2),
        (5.2, 9),
    ]


def test_a_cue_of_zero_length_keeps_its_words():
    narration = read_narration(FILES / "other/zero-length-cue.srt")
    assert rows(narration) == [
        (0.5, 2.4, "A line is our first guess. It misses."),
        (2.4, 5, "So we turn the knob."),
    ]
    assert "zero length" in narration.notes[0].message


def test_rolling_captions_give_each_word_once_at_its_time():
    words = timed_words(read_narration(FILES / "other/rolling.vtt").cues)
    assert " ".join(word.text.strip() for word in words) == "a line is our guess it misses every dot"
    assert [word.start for word in words] == pytest.approx([0.5, 0.7, 1.1, 1.3, 1.8, 2.4, 2.7, 3.6, 4.2])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("Just some prose.", "has no cues"),
        ("1\n00:00:01,000 --> 00:00:02,000\n\n", "no words"),
        ("1\n00:00:01,000 --> 00:00:02,000\nA\n\n2\n01:00:03,000 --> 01:00:04,000\nB\n", "x.srt:6: a gap"),
        ("1\n00:00:01,000 --> 01:00:02,000\nA\n", "x.srt:2: this cue lasts"),
        ("1\nA\n\n2\n00:00:03,000 --> 00:00:04,000\nB\n", "x.srt:2: cue 1 has no timing line"),
        ("00:00:01,000 --> 00:00:02,000\nA\n\nB\n", "x.srt:4: this text has no timing line"),
        ("1\n00:00:01,000 --> 00:00:02,000\nA\n\n2\n00:00:03,000 00:00:04,000\nB\n", "x.srt:6"),
        ("1\n00:00:01,000 --> 00:00:02,000\nA\n2\n00:00:63,000 --> 00:01:04,000\nB\n", "x.srt:5"),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\nA\n\n00:0x.000 --> 00:04.000\nB\n", "x.srt:6"),
    ],
)
def test_what_would_lose_or_mistime_a_cue_is_refused(text, cause):
    with pytest.raises(CuecastError, match=cause):
        parsed(text)


def test_limits_of_size_and_length(tmp_path):
    (big := tmp_path / "big.srt").write_bytes(b" " * 10_000_001)
    with pytest.raises(CuecastError, match="10 MB"):
        read_narration(big)
    with pytest.raises(CuecastError, match="6 hours"):
        read_narration(write_srt(big, [(n * 200, n * 200 + 1, "Word") for n in range(120)]))


WORD = st.sampled_from(
    [
        "a",
        "784",
        "<",
        ">",
        "x<y",
        "&",
        "&amp;",
        "{n}",
        r"{\nabla}",
        "café",
        "你好",
        "שלום",
        "so,",
        "End.",
        "-->",
        "NOTE",
        "1:30",
    ]
)


@st.composite
def cue_lists(draw):
    cues, end = [], 0
    for gap, length, lines in draw(
        st.lists(
            st.tuples(
                st.integers(0, 9000),
                st.integers(50, 9000),
                st.lists(st.lists(WORD, min_size=1, max_size=25), min_size=1, max_size=2),
            ),
            min_size=1,
            max_size=6,
        )
    ):
        cues.append(
            Cue((end + gap) / 1000, (end := end + gap + length) / 1000, "\n".join(map(" ".join, lines)))
        )
    return cues


@given(cue_lists(), st.sampled_from([compose_srt, compose_vtt]), st.sampled_from(["\n", "\r\n"]))
def test_written_cues_read_back_the_same(cues, compose, ending):
    assert rows(parsed(compose(cues).replace("\n", ending))) == [
        (cue.start, cue.end, cue.words) for cue in cues
    ]


@given(cue_lists())
def test_burned_parts_fit_two_lines_and_lose_nothing(cues):
    shown = captions(cues)
    assert "".join(part.words for part in shown).replace(" ", "") == "".join(
        cue.words for cue in cues
    ).replace(" ", "")
    for part in shown:
        lines = part.text.split("\n")
        assert len(lines) <= 2
        assert all(width(line) <= LINE_LENGTH for line in lines)
        assert part.start < part.end


@given(st.integers(0, 30_000_000))
def test_clock_times_read_back(milliseconds):
    assert parse_clock(clock(milliseconds / 1000, 3)) == pytest.approx(milliseconds / 1000)


@pytest.mark.parametrize(
    "name", ["styled.srt", "web.vtt", "utf8-bom-crlf.srt", "title-above.srt", "out-of-order.srt"]
)
def test_an_edit_changes_only_its_own_lines(name):
    path = FILES / "same" / name
    before = read_lines(path)
    after = edited(path, before, {1: Cue(2.5, 5.1, "New < words")}).splitlines(keepends=True)
    assert rows(parse_narration(path, after)) == [CLEAN[0], (2.5, 5.1, "New < words"), *CLEAN[2:]]
    changed = [new for old, new in zip(before, after, strict=True) if old != new]
    assert len(changed) == 2
    assert ("<b>" in changed[1], "<v Narrator>" in changed[1]) == (name == "styled.srt", name == "web.vtt")


@pytest.mark.parametrize(
    ("styled", "words", "expected"),
    [
        (
            "<i>The</i> line is its <b>radius</b>.",
            "The line is a radius. Yes.",
            "<i>The</i> line is a <b>radius</b>. Yes.",
        ),
        ("{\\an8}<i>One two.</i>", "So: one two three.", "{\\an8}<i>So: one two three.</i>"),
        ("A <b>big</b> dot", "A small dot", "A <b>small</b> dot"),
        ("你好<b>世界</b>。", "你好世界。啊", "你好<b>世界</b>。啊"),
        ("A <b>big</b> dot", "A dot", "A <b></b>dot"),
    ],
)
def test_new_words_keep_the_styling_of_the_old(styled, words, expected):
    lines = ["1\n", "00:00:01,000 --> 00:00:02,000\n", styled + "\n"]
    assert edited(Path("a.srt"), lines, {0: Cue(1, 2, words)}).splitlines()[2] == expected


def test_moving_an_overlapped_cue_leaves_the_one_before_it():
    path = FILES / "other/overlapping.srt"
    before = read_lines(path)
    after = edited(path, before, {1: replace(read_narration(path).cues[1], start=2.5)}).splitlines(True)
    assert sum(old != new for old, new in zip(before, after, strict=True)) == 1


def test_rolling_captions_can_be_edited():
    path = FILES / "other/rolling.vtt"
    text = edited(path, read_lines(path), {0: Cue(0.6, 2.3, "a line is my guess")})
    assert rows(parsed(text)) == [(0.6, 2.3, "a line is my guess"), (2.4, 5, "it misses every dot")]


def test_word_times_are_used_only_where_they_still_fit(tmp_path):
    cues = [
        Cue(0, 2, "one two", word_times=((0, 0.2), (1.7, 2))),
        Cue(3, 5, "three four", word_times=((3, 3.1), (4.8, 5))),
    ]
    path = write_srt(tmp_path / "take.srt", [cues[0], replace(cues[1], end=5.5)])
    word_times_path(path).write_text(compose_word_times(cues))
    narration = read_narration(path)
    assert [cue.word_times for cue in narration.cues] == [cues[0].word_times, ()]
    assert "no longer fit" in narration.notes[0].message
