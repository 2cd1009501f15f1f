"""Looks each mark's phrase up in a narration, by the rules of the contract."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cuecast.errors import CuecastError
from cuecast.subtitles.cues import clock
from cuecast.subtitles.phrases import Span, Transcript, phrase_keys
from cuecast.subtitles.pins import Anchor, Pin
from cuecast.timing.script import Mark


@dataclass(frozen=True)
class Miss:
    """A phrase that is not among the keys of `searched`."""

    searched: Span
    cause: str = ""


def time_of(mark: Mark, span: Span, transcript: Transcript) -> float:
    if mark.kind == "opens" and mark.scene == 0:
        return 0.0
    return transcript.end(span.stop - 1) if mark.kind == "until" else transcript.start(span.first)


def look_up(marks: Sequence[Mark], transcript: Transcript, pins: Mapping[Anchor, Pin]) -> list[Span | Miss]:
    """The keys of each mark. Those of an opening run from its sentence's start to its phrase's end."""
    found: dict[int, Span | Miss] = {}
    openings = [n for n, mark in enumerate(marks) if mark.kind == "opens"]
    last, total = Span(-1, 0), len(transcript.keys)
    for n in openings:
        found[n] = opening = _opening(marks[n], pins.get(marks[n].anchor), transcript, last)
        last = opening if isinstance(opening, Span) else last
    placed = [(n, span.first) for n in openings if isinstance(span := found[n], Span) and n]
    for (begin, cursor), (end, stop) in pairwise([(0, 0), *placed, (len(marks), total)]):
        for n in range(begin, end):
            if n in found:
                continue
            mark, before = marks[n], found[n - 1]
            target = pins[mark.anchor].target if mark.anchor in pins else mark.phrase or ""
            if not isinstance(target, str):
                key = transcript.key_at(target)
                found[n], cursor = Span(key, key), max(cursor, key - 1)
                continue
            own_at = before if marks[n - 1].beat == mark.beat and isinstance(before, Span) else None
            use = _phrase(target, transcript, Span(cursor, stop), own_at)
            found[n] = use or Miss(Span(cursor, stop))
            cursor = max(cursor, use.stop) if use else cursor
    return [found[n] for n in range(len(marks))]


def _opening(mark: Mark, pin: Pin | None, transcript: Transcript, last: Span) -> Span | Miss:
    target = pin.target if pin else mark.phrase
    if target is None and mark.scene:
        raise CuecastError(
            f"{mark.where}: {mark.anchor.scene} has no opens_on. "
            'Give it opens_on = "some words" from the sentence that it starts with.'
        )
    if target is None:  # Only a lead-in leaves the first sentence free for the second scene.
        return Span(-1 if transcript.cues[0].start > 0 else 0, 0)
    if not isinstance(target, str):
        return Span(transcript.key_at(target), transcript.key_at(target))
    searched = Span(last.stop, len(transcript.keys))
    if (span := transcript.find(target, *searched)) is None:
        return Miss(searched)
    first = transcript.sentence_start(span.first)
    if first <= last.first and mark.scene:
        return Miss(
            searched, "Two scenes can't open in one sentence, and the scene before opens in this one."
        )
    return Span(first, span.stop)


def _phrase(phrase: str, transcript: Transcript, searched: Span, own_at: Span | None) -> Span | None:
    if own_at is None:
        return transcript.find(phrase, *searched)
    if transcript.keys[own_at.first : own_at.stop] == phrase_keys(phrase):
        return own_at
    return transcript.find(phrase, *searched) or transcript.find(phrase, own_at.first, searched.stop)


def explain(mark: Mark, pin: Pin | None, miss: Miss, transcript: Transcript, source: str) -> str:
    """Why a phrase can't be placed, with the nearest wording."""
    phrase = str(pin.target if pin else mark.phrase)
    subject = f'{pin.where}: {mark.anchor} = "{phrase}"' if pin else str(mark)
    if miss.cause:
        return f"{subject}: {miss.cause} Use words of a later sentence."
    message = f"{subject}: this phrase is not in {source}"
    if uses := transcript.find(phrase):
        message += f" where the scene needs it. It is spoken at {clock(transcript.start(uses.first))}, but "
        message += "a phrase must come within its scene, after the phrase before it"
    nearest = transcript.nearest(phrase, *miss.searched) or transcript.nearest(phrase)
    return f'{message}. The nearest wording is "{nearest}".'
