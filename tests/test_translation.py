"""A translation keeps to its words while an editor works on the original."""

import random
from dataclasses import replace
from itertools import accumulate

import pytest

from cuecast.subtitles.cues import Cue
from cuecast.timing.translation import following, share_in_step


def film(rng, count=30):
    cues, time = [], 0.5
    for n in range(count):
        cues.append(Cue(round(time, 3), round(time := time + rng.uniform(1, 5), 3), str(n)))
        time += rng.uniform(0.1, 1)
    return cues


def moved(cues, by):
    return [replace(cue, start=round(cue.start + by, 3), end=round(cue.end + by, 3)) for cue in cues]


def merge(cues, n):
    return [
        *cues[:n],
        Cue(cues[n].start, cues[n + 1].end, f"{cues[n].text} {cues[n + 1].text}"),
        *cues[n + 2 :],
    ]


def split(cues, n):
    middle = round((cues[n].start + cues[n].end) / 2, 3)
    return [*cues[:n], replace(cues[n], end=middle), replace(cues[n], start=middle), *cues[n + 1 :]]


def carry(cues, n):
    return cues[:n] + moved(cues[n:], 7.3)


def trim(cues, n):
    return [*cues[:n], replace(cues[n], end=round(cues[n].end - 0.4, 3)), *cues[n + 1 :]]


@pytest.mark.parametrize("seed", range(60))
def test_each_line_stays_with_its_words(seed):
    rng = random.Random(seed)
    original = translation = film(rng)
    for place in (25, 19, 13, 7, 2):
        original = rng.choice([merge, split, carry, trim])(original, place)
    original = moved(original, rng.choice([0, 0.5]))
    assert share_in_step(translation, original) >= 0.5
    for line in following(translation, original):
        spoken = [cue for cue in original if line.text in cue.text.split()]
        assert spoken[0].start - 0.002 <= line.start < line.end <= spoken[-1].end + 0.002


@pytest.mark.parametrize("seed", range(60))
def test_round_times_that_agree_by_chance_mislead_nothing(seed):
    rng = random.Random(seed)
    lengths = [rng.randint(1, 4) for _ in range(rng.randint(4, 20))]
    gaps = [rng.randint(0, 1) for _ in lengths]

    def cues():
        ends = accumulate(gap + length for gap, length in zip(gaps, lengths, strict=True))
        return tuple(Cue(end - length, end, "") for end, length in zip(ends, lengths, strict=True))

    translation = cues()
    for n in rng.sample(range(len(lengths)), rng.randint(1, 3)):
        lengths[n] += rng.randint(1, 2)
    assert following(translation, cues()) == cues()


def test_a_merge_beside_a_split_pairs_nothing_by_position():
    translation = tuple(Cue(3 * n, 3 * n + 2.5, str(n)) for n in range(4))
    assert following(translation, merge(split(translation, 3), 0)) == translation


def test_even_cues_that_move_by_one_place_keep_their_partners():
    translation = [Cue(3 * n, 3 * n + 2.5, str(n)) for n in range(6)]
    original = translation[:2] + moved(translation[2:], 3)
    assert following(translation, original) == tuple(original)


def test_a_file_with_its_own_timing_is_not_in_step():
    one, other = film(random.Random(1)), film(random.Random(2))
    assert share_in_step(one, other) < 0.1
    assert following(one, other) == tuple(other)
