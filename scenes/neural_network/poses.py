"""The pictures on which one scene ends and the next begins, up to the first forward pass."""

import numpy as np
from board import MIDDLE, TITLES, Board
from cast import SIDE, THREE, TRAINED, UNSEEN
from manim import DOWN, LEFT, RIGHT, UP, Brace, VGroup
from props import arrow, key_entry

from cuecast.visuals import (
    STAGE_CENTRE,
    THEME,
    Crowd,
    Formula,
    Label,
    PixelGrid,
    Raster,
    Readout,
    WeightedSum,
    enlarged,
    links,
    translucent,
)

STUDIED = 13
"""The neuron of the second hidden layer that is opened up."""


def ink(image: np.ndarray, height: float) -> Raster:
    return Raster(translucent(THEME.text, image), height, smooth=True)


def blurred(image: np.ndarray, radius: float) -> np.ndarray:
    """A Gaussian blur of a square image, down its columns and then along its rows."""
    places = np.arange(len(image))
    bell = np.exp(-0.5 * np.minimum(places / max(radius, 0.1), 12) ** 2)
    shares = bell[np.abs(places - places[:, None])]
    shares /= shares.sum(1, keepdims=True)
    return np.asarray(shares @ image @ shares.T)


class Recognised(VGroup):
    def __init__(self) -> None:
        outputs = TRAINED.activations(UNSEEN.inputs(THREE))[-1]
        soft = blurred(enlarged(UNSEEN.images(THREE), 10), 5)
        self.sketch = ink(((soft - 0.5) * 7 + 0.5).clip(0, 1), 5.4)
        self.sketch.move_to(STAGE_CENTRE + 3.1 * LEFT)
        self.arrow = arrow(STAGE_CENTRE + 0.9 * LEFT, STAGE_CENTRE + 1.1 * RIGHT, width=7)
        self.answer = Label(str(outputs.argmax()), 480, THEME.truth, bold=True)
        self.answer.move_to(STAGE_CENTRE + 3.4 * RIGHT)
        self.sureness = Readout(
            100 * outputs.max(), "confidence", "%", decimals=1, size=44, color=THEME.truth
        )
        self.sureness.next_to(self.answer, DOWN, 0.55)
        super().__init__(self.sketch, self.arrow, self.answer, self.sureness)


def large_grid() -> PixelGrid:
    return PixelGrid(UNSEEN.images(THREE), 5.4).move_to((-3.1, MIDDLE - 0.1, 0))


class Counted(VGroup):
    """The grid's two sides, and their product."""

    def __init__(self, grid: PixelGrid) -> None:
        self.sides = VGroup()
        for direction in (UP, LEFT):
            brace = Brace(grid, direction, 0.06, color=THEME.muted).stretch(0.7, int(direction[1]))
            self.sides.add(VGroup(brace, Label(str(SIDE), 36).next_to(brace, direction, 0.08)))
        self.product = Label(f"{SIDE} × {SIDE} =", 72).move_to((3.4, 1.7, 0))
        self.count = Readout(SIDE**2, decimals=0, size=210, color=THEME.highlight, align="centre", bold=True)
        self.count.shift(np.array([3.4, 0.1, 0]) - self.count.number.get_center())
        self.unit = Label("numbers", 56, THEME.muted).move_to((3.4, -1.3, 0))
        super().__init__(self.sides, self.product, self.count, self.unit)


class InputLayer(VGroup):
    """The input neurons beside the large grid, each tied to its pixel."""

    def __init__(self, grid: PixelGrid) -> None:
        board = Board(lit=1)
        self.neurons, self.dots, self.title = board.net.layers[0], board.net.ellipses, board.titles[0]
        VGroup(self.neurons, self.dots, self.title).shift(5.9 * RIGHT)
        pixels = grid.centres[board.net.shown[0]]
        self.marks = Crowd.squares(pixels, grid.cell_side, stroke=THEME.highlight, width=2)
        self.ties = Crowd.lines(
            pixels + grid.cell_side / 2 * RIGHT,
            self.neurons.centres + self.neurons.width / 2 * LEFT,
            stroke=translucent(THEME.highlight, 0.45),
            width=1.4,
        )
        self.values = VGroup(
            Label(f"{value:.1f}", 30, tabular=True).next_to(centre, RIGHT, 0.3)
            for value, centre in zip(board.net.activations[0], self.neurons.centres, strict=True)
        )
        brace = Brace(self.neurons, RIGHT, 0.95, color=THEME.muted)
        number = Label(str(SIDE**2), 48).move_to(brace.get_right() + RIGHT + 0.25 * UP)
        self.count = VGroup(brace, number)
        self.old_unit, self.unit = (
            Label(word, 48).set_origin(number.origin + 0.48 * DOWN) for word in ("pixels", "neurons")
        )
        self.caption = Label("activation", 36, THEME.highlight, align="left").set_origin(
            (3.3, TITLES - 0.1, 0)
        )
        self.notes = VGroup(self.ties, self.marks, self.values, self.count, self.unit, self.caption)
        super().__init__(self.notes, self.neurons, self.dots, self.title)


def funnels(board: Board) -> Crowd:
    """A faint band from each layer to the next, where the edges will be."""
    layers = board.net.layers
    fans = [links(layers[n], layers[n + 1]).outlines for n in range(len(layers) - 1)]
    corners = [[fan[0, 0], fan[0, -1], fan[-1, -1], fan[-1, 0]] for fan in fans]
    return Crowd.polygons(corners, fill=translucent(THEME.panel, 0.8))


class OneNeuron(VGroup):
    def __init__(self) -> None:
        self.image = PixelGrid(UNSEEN.images(THREE), 1.3).move_to((-5.95, 0, 0))
        weights, bias = TRAINED.weights[1][STUDIED], TRAINED.biases[1][STUDIED]
        self.sum = WeightedSum(self.inputs_for(THREE), weights, bias, reach=(-8, 10)).shift(0.6 * RIGHT)
        self.formula = Formula(
            "{{ a = : result }} {{ sigma \\( : open }} {{ w_1 x_1 + w_2 x_2 + dots.c + w_16 x_16 : terms }}"
            " {{ + b : bias }} {{ \\) : close }}",
            64,
        ).move_to((0, TITLES - 0.05, 0))
        for part in ("open", "close"):
            self.formula.select(part).set_color(THEME.highlight)
        point = self.sum.axes.point
        self.term_name = key_entry("weight × input", THEME.positive, THEME.negative)
        self.bias_name = key_entry("bias", THEME.text)
        self.term_name.next_to(point(2.6, 2.42), RIGHT, 0)
        self.bias_name.next_to(point(2.6, 2.16), RIGHT, 0)
        self.curve_name = Label("sigmoid σ", 36, THEME.highlight).move_to(point(3.6, 0.4))
        self.quiet = Label("quiet", 34).move_to(point(-6.4, 0.17))
        self.active = Label("active", 34).move_to(point(7.6, 0.83))
        self.total_name = Label("total", 32, THEME.muted).next_to(point(10, 0), UP, 0.14, RIGHT)
        self.result_name = Label("activation", 32, THEME.muted).next_to(point(-8, 1), UP, 0.22)
        self.symbols = self._symbols()
        self.notes = VGroup(self.formula, self.term_name, self.bias_name, self.curve_name, self.symbols)
        self.notes.add(self.quiet, self.active, self.total_name, self.result_name)
        super().__init__(self.image, self.sum, self.notes)

    def _symbols(self) -> VGroup:
        """The formula's letters, on the first and the last of the inputs and edges."""
        inputs, edges = self.sum.inputs, self.sum.edges
        symbols = VGroup()
        for n, side in ((0, UP), (inputs.count - 1, DOWN)):
            symbols.add(Formula(f"x_{n + 1}", 52).next_to(inputs.centres[n], LEFT, 0.28))
            symbols.add(Formula(f"w_{n + 1}", 52).next_to(edges.centres[n], side + RIGHT, 0.06))
        return symbols

    @property
    def fan_in(self) -> VGroup:
        """The parts that `Board.fan_in` has too."""
        return VGroup(self.sum.edges, self.sum.inputs, self.sum.neuron)

    @staticmethod
    def inputs_for(digit: int) -> np.ndarray:
        return TRAINED.activations(UNSEEN.inputs(digit))[1]
