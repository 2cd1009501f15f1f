"""Aligns a changed or misheard narration with the lesson's own, word by word."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from cuecast.subtitles.cues import Cue
from cuecast.subtitles.phrases import Span, Transcript

_MOST = 0.6
_SOUNDS_ALIKE = 60


Knots = list[tuple[float, float]]


def warped(time: float, knots: Knots) -> float:
    """Map a time through rising pairs of an old time and a new one."""
    after = min(max(bisect_left(knots, (time, float("-inf"))), 1), len(knots) - 1)
    (a, new_a), (b, new_b) = knots[after - 1], knots[after]
    return new_a + (new_b - new_a) * (min(time, b) - a) / (b - a) + max(time - b, 0) if b > a else new_b


def retimed(cue: Cue, knots: Knots) -> Cue:
    # Where two knots share an old time, a start goes with the later and an end with the earlier.
    start, end = max(warped(cue.start + 1e-6, knots), 0), warped(cue.end - 1e-6, knots)
    return replace(cue, start=round(start, 3), end=round(end, 3), word_times=())


class Rewording:
    """For each key of the original, the key that stands in its place in the new narration, if any does."""

    def __init__(self, original: Transcript, new: Transcript) -> None:
        self.original, self.new = original, new
        self.successor: dict[int, int] = {}
        self.same: set[int] = set()
        for kind, a, b, c, d in Levenshtein.opcodes(original.keys, new.keys).as_list():
            if kind in ("equal", "replace"):
                self.successor.update(zip(range(a, b), range(c, d), strict=True))
            if kind == "equal":
                self.same.update(range(a, b))

    @property
    def most_words_match(self) -> bool:
        sizes = len(self.original.keys), len(self.new.keys)
        return len(self.same) >= max(_MOST * min(sizes), _MOST / 2 * max(sizes))

    def follow(self, span: Span) -> Span | None:
        """Where some keys of the original are now; None if nothing like them is left."""
        kept = [key for key in range(*span) if key in self.successor]
        if not kept:
            return None
        moved = Span(self.successor[kept[0]], self.successor[kept[-1]] + 1)
        old, new = "".join(self.original.keys[slice(*span)]), "".join(self.new.keys[slice(*moved)])
        unchanged = sum(len(self.original.keys[key]) for key in kept if key in self.same)
        if 2 * unchanged < len(old) and fuzz.ratio(old, new) < _SOUNDS_ALIKE:
            return None
        return moved

    def room_for(self, span: Span) -> Span:
        """The new keys between the unchanged words on each side of `span`."""
        before = next((key for key in range(span.first - 1, -1, -1) if key in self.same), None)
        after = next((key for key in range(span.stop, len(self.original.keys)) if key in self.same), None)
        first = 0 if before is None else self.successor[before] + 1
        return Span(first, len(self.new.keys) if after is None else self.successor[after])

    def retimed(self, cues: Sequence[Cue]) -> tuple[Cue, ...]:
        """Cues that keep time with the original, such as a translation's, moved to keep time with the new."""
        knots = self.knots()
        return tuple(retimed(cue, knots) for cue in cues)

    def knots(self) -> Knots:
        """Pairs of an original time and a new one, at the edges of every unchanged word."""
        edges = (Transcript.start, Transcript.end)
        return [
            (e(self.original, k), e(self.new, self.successor[k])) for k in sorted(self.same) for e in edges
        ]
