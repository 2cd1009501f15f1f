from board import Board
from manim import (
    DOWN,
    LEFT,
    AnimationGroup,
    FadeIn,
    FadeOut,
    GrowArrow,
    LaggedStart,
    ReplacementTransform,
)
from poses import InputLayer, funnels, large_grid
from props import EARLY, arrow

from cuecast import NarratedScene
from cuecast.visuals import THEME, Morph


class Layers(NarratedScene):
    """Two hidden layers, then an output for each digit."""

    opens_on = "hidden layers"

    def construct(self) -> None:
        grid, board = large_grid(), Board(lit=1)
        start, net = InputLayer(grid), board.net
        self.add(grid, start)
        self.play(
            FadeOut(start.notes, rate_func=EARLY),
            ReplacementTransform(grid, board.image),
            ReplacementTransform(start.neurons, net.layers[0]),
            ReplacementTransform(start.dots, net.ellipses),
            ReplacementTransform(start.title, board.titles[0]),
            run_time=0.85,
        )
        second, first = self.sprout(board, 2), self.sprout(board, 1)
        self.play(LaggedStart(first, second, lag_ratio=0.6), until="image")

        bands = funnels(board)
        flows = [arrow(centre + 0.6 * LEFT, centre - 0.6 * LEFT, THEME.highlight) for centre in bands.centres]
        band = [bands.select(n).set_z_index(-1) for n in range(bands.count)]
        self.play(
            LaggedStart(
                FadeIn(band[0]), GrowArrow(flows[0]), FadeIn(band[1]), GrowArrow(flows[1]), lag_ratio=0.4
            ),
            at="only",
            until="before",
        )
        self.play(self.sprout(board, 3), FadeIn(band[2]), GrowArrow(flows[2]), at="output", run_time=0.9)
        outputs = net.layers[-1]
        marked = outputs.copy().paint(stroke=THEME.highlight, width=5)
        self.play(Morph(outputs, marked, spread=0.7), FadeOut(*flows), at="ten", run_time=1.2)
        names = LaggedStart(*(FadeIn(name, shift=-0.2 * LEFT) for name in net.names), lag_ratio=0.3)
        self.play(names, Morph(outputs, Board(lit=1).net.layers[-1], spread=0.7), at="zero", until="nine")

    def sprout(self, board: Board, layer: int) -> AnimationGroup:
        """A layer slides out of the one before."""
        neurons = board.net.layers[layer]
        target = neurons.copy()
        neurons.set_x(board.net.layers[layer - 1].get_x()).scale_opacity(0)
        return AnimationGroup(Morph(neurons, target), FadeIn(board.titles[layer], shift=0.2 * DOWN))
