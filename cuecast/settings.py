"""A project's `cuecast.toml`: theme, subtitle style, voice and pronunciations."""

import re
import tomllib
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, TypeVar

from cuecast.errors import CuecastError

SUBTITLE_BAND = 0.15
"""The share of the frame's height, at the bottom, that is kept for subtitles."""

SMALLEST_TEXT = 28
"""The smallest readable font size, in pixels of a 1080p frame."""

SETTINGS_FILE = "cuecast.toml"

_PACKAGE = Path(__file__).parent
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""The project that comes with Cuecast: inside the package in a wheel, around it in a clone."""


def asset(name: str) -> Path:
    """The path of a file that comes with Cuecast, such as `mnist.npz`."""
    return BUNDLED / "assets" / name


@dataclass(frozen=True)
class Theme:
    """One meaning for each colour, and the typeface."""

    background: str = "#000000"
    panel: str = "#1a212c"
    faint: str = "#3a4454"
    muted: str = "#97a3b6"
    text: str = "#f1f3f6"
    positive: str = "#4fb3f6"
    negative: str = "#ff9440"
    highlight: str = "#ffe066"
    cost: str = "#f2789f"
    truth: str = "#5fd9b0"
    font: Path = BUNDLED / "assets/fonts/Inter-Regular.otf"
    bold_font: Path = BUNDLED / "assets/fonts/Inter-SemiBold.otf"


_ON_LIGHT = Theme(
    panel="#e6eaf0",
    faint="#b9c1cd",
    muted="#566173",
    text="#14181f",
    positive="#1668b8",
    negative="#c75500",
    highlight="#8a6a00",
    cost="#c22a63",
    truth="#0b7d5c",
)
"""The colours that a theme with a light background doesn't give."""


@dataclass(frozen=True)
class SubtitleStyle:
    """Burned subtitles. `size` is in pixels of a 1080p frame."""

    size: float = 44
    colour: str = "#f1f3f6"
    box: str = "#000000"
    box_opacity: float = 0.7


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    voice: str = "en_US-ljspeech-medium"
    cache_megabytes: float = 2000
    theme: Theme = Theme()
    subtitles: SubtitleStyle = SubtitleStyle()
    pronounce: dict[str, Any] = field(default_factory=dict)

    def pronunciations(self, lesson: str) -> dict[str, str]:
        """The project's respellings, and over them those of the table `[pronounce.LESSON]`."""
        own = self.pronounce.get(lesson)
        merged = self.pronounce | (own if isinstance(own, dict) else {})
        return {word: said for word, said in merged.items() if isinstance(said, str)}


def project_root(start: Path) -> Path | None:
    """The nearest folder at or above `start` that holds settings, or scenes and narration."""
    for folder in (start.absolute(), *start.absolute().parents):
        if (folder / SETTINGS_FILE).is_file() or all((folder / n).is_dir() for n in ("scenes", "narration")):
            return folder
    return None


def load_settings(start: Path) -> Settings:
    """The settings of the project that holds `start`."""
    root = project_root(start)
    if root is None or not (path := root / SETTINGS_FILE).is_file():
        return Settings()
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise CuecastError(f"{path}: {error}") from None
    theme = table.get("theme")
    if isinstance(theme, dict) and "font" in theme:
        theme.setdefault("bold_font", theme["font"])
    settings = _merged(Settings(), table, path)
    if sum(bytes.fromhex(settings.theme.background[1:])) > 3 * 140:
        settings = _merged(Settings(theme=_ON_LIGHT), table, path)
    # Unless they are given, subtitles take the theme's colours, so their box shows only over a picture.
    themed = {"colour": settings.theme.text, "box": settings.theme.background} | table.get("subtitles", {})
    return replace(settings, subtitles=replace(settings.subtitles, **themed))


_Section = TypeVar("_Section", Settings, Theme, SubtitleStyle)
_RANGES = {"size": (20, 56), "box_opacity": (0, 1), "cache_megabytes": (0, 1e9)}


def _merged(defaults: _Section, table: dict[str, Any], path: Path) -> _Section:
    known = [entry.name for entry in fields(defaults)]
    for key in table.keys() - known:
        raise CuecastError(f"{path}: there is no setting {key!r} here. Use one of: {', '.join(known)}.")
    return replace(defaults, **{k: _checked(k, v, getattr(defaults, k), path) for k, v in table.items()})


def _checked(key: str, value: Any, default: Any, path: Path) -> Any:
    def require(condition: object, kind: str) -> None:
        if not condition:
            raise CuecastError(f"{path}: {key} = {value!r} should be {kind}.")

    if isinstance(default, Theme | SubtitleStyle | dict):
        require(isinstance(value, dict), f"a table, [{key}]")
        if isinstance(default, Theme):
            return _merged(default, value, path)
        return _merged(default, value, path) if isinstance(default, SubtitleStyle) else value
    if key in _RANGES:
        low, high = _RANGES[key]
        require(isinstance(value, int | float) and low <= value <= high, f"a number from {low} to {high:g}")
        return value
    require(isinstance(value, str), "text in quotes")
    if isinstance(default, Path):
        require((path.parent / value).is_file(), "the path of a font file, from the project's folder")
        return path.parent / value
    require(not default.startswith("#") or re.fullmatch("#[0-9a-fA-F]{6}", value), 'a colour like "#4fb3f6"')
    return value
