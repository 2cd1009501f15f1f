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
_UNREPEATABLE = re.compile(r"\\(today|year|month|day|time|pdfuniformdeviate|pdfnormaldeviate)\b|rand|rnd")
_stock_command = stock.make_tex_compilation_command


def install(store: Store, salt: str, watch: Watch) -> None:
    def to_svg(expression: str, environment: str | None = None, tex_template: Any = None) -> Path:
        template = tex_template or config.tex_template
        source = stock.generate_tex_file(expression, environment, template)
        svg, text = source.with_suffix(".svg"), source.read_text("utf-8")
        if svg.exists() or template.tex_compiler not in _RECORDING or _UNREPEATABLE.search(text):
            return _typeset(source, template)
        key = key_of(salt, text, template.tex_compiler, template.output_format, Path.cwd())
        with watch.pause():
            drawing, inputs = store.get(key) or (None, {})
            if drawing and all(look(*thing) == found for thing, found in inputs.items()):
                svg.write_bytes(drawing)
            else:
                drawing = _typeset(source, template).read_bytes()
                inputs = {thing: look(*thing) for thing in _read_for(source, template.tex_compiler)}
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


def _read_for(source: Path, compiler: str) -> set[tuple[str, str]]:
    """The files that went in, the places where others could hide them, and what steers the search."""
    record = source.with_suffix(".fls").read_text("utf-8", "surrogateescape")
    files = {Path(name) for name in re.findall(r"^INPUT (.*)", record, re.MULTILINE)}
    files = {file for file in files if file.parent != source.parent}
    programs = filter(None, map(shutil.which, (compiler, "dvisvgm")))
    return {
        *(("file", str(name)) for name in (*files, *programs, *(file.name for file in files))),
        *(("variable", name) for name in ("PATH", "TEXINPUTS", "TEXMFHOME")),
    }
