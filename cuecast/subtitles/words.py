"""Cues to timed words and sentences."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from num2words import num2words

from cuecast.subtitles.cues import Cue

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
# A word ends at a space, after a dash or an ellipsis that joins two words, and at each Chinese character.
_WORD = re.compile(
    rf"[“‘「（《(]*[{_UNSPACED}][^\w\s“‘「（《(]*\s*|[^\s{_UNSPACED}]+?(?:[—…]+|--+|(?=[\s{_UNSPACED}])|$)\s*"
)
_NUMERAL = re.compile(r"(\d+(?:,\d{3})*)(?:\.(\d+))?(st|nd|rd|th)?(?![^\W\d])", re.ASCII)
_CLOSERS = "\"'”’»)]」）* \n"
_SENTENCE_MARKS = tuple(".?!…。？！؟।")
_CLAUSE_MARKS = tuple(",;:—–，、；：،؛")
_ABBREVIATION = re.compile(r"\W*(?:(?i:mr|mrs|dr|prof|vs|fig|eq|approx|cf|e\.g|i\.e)|Ms|St|Sra?)\.")
_INITIALS = re.compile(r"\W*(?:[^\W\d]\.){2,}")
_SOUND = re.compile(r"(?:\[[^\W\d]{3}[^\W\d]*(?: [^\W\d]+)*\]|[♩♪♫♬🎵🎶\s])+")
"""A cue like `[Music]`, which describes a sound."""
_SENTENCE_PAUSE, _CLAUSE_PAUSE = 5.0, 3.0
"""Pauses weigh as much as this many letters."""


@dataclass(frozen=True)
class Word:
    """A word with its punctuation and the space after it, and when it is spoken."""

    text: str
    start: float
    end: float
    cue: int


def split_words(text: str) -> list[str]:
    """The words of a text, which join up to it again. Lone punctuation goes with its neighbour."""
    words: list[str] = []
    waiting = ""
    for piece in _WORD.findall(text):
        if any(letter.isalnum() or unicodedata.category(letter) == "Sm" for letter in piece):
            words.append(waiting + piece)
            waiting = ""
        elif words:
            words[-1] += piece
        else:
            waiting += piece
    return words or ([waiting] if waiting else [])


@lru_cache(maxsize=65536)
def spoken_parts(word: str) -> tuple[tuple[str, ...], ...]:
    """What is compared when words are matched: no case, no punctuation, and numerals spelled out.

    Each part is one or more keys: `non-linear` has two parts, and `784` one part of four keys.
    """
    text = re.sub("['’‘`´ʼ]", "", unicodedata.normalize("NFKC", word.replace("´", "")).casefold())
    parts: list[tuple[str, ...]] = []
    position = 0
    for numeral in _NUMERAL.finditer(text):
        parts += [(key,) for key in _keys(text[position : numeral.start()])]
        parts.append(tuple(key for key in _keys(_spelled(*numeral.groups())) if key != "and"))
        position = numeral.end()
    return (*parts, *((key,) for key in _keys(text[position:])))


def _keys(text: str) -> list[str]:
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in text)
    return "".join(kept).split()


def _spelled(whole: str, decimals: str | None, ordinal: str | None) -> str:
    digits = whole.replace(",", "")
    said = digits if len(digits) > 30 else num2words(int(digits), ordinal=bool(ordinal))
    return " ".join([said, *(["point", *map(num2words, decimals)] if decimals else [])])


def ends_sentence(word: str, following: str = "") -> bool:
    bare = word.rstrip(_CLOSERS)
    quoted_or_factorial = bare.endswith(("?", "!")) and (bare != word.rstrip() or bare[-2:-1].isdigit())
    if following.lstrip(".…")[:1].islower() and (quoted_or_factorial or bare.endswith(("…", "...", "etc."))):
        return False
    return bare.endswith(_SENTENCE_MARKS) and not (_ABBREVIATION.fullmatch(bare) or _INITIALS.fullmatch(bare))


def pause_after(word: str) -> float:
    """The weight, in letters, of the pause that a word's punctuation asks for."""
    if ends_sentence(word):
        return _SENTENCE_PAUSE
    return _CLAUSE_PAUSE if word.rstrip(_CLOSERS).endswith(_CLAUSE_MARKS) else 0


def spoken_length(word: str) -> float:
    """How long a word takes to say, in letters."""
    return sum(len(key) + 1 for part in spoken_parts(word) for key in part) or 4


def spread(words: Sequence[str], start: float, end: float) -> list[tuple[float, float]]:
    """Share a stretch of time among words by their length, with room for pauses between them."""
    weights = [(spoken_length(word), pause_after(word)) for word in words]
    total = sum(map(sum, weights)) - (weights[-1][1] if weights else 0)
    times, done = [], 0.0
    for length, pause in weights:
        times.append((start + (end - start) * done / total, start + (end - start) * (done + length) / total))
        done += length + pause
    return times


def timed_words(cues: Sequence[Cue]) -> list[Word]:
    words = []
    for number, cue in enumerate(cues):
        texts = split_words(cue.text + " ")
        times = cue.word_times or spread(texts, cue.start, cue.end)
        words += [Word(text, *span, number) for text, span in zip(texts, times, strict=True)]
    return words


def spoken_words(cues: Sequence[Cue]) -> list[Word]:
    """The timed words, less those of cues that only describe a sound."""
    words, silent = timed_words(cues), [_SOUND.fullmatch(cue.words) for cue in cues]
    return [word for word in words if not silent[word.cue]] or words


def marked_sentence_starts(words: Sequence[Word]) -> list[int]:
    """The index of each word that opens the text or follows a sentence mark."""

    def opens(n: int) -> bool:
        last, word = words[n - 1], words[n]
        bare = last.text.rstrip(_CLOSERS)
        if last.cue != word.cue:  # "… in the U.S."
            return ends_sentence(last.text, word.text) or bool(
                _INITIALS.fullmatch(bare) and word.text.istitle()
            )
        # "John F. Kennedy"
        in_name = (
            re.fullmatch(r"[A-Z]\.", bare) and n > 1 and re.fullmatch(r"[A-Z][a-z]+\s", words[n - 2].text)
        )
        return ends_sentence(last.text, word.text) and not in_name

    return [0, *filter(opens, range(1, len(words)))]


def sentence_starts(words: Sequence[Word]) -> list[int]:
    """The index of each sentence's first word; of each cue's, where the text has no sentence marks."""
    marked = marked_sentence_starts(words)
    # A transcript without punctuation may still have a question mark here and there.
    endings = [words[n - 1].text.rstrip(_CLOSERS) for n in marked]
    strays = not ends_sentence(endings[0]) and all(ending.endswith(("?", "!")) for ending in endings[1:])
    if len(marked) > 1 and not strays:
        return marked
    return sorted({*marked, *(n for n, (a, b) in enumerate(pairwise(words), 1) if a.cue != b.cue)})
