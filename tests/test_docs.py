"""The docs' examples run, and the docs name what exists."""

import importlib.util
import re
import shlex
import subprocess
from pathlib import Path

import manim as m
import pytest
from kit import QUIET, ROOT, TINY, frames, write_srt

from cuecast.cli.arguments import parser
from cuecast.settings import load_settings

spec = importlib.util.spec_from_file_location("gallery", ROOT / "scripts/gallery.py")
spec.loader.exec_module(gallery := importlib.util.module_from_spec(spec))
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    """Each block of code, after the text that leads up to it."""
    found = re.findall(r"(.*?)```(\w+)\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    return [(lead, kind, code) for lead, kind, code in found if language in (kind, None)]


@pytest.mark.parametrize("page", ["tutorial.md", "editing.md", "publishing.md"])
def test_a_guide_can_be_followed(cuecast, monkeypatch, page):
    for lead, kind, code in blocks(page, None):
        if saved := re.search(r"Save (?:this|it)\s+as\s+`(\S+)`:\s*$", lead):
            Path(saved[1]).write_text(code, "utf-8")
        for line in code.splitlines() if kind == "sh" else ():
            program, *arguments = shlex.split(line)
            if program == "cd":
                monkeypatch.chdir(*arguments)
            elif program != "cuecast":
                subprocess.run(line, shell=True, check=True)
            else:
                result = cuecast(*arguments, *TINY * (arguments[0] == "render"))
                assert "warning:" not in result.out + result.err
    assert frames(next(Path("media").glob("*.mp4"))).max() > 100


@pytest.mark.parametrize(
    "code", [code for *_, code in blocks("creating.md", "python")], ids=["shapes", "quiz"]
)
def test_the_creators_examples_render(cuecast, code):
    Path("talk.py").write_text(code, "utf-8")
    write_srt("talk.srt", [(0, 5, "Take a square, and round its corners into a circle.")])
    cuecast("render", "talk.py", *QUIET, "-o", "out.mp4")
    assert frames("out.mp4").max() > 60


@pytest.mark.parametrize("picture", gallery.examples())
def test_each_gallery_example_draws_under_stock_manim(tmp_path, picture):
    assert (ROOT / "docs" / picture).is_file()
    exec(gallery.examples()[picture], names := {"__name__": "example"})
    settings = {
        "pixel_width": 320,
        "pixel_height": 180,
        "frame_rate": 2,
        "dry_run": True,
        "disable_caching": True,
    }
    with m.tempconfig(settings | {"media_dir": tmp_path, "progress_bar": "none", "verbosity": "ERROR"}):
        scene = list(names.values())[-1]()
        scene.render()
        scene.renderer.update_frame(scene)
    assert (scene.camera.pixel_array[..., :3].max(2) > 40).sum() > 150


def test_the_api_page_is_up_to_date():
    assert (ROOT / "docs/api.md").read_text("utf-8") == gallery.api(), "Run `make gallery`."


def test_the_reference_has_every_option_and_the_true_defaults(tmp_path):
    text = (ROOT / "docs/reference.md").read_text("utf-8")
    for name, command in parser()._subparsers._group_actions[0].choices.items():
        assert f"`cuecast {name}" in text
        assert all(option in text for option in command._option_string_actions.keys() - {"-h", "--help"})
    defaults = load_settings(tmp_path)
    (tmp_path / "cuecast.toml").write_text(
        blocks("reference.md", "toml")[0][2].partition("[pronounce]")[0], "utf-8"
    )
    assert load_settings(tmp_path) == defaults


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
