"""The wheel, unpacked far from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from kit import QUIET, ROOT, frames


def test_the_wheel_is_one_package_that_renders_in_an_empty_folder(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    assert sorted(path.name.partition("-")[0] for path in site.iterdir()) == ["cuecast", "cuecast"]
    installed = set(site.rglob("*"))
    (folder := tmp_path / "empty").mkdir()

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
        command = [sys.executable, "-m", "cuecast", *arguments]
        return subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, check=False
        )

    assert run("render", "neural-network", *QUIET, "--to", "3", "--page", "-o", "a.mp4").returncode == 0
    assert frames(folder / "a.mp4").max() > 100
    assert "cuecast new" in run("studio", "neural-network").stderr
    assert run("new", "mine").returncode == 0
    assert set(site.rglob("*")) == installed


def test_a_missing_library_or_extra_gives_its_install_command(tmp_path):
    def message(module, error, *arguments):
        Path(tmp_path, f"{module}.py").write_text(f"raise {error}")
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
        command = [sys.executable, "-m", "cuecast", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        return done.stderr

    assert "[studio]" in message("flask", "ModuleNotFoundError('flask', name='flask')", "studio", "how-wrong")
    lacking = "ImportError('libEGL.so.1: cannot open shared object file')"
    assert "apt-get install libegl1" in message("skia", lacking, "render", "how-wrong", *QUIET)
