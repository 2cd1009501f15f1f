"""Fits a sentence to its cues, by choosing a length for each of its sounds."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from cuecast.sound.voice import Diction
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.words import Word, marked_sentence_starts, pause_after, spoken_words

FASTEST_SPEECH = 1.25

_SLOWEST = 1.3
"""Speech is drawn out this far at most; more time than that becomes a pause."""
_SLACK = 0.1
"""Seconds by which a beat's word may miss its time, for the sake of an even pace."""
_SHORTEST_PAUSE, _LONGEST_BREATH = 0.2, 0.3
_PACE_WINDOW = 2.0
_LONGEST_SENTENCE = 50

Sounds = tuple[tuple[int, int], ...]
Sentence = tuple[list[Word], Diction]


@dataclass(frozen=True)
class Delivery:
    """A sentence as it is to be spoken."""

    start: float
    sounds: Sounds
    silences: Sounds
    """The step at which each longer silence is let in, and its length in steps."""
    speed: float
    """Its fastest stretch, against the voice's own pace."""


def sentences_of(cues: Sequence[Cue]) -> list[list[Word]]:
    """What the voice says in one go: a sentence, or in unmarked or endless text, the words up to a pause."""
    words = spoken_words(cues)
    pending = [words[a:b] for a, b in pairwise([*marked_sentence_starts(words), len(words)])][::-1]
    sentences = []
    while pending:
        run = pending.pop()
        if len(run) > _LONGEST_SENTENCE:
            ahead = range(_LONGEST_SENTENCE // 4, _LONGEST_SENTENCE * 3 // 4)
            cut = max(
                ahead,
                key=lambda n: round(run[n].start - run[n - 1].end, 3) + 0.01 * (run[n].cue != run[n - 1].cue),
            )
            run, rest = run[:cut], run[cut:]
            pending.append(rest)
        sentences.append(run)
    return sentences


def length_of(sounds: Sounds) -> int:
    return sum(length for _, length in sounds)


def shared_border(before: Sentence, after: Sentence) -> tuple[float, float]:
    """When one sentence ends and the next starts. Within a cue, the more hurried one gets more time."""
    (early, _), (late, _) = before, after
    end, start, cue = early[-1].end, late[0].start, late[0].cue
    if early[-1].cue != cue:
        return end, start
    one, other = (
        sum(
            length_of(sounds) * diction.step
            for word, sounds in zip(words, diction.words, strict=True)
            if word.cue == cue
        )
        for words, diction in (before, after)
    )
    first, last = (next(word for word in run if word.cue == cue) for run in (early, late[::-1]))
    room = last.end - first.start
    gap = min(start - end, max(room - one - other, _SHORTEST_PAUSE))
    even = first.start + (room - gap) * one / ((one + other) or 1) + gap
    reach = min(2 * _SLACK, (early[-1].end - early[-1].start) / 2, (late[0].end - late[0].start) / 2)
    start = min(max(even, start - reach), start + reach)
    return start - gap, start


def fit(words: Sequence[Word], diction: Diction, beats: Sequence[float], timed: bool = False) -> Delivery:
    """Words start on time at cue borders, and nearly so at `beats` (rising times); if `timed`, everywhere."""
    step, origin = diction.step, words[0].start
    starts = [max(round(word.start - origin, 6), 0) / step for word in words]
    ends = [max(round(word.end - origin, 6), 0) / step for word in words]
    speech = [length_of(sounds) for sounds in diction.words]
    pauses = [*(length_of(sounds) for sounds in diction.pauses[:-1]), 0]

    def on_a_beat(word: Word) -> bool:
        near = bisect_left(beats, word.start - 0.02)
        return near < len(beats) and beats[near] < max(word.end - 0.02, word.start + 0.02)

    borders = [0, *(n for n in range(1, len(words)) if words[n].cue != words[n - 1].cue), len(words)]
    knots = {len(words): ends[-1]}
    for first, stop in pairwise(borders):
        natural = list(
            accumulate((speech[n] + pauses[n] * (n < stop - 1) for n in range(first, stop)), initial=0)
        )
        scale = (ends[stop - 1] - starts[first]) / (natural[-1] or 1)
        knots[first] = starts[first]
        for n in range(first + 1, stop):
            if timed or on_a_beat(words[n]) or (scale > _SLOWEST and pause_after(words[n - 1].text)):
                even = starts[first] + natural[n - first] * scale
                knots[n] = min(max(even, starts[n] - _SLACK / step), starts[n] + _SLACK / step)

    sounds, silences, paces = list[tuple[int, int]](), [], []
    done = 0
    for first, stop in pairwise(sorted(knots)):
        room = max(round(knots[stop]) - done, 0)
        gap = starts[stop] - ends[stop - 1] if stop in borders[:-1] else 0
        said, inner, last = sum(speech[first:stop]), sum(pauses[first : stop - 1]), pauses[stop - 1]
        breaks = bool(last) or stop == len(words) or gap > _SHORTEST_PAUSE / step
        usable = max(room - max(gap, min(last / 2, room / 4)) * breaks, 0)
        # Short of time, pauses give way before words do.
        inner_time = max(min(usable - said, inner), min(inner / 4, usable / 8))
        scale = (usable - inner_time) / (said or 1)
        if scale > _SLOWEST and (breaks or usable - inner_time - said * _SLOWEST > _SHORTEST_PAUSE / step):
            scale = _SLOWEST
        paces.append((said, min(said * scale, usable)))
        before = len(sounds)
        edge = 0.0
        for n in range(first, stop):
            for part, length in (
                (diction.words[n], speech[n] * scale),
                (diction.pauses[n] * (n < stop - 1), pauses[n] * inner_time / (inner or 1)),
            ):
                if part:
                    sounds += _resized(part, round(edge + length) - round(edge))
                    edge += length
        done += length_of(tuple(sounds[before:]))
        rest = round(knots[stop]) - done
        if stop == len(words):
            sounds += diction.pauses[-1]
        elif diction.pauses[stop - 1] or rest > 1:
            breath = max(min(rest, round(_LONGEST_BREATH / step)), 0)
            sounds += _resized(
                diction.pauses[stop - 1] or tuple((sound, 2) for sound in diction.comma), breath
            )
            silences += [(done + breath * 2 // 3, rest - breath)] * (rest > breath)
            done += max(rest, 0)
    return Delivery(origin, tuple(sounds), tuple(silences), _fastest(paces, _PACE_WINDOW / step))


def _resized(sounds: Sounds, total: int) -> Sounds:
    """The sounds with a new total length. Each keeps at least one step while there is room."""
    floor = int(total >= len(sounds))
    weights = [length - floor + 0.25 for _, length in sounds]
    edges = [
        round(done * (total - floor * len(sounds)) / sum(weights))
        for done in accumulate(weights, initial=0.0)
    ]
    return tuple((sound, floor + b - a) for (sound, _), (a, b) in zip(sounds, pairwise(edges), strict=True))


def _fastest(paces: list[tuple[int, float]], window: float) -> float:
    """The highest speed over any stretch of about `window` steps of speech."""
    chunks = [[0.0, 0.0]]
    remaining = sum(natural for natural, _ in paces)
    for natural, given in paces:
        if chunks[-1][0] >= window and remaining >= window:
            chunks.append([0.0, 0.0])
        chunks[-1] = [chunks[-1][0] + natural, chunks[-1][1] + given]
        remaining -= natural
    return max(natural / max(given, 1) for natural, given in chunks)
