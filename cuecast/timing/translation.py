"""Keeps a translation in step with an original whose cues were since moved, split or merged."""

from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz.distance import Hamming, Levenshtein

from cuecast.subtitles.cues import Cue
from cuecast.timing.rewording import retimed

Cues = Sequence[Cue]
Pairs = list[tuple[int, int]]
"""The numbers of a translation's cues, each with that of the original's which it translates."""
_DOUBT = 1
"""Changed cues by which another pairing must do better than that by position."""


def following(translation: Cues, original: Cues) -> tuple[Cue, ...]:
    """The translation at the original's times. A cue without a partner moves with its neighbours."""
    known = _recognised(translation, original)
    pairs: Pairs = []
    for (a, c), (b, d) in pairwise([(-1, -1), *known, (len(translation), len(original))]):
        ours, theirs = translation[a + 1 : b], original[c + 1 : d]
        if len(ours) == len(theirs) and not _recut(ours, theirs):
            pairs += zip(range(a + 1, b), range(c + 1, d), strict=True)
    partners = {n: original[partner] for n, partner in sorted(known + pairs)}
    knots = [(-1.0, -1.0), (0.0, 0.0)]
    for n, partner in partners.items():
        knots += [(translation[n].start, partner.start), (translation[n].end, partner.end)]
    return tuple(retimed(cue, knots) for cue in translation)


def share_in_step(translation: Cues, original: Cues) -> float:
    """The share of the translation's starts and ends that were taken from the original."""
    known = dict(_recognised(translation, original))
    starts, ends = map(set, zip(*map(_times, original), strict=True))
    rows = enumerate(map(_times, translation))
    return sum(1 if n in known else ((a in starts) + (b in ends)) / 2 for n, (a, b) in rows) / len(
        translation
    )


def _times(cue: Cue) -> tuple[int, int]:
    return round(cue.start * 1000), round(cue.end * 1000)


def _recut(one: Cues, other: Cues) -> bool:
    """Whether the two end together, and cut their time up differently."""
    if not (one and other) or _times(one[-1])[1] != _times(other[-1])[1]:
        return False
    return len(one) != len(other) or _joins(one, other) or _joins(other, one)


def _joins(whole: Cues, parts: Cues) -> bool:
    """Whether a cue of `whole` spans exactly several of `parts`."""
    starts, ends = ({_times(cue)[edge]: n for n, cue in enumerate(parts)} for edge in (0, 1))
    return any(starts.get(start, len(parts)) < ends.get(end, -1) for start, end in map(_times, whole))


def _recognised(translation: Cues, original: Cues) -> Pairs:
    """The cues that are known by their times, or by their lengths if they were carried along."""
    ours, theirs = list(map(_times, translation)), list(map(_times, original))
    if _recut(translation, original):
        places = {span: n for n, span in enumerate(theirs)}
        return [(n, places[span]) for n, span in enumerate(ours) if span in places]
    lengths = [[end - start for start, end in spans] for spans in (ours, theirs)]
    if len(ours) == len(theirs) and Hamming.distance(*lengths) <= Levenshtein.distance(*lengths) + _DOUBT:
        return [(n, n) for n, (one, other) in enumerate(zip(*lengths, strict=True)) if one == other]
    # One length may agree by chance. Two in a row, with the gap between them, hardly do.
    rhythms = [[tuple(t - a[0] for t in a + b) for a, b in pairwise(spans)] for spans in (ours, theirs)]
    pairs = [(-1, -1)]
    for a, b, size in Levenshtein.opcodes(*rhythms).as_matching_blocks():
        pairs += [
            (a + n, b + n) for n in range(size + bool(size)) if a + n > pairs[-1][0] and b + n > pairs[-1][1]
        ]
    return pairs[1:]
