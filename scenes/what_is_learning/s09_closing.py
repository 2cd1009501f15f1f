from data import SEEN
from figures import figure
from manim import DOWN, RIGHT, UP, Create, FadeIn, LaggedStart, VGroup
from palette import class_colour
from size_plot import SizePlot, trained_cloud
from street import GROUND, Crossing
from transitions import hand_over

from cuecast import NarratedScene
from cuecast.visuals import THEME, FlowDiagram, Label

EXAMPLES = "walker", "dog", "umbrella", "hydrant", "bicycle"
PLACES = {"walker": -0.7, "bicycle": 1.3, "umbrella": 3.5, "suitcase": 5.5}


class Closing(NarratedScene):
    """The model's power and its limits both come from its examples."""

    opens_on = "It came from"
    title = "Only as good as its data"

    def construct(self) -> None:
        flow = self.trace_the_model_back()
        self.show_power_and_catch()
        self.draw_the_moral(flow)

    def trace_the_model_back(self) -> FlowDiagram:
        """The plot shrinks into the model's box, and its points turn back into the things that they were."""
        plot, cloud = SizePlot(), trained_cloud(1.05, 0.025)
        numbers = [SEEN.kinds.index(kind) for kind in EXAMPLES]
        examples = VGroup(
            *(figure(SEEN.kinds[n], scale=0.5, colour=class_colour(SEEN.pedestrian[n])) for n in numbers)
        )
        flow = FlowDiagram(
            {"examples": (-4, 2.65), "training": (0.4, 2.65), "model": (4.2, 2.65)},
            pictures={"examples": examples.arrange(buff=0.2, aligned_edge=DOWN), "model": cloud},
        )
        for node in flow.nodes.values():
            node.box.set_z_index(-2)
        self.add(plot)
        points = zip(map(plot.cloud.dots.select, numbers), examples, strict=True)
        self.play(
            *hand_over(self, (plot.cloud, cloud), *points, new=[flow]), at="came from", until="examples"
        )
        return flow

    def show_power_and_catch(self) -> None:
        street = Crossing(PLACES, 1.05, (-6.6, 6.6), 2.7)
        car = figure("car", -4.6, GROUND, 1.05, THEME.highlight).set_z_index(1)
        self.play(FadeIn(street), FadeIn(car, shift=RIGHT), run_time=0.8)
        self.play(LaggedStart(*map(Create, street.boxes), lag_ratio=0.2), at="the power", run_time=0.7)
        night = street.night(lamp=(car.get_right()[0], GROUND + 0.67))
        self.play(FadeIn(night), *street.measure_by_night(), at="the catch")

    def draw_the_moral(self, flow: FlowDiagram) -> None:
        moral = Label("A model is only as good as its data.", 54, bold=True).move_to((0, 1, 0))
        self.play(FadeIn(moral, shift=0.1 * UP), flow.light("model"), at="only as")
        self.play(flow.light("examples"), at="the data", run_time=0.8)
