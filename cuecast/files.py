"""Writing files whole or not at all."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def same_file(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()


def shown(path: Path) -> Path:
    """A path as messages give it: from the working folder, if it is inside."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def write_whole(path: Path, data: bytes | str) -> None:
    _replace(path, lambda partial: partial.write_bytes(data.encode() if isinstance(data, str) else data))


def move_whole(source: Path, path: Path) -> None:
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    _replace(path, lambda partial: shutil.move(source, partial))


def _replace(path: Path, fill: Callable[[Path], object]) -> None:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex}.partial")
    try:
        fill(partial)
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)
