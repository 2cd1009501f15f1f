"""Pictures that pass from one scene to the next."""

from figures import figure
from manim import Rectangle, VGroup
from signals import traffic_light
from tiles import Tile, solved_tiles

from cuecast.visuals import THEME, Crowd, FlowDiagram, Label

FLOOR = -2.2
"""Where people stand while the two jobs are compared."""


def open_rule() -> Label:
    rule = Label("pedestrian  =  ?", 64).move_to((0, 2.6, 0))
    rule.part("?").set_color(THEME.highlight)
    return rule


def passer_by() -> Crowd:
    return figure("bicycle", -3.2, FLOOR, 1.1, THEME.positive)


def candidates() -> list[Tile]:
    """The two kinds of supervised learning, stacked on the right of the stage."""
    regression, classification, *_ = solved_tiles()
    return [regression.scale(0.8).move_to((4.1, 1.85, 0)), classification.scale(0.8).move_to((4.1, -0.7, 0))]


class Machine(VGroup):
    """A model that reads a traffic light. `slots` are the spaces in the boxes; the model's is `room` wide."""

    def __init__(self, room: float = 1.9) -> None:
        widths = {"input": 1.9, "model": room, "prediction": 1.9}
        self.slots = {
            name: Rectangle(width=width, height=1.9, stroke_width=0) for name, width in widths.items()
        }
        places = {"input": (-4.9, -0.1), "model": (0, -0.1), "prediction": (4.9, -0.1)}
        self.flow = FlowDiagram(places, pictures=self.slots, size=46).set_z_index(-1)
        self.light = traffic_light("stop").scale(0.35).move_to(self.slots["input"])
        self.mystery = Label("?", 130, THEME.highlight).move_to(self.slots["model"])
        self.answer = Label("stop", 64).move_to(self.slots["prediction"])
        super().__init__(self.flow, self.light, self.mystery, self.answer)
