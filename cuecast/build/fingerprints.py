"""Summaries of what every picture depends on: Cuecast's code, the libraries and the installed fonts."""

import os
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cuecast.build.store import key_of

_PACKAGE = Path(__file__).parent.parent
_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/etc/fonts",
    "~/.fonts",
    "~/.fonts.conf",
    "$XDG_DATA_HOME/fonts",
    "$XDG_CONFIG_HOME/fontconfig",
    "~/.local/share/fonts",
    "~/.config/fontconfig",
    "$FONTCONFIG_FILE",
    "$FONTCONFIG_PATH",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)


def _stamps(files: Iterable[Path]) -> list[tuple[str, int, int]]:
    return sorted(
        (str(file), (stat := file.stat()).st_size, stat.st_mtime_ns) for file in files if file.is_file()
    )


@cache
def software(*folders: str) -> str:
    """Python, the version of every library, and Cuecast's own code in the given folders."""
    places = {sysconfig.get_path("purelib"), sysconfig.get_path("platlib"), *filter(None, sys.path)}
    libraries = sorted(info.name for place in places for info in Path(place).glob("*.dist-info"))
    code = [
        *_PACKAGE.glob("*.py"),
        *(file for folder in folders for file in (_PACKAGE / folder).glob("*.py")),
    ]
    return key_of(sys.version, libraries, _stamps(code))


def fonts() -> str:
    places = [Path(os.path.expandvars(folder)).expanduser() for folder in _FONT_FOLDERS]
    return key_of(_stamps(file for place in places for file in (place, *place.rglob("*"))))
