"""Keeps a translation in step with an original whose cues were since moved, split or merged."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from cuecast.subtitles.cues import Cue
from cuecast.timing.rewording import retimed

Cues = Sequence[Cue]
Pairs = list[tuple[int, int]]
"""The numbers of a translation's cues, each with that of the original's which it translates."""


def following(translation: Cues, original: Cues) -> tuple[Cue, ...]:
    """The translation at the original's times. A cue without a partner moves with its neighbours."""
    known = _recognised(translation, original)
    pairs: Pairs = []
    for (a, c), (b, d) in pairwise([(-1, -1), *known, (len(translation), len(original))]):
        ours, theirs = translation[a + 1 : b], original[c + 1 : d]
        if len(ours) == len(theirs) and not (_joins(ours, theirs) or _joins(theirs, ours)):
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


def _joins(whole: Cues, parts: Cues) -> bool:
    """Whether a cue of `whole` spans exactly several of `parts`."""
    starts, ends = ({_times(cue)[edge]: n for n, cue in enumerate(parts)} for edge in (0, 1))
    return any(starts.get(start, len(parts)) < ends.get(end, -1) for start, end in map(_times, whole))


def _recognised(translation: Cues, original: Cues) -> Pairs:
    """The cues that are known by their times, or by their rhythm if they were carried along."""
    lengths = [[end - start for start, end in map(_times, cues)] for cues in (translation, original)]
    if lengths[0] == lengths[1]:
        return [(n, n) for n in range(len(original))]
    ours, theirs = _signs(translation), _signs(original)
    pairs = [(-1, -1)]
    for n, partner in sorted({(ours[sign], theirs[sign]) for sign in ours.keys() & theirs.keys()}):
        if n > pairs[-1][0] and partner > pairs[-1][1]:
            pairs.append((n, partner))
    return pairs[1:]


def _signs(cues: Cues) -> dict[tuple[int, ...], int]:
    """What tells each cue from all others: its times, and those of a neighbour counted from its start."""
    times = list(map(_times, cues))
    signs: list[tuple[tuple[int, ...], int]] = [(span, n) for n, span in enumerate(times)]
    for n, (one, other) in enumerate(pairwise(times)):
        signs += [(tuple(t - span[0] for t in one + other), n + k) for k, span in enumerate((one, other))]
    counts = Counter(sign for sign, _ in signs)
    return {sign: n for sign, n in signs if counts[sign] == 1}
