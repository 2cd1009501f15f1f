import numpy as np
from data import GUESS, MODEL, SEEN, TRAINING
from figures import figure
from jobs import Jobs
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Create,
    FadeIn,
    FadeOut,
    Indicate,
    LaggedStart,
    ReplacementTransform,
    Succession,
    Transform,
    VGroup,
)
from quiz import Lesson
from street import LINE_UP, SizePlot, class_colour, line_up, outline, pavement, ring

from cuecast.ml import STREET
from cuecast.visuals import THEME, Crowd, FlowDiagram, Label, Morph, Readout

SHOWN, ROW = 27, 9
STRANGER = np.array([2.15, 2.0])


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


class Training(Lesson):
    """Labelled examples become points, and a line learns to split them."""

    opens_on = "Instead of rules"
    title = "Learning from examples"

    def construct(self) -> None:
        self.plot = SizePlot()
        self.measure(self.collect())
        self.train()
        self.infer()
        self.leave(at="So which")
        self.play(FadeIn(Jobs(), shift=0.3 * UP))

    def collect(self) -> list[Crowd]:
        people, ground, examples = line_up(), pavement(), album(labelled=False)
        self.add(ground, people)
        known = [examples[SEEN.kinds.index(kind)] for kind in LINE_UP]
        self.play(FadeOut(ground), *map(ReplacementTransform, people, known), at="of rules", run_time=1.2)
        others = (FadeIn(example, scale=0.6) for example in examples if example not in known)
        self.play(LaggedStart(*others, lag_ratio=0.1), until="label each")
        coloured = album(labelled=True)
        for name, label, phrase, x in zip(
            self.plot.names, (True, False), ("pedestrian", "or not"), (-1.8, 1.6), strict=True
        ):
            name.save_state().scale(1.3).move_to((x, 3.3, 0))
            members = np.flatnonzero(SEEN.pedestrian[:SHOWN] == label)
            self.play(
                FadeIn(name), *(Transform(examples[n], coloured[n]) for n in members), at=phrase, run_time=0.7
            )
        return examples

    def measure(self, examples: list[Crowd]) -> None:
        plot, chosen = self.plot, SEEN.kinds.index("bicycle")
        one, size = examples[chosen], SEEN.sizes[chosen]
        rest = VGroup(*(example for example in examples if example is not one)).save_state()
        self.play(
            rest.animate.fade(0.88), one.animate.scale(3).move_to((0, 0.6, 0)), at="To keep", run_time=1.2
        )
        box = outline(one, THEME.highlight)
        width = Label(f"width {size[0]:.1f} m", 44, THEME.highlight).next_to(box, DOWN)
        height = Label(f"height {size[1]:.1f} m", 44, THEME.highlight).next_to(box, RIGHT)
        self.play(Create(box), at="measure", run_time=0.7)
        self.play(FadeIn(width), at="width", run_time=0.4)
        self.play(FadeIn(height), at="height", run_time=0.4)
        self.play(
            FadeOut(box, width, height),
            rest.animate.restore(),
            one.animate.scale(1 / 3),
            at="Now every",
            run_time=0.5,
        )
        spots = plot.cloud.point(SEEN.sizes)
        self.play(
            *(
                example.animate.scale(0.5).move_to(spot)
                for example, spot in zip(examples, spots, strict=False)
            ),
            *(name.animate.restore() for name in plot.names),
            FadeIn(plot.axes),
            run_time=1.3,
        )
        plot.cloud.show(GUESS, line=0, positive=0, negative=0)
        dots = (plot.cloud.dots.select(number) for number in range(SHOWN))
        self.play(
            *(Morph(example, dot) for example, dot in zip(examples, dots, strict=True)),
            FadeIn(plot.cloud),
            run_time=0.9,
        )
        self.remove(rest, *examples)

    def train(self) -> None:
        cloud = self.plot.cloud
        wrong = Readout(0, "on the wrong side:", decimals=0, color=THEME.cost, widest=88).move_to(
            (4.1, 0.7, 0)
        )

        def count(_: object = None) -> None:
            wrong.set_value(int(cloud.boundary.misplaced(SEEN.sizes, SEEN.pedestrian).sum()))

        count()
        self.play(
            cloud.change(line=1, positive=1, negative=1, rings=1), FadeIn(wrong), at="Let the", run_time=0.8
        )
        wrong.add_updater(count)
        self.play(
            Succession(*(cloud.change(step.best) for step in TRAINING if not step.stuck)), until="two colors"
        )
        wrong.clear_updaters()
        count()
        self.flow = flow = FlowDiagram(
            {
                "examples": (4.1, 3.05),
                "training": (4.1, 1.75),
                "model": (4.1, 0.45),
                "new": (2.7, -1.45),
                "answer": (5.5, -1.45),
            },
            [("examples", "training"), ("training", "model"), ("new", "model"), ("model", "answer")],
            pictures={
                "new": figure("bicycle", scale=0.5, colour=THEME.highlight),
                "answer": Label("pedestrian", 32, class_colour(MODEL.classify([STRANGER])[0]), bold=True),
            },
        )
        self.play(FadeOut(wrong), at="search", run_time=0.3)
        self.play(flow.appear("examples", "training"), run_time=0.9)
        self.play(flow.appear("model"), at="rule it", run_time=0.9)
        self.play(Indicate(cloud.line, 1, THEME.highlight), at="a model")

    def infer(self) -> None:
        flow = self.flow
        slow = Label("slow, in\nadvance", 30, THEME.muted).next_to(flow.nodes["training"], RIGHT, 0.25)
        self.play(flow.travel("examples", "training"), at="is slow")
        self.play(FadeIn(slow, shift=0.2 * LEFT), flow.travel("training", "model"), at="done in", run_time=1)
        self.play(flow.appear("new"), at="On the road", run_time=1.2)
        mark = ring(self.plot.cloud.point(STRANGER))
        self.play(FadeIn(mark, target_position=flow.nodes["new"]), at="someone new", run_time=1)
        verdict = ring(mark.get_center(), class_colour(MODEL.classify([STRANGER])[0]))
        self.play(flow.appear("answer"), Transform(mark, verdict), at="answers", run_time=0.8)
        name = Label("inference", 40, THEME.highlight, bold=True).move_to((4.25, -2.38, 0))
        self.play(FadeIn(name, shift=0.15 * UP), flow.travel("model", "answer"), at="That's inference")
