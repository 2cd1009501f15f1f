from manim import UP, FadeIn, LaggedStart, ReplacementTransform, Transform
from poses import LAMPS, machine, traffic_light
from quiz import LIGHT, Lesson

from cuecast.visuals import Label


class TrafficLight(Lesson):
    """A light's colour is a category."""

    opens_on = "Is reading"
    title = "Number or category?"

    def construct(self) -> None:
        light = traffic_light()
        self.add(light)
        self.play(Transform(light, traffic_light(2)), at="reading", run_time=0.5)
        self.play(Transform(light, traffic_light(1)), run_time=0.5)
        self.ask(LIGHT, until="classification")
        places = (-5.2, -2.6, 0)
        three = [traffic_light(lit).scale(0.8).move_to((x, 0.9, 0)) for lit, x in enumerate(places)]
        copies = light.copy(), light, light.copy()
        self.play(*map(ReplacementTransform, copies, three), at="The answer", run_time=1.2)
        names = [
            Label(word, 50, colour).set_origin((x, -2.1, 0))
            for word, colour, x in zip(("stop", "wait", "go"), LAMPS, places, strict=True)
        ]
        self.play(LaggedStart(*(FadeIn(name, shift=0.2 * UP) for name in names), lag_ratio=0.4), at="three")
        self.play(self.card.reveal(), at="So it's")
        self.leave(at="Now let's")
        self.play(FadeIn(machine().nodes["model"], scale=0.6))
