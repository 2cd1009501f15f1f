from board import Board
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    AnimationGroup,
    FadeIn,
    FadeOut,
    GrowArrow,
    LaggedStart,
    ReplacementTransform,
    VGroup,
)
from poses import InputLayer, funnels, large_grid
from props import EARLY, arrow

from cuecast import NarratedScene
from cuecast.visuals import THEME, Morph


class Layers(NarratedScene):
    """Two hidden layers, then an output for each digit."""

    opens_on = "hidden layers"

    def construct(self) -> None:
        board = Board(lit=1)
        self.make_room(board)
        second, first = self.sprout(board, 2), self.sprout(board, 1)
        self.play(LaggedStart(first, second, lag_ratio=0.5), run_time=1.9)
        flows = self.pass_along(board)
        self.name_outputs(board, flows)

    def make_room(self, board: Board) -> None:
        grid = large_grid()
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

    def pass_along(self, board: Board) -> VGroup:
        """The image reaches only the input, and each layer only the next. Returns the arrows."""
        edge = board.image.get_right()
        entry = arrow(edge, edge + 0.65 * RIGHT, THEME.highlight, 8)
        outline = board.image.frame.copy().paint(stroke=THEME.highlight, width=4)
        self.play(FadeIn(outline), GrowArrow(entry), at="image", run_time=0.6)

        bands = funnels(board)
        flows = [
            arrow(centre + 0.6 * LEFT, centre + 0.6 * RIGHT, THEME.highlight) for centre in bands.centres
        ]
        *hidden, last = (
            (FadeIn(bands.select(n).set_z_index(-1)), GrowArrow(flow)) for n, flow in enumerate(flows)
        )
        steps = LaggedStart(*(animation for pair in hidden for animation in pair), lag_ratio=0.4)
        self.play(steps, FadeOut(outline), at="only", until="before")
        self.play(self.sprout(board, 3), *last, at="output", run_time=0.9)
        return VGroup(entry, *flows)

    def name_outputs(self, board: Board, flows: VGroup) -> None:
        outputs = board.net.layers[-1]
        plain, marked = outputs.copy(), outputs.copy().paint(stroke=THEME.highlight, width=5)
        self.play(Morph(outputs, marked, spread=0.7), FadeOut(*flows), at="ten", run_time=1.2)
        names = LaggedStart(*(FadeIn(name, shift=0.2 * RIGHT) for name in board.net.names), lag_ratio=0.3)
        self.play(names, Morph(outputs, plain, spread=0.7), at="zero", until="nine")

    def sprout(self, board: Board, layer: int) -> AnimationGroup:
        """A layer slides out of the one before."""
        neurons = board.net.layers[layer]
        target = neurons.copy()
        neurons.set_x(board.net.layers[layer - 1].get_x()).scale_opacity(0)
        return AnimationGroup(Morph(neurons, target), FadeIn(board.titles[layer], shift=0.2 * DOWN))
