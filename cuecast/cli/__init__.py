"""The `cuecast` command."""

import importlib
import os
import signal
import sys
from collections.abc import Sequence
from typing import Any

from cuecast.errors import NO_ROOM, CuecastError

_LIBRARIES = {
    "libEGL": "libegl1 libgl1",
    "libGL": "libegl1 libgl1",
    "libcairo": "libcairo2",
    "libpango": "libpangocairo-1.0-0",
    "libfontconfig": "libfontconfig1",
}


def main(argv: Sequence[str] | None = None) -> int:
    stream: Any
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        # All else loads in here, where Ctrl-C is handled, and a command's module only if it runs.
        from cuecast.build.processes import head_start
        from cuecast.cli.arguments import parser

        arguments = parser().parse_args(argv)
        if arguments.module in ("render", "check", "storyboard", "studio"):
            head_start()
        return int(importlib.import_module(f"cuecast.cli.{arguments.module}").run(arguments))
    except KeyboardInterrupt:
        print("cuecast: stopped. The next run reuses what is in the cache.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (CuecastError, OSError, ImportError) as error:
        print(f"cuecast: error: {_message(error)}", file=sys.stderr)
        return 1


def _message(error: Exception) -> str:
    if isinstance(error, ImportError):
        for library, packages in _LIBRARIES.items():
            if library in str(error):
                return f"the system library {library} is missing. Install it: sudo apt-get install {packages}"
        if error.name == "flask":
            return (
                "the studio needs its extra. Install it: "
                'pip install "cuecast[studio]" (in a clone: pip install ".[studio]")'
            )
        if isinstance(error, ModuleNotFoundError):
            return f"{error}. Install what Cuecast needs: in a clone, `pip install .` or `make video`."
    if isinstance(error, OSError) and error.strerror:
        advice = " Free some space, and run the command again." if error.errno in NO_ROOM else ""
        return f"{f'{error.filename}: ' if error.filename else ''}{error.strerror}.{advice}"
    return str(error)
