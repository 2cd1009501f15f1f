"""`make gallery`: runs the examples of docs/gallery.md for their pictures, and writes docs/api.md."""

import ast
import inspect
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import av

DOCS = Path(__file__).absolute().parent.parent / "docs"


def examples():
    """The code of each example, by the name of its picture."""
    pairs = re.findall(
        r"```python\n(.*?)```\s*!\[.*?\]\((.*?)\)", (DOCS / "gallery.md").read_text("utf-8"), re.DOTALL
    )
    return {picture: code for code, picture in pairs}


def draw(picture, code):
    with TemporaryDirectory() as folder:
        Path(folder, "manim.cfg").write_text("[CLI]\nbackground_color = #0c1016")
        Path(folder, "cuecast.toml").write_text('[theme]\nbackground = "#0c1016"')
        Path(folder, "example.py").write_text(f"{code}        self.wait(0.4)\n", "utf-8")
        command = ["cuecast", "render", "example.py", "--size", "960x540", "--fps", "5", "-o", "example.mp4"]
        subprocess.run([sys.executable, "-m", *command], cwd=folder, check=True)
        with av.open(f"{folder}/example.mp4") as container:
            *_, last = container.decode(video=0)
            last.to_image().save(DOCS / picture, quality=88)


def summary(thing):
    text = " ".join(inspect.cleandoc(thing.__doc__ or "").split("\n\n")[0].split())
    return f": {text}" if text else ""


def call(name, function):
    """A function's name and parameters as its source has them, without their types."""
    arguments = ast.parse(inspect.cleandoc(f"\n{inspect.getsource(function)}")).body[0].args
    arguments.args = [argument for argument in arguments.args if argument.arg not in ("self", "cls")]
    for argument in ast.walk(arguments):
        argument.annotation = None
    return f"`{name}({ast.unparse(arguments)})`"


def entry(name, thing):
    if not inspect.isclass(thing):
        return [f"- {call(name, inspect.unwrap(thing))}{summary(thing)}"]
    fields = f"`{name}({', '.join(inspect.signature(thing).parameters)})`"
    written = inspect.isfunction(own := vars(thing).get("__init__")) and own.__code__.co_filename.endswith(
        ".py"
    )
    lines = [f"- {call(name, own) if written else fields}{summary(thing)}"]
    for member, value in vars(thing).items():
        if member.startswith("_") or any(hasattr(base, member) for base in thing.__bases__):
            continue
        if inspect.isfunction(function := getattr(thing, member, None)) or inspect.ismethod(function):
            lines.append(f"  - {call(member, function)}{summary(function)}")
        elif isinstance(value, property):
            lines.append(f"  - `{member}`{summary(value)}")
    return lines


def api():
    from cuecast import ml, visuals

    lines = [
        "# API",
        "",
        "`make gallery` writes this page from the source. `help(NAME)` has the types and details.",
    ]
    for package in (visuals, ml):
        things = {name: getattr(package, name) for name in package.__all__}
        constants = ", ".join(f"`{name}`" for name, thing in things.items() if not callable(thing))
        lines += ["", f"## {package.__name__}", "", package.__doc__, "", f"- Constants: {constants}"]
        lines += [line for name, thing in things.items() if callable(thing) for line in entry(name, thing)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (DOCS / "api.md").write_text(api(), "utf-8")
    for picture, code in examples().items():
        draw(picture, code)
