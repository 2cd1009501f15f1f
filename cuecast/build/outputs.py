"""Where a render's files go. No input, and no file of the user's own, is ever replaced."""

import hashlib
import json
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from cuecast.errors import CuecastError, Problem
from cuecast.files import file_digest, move_whole, same_file, shown, write_whole


def check_video_path(video: Path, inputs: Iterable[Path]) -> None:
    if any(same_file(video, path) for path in inputs):
        raise CuecastError(f"{video} is an input of this render. Choose another name with -o.")
    if video.is_dir() or video.suffix.lower() not in (".mp4", ".m4v", ".mov"):
        raise CuecastError(f"{video}: the video is an MP4 file, so give -o a name that ends in .mp4.")


class SideFiles:
    """The files beside a main output. A hidden list says which Cuecast wrote, and with what in them."""

    def __init__(self, main: Path, inputs: Iterable[Path] = ()) -> None:
        self._main, self._inputs = main, list(inputs)
        self._list = main.with_name(f".{main.name}.written")
        self.notes: list[Problem] = []
        self._current: set[str] = set()
        try:
            self._written = dict(json.loads(self._list.read_bytes()))
        except (OSError, ValueError, TypeError):
            self._written = {}

    def has(self, ending: str) -> bool:
        """Whether an unedited file of this kind is there from an earlier time."""
        return bool(self._unedited(name for name in self._written if name.endswith(ending)))

    def write(self, ending: str, content: str | bytes | Path) -> Path:
        """Write `NAME` + `ending`, or the first other name that is free. A `Path` is moved there."""
        data = content.encode() if isinstance(content, str) else content
        digest = file_digest(data) if isinstance(data, Path) else hashlib.sha256(data).hexdigest()
        stem = self._main.stem
        names = chain([stem, f"{stem}.cuecast"], (f"{stem}.cuecast-{n}" for n in count(2)))
        path = next(p for name in names if self._is_ours(p := self._main.with_name(name + ending), digest))
        if path.name != stem + ending:
            taken = shown(self._main.with_name(stem + ending))
            self.notes.append(
                Problem("note", f"{taken} is not Cuecast's to replace, so {shown(path)} is written instead.")
            )
        if not (path.exists() and file_digest(path) == digest):
            if isinstance(data, Path):
                move_whole(data, path)
            else:
                write_whole(path, data)
            self._written[path.name] = digest
            write_whole(self._list, json.dumps(self._written))
        self._current.add(path.name)
        return path

    def sweep(self) -> None:
        """Remove the unedited files that went with an earlier main output, and would be out of step now."""
        for path in self._unedited(sorted(self._written.keys() - self._current)):
            path.unlink()
            self.notes.append(Problem("note", f"{shown(path)} is out of date, and is removed."))

    def _unedited(self, names: Iterable[str]) -> list[Path]:
        paths = (self._main.with_name(Path(name).name) for name in names)
        return [path for path in paths if path.is_file() and self._is_ours(path, "")]

    def _is_ours(self, path: Path, digest: str) -> bool:
        if any(same_file(path, other) for other in self._inputs):
            return False
        return not path.exists() or (
            path.is_file() and file_digest(path) in (digest, self._written.get(path.name))
        )
