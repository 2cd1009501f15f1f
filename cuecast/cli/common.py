"""What the commands share: options from arguments, and printing problems."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import fields

from cuecast.build.options import Options
from cuecast.errors import Problem


def options_of(arguments: Namespace) -> Options:
    return Options(
        **{f.name: getattr(arguments, f.name) for f in fields(Options) if hasattr(arguments, f.name)}
    )


def tell(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(f"{problem.severity}: {problem.message}", file=sys.stderr)
