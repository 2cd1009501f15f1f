from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from kit import cues_of

from cuecast.errors import CuecastError
from cuecast.subtitles.cues import Narration
from cuecast.subtitles.phrases import Transcript
from cuecast.subtitles.pins import parse_pins
from cuecast.timing.placement import Take, place
from cuecast.timing.review import squeezed_beats, still_stretches
from cuecast.timing.script import Beat, SceneScript, marks_of
from cuecast.timing.timeline import narrated_timeline


def take(rows, pins=""):
    narration = Narration(Path("x.srt"), tuple(cues_of(rows)))
    return Take(narration, parse_pins(narration, pins.splitlines()))


def scene(name, opens_on, *beats):
    return SceneScript(
        name, tuple(Beat(1, beat) if isinstance(beat, str) else beat for beat in beats), opens_on, "s.py:1"
    )


def timeline_of(scenes, rows, fps=Fraction(100)):
    marks = marks_of(scenes)
    return narrated_timeline(scenes, marks, place(marks, take(rows)).times, rows[-1][1], fps)


def spans(timeline):
    return [timeline.span(one, slot) for one in timeline.scenes for slot in one.slots]


def word_cues(text):
    """Each word is a cue, from second n to n + 0.5."""
    return [(n, n + 0.5, word) for n, word in enumerate(text.split())]


@pytest.mark.parametrize(
    ("phrase", "found"),
    [
        ("THE CAFÉ'S", "the café’s"),
        ("rule is non linear", "rule — is non-linear"),
        ("nonlinear", "non-linear"),
        ("seven hundred and eighty-four", "784"),
        ("0.5", "zero point five"),
        ("line", None),
        ("four", None),
        ("世界", "世界"),
    ],
)
def test_phrases_are_whole_spoken_words(phrase, found):
    transcript = Transcript(
        cues_of([(0, 2, "So the café’s rule —"), (2, 4, "is\nnon-linear: 784, or zero point five. 你好世界")])
    )
    span = transcript.find(phrase)
    assert (span and transcript.wording(span)) == found


def test_words_are_spread_by_length_with_room_for_pauses():
    plain, paused = (Transcript(cues_of([(1, 3, text)])) for text in ("aaa bbbbbbb", "aaa, bbbbbbb"))
    assert (plain.start(0), plain.start(1), plain.end(1)) == pytest.approx((1, 1 + 2 / 3, 3))
    assert paused.start(1) > plain.start(1) > paused.end(0)


def test_a_repeated_word_means_its_next_use_within_the_scene():
    scenes = [scene("A", None, "go", Beat(9, "go", "go")), scene("B", "then", "go")]
    assert spans(timeline_of(scenes, word_cues("go on go. And then go."))) == [(0, 1), (2, 2.5), (5, 6)]


def test_a_scene_opens_with_its_sentence_or_else_its_cue():
    scenes = [scene("A", None), scene("B", "dog")]
    assert timeline_of(scenes, word_cues("Hello. Dr. Who has a dog.")).scenes[1].time == 1
    assert timeline_of(scenes, [(0, 1, "hello there"), (2, 3, "here is a dog")]).scenes[1].time == 2


@pytest.mark.parametrize(
    ("scenes", "cause"),
    [
        ([scene("A", None, "a sqare")], 'A, at="a sqare".*nearest wording is "A square"'),
        ([scene("A", None, "circle"), scene("B", "circle")], "It is spoken at 0:03.00"),
        ([scene("A", None), scene("B", "square")], "one sentence"),
        ([scene("A", None), scene("B", None)], "s.py:1: B has no opens_on"),
        ([scene("A", None, "...")], "not in x.srt"),
    ],
)
def test_a_phrase_that_cannot_be_placed_is_explained(scenes, cause):
    with pytest.raises(CuecastError, match=cause):
        timeline_of(scenes, word_cues("A square. A circle."))


def test_plays_that_do_not_fit_share_their_room_in_proportion():
    scenes = [scene("A", None, Beat(1, "a"), Beat(3), Beat(1, "c", "d"), Beat(1.2, "e"), Beat(1, "f"))]
    timeline = timeline_of(scenes, word_cues("a b c d e f"))
    assert spans(timeline) == [(0, 0.5), (0.5, 2), (2, 3.5), (4, 5), (5, 6)]
    assert [problem.severity for problem in squeezed_beats(timeline)] == ["warning", "note"]
    assert timeline.duration == 6.5


def test_a_play_without_room_jumps_and_a_long_last_play_extends_the_film():
    timeline = timeline_of(
        [scene("A", None, Beat(1, "a", "a"), Beat(1), Beat(9, "b"))], [(0, 1, "a"), (1, 2, "b")]
    )
    assert spans(timeline) == [(0, 1), (1, 1), (1, 10)]
    assert "jump" in next(squeezed_beats(timeline)).message
    assert timeline.duration == 10


def test_long_still_stretches_are_found():
    timeline = timeline_of([scene("A", None, "a", "b")], [(0, 1, "a"), (7, 8, "b")])
    assert [problem.message for problem in still_stretches(timeline)] == [
        "The picture is still for 6.0 s from 0:01.00."
    ]


RATES = st.sampled_from([Fraction(15), Fraction(24), Fraction(30000, 1001), Fraction(60)])


@st.composite
def lessons(draw):
    """Random scenes over randomly timed words, and the true time of each anchor."""
    rows, scenes, truth, now = [], [], [], draw(st.integers(0, 200_000))
    for number in range(draw(st.integers(1, 5))):
        beats, count = [], draw(st.integers(1, 6))
        for n in range(count):
            start = now + draw(st.integers(0, 3000))
            now = start + draw(st.integers(80, 3000))
            word = "w" + "abcdef"[number] + "abcdef"[n]
            rows.append((start / 1000, now / 1000, word + "." * (n == count - 1)))
            at, until = draw(st.booleans()), draw(st.booleans())
            beats.append(Beat(draw(st.floats(0.01, 5)), word if at else None, word if until else None))
            truth.append((start / 1000 if at else None, now / 1000 if until else None))
        scenes.append(scene(f"S{number}", word, *beats))
    return scenes, rows, truth


@settings(max_examples=400)
@given(lessons(), RATES)
def test_anchors_land_within_a_frame_in_order_in_a_film_of_the_right_length(lesson, fps):
    scenes, rows, truth = lesson
    timeline, frame = timeline_of(scenes, rows, fps), 1 / fps + 1e-9
    placed = spans(timeline)
    for span, true_span in zip(placed, truth, strict=True):
        assert all(
            true is None or abs(time - true) <= frame for time, true in zip(span, true_span, strict=True)
        )
    starts = [start for start, _ in placed]
    assert starts == sorted(starts)
    assert all(a.end <= b.start for one in timeline.scenes for a, b in pairwise(one.slots))
    assert all(
        a.start + a.frames == b.start and 0 <= a.drawn - a.frames <= 1 for a, b in pairwise(timeline.scenes)
    )
    assert timeline.duration == pytest.approx(max(rows[-1][1] + 1, placed[-1][1]), abs=frame)


@given(lessons(), RATES, st.integers(1, 5000))
def test_a_scene_that_only_moves_keeps_its_frames(lesson, fps, shift):
    scenes, rows, _ = lesson
    moved = [
        (round(start + shift / 1000, 3), round(end + shift / 1000, 3), text) for start, end, text in rows
    ]
    before, after = (timeline_of(scenes, cues, fps).scenes[1:] for cues in (rows, moved))
    assert [(one.drawn, one.slots) for one in before] == [(one.drawn, one.slots) for one in after]


TEXT = (
    "Here is a plain square. It has four equal sides. "
    "Now watch it become a round circle. That circle holds 784 small dots."
)
LESSON = [scene("A", None, "square", "four", "sides"), scene("B", "become", "round circle", "784", "dots")]
TRUE = [0, 4, 7, 9, 10, 15, 20, 22]


def placed(rows, pins="", dub=False):
    return place(marks_of(LESSON), take(rows, pins), take(word_cues(TEXT)), dub)


def test_a_misheard_transcript_without_punctuation_lands_on_the_same_words():
    heard = (
        TEXT.lower()
        .replace(".", "")
        .replace("four", "for")
        .replace("become", "be calm")
        .replace("dots", "docks")
    )
    rows = word_cues(heard.replace("be calm", "be_calm").replace("784", "seven_hundred_and_eighty_four"))
    placement = placed([(start, end, text.replace("_", " ")) for start, end, text in rows])
    assert placement.times == TRUE
    assert not placement.problems


def test_a_phrase_that_is_gone_goes_between_its_neighbours_with_a_warning():
    placement = placed([row for row in word_cues(TEXT) if row[2] != "four"])
    assert 6.5 <= placement.times[2] <= 8
    assert 'at="four"' in placement.problems[0].message
    assert placement.problems[0].severity == "warning"


def test_a_phrase_is_gone_though_its_least_word_is_left():
    lesson = [scene("A", None, "a plain", "four", "sides")]
    rows = word_cues(TEXT.replace("plain", "huge"))
    (warning,) = place(marks_of(lesson), take(rows), take(word_cues(TEXT))).problems
    assert 'at="a plain"' in warning.message


def test_a_phrase_that_moved_within_its_sentence_is_found():
    placement = placed(word_cues(TEXT.replace("Here is a plain square.", "Square is what here is a plain.")))
    assert (placement.times[1], placement.problems) == (0, [])


@pytest.mark.parametrize(
    ("cues", "opening"),
    [
        ("It takes 5 ms.|Now a dog.", "Now"),
        ("Hello.|We are in the U.S.|Next a dog.", "Next"),
        ("Hello.|Then the U.S. Navy has a dog.", "Then"),
        ("Hello.|Then John F. Kennedy of St. Louis has a dog.", "Then"),
        ("Hello.|Call it A. Now a dog.", "Now"),
        ('Hello.|She asks "why?" and 5! is a dog.', "She"),
        ("Hello.|Wait a while...|...and a dog.", "Wait"),
        ("hello|is it nice?|so then|now a dog", "now"),
        ("Hello.|[Music]|♪ ♪|Now a dog.", "Now"),
    ],
)
def test_sentences_start_where_a_reader_would_say(cues, opening):
    transcript = Transcript(cues_of([(n, n + 1, text) for n, text in enumerate(cues.split("|"))]))
    assert transcript.keys[transcript.sentence_start(transcript.find("dog").first)] == opening.lower()


def test_hyphens_never_hide_a_first_use_and_spaces_never_make_one():
    transcript = Transcript(cues_of(word_cues("non-linear apart nonlinear a part")))
    assert [transcript.start(transcript.find(phrase).first) for phrase in ("nonlinear", "a part")] == [0, 3]


def test_words_put_in_front_of_a_sentence_open_the_scene():
    assert placed(word_cues(TEXT.replace("Now", "But right now"))).times[4] == 10


def test_other_words_with_the_same_phrases_use_plain_look_up():
    rows = word_cues("Squares: one square, four sides. Things become this round circle with 784 dots inside")
    assert placed(rows).times == [0, 2, 3, 4, 5, 8, 11, 12]


def test_another_lessons_file_is_an_error():
    with pytest.raises(CuecastError, match="another lesson"):
        placed(word_cues("A ball rolls down four hills. It stops at the bottom."))


def test_pins_tie_a_beat_to_a_phrase_or_a_time():
    pins = '# notes\nA at "Four" = "equal"\nB opens = 0:10.25  # later\nB at “784” = 19.5'
    expected = [0, 4, 8, 9, 10.25, 15, 19.5, 22]
    assert placed(word_cues(TEXT), pins).times == expected
    assert place(marks_of(LESSON), take(word_cues(TEXT), pins)).times == expected


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        ('A at "five" = 3', "x.pins:1: the lesson has no"),
        ('\nA at "four" = 2', "x.pins:2: this pin puts"),
        ('A at "four" = "zebra"', "x.pins:1: .*nearest wording"),
        ('A at "four" = soon', "not a time"),
        ("A four 3", "not a pin"),
        ('B at "dots" = 01:00:22,000', "Check its hours"),
    ],
)
def test_a_bad_pin_is_explained(pins, cause):
    with pytest.raises(CuecastError, match=cause):
        placed(word_cues(TEXT), pins)


def test_a_dub_follows_cue_positions_or_else_pins():
    assert placed([(2 * a, 2 * b, "hola") for a, b, _ in word_cues(TEXT)], dub=True).times == [
        2 * time for time in TRUE
    ]
    rows = [(0, 19, "Un cuadrado."), (20, 45, "Un círculo.")]
    with pytest.raises(CuecastError, match="pins"):
        placed(rows, dub=True)
    assert placed(rows, 'B opens = "círculo"', dub=True).times == pytest.approx([2 * time for time in TRUE])
