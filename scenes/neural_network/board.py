"""The picture that most scenes share: a digit, the network that reads it, and its guess."""

import numpy as np
from cast import SHOWN_PIXELS, THREE, TRAINED, UNSEEN
from manim import UP, Animation, AnimationGroup, Rectangle, Succession, VGroup, config

from cuecast.ml import Network
from cuecast.visuals import THEME, Crowd, Label, LayeredNetwork, PixelGrid

MIDDLE = 0.2
TITLES = 3.35
MARGIN = -5.35
"""The x of the digit, and of the notes above and below it."""


def ring(layer: Crowd, neuron: int, colour: str = THEME.highlight) -> Crowd:
    return Crowd.dots([layer.centres[neuron]], layer.width / 2 + 0.07, stroke=colour, width=4)


def veil(opacity: float = 0.8) -> Rectangle:
    """Dims all that was added before it."""
    sheet = Rectangle(width=config.frame_width, height=config.frame_height, stroke_width=0)
    return sheet.set_fill(THEME.background, opacity)


class Board(VGroup):
    """`lit` counts the layers that the digit has reached. A `compact` board leaves the right half free."""

    def __init__(
        self, network: Network = TRAINED, digit: int = THREE, lit: int = 4, compact: bool = False
    ) -> None:
        super().__init__()
        self.network, self.digit = network, digit
        width, height, x = (3.5, 4.6, -3.1) if compact else (7.4, 5.6, 0.4)
        self.image = PixelGrid(UNSEEN.images(digit), 1.3 if compact else 2.4)
        self.image.move_to((-5.95 if compact else MARGIN, MIDDLE, 0))
        self.net = LayeredNetwork(
            network.sizes, width, height, shown={0: SHOWN_PIXELS}, names=list("0123456789")
        )
        self.net.shift((x, MIDDLE, 0)).set_weights(network.weights).set_activations(self.activations[:lit])
        self.titles = VGroup(
            Label(name, 36, THEME.muted).set_origin((layer.get_x(), TITLES - 0.1, 0))
            for name, layer in zip(("input", "hidden", "hidden", "output"), self.net.layers, strict=True)
        )
        self.add(self.net, self.image)

    @property
    def activations(self) -> list[np.ndarray]:
        return self.network.activations(UNSEEN.inputs(self.digit))

    @property
    def guess(self) -> int:
        return int(self.activations[-1].argmax())

    @property
    def verdict_colour(self) -> str:
        return THEME.truth if self.guess == UNSEEN.labels[self.digit] else THEME.cost

    def winner(self) -> Crowd:
        return ring(self.net.layers[-1], self.guess, self.verdict_colour)

    def answer(self) -> VGroup:
        digit = Label(str(self.guess), 190, self.verdict_colour, bold=True).move_to((5.85, MIDDLE, 0))
        return VGroup(Label("guess", 36, THEME.muted).next_to(digit, UP, 0.3), digit)

    def fan_in(self, layer: int, neuron: int) -> VGroup:
        """Copies of the edges into one neuron, of the layer that they come from, and of the neuron."""
        sources = self.net.layers[layer - 1]
        edges = self.net.edges[layer - 1].select(slice(neuron * sources.count, (neuron + 1) * sources.count))
        return VGroup(edges, sources.copy(), self.net.layers[layer].select(neuron))

    def darken(self, first: int = 0, run_time: float = 0.3) -> Animation:
        layers = list(enumerate(self.net.sizes))[first:]
        return AnimationGroup(*(self.net.light(n, np.zeros(size)) for n, size in layers), run_time=run_time)

    def read(self, digit: int) -> Animation:
        """Put in another digit, and send it through."""
        self.digit = digit
        swap = AnimationGroup(self.image.change_to(UNSEEN.images(digit), run_time=0.3), self.darken(1))
        return Succession(swap, self.net.feed(self.activations, run_time=1.5), run_time=1)
