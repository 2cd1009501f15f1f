from pathlib import Path

import numpy as np
import pytest
from kit import write_lesson
from PIL import Image

SCENE = """
from cuecast.visuals import Label, Formula
class A(NarratedScene, {base}):
    def construct(self):
        self.play({play}, at="square")
"""


def faults(cuecast, play, base="Scene"):
    report = cuecast(
        "check", write_lesson(SCENE.format(base=base, play=play)), "--layout", "--json", "--voice", "none"
    ).json
    return [problem["message"] for problem in report["problems"] if problem["severity"] != "note"]


@pytest.mark.parametrize(
    ("play", "base", "fault"),
    [
        ("FadeIn(Label('one'), Text('two'))", "Scene", '"one" overlaps "two"'),
        ("FadeIn(Label('wide').shift(7 * RIGHT))", "Scene", '"wide" leaves the frame'),
        ("FadeIn(Formula('x^2').to_edge(DOWN))", "Scene", "enters the subtitle band"),
        ("FadeIn(Label('tiny', 40).scale(0.5))", "Scene", "too small: 20 px"),
        ("FadeIn(Text('tiny', font_size=12))", "Scene", "too small"),
        ("Swap(*VGroup(Label('one'), Label('two')).arrange(buff=3), path_arc=0)", "Scene", "overlaps"),
        ("FadeIn(Label('far')), self.camera.frame.animate.scale(2)", "MovingCameraScene", "too small: 18 px"),
        (
            "FadeIn(Label('deep').shift(3.5 * IN)), self.camera.phi_tracker.animate.set_value(1.2)",
            "ThreeDScene",
            "subtitle band",
        ),
    ],
)
def test_the_audit_finds_each_kind_of_fault_and_names_the_line(cuecast, play, base, fault):
    assert any(
        message.startswith("talk.py:6: A") and fault in message for message in faults(cuecast, play, base)
    )


@pytest.mark.parametrize(
    "play", ["GrowFromCenter(Label('one', 28))", "FadeOut(Label('one')), FadeIn(Label('two'))"]
)
def test_growing_and_cross_fading_are_no_faults(cuecast, play):
    assert faults(cuecast, play) == []


def test_the_storyboard_outlines_what_the_audit_found(cuecast):
    def alarm(play):
        cuecast("storyboard", write_lesson(SCENE.format(base="Scene", play=play)))
        sheet = np.array(Image.open(Path("media/talk.storyboard-01.png")))
        return np.argwhere((sheet[:370] == (255, 92, 92)).all(2))

    assert not len(alarm("FadeIn(Label('one'))"))
    assert alarm("FadeIn(Label('one'), Label('two'))").mean(0) == pytest.approx((196, 336), abs=8)
