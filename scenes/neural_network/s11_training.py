import numpy as np
from cast import RUN, SHOWN_PIXELS
from learning_poses import FIRST_STEP, NEARLY_TRAINED, TILT, TURN, WIDE, Gallery, landscape, step_note
from manim import (
    FadeIn,
    FadeOut,
    GrowFromPoint,
    LaggedStart,
    VGroup,
    VMobject,
    linear,
    smooth,
    squish_rate_func,
)
from props import EARLY, LATE, ExampleStream

from cuecast import NarratedScene
from cuecast.ml import load_digits
from cuecast.visuals import Drive, LayeredNetwork, TrainingCurve

ASIDE = np.array([-3.15, -0.5, 0]), 5.2
EXAMPLES = 40
"""How many digits pass on the belt."""


class Training(NarratedScene):
    """The ball descends as examples stream in, and the weights take shape."""

    opens_on = "repeat"

    def construct(self) -> None:
        self.make_room()
        self.play(self.train(0, 0.1), until="times")
        self.play(self.train(0.1, 0.3, bringing=self.stream), until="examples")
        self.play(self.train(0.3, 0.65, bringing=self.net), until="tugs")
        self.play(self.train(0.65, 1), until="falls")
        self.open_gallery()

    def make_room(self) -> None:
        """The landscape steps aside for the cost curve."""
        self.land = land = landscape(FIRST_STEP)
        self.curve = TrainingCurve(RUN.steps, RUN.costs, 5, 2.2, log_steps=True).shift((3.9, 2.35, 0))
        self.net = LayeredNetwork(RUN.sizes.tolist(), 2.9, 2.7, shown={0: SHOWN_PIXELS}).shift(
            (5.05, -1.3, 0)
        )
        for layer in self.net.layers:
            layer.paint(width=1)
        self.stream = ExampleStream(4, 0.7).move_to((2.15, -1.3, 0))
        note = step_note(land)
        self.add(land, note)

        self.curve.set_step(RUN.steps[1])
        self.play(
            FadeOut(note, rate_func=EARLY),
            Drive(land, self.step_aside),
            FadeIn(self.curve, rate_func=LATE),
            run_time=0.9,
        )
        self.on_stage: list[VMobject] = [land, self.curve]

    def step_aside(self, share: float) -> None:
        self.land.place(WIDE[0] + share * (ASIDE[0] - WIDE[0]), WIDE[1] + share * (ASIDE[1] - WIDE[1]))

    def train(self, start: float, end: float, bringing: VMobject | None = None) -> Drive:
        """A stretch of the run, at whose start one more part may fade in."""

        def show(time: float) -> None:
            # The first few dozen steps hardly move the ball, so they pass quickly.
            progress = float(np.interp(time, (0, 0.1, 0.3, 0.65, 1), (FIRST_STEP, 0.27, 0.4, 0.6, 1)))
            arrival = smooth(min(4 * (time - start) / (end - start), 1))
            self.land.set_view(TURN + 16 * time, TILT + 6 * time).set_travelled(progress)
            self.curve.set_step(RUN.step(progress))
            self.stream.roll(EXAMPLES * time)
            self.stream.fill_rgbas[:, 3] = arrival if bringing is self.stream else 1
            network = RUN.network(progress)
            self.net.set_weights(network.weights)
            self.net.set_activations(network.activations(load_digits("train").inputs(round(EXAMPLES * time))))
            opacity = arrival if bringing is self.net else 1
            for edges in self.net.edges:
                edges.scale_opacity(0.8 * opacity).paint(width=0.45 * edges.widths)
            for layer in (*self.net.layers, *self.net.ellipses):
                layer.set_opacity(opacity)

        show(start)
        self.on_stage += [] if bringing is None else [bringing]
        return Drive(VGroup(*self.on_stage), show, start, end, rate_func=linear)

    def open_gallery(self) -> None:
        """The first hidden layer's neurons open into pictures, and the training plays again."""
        gallery = Gallery(0)
        pairs = zip(gallery.tiles, self.net.layers[1].centres, strict=True)
        self.play(
            FadeOut(self.land, self.curve, self.stream, self.net, rate_func=squish_rate_func(smooth, 0, 0.7)),
            LaggedStart(*(GrowFromPoint(tile, centre) for tile, centre in pairs), lag_ratio=0.03),
            FadeIn(gallery.notes, rate_func=LATE),
            until="noise",
        )
        self.play(
            Drive(gallery, gallery.set_progress, 0, NEARLY_TRAINED, rate_func=lambda t: t**1.6),
            at="resolves",
            run_time=1.9,
        )
