"""Quicker forms of the parts of Manim that crowded scenes spend their time in. Each gives the same result."""

from functools import cache
from typing import Any

import typst

_compile = typst.compile


@cache
def _installed_fonts() -> Any:
    return typst.Fonts()


def _compile_with_known_fonts(*args: Any, font_paths: Any = None, **kwargs: Any) -> Any:
    return _compile(*args, font_paths=font_paths or _installed_fonts(), **kwargs)


def install() -> None:
    typst.compile = _compile_with_known_fonts
