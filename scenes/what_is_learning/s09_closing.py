from data import MODEL
from figures import figure
from manim import RIGHT, UP, Create, FadeIn, FadeOut, LaggedStart, VGroup
from poses import origins
from quiz import Lesson
from street import GROUND, SizePlot, beam, darkness, outline, pavement, skyline

from cuecast.ml import STREET, by_headlights
from cuecast.visuals import THEME, Label

CROSSING = {"walker": -0.7, "bicycle": 1.3, "umbrella": 3.5, "suitcase": 5.5}


class Closing(Lesson):
    """The model's power and its limits both come from its examples."""

    opens_on = "It came from"
    title = "Only as good as its data"

    def construct(self) -> None:
        flow = origins()
        plot, model = SizePlot(), flow.nodes["model"]
        self.add(plot)
        self.play(
            FadeOut(plot, target_position=model, scale=0.2),
            FadeIn(model, target_position=plot, scale=3),
            at="came from",
            run_time=0.8,
        )
        self.play(flow.appear("examples", "training"), run_time=0.8)
        people = [figure(kind, x, GROUND, 1.05, THEME.positive) for kind, x in CROSSING.items()]
        car = figure("car", -4.6, GROUND, 1.05)
        self.play(
            flow.connect("training", "model"),
            FadeIn(skyline(tallest=3.1), pavement(), *people),
            FadeIn(car, shift=RIGHT),
        )
        boxes = VGroup(*map(outline, people)).set_z_index(1)
        self.play(LaggedStart(*map(Create, boxes), lag_ratio=0.2), at="the power", run_time=0.9)
        sizes = by_headlights([STREET[kind][:2] for kind in CROSSING])
        missed = (box for box, found in zip(boxes, MODEL.classify(sizes), strict=True) if not found)
        lit = GROUND + 1.05 * sizes[:, 1].mean()
        night = darkness(-2.7, 6.7, lit, 1.35), beam((-2.8, GROUND + 0.67), 6.6, lit)
        self.play(FadeIn(*night), *(box.animate.set_stroke(THEME.cost) for box in missed), at="the catch")
        moral = Label("A model is only as good as its data.", 46, bold=True).move_to((0, -2.3, 0))
        moral.part("its data.").set_color(THEME.highlight)
        self.play(FadeIn(moral, shift=0.1 * UP), flow.light("model"), at="only as")
        self.play(flow.light("examples"), at="the data", run_time=0.8)
