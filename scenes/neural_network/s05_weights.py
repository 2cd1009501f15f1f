import numpy as np
from board import Board, ring, veil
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
    Morph,
    format_number,
    links,
    neuron_colour,
    translucent,
)

SOURCE = 6
"""The neuron of the first hidden layer whose edges are followed."""


class Weights(NarratedScene):
    """Every connection carries a weight."""

    opens_on = "connects"

    def construct(self) -> None:
        board = Board(lit=1)
        net, bands = board.net, funnels(board)
        self.add(bands, board.image, board.titles, *net.layers, net.ellipses, net.names)

        weighted = [edges.copy() for edges in net.edges]
        for edges in net.edges:
            edges.paint(stroke=translucent(THEME.muted, 0.6), width=0.7)
        mark = ring(net.layers[1], SOURCE)
        fan = links(net.layers[1].select(SOURCE), net.layers[2]).paint(stroke=THEME.highlight, width=2)
        self.play(FadeOut(bands), FadeIn(mark, scale=2), Grow(fan), at="neuron", run_time=1.1)
        self.play(net.grow_edges(), until="next")

        key = sign_key().move_to((-5.35, -1.75, 0))
        colouring = (Morph(edges, target) for edges, target in zip(net.edges, weighted, strict=True))
        self.play(FadeOut(fan, mark), *colouring, at="connection")
        self.play(FadeIn(key, shift=0.2 * UP), at="weight", run_time=0.5)

        outgoing, shade = net.weights[1][:, SOURCE], veil(0.82)
        big, small = (
            self.spotlight(board, int(n)) for n in (outgoing.argmax(), np.abs(outgoing - 0.1).argmin())
        )
        self.play(FadeIn(shade), FadeIn(big), at="big", run_time=0.5)
        self.play(self.carry(big, outgoing.max()), at="strong", run_time=1.1)
        self.play(FadeIn(small), at="small", run_time=0.5)
        self.play(self.carry(small, outgoing[np.abs(outgoing - 0.1).argmin()]), at="almost", run_time=1.1)
        self.play(FadeOut(big, small, key, rate_func=EARLY), FadeOut(shade), run_time=0.65)

    def spotlight(self, board: Board, target: int) -> VGroup:
        """One edge with its two neurons and its weight."""
        net = board.net
        weight = net.weights[1][target, SOURCE]
        source, end = net.layers[1].select(SOURCE).paint(fill=neuron_colour(1)), net.layers[2].select(target)
        edge = links(source, end).paint(stroke=THEME.positive, width=1 + 3 * weight)
        label = Label(f"weight {format_number(weight, 1, signed=True)}", 48, THEME.positive, bold=True)
        return VGroup(edge, source, end, label.next_to(end, buff=0.3))

    def carry(self, spotlight: VGroup, weight: float) -> Drive:
        """A glow whose area is the weight runs down the edge, and is absorbed."""
        start, end = spotlight[1].get_center(), spotlight[2].get_center()
        halo = np.linspace(2.2, 0.8, 8)
        glow = Crowd.dots(np.zeros((8, 3)), 0, fill=translucent(THEME.highlight, 0.42 / halo**4))

        def show(time: float) -> None:
            size = 0.1 * np.sqrt(weight) * min(6 * time, 1, 6 * (1 - time))
            glow.points = Crowd.dots(
                [start + (end - start) * np.clip(1.4 * time - 0.2, 0, 1)], size * halo
            ).points

        return Drive(glow, show, rate_func=linear, remover=True)
