"""Translations: the files `NAME.es.srt` and their kin beside a narration."""

import re
from dataclasses import replace
from pathlib import Path

from cuecast.errors import CuecastError
from cuecast.subtitles.cues import Cue, Narration

_TAG = re.compile(r"[a-z]{2}(?:[-_](?:[A-Za-z]{4}|[A-Za-z]{2}|\d{3}))*")
_SAME_TIME = 0.01


def language_of(path: Path) -> str | None:
    """The language tag in a name like `talk.pt-BR.srt`."""
    tag = Path(path.stem).suffix[1:]
    if not _TAG.fullmatch(tag):
        return None
    import langcodes

    return tag if langcodes.tag_is_valid(tag) else None


def translations_of(narration: Path) -> dict[str, Path]:
    """The translations beside a narration, by language tag."""
    beside = sorted(narration.parent.iterdir(), reverse=True) if narration.parent.is_dir() else []
    kin = (
        p for p in beside if p.suffix in (".srt", ".vtt") and Path(p.stem).stem == narration.stem != p.stem
    )
    return dict(sorted({tag: path for path in kin if (tag := language_of(path))}.items()))


def three_letter_code(tag: str) -> str:
    """The ISO 639-2 code with which MP4 tags a track."""
    import langcodes

    try:
        return langcodes.Language.get(tag).to_alpha3()
    except (LookupError, ValueError):
        raise CuecastError(f"{tag!r} is not a language tag. Use one like en, es or pt-BR.") from None


def same_language(one: str, other: str) -> bool:
    return re.split("[-_]", one)[0] == re.split("[-_]", other)[0]


def share_in_step(translation: Narration, original: Narration) -> float:
    """The share of cues that two files, cut alike, time alike.

    Once some do, a cue that kept its length counts too: an editor carried it along with an earlier one.
    """
    pairs = zip(translation.cues, original.cues, strict=True)
    gaps = [(one.start - other.start, one.end - other.end) for one, other in pairs]
    kept = [(abs(start) < _SAME_TIME) + (abs(end) < _SAME_TIME) for start, end in gaps]
    if any(kept):
        kept = [2 if abs(end - start) < _SAME_TIME else n for n, (start, end) in zip(kept, gaps, strict=True)]
    return sum(kept) / (2 * len(kept))


def following(translation: Narration, spoken: Narration) -> tuple[Cue, ...]:
    """A translation's cues, at the times of the spoken cues if the two correspond one to one."""
    if len(translation.cues) != len(spoken.cues):
        return translation.cues
    pairs = zip(translation.cues, spoken.cues, strict=True)
    return tuple(replace(cue, start=lead.start, end=lead.end, word_times=()) for cue, lead in pairs)
