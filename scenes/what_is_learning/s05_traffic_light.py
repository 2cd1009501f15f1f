from manim import UP, FadeIn, LaggedStart, Mobject, ReplacementTransform, Transform
from poses import Machine, candidates
from quiz import LIGHT, THINKING_SECONDS, question_card
from signals import LAMPS, traffic_light
from transitions import hand_over

from cuecast import NarratedScene
from cuecast.visuals import Label

PLACES = dict(zip(LAMPS, (-5.2, -2.6, 0), strict=True))


class TrafficLight(NarratedScene):
    """A light's colour is a category."""

    opens_on = "Is reading"
    title = "Number or category?"

    def construct(self) -> None:
        self.light, self.card = traffic_light("stop"), question_card(LIGHT)
        self.lights = {lit: traffic_light(lit).scale(0.8).move_to((x, 0.9, 0)) for lit, x in PLACES.items()}
        self.names = {lit: Label(lit, 50).set_origin((x, -2.1, 0)) for lit, x in PLACES.items()}
        self.ask()
        self.show_the_categories()
        self.feed_a_model()

    def ask(self) -> None:
        """The two kinds of supervised learning fold into the question's choices."""
        tiles = candidates()
        self.add(self.light, *tiles)
        self.play(Transform(self.light, traffic_light("go")), at="reading", run_time=0.7)
        self.play(Transform(self.light, traffic_light("wait")), at="light", run_time=0.7)
        pairs: list[tuple[Mobject, Mobject]] = []
        for tile, (box, *_, words) in zip(tiles, self.card.choices, strict=True):
            pairs += [(tile.frame, box), (tile.heading, words)]
        self.play(*hand_over(self, *pairs, keep=[self.light], new=[self.card]), at="or", run_time=1)
        self.let_think(self.card, THINKING_SECONDS, after="classification")

    def show_the_categories(self) -> None:
        copies = self.light.copy(), self.light, self.light.copy()
        self.play(*map(ReplacementTransform, copies, self.lights.values()), at="The answer", run_time=1.2)
        entrances = (FadeIn(name, shift=0.2 * UP) for name in self.names.values())
        self.play(LaggedStart(*entrances, lag_ratio=0.4), at="three")
        self.play(self.card.reveal(), at="So it's")

    def feed_a_model(self) -> None:
        machine = Machine()
        pairs = (self.lights["stop"], machine.light), (self.names["stop"], machine.answer)
        self.play(*hand_over(self, *pairs, new=[machine]), at="Now let's", run_time=1.5)
