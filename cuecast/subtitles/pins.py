"""Pins: the text file beside a narration in which an editor ties a beat to another phrase or a time."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cuecast.errors import CuecastError
from cuecast.subtitles.blocks import read_lines
from cuecast.subtitles.cues import Narration, clock, parse_clock
from cuecast.subtitles.phrases import phrase_keys

_QUOTED = r"[\"“„]([^\"“”]*)[\"”“]"
_PIN = re.compile(
    rf"(\w+)\s+(?:(opens)|(at|until)\s*{_QUOTED}\s*(\d+)?)\s*=\s*(?:{_QUOTED}|([^\s#]+))\s*(?:#.*)?",
    re.IGNORECASE,
)


class Anchor(NamedTuple):
    """A scene's opening, or the `use`th time that it says `at` or `until` a phrase."""

    scene: str
    kind: str
    phrase: str = ""
    use: int = 1

    @staticmethod
    def of(scene: str, kind: str, phrase: str = "", use: int = 1) -> "Anchor":
        return Anchor(scene, kind, " ".join(phrase_keys(phrase)), use)

    def __str__(self) -> str:
        phrase = f' "{self.phrase}"' if self.phrase else ""
        return f"{self.scene} {self.kind}{phrase}{f' {self.use}' if self.use > 1 else ''}"


@dataclass(frozen=True)
class Pin:
    """An anchor's new place: a phrase, or seconds of the film."""

    target: str | float
    path: Path
    line: int

    @property
    def where(self) -> str:
        return f"{self.path}:{self.line}"


def pins_path(narration: Path) -> Path:
    return narration.with_suffix(".pins")


def read_pins(narration: Narration) -> dict[Anchor, Pin]:
    path = pins_path(narration.path)
    return parse_pins(narration, read_lines(path) if path.exists() else [])


def parse_pins(narration: Narration, lines: list[str]) -> dict[Anchor, Pin]:
    path = pins_path(narration.path)
    pins: dict[Anchor, Pin] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("#"):
            continue
        if (match := _PIN.fullmatch(line)) is None:
            raise CuecastError(
                f"{path}:{number}: this is not a pin. Write it like one of these:\n"
                '  Scene at "its phrase" = "another phrase"\n'
                '  Scene until "its phrase" = 1:05.3\n  Scene opens = 42'
            )
        scene, opens, kind, phrase, use, new_phrase, time = match.groups()
        anchor = Anchor.of(scene, (opens or kind).lower(), phrase or "", int(use or 1))
        if anchor in pins:
            raise CuecastError(
                f"{path}:{number}: line {pins[anchor].line} pins this already. Keep one of the two."
            )
        try:
            target = new_phrase if time is None else parse_clock(time)
        except ValueError as error:
            raise CuecastError(f"{path}:{number}: {error} A phrase goes in double quotes.") from None
        if not isinstance(target, str) and target >= narration.offset:
            target -= narration.offset
        pins[anchor] = Pin(target, path, number)
    return pins


def repinned(narration: Narration, lines: list[str], changes: Mapping[str, float | None]) -> str:
    """A pins file's text, with the named anchors tied to new times or, for None, set free."""
    dropped = {pin.line for anchor, pin in parse_pins(narration, lines).items() if str(anchor) in changes}
    kept = [line.rstrip("\r\n") for number, line in enumerate(lines, 1) if number not in dropped]
    added = [
        f"{name} = {clock(time + narration.offset, 3)}" for name, time in changes.items() if time is not None
    ]
    return "".join(f"{line}\n" for line in kept + added)
