"""A written script to well-cut, timed cues."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cuecast.errors import CuecastError
from cuecast.subtitles.blocks import read_lines
from cuecast.subtitles.cues import FASTEST_READING, LONGEST_FILM, LONGEST_GAP, Cue
from cuecast.subtitles.lines import cut
from cuecast.subtitles.words import ends_sentence, pause_after, split_words, spoken_length, spread

Pace = Callable[[Sequence[str]], list[tuple[float, float]]]
"""Gives the start and end of each word of a sentence, in seconds from its start."""

_LEAD_IN, _SENTENCE_GAP, _PARAGRAPH_GAP = 0.4, 0.45, 0.9
_SHORTEST_CUE, _LETTERS_A_SECOND, _LONGEST_SENTENCE = 0.8, 15, 80
_PAUSE = re.compile(r"\[pause[\s:]+(\d+(?:\.\d+)?)\s*(?:s|secs?|seconds?)?\]", re.IGNORECASE)
_UNSPOKEN_BLOCKS = re.compile(
    r"\A---\n.*?\n---\n|<!--.*?-->|^\[\^[^\]\n]+\]:.*?(?=\n\n|\Z)", re.DOTALL | re.MULTILINE
)
"""Front matter, comments and footnotes."""
_TIMES = re.compile(r"(?<=[\d)])\*(?=[\w(])|(?<=\w)\*(?=[\d(])|(?<=\b\w)\*(?=\w\b)")
_MARKUP = {
    r"\$\$.*?\$\$[.,]?|\[\^[^\]\s]+\]|\[![A-Z]+\]|^\[[ xX]\] |~~.+?~~": "",
    r"<br ?/?>": " ",
    "<sup>": "^",
    # Only known tags go: `a<b and c>d` is narration.
    r"</?(?:[abipu]|em|strong|kbd|su[bp]|img|span|div|center)(?:\s+[\w-]+=[^<>]*)?\s*/?>": "",
    r"(?<!\w)\$(?=[^\s$])([^$]*[^\s$(\[–-])\$(?!\d)": r"\1",
}
# Marks that are meant as typed pass as private characters.
_HIDE = {ord(mark): 0xF0000 + ord(mark) for mark in "*<[$~"}
_SHOW = {hidden: mark for mark, hidden in _HIDE.items()}


def paragraphs_of(path: Path) -> list[str]:
    """What is spoken: not Markdown's headings, code blocks, tables, pictures, notes or front matter."""
    text = "".join(line.rstrip() + "\n" for line in read_lines(path))
    if path.suffix.lower() not in (".md", ".markdown"):
        return re.split(r"\n{2,}", text)
    text = _TIMES.sub("*".translate(_HIDE), _UNSPOKEN_BLOCKS.sub("", text))
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(text)
    paragraphs = [
        "".join(map(_words_of, token.children or ()))
        for opening, token in pairwise(tokens)
        if opening.type == "paragraph_open"
    ]
    for pattern, kept in _MARKUP.items():
        paragraphs = [re.sub(pattern, kept, paragraph) for paragraph in paragraphs]
    return [paragraph.translate(_SHOW) for paragraph in paragraphs]


def _words_of(part: Token) -> str:
    if part.type == "code_inline":
        return part.content.translate(_HIDE)
    return " " if part.type.endswith("break") else "" if part.type == "image" else part.content


def reading_pace(words: Sequence[str]) -> list[tuple[float, float]]:
    letters = sum(map(spoken_length, words)) + sum(map(pause_after, words[:-1]))
    return spread(words, 0, letters / _LETTERS_A_SECOND)


def timed_script(path: Path, pace: Pace) -> list[Cue]:
    paragraphs = paragraphs_of(path)
    too_long = CuecastError(f"{path} would take over 6 hours to say, which is the limit for a film.")
    if sum(map(len, paragraphs)) > LONGEST_FILM * FASTEST_READING:
        raise too_long
    cues: list[Cue] = []
    gap, pause = _LEAD_IN, 0.0
    for paragraph in paragraphs:
        for n, piece in enumerate(_PAUSE.split(paragraph)):
            if n % 2 and (pause := pause + float(piece)) > LONGEST_GAP:
                raise CuecastError(f"{path}: [pause {piece}] makes a gap of over five minutes.")
            for sentence in [] if n % 2 else _sentences(piece):
                cues += _cues(sentence, pace(sentence), (cues[-1].end if cues else 0) + (pause or gap))
                gap, pause = _SENTENCE_GAP, 0.0
        gap = _PARAGRAPH_GAP if cues else gap
    if not cues:
        raise CuecastError(f"{path} has no words to speak.")
    if cues[-1].end > LONGEST_FILM:
        raise too_long
    return cues


def _sentences(text: str) -> list[list[str]]:
    sentences: list[list[str]] = [[]]
    for word, following in pairwise([*split_words(" ".join(text.split())), ""]):
        sentences[-1].append(word)
        if ends_sentence(word, following) or len(sentences[-1]) == _LONGEST_SENTENCE:
            sentences.append([])
    return [sentence for sentence in sentences if sentence]


def _cues(words: list[str], times: list[tuple[float, float]], start: float) -> list[Cue]:
    parts = cut(words)
    cues = []
    for (first, text), (stop, _) in pairwise([*parts, (len(words), "")]):
        # A quick speaker is slowed to what a viewer can read.
        length = max(times[stop - 1][1] - times[first][0], len(text) / (FASTEST_READING - 0.5), _SHORTEST_CUE)
        cues.append(Cue(round(start, 3), round(start + length, 3), text))
        start += length + (times[stop][0] - times[stop - 1][1] if stop < len(words) else 0)
    return cues
