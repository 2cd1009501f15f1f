"""Translations: the files `NAME.es.srt` and their kin beside a narration."""

import re
from pathlib import Path

from cuecast.errors import CuecastError

_TAG = re.compile(r"[a-z]{2}(?:[-_](?:[A-Za-z]{4}|[A-Za-z]{2}|\d{3}))*")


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
