import numpy as np
from board import MARGIN, Board, ring, veil
from manim import UP, FadeIn, FadeOut, VGroup, linear
from poses import funnels
from props import EARLY, sign_key

from cuecast import NarratedScene
from cuecast.visuals import (
    THEME,
    Crowd,
    Drive,
    Grow,
    Label,
    LayeredNetwork,
    Morph,
    format_number,
    links,
    neuron_colour,
    translucent,
)

SOURCE = 6
"""The neuron of the first hidden layer whose edges are followed."""


class Spotlight(VGroup):
    """One edge with its two neurons and its weight, and the signal that it carries."""

    HALO = np.linspace(2.2, 0.8, 8)

    def __init__(self, net: LayeredNetwork, target: int) -> None:
        self.weight = net.weights[1][target, SOURCE]
        source, end = net.layers[1].select(SOURCE).paint(fill=neuron_colour(1)), net.layers[2].select(target)
        self.ends = source.get_center(), end.get_center()
        edge = links(source, end).paint(stroke=THEME.positive, width=1 + 3 * self.weight)
        label = Label(f"weight {format_number(self.weight, 1, signed=True)}", 42, THEME.positive, bold=True)
        self.glow = Crowd.dots(
            [source.get_center()] * len(self.HALO), 0, fill=translucent(THEME.highlight, 0.42 / self.HALO**4)
        )
        super().__init__(edge, source, end, label.next_to(end, buff=0.27), self.glow)

    def carry(self) -> Drive:
        """A glow whose area is the weight runs down the edge, and stays in the neuron to be compared."""
        start, end = self.ends

        def show(time: float) -> None:
            size = np.sqrt(self.weight) * np.interp(time, (0, 0.17, 0.83, 1), (0, 0.1, 0.1, 0.07))
            place = start + (end - start) * np.clip(1.4 * time - 0.2, 0, 1)
            self.glow.points = Crowd.dots([place], size * self.HALO).points

        return Drive(self.glow, show, rate_func=linear)


class Weights(NarratedScene):
    """Every connection carries a weight."""

    opens_on = "connects"

    def construct(self) -> None:
        board = Board(lit=1)
        net, bands = board.net, funnels(board)
        self.add(bands, board.image, board.titles, *net.layers, net.ellipses, net.names)
        self.wire_up(net, bands)
        key = sign_key().move_to((MARGIN, -1.75, 0))
        self.play(FadeIn(key, shift=0.2 * UP), at="weight", run_time=0.5)
        self.compare_big_and_small(net, key)

    def wire_up(self, net: LayeredNetwork, bands: Crowd) -> None:
        """One neuron's edges grow, then all the others, and they take the colours of their weights."""
        weighted = [edges.copy() for edges in net.edges]
        for edges in net.edges:
            edges.paint(stroke=translucent(THEME.muted, 0.6), width=0.7)
        mark = ring(net.layers[1], SOURCE)
        fan = links(net.layers[1].select(SOURCE), net.layers[2]).paint(stroke=THEME.highlight, width=2)
        self.play(
            FadeOut(bands), FadeIn(mark, scale=2, rate_func=EARLY), Grow(fan), at="neuron", run_time=1.1
        )
        self.play(net.grow_edges(), until="next")
        colouring = (Morph(edges, target) for edges, target in zip(net.edges, weighted, strict=True))
        self.play(FadeOut(fan, mark), *colouring, at="connection")

    def compare_big_and_small(self, net: LayeredNetwork, key: VGroup) -> None:
        outgoing, shade = net.weights[1][:, SOURCE], veil(0.82)
        big, small = (Spotlight(net, int(n)) for n in (outgoing.argmax(), np.abs(outgoing - 0.1).argmin()))
        self.play(FadeIn(shade), FadeIn(big), at="big", run_time=0.5)
        self.play(big.carry(), at="strong", run_time=1.1)
        self.play(FadeIn(small), at="small", run_time=0.5)
        self.play(small.carry(), at="almost", run_time=0.9)
        # Faded as one group with the others, the key would jump in front of the shade.
        self.play(*map(FadeOut, (key, shade, big, small)), run_time=0.8)
