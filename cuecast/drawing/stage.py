"""Sets Manim up in a fresh process, and loads the scenes of one file."""

import importlib.util
import random
import re
import shutil
import sys
from fractions import Fraction
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import numpy as np
from manim import RendererType, Scene, SVGMobject, config


def load_scenes(file: Path, size: tuple[int, int], fps: Fraction, scratch: Path) -> list[type[Scene]]:
    """A file's scenes, in the order written. Its neighbours can be imported, as under `manim`."""
    for settings in (Path("manim.cfg"), file.parent / "manim.cfg"):
        if settings.is_file():
            config.digest_file(settings)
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
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    _configure(size, fps, scratch)
    classes = (
        value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Scene)
    )
    return [c for c in dict.fromkeys(classes) if c.__module__ == name and c.construct is not Scene.construct]


def build_scene(kind: type[Scene]) -> Any:
    """A scene whose camera shows all of the stage, unstretched, whatever the frame's shape."""
    scene: Any = kind()
    camera = scene.camera
    if camera.frame_height < config.frame_height * 0.99 and camera.frame_width == config.frame_width:
        camera.frame_height = config.frame_height
        camera.resize_frame_shape(fixed_dimension=1)
    return scene


def title_of(kind: type[Scene]) -> str:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", kind.__name__)
    return str(
        getattr(kind, "title", None)
        or words[:1].upper() + re.sub(r"\b[A-Z](?=[a-z])", lambda m: m[0].lower(), words)[1:]
    )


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
