"""Finds when each word of a narration is spoken in a recording."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from pocketsphinx import Decoder

from cuecast.errors import CuecastError, Problem
from cuecast.sound.pronouncing import pronunciations
from cuecast.sound.saying import said
from cuecast.sound.tape import decode
from cuecast.subtitles.cues import Cue, Narration, clock
from cuecast.subtitles.words import Word, timed_words

_RATE, _STEP = 16_000, 0.01
_BEAM = 1e-300
"""The default beam drops the right path at one unclear word, and the words after it slip."""
# The aligner's log score for a second of speech. The right text scores −0.13 to −0.27 at the median, from
# clean to very noisy, and another text below −0.5. Words that differ pull their stretch 0.6 under the median.
_WORST_MEDIAN, _DEEPEST_DIP = -0.4, 0.45
_STRETCH = 6
"""Words."""
_MOST_DOUBTFUL = 0.1


def align(
    narration: Narration, recording: Path, respellings: Mapping[str, str]
) -> tuple[list[Cue], list[Problem]]:
    """The cues at their times in the recording, each with its word times."""
    words = timed_words(narration.cues)
    heard = _heard(words, recording, respellings)
    spans = [(round(part.start_frame * _STEP, 3), round((part.end_frame + 1) * _STEP, 3)) for part in heard]
    scores = [
        math.log(part.ascore or 1e-300) / (end - start)
        for part, (start, end) in zip(heard, spans, strict=True)
    ]
    other_text = f"{recording} is a recording of another text, or of only a part of {narration.path}"
    if len(heard) != len(words) or np.median(scores) < _WORST_MEDIAN:
        raise CuecastError(f"{other_text}. Give the narration that was read with --narration FILE.")
    size = min(_STRETCH, len(words))
    stretches = np.convolve(scores, np.ones(size) / size, "valid")
    doubtful = np.flatnonzero(stretches < np.median(scores) - _DEEPEST_DIP)
    places = [
        (f"{narration.path}:{narration.cues[words[n + size // 2].cue].line}", spans[n][0])
        for n in doubtful[np.diff(doubtful, prepend=-99) > 2 * size]
    ]
    # However short the text, one slip of the tongue is only a warning.
    if len(doubtful) > max(_MOST_DOUBTFUL * len(words), 2 * size):
        line, time = places[0]
        raise CuecastError(
            f"{other_text}: the two part at about {clock(time)} ({line}). Make the words match there."
        )
    by_cue = groupby(zip(words, spans, strict=True), lambda pair: pair[0].cue)
    times = [tuple(span for _, span in group) for _, group in by_cue]
    cues = [
        replace(cue, start=t[0][0], end=t[-1][1], word_times=t)
        for cue, t in zip(narration.cues, times, strict=True)
    ]
    message = "{}: the recording doesn't seem to say these words at {}. Their times may be wrong."
    return cues, [Problem("warning", message.format(line, clock(time)), time) for line, time in places]


def _heard(words: Sequence[Word], recording: Path, respellings: Mapping[str, str]) -> list[Any]:
    """The aligner's span for each word that it could place."""
    blocks = [
        (block[:, 0].clip(-1, 1) * 32767).astype("<i2").tobytes() for block in decode(recording, 1, _RATE)
    ]
    if not any(block.strip(b"\0") for block in blocks):
        raise CuecastError(f"{recording} is silent.")
    beams = {"beam": _BEAM, "wbeam": _BEAM, "pbeam": _BEAM}
    decoder = Decoder(lm=None, samprate=_RATE, loglevel="FATAL", bestpath=False, **beams)
    names = {text: f"#{n}" for n, text in enumerate(dict.fromkeys(word.text for word in words))}
    for text, name in names.items():
        for n, phones in enumerate(pronunciations(said(text, "en", respellings), decoder.lookup_word), 1):
            decoder.add_word(name if n == 1 else f"{name}({n})", phones, update=False)
    decoder.set_align_text(" ".join(names[word.text] for word in words))
    decoder.start_utt()
    decoder.process_raw(b"".join(blocks), full_utt=True)
    decoder.end_utt()
    return [part for part in decoder.seg() or () if part.word.startswith("#")]
