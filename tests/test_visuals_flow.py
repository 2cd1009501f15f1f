"""Flow diagrams, drawn by Manim's own camera."""

import pytest
from manim import Square
from stock_camera import colours_at, finish, near

from cuecast.visuals import THEME
from cuecast.visuals.flow import FlowDiagram

STEPS = {"mix": (-4, 0), "bake": (0, 0), "taste": (0, 2.5)}


def test_arrows_join_each_step_to_the_next() -> None:
    flow = FlowDiagram(STEPS)
    assert list(flow.links) == [("mix", "bake"), ("bake", "taste")]
    link = flow.links["mix", "bake"]
    assert 0 < link.get_left()[0] - flow.nodes["mix"].get_right()[0] < 0.15
    assert 0 < flow.nodes["bake"].get_left()[0] - link.get_right()[0] < 0.15
    assert colours_at(flow, [link.tip.get_center()]) == near([THEME.muted])


def test_a_box_holds_its_picture() -> None:
    picture = Square(1.5).set_fill(THEME.truth, 1)
    flow = FlowDiagram(STEPS, pictures={"mix": picture})
    assert flow.nodes["mix"].box.height > picture.height + flow.nodes["mix"].label.height
    assert colours_at(flow, [picture.get_center()]) == near([THEME.truth])


def test_one_step_is_lit_at_a_time() -> None:
    flow = FlowDiagram(STEPS)
    finish(flow.light("mix"))
    finish(flow.travel("bake", "taste"))
    assert [node.lit for node in flow.nodes.values()] == pytest.approx([0, 0, 1])


@pytest.mark.parametrize(
    ("link", "message"), [(("mix", "fry"), "no step 'fry'"), (("mix", "mix"), "one place")]
)
def test_a_bad_link_is_explained(link: tuple[str, str], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        FlowDiagram(STEPS, [link])
