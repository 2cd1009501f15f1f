import numpy as np
from data import GUESS, MODEL, SEEN, TRAINING
from figures import figure
from manim import (
    DOWN,
    RIGHT,
    UP,
    Create,
    FadeIn,
    FadeOut,
    LaggedStart,
    Succession,
    Transform,
)
from marks import outline, ring
from palette import class_colour
from poses import open_rule, passer_by
from quiz import JOBS, question_card
from size_plot import SizePlot
from street import line_up, pavement
from transitions import LATE, fly, hand_over

from cuecast import NarratedScene
from cuecast.ml import STREET
from cuecast.visuals import THEME, Crowd, FlowDiagram, Grow, Label, Morph, Readout, translucent

SHOWN, ROW = 27, 9
STRANGER = np.array([2.15, 2.0])
ANSWER = class_colour(MODEL.classify(STRANGER).item())
SEARCH = [step.best for step in TRAINING if not step.stuck]


def album(labelled: bool) -> list[Crowd]:
    """The first examples in three shuffled rows, each drawn at its measured size."""
    rng, drawings = np.random.default_rng(5), {}
    for row, ground in enumerate((1.3, -0.5, -2.3)):
        x = -6.35
        members = ROW * row + rng.permutation(ROW)
        gap = (12.7 - 0.64 * SEEN.sizes[members, 0].sum()) / (ROW - 1)
        for number in members:
            kind, size = SEEN.kinds[number], 0.64 * SEEN.sizes[number]
            colour = class_colour(SEEN.pedestrian[number]) if labelled else THEME.muted
            drawings[number] = figure(kind, x + size[0] / 2, ground, size / STREET[kind][:2], colour)
            x += size[0] + gap
    return [drawings[number] for number in range(SHOWN)]


def pipeline(stranger: Crowd) -> FlowDiagram:
    return FlowDiagram(
        {
            "examples": (4.1, 3.2),
            "training": (4.1, 2),
            "model": (4.1, 0.8),
            "new": (2.6, -1.1),
            "answer": (5.5, -1.1),
        },
        [("examples", "training"), ("training", "model"), ("new", "model"), ("model", "answer")],
        pictures={"new": stranger, "answer": Label("pedestrian", 32, ANSWER, bold=True)},
    )


class Training(NarratedScene):
    """Labelled examples become points, and a line learns to split them."""

    opens_on = "Instead of rules"
    title = "Learning from examples"

    def construct(self) -> None:
        self.plot, self.examples = SizePlot(), album(labelled=False)
        self.stranger = figure("bicycle", scale=0.5, colour=THEME.text)
        self.flow = pipeline(self.stranger)
        self.collect()
        self.label()
        self.measure()
        self.turn_into_points()
        self.search()
        self.name_the_steps()
        self.infer()
        self.lead_to_the_question()

    def collect(self) -> None:
        people = line_up()
        self.add(pavement(), open_rule(), *people.values())
        known = {person: self.examples[SEEN.kinds.index(kind)] for kind, person in people.items()}
        self.play(*hand_over(self, *known.items()), at="of rules", run_time=1.2)
        others = (FadeIn(example, scale=0.6) for example in self.examples if example not in known.values())
        self.play(LaggedStart(*others, lag_ratio=0.1), until="label each")

    def label(self) -> None:
        coloured = album(labelled=True)
        for label, phrase, x in ((True, "pedestrian", -1.8), (False, "or not", 1.6)):
            name = self.plot.names[label].copy().scale(1.3).move_to((x, 3.3, 0))
            members = np.flatnonzero(SEEN.pedestrian[:SHOWN] == label)
            tints = (Transform(self.examples[n], coloured[n]) for n in members)
            self.play(FadeIn(name), *tints, at=phrase, run_time=0.7)

    def measure(self) -> None:
        chosen = SEEN.kinds.index("bicycle")
        one, (width, height) = self.examples[chosen].set_z_index(1), SEEN.sizes[chosen]
        dimmed = (example.animate.fade(0.93) for example in self.examples if example is not one)
        self.play(*dimmed, one.animate.scale(3).move_to((0, 0.6, 0)), at="To keep", run_time=1.2)
        box = outline(one, THEME.text)
        self.play(Create(box), at="measure", run_time=0.7)
        for word, metres, side in (("width", width, DOWN), ("height", height, RIGHT)):
            self.play(FadeIn(Label(f"{word} {metres:.1f} m", 44).next_to(box, side)), at=word, run_time=0.35)

    def turn_into_points(self) -> None:
        plot = self.plot
        plot.cloud.show(GUESS, line=0, positive=0, negative=0)
        spots = plot.cloud.point(SEEN.sizes[:SHOWN])
        small = [
            drawing.scale(0.5).move_to(spot)
            for drawing, spot in zip(album(labelled=True), spots, strict=True)
        ]
        moves = hand_over(self, *zip(self.examples, small, strict=True), new=[plot.axes])
        self.play(*moves, at="every example", run_time=1.3)
        self.play(
            *(Morph(drawing, plot.cloud.dots.select(number)) for number, drawing in enumerate(small)),
            FadeIn(plot.cloud, *plot.names.values()),
        )
        self.remove(*small)

    def search(self) -> None:
        cloud = self.plot.cloud
        wrong = Readout(0, "on the wrong side:", decimals=0, size=46, color=THEME.cost, widest=88)
        wrong.move_to((4.1, 0.7, 0))

        def count(_: object = None) -> None:
            wrong.set_value(int(cloud.boundary.misplaced(SEEN.sizes, SEEN.pedestrian).sum()))

        count()
        self.play(
            cloud.change(line=1, positive=1, negative=1, rings=1), FadeIn(wrong), at="Let the", run_time=0.7
        )
        wrong.add_updater(count)
        self.play(Succession(*map(cloud.change, SEARCH)), until="splits the")
        wrong.clear_updaters()
        count()
        self.play(wrong.animate.set_color(THEME.truth), run_time=0.4)
        self.play(FadeOut(wrong), at="That search", run_time=0.3)

    def name_the_steps(self) -> None:
        cloud, flow = self.plot.cloud, self.flow
        gathered = cloud.dots.copy().scale(0.15).move_to(flow.nodes["examples"])
        self.play(fly(cloud.dots, gathered), FadeIn(flow.nodes["examples"], rate_func=LATE), run_time=0.8)
        self.play(flow.appear("training"), run_time=0.6)
        self.play(cloud.line.animate.set_stroke(THEME.highlight), at="the rule", run_time=0.5)
        found = cloud.line.copy().scale(0.12).move_to(flow.nodes["model"])
        self.play(fly(cloud.line, found), flow.appear("model"), until="a model")
        tried = cloud.chords([GUESS, *SEARCH[:-1]], translucent(THEME.text, 0.45))
        slow = Label("slow, in\nadvance", 32, THEME.muted).next_to(flow.nodes["training"], RIGHT, 0.25)
        self.play(
            Grow(tried, spread=0.8), flow.light("training"), FadeIn(slow), at="Training is", until="slow"
        )
        self.play(FadeOut(tried), flow.travel("training", "model"), at="done in", until="advance")

    def infer(self) -> None:
        flow, spot = self.flow, self.plot.cloud.point(STRANGER)
        self.play(flow.appear("new"), at="On the road", run_time=1.2)
        mark = ring(spot, THEME.text)
        self.play(
            FadeIn(mark, target_position=self.stranger),
            flow.travel("new", "model"),
            at="someone new",
            run_time=1,
        )
        self.play(flow.appear("answer"), Transform(mark, ring(spot, ANSWER)), at="answers", run_time=0.6)
        name = Label("inference", 40, bold=True).move_to((4.1, -2.3, 0))
        self.play(FadeIn(name, shift=0.15 * UP), flow.travel("model", "answer"), at="That's inference")

    def lead_to_the_question(self) -> None:
        card = question_card(JOBS)
        moves = hand_over(self, (self.stranger, passer_by()), new=[card.heading, card.prompt])
        self.play(*moves, at="So which", run_time=1.4)
