"""The file beside a narration that holds the time of each word in a recording."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cuecast.errors import CuecastError, Problem
from cuecast.subtitles.cues import Cue, Narration
from cuecast.subtitles.words import split_words

FORMAT = 1


def word_times_path(narration: Path) -> Path:
    return narration.with_suffix(".words.json")


def compose_word_times(cues: Sequence[Cue]) -> str:
    entries = [
        json.dumps(
            {"start": cue.start, "end": cue.end, "text": cue.words, "words": cue.word_times},
            ensure_ascii=False,
        )
        for cue in cues
    ]
    return f'{{"format": {FORMAT}, "cues": [\n' + ",\n".join(entries) + "\n]}\n"


def with_stored_word_times(narration: Narration) -> Narration:
    """Give word times to each cue whose times and words are still those that were aligned."""
    path = word_times_path(narration.path)
    if not path.is_file():
        return narration
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise CuecastError(
                f"{path} was written by a newer Cuecast. Upgrade, or run `cuecast align` again."
            )
        known = {
            (entry["start"], entry["end"], entry["text"]): tuple(
                (float(a), float(b)) for a, b in entry["words"]
            )
            for entry in stored["cues"]
        }
    except (ValueError, KeyError, TypeError):
        raise CuecastError(f"{path} is damaged. Delete it, or run `cuecast align` again.") from None
    cues, edited = [], []
    for cue in narration.cues:
        times = known.get((cue.start, cue.end, cue.words), ())
        edges = [cue.start, *(time for span in times for time in span), cue.end]
        fits = len(times) == len(split_words(cue.text)) and edges == sorted(edges)
        cues.append(replace(cue, word_times=times) if fits else cue)
        edited += [] if fits else [cue]
    notes = narration.notes
    if edited:
        message = (
            f"the word times in {path.name} no longer fit {len(edited)} edited cue(s), "
            "and are not used there."
        )
        notes += (Problem("note", f"{narration.path}:{edited[0].line}: {message}", edited[0].start),)
    return replace(narration, cues=tuple(cues), notes=notes)
