"""Sets Manim up in a fresh process, and loads the scenes of one file."""

import ast
import importlib.util
import math
import random
import re
import shutil
import sys
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import numpy as np
from manim import RendererType, Scene, SVGMobject, config


@dataclass(frozen=True)
class Stage:
    scenes: list[type[Scene]]
    """In the order written."""
    aspect: float
    """The width over the height of the frame that they were written for."""

    def build(self, kind: type[Scene]) -> Any:
        """A scene whose camera shows all that it would in that frame, unstretched, in one of any shape."""
        scene: Any = kind()
        camera, height = scene.camera, config.frame_width / self.aspect
        if camera.frame_height < height * 0.99 and camera.frame_width == config.frame_width:
            camera.frame_height = height
            camera.resize_frame_shape(fixed_dimension=1)
        return scene


def load_scenes(file: Path, size: tuple[int, int], fps: Fraction, scratch: Path) -> Stage:
    """The file's neighbours can be imported, as under `manim`."""
    for settings in (Path("manim.cfg"), file.parent / "manim.cfg"):
        if settings.is_file():
            config.digest_file(settings)
    aspect = config.aspect_ratio
    config.input_file = file
    config.seed = config.seed or 0
    random.seed(config.seed)
    np.random.seed(config.seed)
    _configure(size, fps, scratch)
    _parse_copies_of_svgs(scratch)
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(file.parent))
    name = file.stem if file.stem not in sys.modules else f"lesson_{file.stem}"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    tree = ast.parse(file.read_bytes(), file)
    exec(compile(tree, file, "exec"), vars(module))
    if (config.pixel_width, config.pixel_height) != size:
        aspect = config.aspect_ratio
    _configure(size, fps, scratch)
    # A name keeps its first place in a module, and `from manim import *` has taken `Graph`, `Table` and more.
    lines = {
        node.name if isinstance(node, ast.ClassDef) else node.id: statement.lineno
        for statement in tree.body
        for node in (
            [statement] if isinstance(statement, ast.ClassDef) else getattr(statement, "targets", ())
        )
        if isinstance(node, ast.ClassDef | ast.Name)
    }
    values = (vars(module)[key] for key in sorted(vars(module), key=lambda key: lines.get(key, math.inf)))
    classes = (value for value in values if isinstance(value, type) and issubclass(value, Scene))
    own = [c for c in dict.fromkeys(classes) if c.__module__ == name and c.construct is not Scene.construct]
    return Stage(own, aspect)


def title_of(kind: type[Scene]) -> str:
    if isinstance(title := getattr(kind, "title", None), str) and title:
        return title
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", kind.__name__)
    return words[:1].upper() + re.sub(r"\b[A-Z](?=[a-z])", lambda m: m[0].lower(), words)[1:]


def _configure(size: tuple[int, int], fps: Fraction, scratch: Path) -> None:
    config.pixel_width, config.pixel_height = size
    config.frame_rate = int(fps) if fps.denominator == 1 else float(fps)
    if config.renderer != RendererType.CAIRO:  # Setting it rebuilds every class of mobject.
        config.renderer = RendererType.CAIRO
    config.media_dir, config.text_dir, config.tex_dir = scratch, scratch / "text", scratch / "tex"
    config.dry_run = True
    config.verbosity = "ERROR"
    config.progress_bar = "none"


def _parse_copies_of_svgs(scratch: Path) -> None:
    """Manim writes a working file beside each SVG that it parses, which two processes would fight over."""
    original = SVGMobject.get_file_path

    def private_copy(mobject: SVGMobject) -> Path:
        path = original(mobject)
        return (
            path
            if path.is_relative_to(scratch)
            else Path(shutil.copyfile(path, Path(mkdtemp(dir=scratch), path.name)))
        )

    SVGMobject.get_file_path = private_copy  # type: ignore[method-assign, assignment]
