"""`cuecast new`."""

import re
import shlex
from argparse import Namespace
from pathlib import Path

from cuecast.errors import CuecastError
from cuecast.files import write_whole
from cuecast.lessons import Lesson, lessons_in
from cuecast.settings import BUNDLED, SETTINGS_FILE
from cuecast.subtitles.languages import translations_of
from cuecast.subtitles.read import read_narration

_STARTER = Path(__file__).parent.parent / "starter"


def run(arguments: Namespace) -> int:
    folder: Path = arguments.folder
    if arguments.model is None:
        name = re.sub(r"[\W_]+", "-", folder.resolve().name.lower()).strip("-") or "lesson"
        (model,) = lessons_in(_STARTER).values()
    elif (model := lessons_in(BUNDLED).get(name := arguments.model.replace("_", "-"))) is None:  # type: ignore[assignment]
        raise CuecastError(
            f"No lesson {name!r} comes with Cuecast. Use one of: {', '.join(lessons_in(BUNDLED))}."
        )
    files = _project(model, name, arguments.narration)
    if taken := [str(folder / path) for path in files if (folder / path).exists()]:
        raise CuecastError(
            f"new replaces nothing, and these exist already: {', '.join(taken)}. Choose another folder."
        )
    for path, content in files.items():
        write_whole(folder / path, content)
    if not (folder / ".gitignore").exists():
        write_whole(folder / ".gitignore", "media/\n__pycache__/\n")
    print(
        f"Made the lesson {name} in {folder}. To see it:\n  cd {shlex.quote(str(folder))}\n"
        f"  cuecast render {name} --quality draft"
    )
    return 0


def _project(model: Lesson, name: str, narration: Path | None) -> dict[Path, bytes]:
    scenes = Path("scenes", name.replace("-", "_"))
    files = {Path(SETTINGS_FILE): _STARTER / SETTINGS_FILE}
    files |= {scenes / path.name: path for path in model.source.iterdir() if path.is_file()}
    if narration:
        files[Path("narration", f"{name}.srt")] = read_narration(narration).path
    else:
        files[Path("narration", f"{name}.srt")] = model.narration
        files |= {
            Path("narration", f"{name}.{tag}.srt"): path
            for tag, path in translations_of(model.narration).items()
        }
    return {path: source.read_bytes() for path, source in files.items()}
