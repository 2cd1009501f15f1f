import numpy as np
from board import MARGIN, TITLES, Board
from cast import SHOWN_PIXELS, TRAINED
from manim import (
    RIGHT,
    UP,
    Animation,
    FadeIn,
    FadeOut,
    ReplacementTransform,
    Transform,
    VGroup,
    smooth,
    squish_rate_func,
)
from poses import STUDIED, OneNeuron
from props import EARLY

from cuecast import NarratedScene
from cuecast.ml import sigmoid
from cuecast.visuals import THEME, Crowd, Label, Morph

RESTING = 0.22
"""The opacity of an edge that carries nothing."""


class ForwardPass(NarratedScene):
    """The digit's signal crosses the network, and one output wins."""

    opens_on = "feed"
    title = "The forward pass"

    def construct(self) -> None:
        board = Board(lit=0)
        net, activations = board.net, board.activations
        self.zoom_out(board)

        pixels = board.image.cells().select(SHOWN_PIXELS)
        self.bright = [edges.copy() for edges in net.edges]
        resting = (Morph(edges, edges.copy().scale_opacity(RESTING), spread=0) for edges in net.edges)
        self.play(Morph(pixels, Board().net.layers[0], remover=True), *resting, run_time=0.8)
        net.set_activations(activations[:1])

        count = Label(f"{sum(matrix.size for matrix in TRAINED.weights):,}\nweights", 48, THEME.highlight)
        count.move_to((MARGIN, -1.85, 0))
        self.play(*self.cross(board, 1), at="signal", run_time=1.9)
        self.play(
            *self.cross(board, 2),
            FadeIn(count, shift=0.2 * UP, rate_func=EARLY),
            at="thousands",
            run_time=1.4,
        )
        curves = self.sigmoids(board)
        self.play(FadeIn(curves, lag_ratio=0.3, shift=0.2 * UP), at="squashed", run_time=0.8)
        self.play(*self.cross(board, 3), at="step", until="output")
        winner = board.winner()
        self.play(FadeIn(winner, scale=3), FadeOut(count, curves), at="lights up", run_time=0.7)
        word, digit = board.answer()
        self.play(
            ReplacementTransform(net.names[board.guess].copy(), digit), FadeIn(word), at="guess", run_time=0.8
        )

        self.play(
            *(Morph(*pair, spread=0) for pair in zip(net.edges, self.bright, strict=True)),
            at="digit",
            run_time=0.8,
        )

    def cross(self, board: Board, layer: int) -> tuple[Animation, Animation]:
        """The signal enters a layer, and the edges from active neurons stay bright behind it."""
        net, activations = board.net, board.activations
        sources = np.tile(activations[layer - 1][net.shown[layer - 1]], net.layers[layer].count)
        carrying = self.bright[layer - 1].copy().scale_opacity(RESTING + (1 - RESTING) * sources)
        return Morph(net.edges[layer - 1], carrying, spread=0.3), net.signal(layer, activations)

    def zoom_out(self, board: Board) -> None:
        start = OneNeuron()
        self.add(start)
        kept = start.fan_in
        self.play(
            FadeOut(start.notes, *(part for part in start.sum if part not in kept), rate_func=EARLY),
            ReplacementTransform(start.image, board.image),
            Transform(kept, board.fan_in(2, STUDIED), remover=True),
            FadeIn(board.net, board.titles, rate_func=squish_rate_func(smooth, 0.35, 1)),
            run_time=0.9,
        )

    def sigmoids(self, board: Board) -> VGroup:
        """A small S beside the title of each layer that squashes."""
        xs = np.linspace(-6, 6, 25)
        shape = np.column_stack([xs / 20, 0.36 * sigmoid(xs)])
        return VGroup(
            Crowd.polylines([shape], stroke=THEME.highlight, width=4)
            .next_to(title, RIGHT, 0.12)
            .set_y(TITLES)
            for title in board.titles[1:]
        )
