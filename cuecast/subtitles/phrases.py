"""Finding phrases among a narration's words."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from num2words import num2words
from rapidfuzz import fuzz, process

from cuecast.subtitles.cues import Cue
from cuecast.subtitles.words import sentence_starts, split_words, spoken_parts, spoken_words

_SCALES = {"hundred", "thousand", "million", "billion"}
_SMALL = {num2words(n) for n in (*range(1, 20), *range(20, 100, 10))}


class Span(NamedTuple):
    """The keys from `first` up to, and not including, `stop`."""

    first: int
    stop: int


def _keyed(words: Sequence[str]) -> tuple[list[str], list[int], set[int]]:
    """The keys of some words, the word that owns each, and the places where a phrase may start or stop."""
    parts = [(owner, part) for owner, word in enumerate(words) for part in spoken_parts(word)]
    keys: list[str] = []
    owners: list[int] = []
    borders = {0}
    for n, (owner, part) in enumerate(parts):
        # "Seven hundred and eighty-four" is 784.
        if (
            part == ("and",)
            and keys
            and keys[-1] in _SCALES
            and parts[n + 1 : n + 2]
            and parts[n + 1][1][0] in _SMALL
        ):
            continue
        keys += part
        owners += [owner] * len(part)
        borders.add(len(keys))
    return keys, owners, borders


def phrase_keys(phrase: str) -> list[str]:
    return _keyed(split_words(phrase))[0]


class Transcript:
    """A narration as one run of keys (see `spoken_parts`), whatever its cues, lines and punctuation."""

    def __init__(self, cues: Sequence[Cue]) -> None:
        self.cues = cues
        self.words = spoken_words(cues)
        self.keys, self._owners, self._borders = _keyed([word.text for word in self.words])
        self._sentences = [bisect_left(self._owners, word) for word in sentence_starts(self.words)]
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, key in enumerate(self.keys):
            self._places[key].append(place)

    def find(self, phrase: str, first: int = 0, stop: int | None = None) -> Span | None:
        """The phrase's first use within the keys from `first` to `stop`."""
        wanted = phrase_keys(phrase)
        stop = len(self.keys) if stop is None else stop
        places = self._places.get(wanted[0], []) if wanted else []
        for index in range(bisect_left(places, first), bisect_right(places, stop - len(wanted))):
            span = Span(places[index], places[index] + len(wanted))
            if self.keys[span.first : span.stop] == wanted and self._borders.issuperset(span):
                # An earlier use counts if only its hyphens differ: "a part" is not "apart".
                earlier, words = self._run_together(wanted, first, span.first), len(split_words(phrase))
                return next((use for use in earlier if len(set(self._owners[slice(*use)])) == words), span)
        return next(self._run_together(wanted, first, stop), None)

    def _run_together(self, wanted: list[str], first: int, stop: int) -> Iterator[Span]:
        """The uses in which only hyphens or spaces differ, as `nonlinear` does from `non-linear`."""
        letters = "".join(wanted)
        for start in range(first, stop if letters else 0):
            joined, end = "", start
            while end < stop and letters.startswith(joined + self.keys[end]):
                joined, end = joined + self.keys[end], end + 1
            if joined == letters and self._borders.issuperset((start, end)):
                yield Span(start, end)

    def nearest(self, phrase: str, first: int = 0, stop: int | None = None) -> str:
        """The wording that is most like the phrase."""
        size = len(phrase_keys(phrase)) or 1
        stop = len(self.keys) if stop is None else stop
        spans = [Span(n, min(n + size, stop)) for n in range(first, stop)]
        wordings = [" ".join(self.keys[span.first : span.stop]) for span in spans]
        best = process.extractOne(" ".join(phrase_keys(phrase)), wordings, scorer=fuzz.ratio)
        return self.wording(spans[best[2]]) if best else ""

    def wording(self, span: Span) -> str:
        words = self.words[self._owners[span.first] : self._owners[span.stop - 1] + 1]
        return " ".join("".join(word.text for word in words).split()).strip(",.;:!?—– ")

    def start(self, key: int) -> float:
        return self._time(key, 0)

    def end(self, key: int) -> float:
        return self._time(key, 1)

    def _time(self, key: int, edge: int) -> float:
        owner = self._owners[key]
        word, first = self.words[owner], bisect_left(self._owners, owner)
        lengths = [len(k) + 1 for k in self.keys[first : bisect_right(self._owners, owner)]]
        return word.start + (word.end - word.start) * sum(lengths[: key - first + edge]) / sum(lengths)

    def sentence_start(self, key: int) -> int:
        """The first key of the sentence that holds `key`."""
        return self._sentences[bisect_right(self._sentences, key) - 1]

    def key_at(self, time: float) -> int:
        """The first key that starts at or after `time`."""
        return bisect_left(range(len(self.keys)), time - 1e-6, key=self.start)
