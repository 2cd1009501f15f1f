"""LaTeX runs once for each formula. Two small scripts stand in for its programs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from kit import TINY, frames, write_lesson

# A formula's width is the number in `width.tex`.
LATEX = r"""
page=$(eval echo "\${$#}"); echo run >> runs.txt
if grep -q oops "$page"; then
    printf 'Start\n! Undefined control sequence.\nl.8 oops\n' > "${page%.tex}.log"; exit 1
fi
cp width.tex "${page%.tex}.dvi"
[ "$1" = -recorder ] && printf 'INPUT %s\nINPUT ./width.tex\n' "$page" > "${page%.tex}.fls"
"""
DVISVGM = r"""
echo "<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 0h$(cat "$5")v20H0z'/></svg>" > "${4#--output=}"
"""
SCENE = "class A(Scene):\n  def construct(self):\n    self.add(SingleStringMathTex({!r}).shift({} * UP))"


@pytest.fixture
def render(tmp_path, monkeypatch):
    """Renders a formula in a new process, whose workers see the stand-ins, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    Path("bin").mkdir()
    for name, script in (("latex", LATEX), ("dvisvgm", DVISVGM)):
        Path("bin", name).write_text("#!/bin/sh" + script)
        Path("bin", name).chmod(0o755)
    Path("width.tex").write_text("20")

    def run(formula, height=0):
        write_lesson(SCENE.format(formula, height), None)
        command = [sys.executable, "-m", "cuecast", "render", "talk.py", *TINY, "-o", "out.mp4"]
        path = {"PATH": os.pathsep.join([str(tmp_path / "bin"), os.environ["PATH"]])}
        return subprocess.run(
            command, env=os.environ | path, capture_output=True, text=True, check=False
        ).stderr

    return run


def test_a_formula_is_set_again_only_when_a_file_that_it_read_changes(render):
    def runs():
        return Path("runs.txt").read_text().count("run")

    assert render("x") + render("x", height=1) == ""
    assert runs() == 1
    before = frames("out.mp4").sum()
    Path("width.tex").write_text("60")
    render("x", height=1)
    Path("amsmath.sty").touch()
    render("x", height=1)
    assert runs() == 3
    assert frames("out.mp4").sum() == pytest.approx(3 * before, rel=0.2)


@pytest.mark.parametrize("formula", [r"\today", r"\IfFileExists{parts/more.tex}{a}{b}"])
def test_a_formula_that_may_come_out_otherwise_is_set_each_time(render, formula):
    assert render(formula) + render(formula) == ""
    assert Path("runs.txt").read_text().count("run") == 2


def test_a_mistake_in_a_formula_is_one_message_with_the_users_line(render):
    message = render("oops").splitlines()[0]
    assert (
        message
        == "cuecast: error: talk.py:5: in A: LaTeX could not set this: Undefined control sequence. l.8 oops"
    )
