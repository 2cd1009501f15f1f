"""Keeps what LaTeX has set for Manim's `MathTex` and its kin, until a file that it read changes."""

import re
import shutil
from pathlib import Path
from typing import Any

from manim import config
from manim.mobject.text import tex_mobject
from manim.utils import tex_file_writing as stock

from cuecast.build.inputs import Watch, look
from cuecast.build.store import Store, key_of
from cuecast.errors import CuecastError

_RECORDING = ("latex", "pdflatex")
"""The compilers that list all they read. The others also find fonts by themselves."""
_UNREPEATABLE = re.compile(rb"\\(today|year|month|day|time|openin|rand|rnd)\b|[Rr]andom|deviate|FileExists")
"""Signs of the date, of chance, or of a look for a file that may not be there, which LaTeX doesn't list."""
_stock_command = stock.make_tex_compilation_command


def install(store: Store, salt: str, watch: Watch) -> None:
    def to_svg(expression: str, environment: str | None = None, tex_template: Any = None) -> Path:
        template = tex_template or config.tex_template
        source = stock.generate_tex_file(expression, environment, template)
        svg = source.with_suffix(".svg")
        if svg.exists() or template.tex_compiler not in _RECORDING:
            return _typeset(source, template)
        key = key_of(salt, source.read_bytes(), template.tex_compiler, template.output_format, Path.cwd())
        with watch.pause():
            drawing, inputs = store.get(key) or (None, {})
            if drawing and all(look(*thing) == found for thing, found in inputs.items()):
                svg.write_bytes(drawing)
            else:
                drawing = _typeset(source, template).read_bytes()
                files = _files_read(source)
                own = [
                    source,
                    *(file for file in files if not file.is_absolute() or file.is_relative_to(Path.cwd())),
                ]
                if any(_UNREPEATABLE.search(file.read_bytes()) for file in own):
                    watch.repeatable = False
                    return svg
                inputs = {thing: look(*thing) for thing in _inputs(files, template.tex_compiler)}
                store.put(key, (drawing, inputs))
        for thing in inputs:
            watch.note(*thing)
        return svg

    tex_mobject.tex_to_svg_file = to_svg  # type: ignore[attr-defined]
    stock.make_tex_compilation_command = _command
    stock.print_all_tex_errors = lambda *_: None


def _command(*args: Any, **kwargs: Any) -> list[str]:
    program, *arguments = _stock_command(*args, **kwargs)
    return [program, "-recorder", *arguments]


def _typeset(source: Path, template: Any) -> Path:
    try:
        pages = stock.compile_tex(source, template.tex_compiler, template.output_format)
    except ValueError:  # Manim points at a log, which will be gone when the user looks.
        log = source.with_suffix(".log").read_text("utf-8", "replace")
        complaint = " ".join(log.partition("\n! ")[2].splitlines()[:2])
        raise CuecastError(f"LaTeX could not set this: {complaint.strip()}") from None
    return stock.convert_to_svg(pages, template.output_format)


def _files_read(source: Path) -> set[Path]:
    record = source.with_suffix(".fls").read_text("utf-8", "surrogateescape")
    files = map(Path, re.findall(r"^INPUT (.*)", record, re.MULTILINE))
    return {file for file in files if file.parent != source.parent}


def _inputs(files: set[Path], compiler: str) -> list[tuple[str, str]]:
    """Besides the files: the programs, and what steers their search, which starts in the working folder."""
    programs = filter(None, map(shutil.which, (compiler, "dvisvgm")))
    return [
        *(("file", str(name)) for name in (*files, *programs)),
        *(("variable", name) for name in ("PATH", "TEXINPUTS", "TEXMFHOME")),
        ("tex files", "."),
    ]
