"""Gives every mark of a lesson its time in a narration: its own, a re-timed or reworded one, or a dub."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from cuecast.errors import CuecastError, Problem
from cuecast.subtitles.cues import LONGEST_GAP, Narration, clock
from cuecast.subtitles.phrases import Span, Transcript, phrase_keys
from cuecast.subtitles.pins import Anchor, Pin, pins_path
from cuecast.subtitles.words import marked_sentence_starts
from cuecast.timing.lookup import Miss, explain, look_up, time_of
from cuecast.timing.rewording import Knots, Rewording, warped
from cuecast.timing.script import Mark


@dataclass(frozen=True)
class Take:
    """A narration with its pins."""

    narration: Narration
    pins: Mapping[Anchor, Pin] = field(default_factory=dict)


@dataclass(frozen=True)
class Placement:
    times: list[float]
    problems: list[Problem] = field(default_factory=list)


def place(marks: Sequence[Mark], take: Take, own: Take | None = None, dub: bool = False) -> Placement:
    """The time of each mark in `take`. `own` is the lesson's own narration, if that is another."""
    _check_pins(marks, take)
    transcript = Transcript(take.narration.cues)
    found = look_up(marks, transcript, take.pins)
    try:
        guide = _Guide(marks, own) if own else None
    except CuecastError:
        if dub:
            raise
        guide = None  # The lesson's own narration is out of date, so the given one stands alone.
    if guide is None:
        placement = Placement(_all_found(marks, found, take, transcript))
    elif dub:
        placement = guide.dubbed(take, transcript)
    else:
        placement = guide.reworded(take, transcript, found)
    return Placement(_in_order(marks, placement.times, take.pins), placement.problems)


def _check_pins(marks: Sequence[Mark], take: Take) -> None:
    anchors, end = [mark.anchor for mark in marks], take.narration.cues[-1].end
    for anchor, pin in take.pins.items():
        if not isinstance(pin.target, str) and pin.target > end + LONGEST_GAP:
            raise CuecastError(
                f"{pin.where}: this is over five minutes past the last cue ({clock(end)}). Check its hours."
            )
        if anchor == anchors[0]:
            raise CuecastError(f"{pin.where}: the first scene always opens at zero. Remove this pin.")
        if anchor not in anchors:
            kin = [a for a in anchors if a.scene == anchor.scene] or [a for a in anchors if a.kind == "opens"]
            raise CuecastError(
                f"{pin.where}: the lesson has no {anchor}. It has: {'; '.join(map(str, kin))}."
            )


def _time(mark: Mark, span: Span, take: Take, transcript: Transcript) -> float:
    pin = take.pins.get(mark.anchor)
    return pin.target if pin and not isinstance(pin.target, str) else time_of(mark, span, transcript)


def _all_found(
    marks: Sequence[Mark], found: list[Span | Miss], take: Take, transcript: Transcript
) -> list[float]:
    misses = [(mark, miss) for mark, miss in zip(marks, found, strict=True) if isinstance(miss, Miss)]
    if misses:
        mark, miss = min(misses, key=lambda pair: pair[0].kind != "opens")
        message = explain(mark, take.pins.get(mark.anchor), miss, transcript, str(take.narration.path))
        if len(misses) > 1:
            message += f" {len(misses)} of the lesson's {len(marks)} phrases can't be placed."
        if 2 * len(misses) > len(marks) > 4:
            message += " Does the file belong to another lesson?"
        elif loose := [
            mark.anchor
            for mark, _ in misses
            if mark.anchor not in take.pins and phrase_keys(mark.phrase or "")
        ]:
            message += f"\nIf the wording was changed, add to {pins_path(take.narration.path)}:"
            message += "".join(f'\n  {anchor} = "the new words"' for anchor in loose)
        raise CuecastError(message)
    return [
        _time(m, span, take, transcript)
        for m, span in zip(marks, found, strict=True)
        if isinstance(span, Span)
    ]


def _in_order(marks: Sequence[Mark], times: list[float], pins: Mapping[Anchor, Pin]) -> list[float]:
    for (a, early), (b, late) in pairwise(zip(marks, times, strict=True)):
        pin = pins.get(b.anchor) or pins.get(a.anchor)
        if pin and late < early - 0.002:
            raise CuecastError(
                f"{pin.where}: this pin puts {b.anchor} ({clock(late)}) before {a.anchor} ({clock(early)}). "
                "Beats keep their order, so move the pin, or pin the other beat too."
            )
    return list(accumulate(times, max))


def _or_between(times: list[float | None], others: list[float | None]) -> list[float | None]:
    """Fill each gap in `times` from `others`, where that keeps the order: a phrase may only have moved."""
    known = [(n, time) for n, time in enumerate(times) if time is not None]
    filled = list(times)
    for (a, low), (b, high) in pairwise([(-1, 0.0), *known, (len(times), math.inf)]):
        filled[a + 1 : b] = [t if t is not None and low <= t <= high else None for t in others[a + 1 : b]]
    return filled


class _Guide:
    """The lesson placed in its own narration, which shows where marks belong in another."""

    def __init__(self, marks: Sequence[Mark], own: Take) -> None:
        self.marks, self.own = marks, own
        self.transcript = Transcript(own.narration.cues)
        # Pins to a time belong to one timing alone, so they guide only where the phrase is gone.
        pins = {anchor: pin for anchor, pin in own.pins.items() if isinstance(pin.target, str)}
        if any(isinstance(span, Miss) for span in look_up(marks, self.transcript, pins)):
            pins = dict(own.pins)
        found = look_up(marks, self.transcript, pins)
        self.times = _all_found(marks, found, Take(own.narration, pins), self.transcript)
        self.spans = [span for span in found if isinstance(span, Span)]

    def reworded(self, take: Take, transcript: Transcript, found: list[Span | Miss]) -> Placement:
        rewording = Rewording(self.transcript, transcript)
        pairs = zip(self.marks, found, strict=True)
        times = [_time(m, s, take, transcript) if isinstance(s, Span) else None for m, s in pairs]
        knots = []
        if rewording.most_words_match:
            marked = len(marked_sentence_starts(transcript.words)) > 1
            times = _or_between([self._followed(n, rewording, marked) for n in range(len(self.marks))], times)
            knots = rewording.knots()
        times = self._pinned(times, take, transcript)
        phrases = [time for mark, time in zip(self.marks, times, strict=True) if mark.phrase is not None]
        if 2 * phrases.count(None) > len(phrases):
            lost = next(mark for mark, time in zip(self.marks, times, strict=True) if time is None)
            raise CuecastError(
                f"{take.narration.path} has only {len(phrases) - phrases.count(None)} of the lesson's "
                f"{len(phrases)} phrases, so it belongs to another lesson. The first one missing is {lost}; "
                f'the nearest wording is "{transcript.nearest(lost.phrase or "")}".'
            )
        filled = self._filled(times, take, knots)
        gone = [
            (mark, time) for mark, known, time in zip(self.marks, times, filled, strict=True) if known is None
        ]
        return Placement(filled, [self._warning(mark, time, take, transcript) for mark, time in gone])

    def dubbed(self, take: Take, transcript: Transcript) -> Placement:
        ours, theirs = self.own.narration.cues, take.narration.cues
        times: list[float | None] = [0.0, *[None] * (len(self.marks) - 1)]
        if len(ours) == len(theirs):
            pairs = list(zip(ours, theirs, strict=True))
            starts = [cue.start for cue in ours]
            for n, (mark, time) in enumerate(list(zip(self.marks, self.times, strict=True))[1:], 1):
                old, new = pairs[
                    max(bisect_left(starts, time + (-1e-6 if mark.kind == "until" else 1e-6)) - 1, 0)
                ]
                times[n] = warped(time, [(old.start, new.start), (old.end, new.end)])
        elif not take.pins:
            raise CuecastError(
                f"{take.narration.path} has {len(theirs)} cues and "
                f"{self.own.narration.path} has {len(ours)}, so they "
                "can't be matched by position. Cut the cues alike, "
                f"or add pins in {pins_path(take.narration.path)}."
            )
        times = self._pinned(times, take, transcript)
        filled = self._filled(times, take, [])
        problems = [
            Problem(
                "warning" if mark.kind == "opens" else "note",
                f"{mark} has no pin, and is put at {clock(time)}.",
                time,
            )
            for mark, known, time in zip(self.marks, times, filled, strict=True)
            if known is None
        ]
        return Placement(filled, problems)

    def _followed(self, n: int, rewording: Rewording, marked: bool) -> float | None:
        """A mark's time among words that mostly match the original's; None if its phrase is gone."""
        mark, span, new = self.marks[n], self.spans[n], rewording.new
        if n == 0:
            return 0.0
        room = rewording.room_for(span)
        if mark.kind != "opens":
            moved = new.find(self.transcript.wording(span), *room) if span.stop > span.first else None
            moved = moved or rewording.follow(span)
            return time_of(mark, moved, new) if moved else None
        if (moved := rewording.follow(span)) is None:
            return None
        # Words put in front of the sentence belong to it; its own marks say which those are.
        first = new.sentence_start(moved.stop - 1 if marked else moved.first)
        return new.start(first if room.first <= first < moved.stop else moved.first)

    def _pinned(self, times: list[float | None], take: Take, transcript: Transcript) -> list[float | None]:
        """Each pinned mark at its pin. A pin's phrase is looked up after the mark before it."""
        times, cursor = list(times), 0.0
        for n, mark in enumerate(self.marks):
            pin = take.pins.get(mark.anchor)
            if pin and isinstance(pin.target, str):
                searched = Span(transcript.key_at(cursor), len(transcript.keys))
                if (span := transcript.find(pin.target, *searched)) is None:
                    raise CuecastError(
                        explain(mark, pin, Miss(searched), transcript, str(take.narration.path))
                    )
                opening = Span(transcript.sentence_start(span.first), span.stop)
                times[n] = time_of(mark, opening if mark.kind == "opens" else span, transcript)
            elif pin:
                times[n] = float(pin.target)
            if (time := times[n]) is not None:
                next_is_at = (
                    mark.kind == "at" and self.marks[n + 1 : n + 2] and self.marks[n + 1].kind == "at"
                )
                cursor = time + (0.002 if next_is_at else 0)
        return times

    def _filled(self, times: list[float | None], take: Take, knots: Knots) -> list[float]:
        """Put marks without a time between their neighbours, in the proportions of the original."""
        ours, theirs = self.own.narration.cues, take.narration.cues
        known = [(n, (self.times[n], time)) for n, time in enumerate(times) if time is not None]
        last = max(ours[-1].end, known[-1][1][0]), max(theirs[-1].end, known[-1][1][1])
        filled = [time or 0.0 for time in times]
        for (a, low), (b, high) in pairwise([(-1, (0.0, 0.0)), *known, (len(times), last)]):
            if b > a + 1:
                nearby = knots or [(ours[0].start, theirs[0].start)]
                inside = [k for k in nearby if low[0] < k[0] < high[0] and low[1] <= k[1] <= high[1]]
                filled[a + 1 : b] = [warped(time, [low, *inside, high]) for time in self.times[a + 1 : b]]
        return filled

    @staticmethod
    def _warning(mark: Mark, time: float, take: Take, transcript: Transcript) -> Problem:
        key = min(transcript.key_at(time), len(transcript.keys) - 1)
        near = transcript.wording(Span(key, min(key + 3, len(transcript.keys))))
        return Problem(
            "warning",
            f"{mark}: this phrase is gone from {take.narration.path}. It is placed between its neighbours, "
            f'at {clock(time)} ("{near}"). To choose the place, pin it: {mark.anchor} = "other words"',
            time,
        )
