"""The narration and pins that the studio edits, as they are on disk."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cuecast.build.store import key_of
from cuecast.errors import CuecastError
from cuecast.files import write_whole
from cuecast.subtitles.blocks import read_lines
from cuecast.subtitles.cues import Cue, Narration
from cuecast.subtitles.edit import edited
from cuecast.subtitles.pins import parse_pins, pins_path, repinned
from cuecast.subtitles.read import parse_narration
from cuecast.subtitles.word_times import with_stored_word_times
from cuecast.timing.placement import Take


class Conflict(CuecastError):
    """The files have changed since the page read them."""


@dataclass(frozen=True)
class Edits:
    revision: str
    cues: dict[int, Cue]
    pins: dict[str, float | None]

    @staticmethod
    def from_json(body: Any) -> "Edits":
        try:
            cues = {int(n): _cue(**cue) for n, cue in body["cues"].items()}
            pins = {
                " ".join(name.split()): None if time is None else float(time)
                for name, time in body["pins"].items()
            }
            return Edits(str(body["revision"]), cues, pins)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise CuecastError("These edits are not in the studio's form. Reload the page.") from None


def _cue(start: float, end: float, text: str) -> Cue:
    lines = (" ".join(line.split()) for line in text.splitlines())
    return Cue(round(float(start), 3), round(float(end), 3), "\n".join(filter(None, lines)))


@dataclass(frozen=True)
class Document:
    path: Path
    lines: list[str]
    pin_lines: list[str]

    @staticmethod
    def read(path: Path) -> "Document":
        return Document(
            path, read_lines(path), read_lines(pins_path(path)) if pins_path(path).exists() else []
        )

    @property
    def revision(self) -> str:
        return key_of(self.lines, self.pin_lines)

    @property
    def narration(self) -> Narration:
        return with_stored_word_times(parse_narration(self.path, self.lines))

    @property
    def take(self) -> Take:
        narration = self.narration
        return Take(narration, parse_pins(narration, self.pin_lines))

    def as_json(self) -> dict[str, Any]:
        take = self.take
        return {
            "file": self.path.name,
            "revision": self.revision,
            "cues": [{"start": cue.start, "end": cue.end, "text": cue.text} for cue in take.narration.cues],
            "pins": {str(anchor): pin.target for anchor, pin in take.pins.items()},
        }

    def after(self, edits: Edits) -> "Document":
        if edits.revision != self.revision:
            raise Conflict(
                f"{self.path.name} has changed on disk since this page read it, so nothing was saved."
            )
        narration = self.narration
        if not edits.cues.keys() <= set(range(len(narration.cues))):
            raise CuecastError("These edits name a cue that the file doesn't have. Reload the page.")
        lines = edited(self.path, self.lines, edits.cues).splitlines(True) if edits.cues else self.lines
        pins = (
            repinned(narration, self.pin_lines, edits.pins).splitlines(True) if edits.pins else self.pin_lines
        )
        parse_pins(narration, pins)
        return Document(self.path, lines, pins)

    def save(self, edits: Edits) -> None:
        new = self.after(edits)
        if Document.read(self.path) != self:
            raise Conflict(f"{self.path.name} changed on disk during the save, so nothing was saved.")
        if edits.cues:
            write_whole(self.path, "".join(new.lines))
        if edits.pins and new.pin_lines:
            write_whole(pins_path(self.path), "".join(new.pin_lines))
        elif edits.pins:
            pins_path(self.path).unlink(missing_ok=True)
