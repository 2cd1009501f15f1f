"""Finding a lesson's files from its name or path."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from cuecast.errors import CuecastError
from cuecast.files import shown
from cuecast.settings import BUNDLED, Settings, load_settings, project_root


@dataclass(frozen=True)
class Lesson:
    name: str
    source: Path
    """The lesson's folder, or its one file."""
    narration: Path
    """Where its own narration is, or would be."""

    @property
    def files(self) -> list[Path]:
        if not self.source.is_dir():
            return [self.source]
        files = (path for path in self.source.glob("*.py") if not path.name.startswith(("_", ".")))
        return sorted(files, key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(12), path.name))

    @property
    def settings(self) -> Settings:
        return load_settings(self.source)

    @property
    def title(self) -> str:
        return re.sub("[-_]", " ", self.name[:1].upper() + self.name[1:])


def working_root() -> Path:
    """The folder whose `media` gets the videos and the cache."""
    return project_root(Path.cwd()) or Path.cwd()


def lessons_in(root: Path) -> dict[str, Lesson]:
    folders = sorted(
        {file.parent for file in root.glob("scenes/*/*.py") if not file.parent.name.startswith(("_", "."))}
    )
    return {(lesson := _in_folder(folder)).name: lesson for folder in folders}


def find_lesson(name: str) -> Lesson:
    """A lesson of this project, one that comes with Cuecast, or the one at a path."""
    path = Path(name).absolute()
    if path.suffix == ".py":
        if not path.is_file():
            raise CuecastError(f"{name}: there is no such file.")
        return Lesson(path.stem, path, _subtitle_file(path.parent, path.stem))
    known = lessons_in(BUNDLED) | lessons_in(working_root())
    if lesson := known.get(name.replace("_", "-")):
        return lesson
    if path.resolve().parent.name == "scenes" and any(path.glob("*.py")):
        return _in_folder(path.resolve())
    guess = "".join(f" Did you mean {close}?" for close in get_close_matches(name, known, 1))
    raise CuecastError(f"There is no lesson {name!r}.{guess} Give a .py file, or one of: {', '.join(known)}.")


def _in_folder(folder: Path) -> Lesson:
    name = folder.name.replace("_", "-")
    return Lesson(name, folder, _subtitle_file(folder.parent.parent / "narration", name))


def _subtitle_file(folder: Path, name: str) -> Path:
    srt, vtt = folder / f"{name}.srt", folder / f"{name}.vtt"
    return shown(vtt if vtt.exists() and not srt.exists() else srt)
