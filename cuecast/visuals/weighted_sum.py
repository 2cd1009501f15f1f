"""`WeightedSum`: one neuron at work, from its inputs to its activation."""

from typing import Any, Self

import numpy as np
from manim import DOWN, RIGHT, UP
from numpy.typing import ArrayLike

from cuecast.drawing.crowd import Crowd
from cuecast.ml.network import sigmoid
from cuecast.visuals.axes import NumberedAxes
from cuecast.visuals.motion import Drive, Morph, gliding
from cuecast.visuals.network import links, neuron_colour, neurons
from cuecast.visuals.readout import Readout
from cuecast.visuals.theme import THEME, sign_colour, translucent
from cuecast.visuals.visual import Visual


class WeightedSum(Visual):
    """Inputs and a neuron on the left. On the right, each input × weight is a bar, laid end to end with the
    others and the bias, above the sigmoid that squashes their total.

    The parts are `inputs`, `edges`, `neuron`, `activation`, `zero`, `terms`, `bias`, `axes`, `curve`,
    `guides` and `marker`. The plot spans `reach`, by default all that these inputs need.
    """

    def __init__(
        self,
        inputs: ArrayLike,
        weights: ArrayLike,
        bias: float = 0,
        reach: tuple[float, float] | None = None,
    ) -> None:
        super().__init__()
        self.weights, self.offset = np.asarray(weights, dtype=float), bias
        if self.weights.ndim != 1 or not len(self.weights):
            raise ValueError(f"weights must be a list of numbers, not of the shape {self.weights.shape}")
        count = len(self.weights)
        pitch = min(5.2 / count, 0.9)
        self.inputs = neurons([(-5.3, y) for y in ((count - 1) / 2 - np.arange(count)) * pitch], 0.39 * pitch)
        self.neuron = neurons([(-2.2, 0)], 0.5)
        size = np.abs(self.weights) / (np.abs(self.weights).max() or 1)
        self.edges = links(self.inputs, self.neuron)
        self.edges.paint(stroke=translucent(sign_colour(self.weights), 0.45 + size), width=1 + 5 * size)
        self.activation = Readout(0, size=44, align="centre").next_to(self.neuron, DOWN, 0.3)
        self.activation.shift((self.neuron.get_x() - self.activation.number.get_x()) * RIGHT)
        furthest = max(float(np.abs(self._running(inputs)).max()) + 1, 5)
        self.axes = NumberedAxes(reach or (-furthest, furthest), (0, 1), 5.8, 1.9, y_ticks=(0, 1))
        self.axes.shift(2.7 * RIGHT + 1.25 * DOWN)
        self.curve = self.axes.plot(sigmoid, width=5)
        self.zero = Crowd.lines([self.axes.point(0, 0)], [self.axes.point(0, 2.5)], stroke=THEME.faint)
        self.terms, self.bias, self.guides, self.marker = self._working(inputs)
        self.add(self.edges, self.inputs, self.neuron, self.activation, self.zero, self.terms, self.bias)
        self.add(self.axes, self.curve, self.guides, self.marker)
        self.set_inputs(inputs)

    def set_inputs(self, inputs: ArrayLike) -> Self:
        """Show the whole sum for other inputs."""
        self.values = np.asarray(inputs, dtype=float)
        self.total = float(self._running(inputs)[-1])
        for part, fresh in zip(
            (self.terms, self.bias, self.guides, self.marker), self._working(inputs), strict=True
        ):
            part.points = fresh.points
            part.fill_rgbas[:, :3] = fresh.fill_rgbas[:, :3]
        self.inputs.paint(fill=neuron_colour(self.values))
        self.neuron.paint(fill=neuron_colour(sigmoid(self.total)))
        self.activation.set_value(float(sigmoid(self.total)))
        return self

    def change_inputs(self, inputs: ArrayLike, **kwargs: Any) -> Drive:
        return Drive(self, gliding(lambda: self.values, np.asarray(inputs), self.set_inputs), **kwargs)

    def gather_terms(self, **kwargs: Any) -> Morph:
        """Lift a copy of each edge, and lay it down as its term of the sum."""
        target = self.terms.copy()
        starts, ends = self.edges.outlines[:, 0], self.edges.outlines[:, -1]
        half = (0.004 + 0.005 * self.edges.widths)[:, None] * UP
        self.terms.points = Crowd.polygons(
            np.stack([starts + half, ends + half, ends - half, starts - half], 1)
        ).points
        self.terms.scale_opacity(0.3)
        return Morph(self.terms, target, **{"spread": 0.6, **kwargs})

    def _running(self, inputs: ArrayLike) -> np.ndarray:
        """Zero, the sum after each term, and last the total with the bias."""
        if np.shape(inputs) != self.weights.shape:
            raise ValueError(
                f"There must be {len(self.weights)} inputs, one for each weight, not {np.shape(inputs)}"
            )
        return np.cumsum([0, *(self.weights * np.asarray(inputs)), self.offset])

    def _working(self, inputs: ArrayLike) -> tuple[Crowd, Crowd, Crowd, Crowd]:
        sums, point = self._running(inputs), self.axes.point
        rows = np.linspace(2.5, 1.2, len(sums))
        # A term of zero still leaves a tick, so that the chain of bars is unbroken.
        least = 0.012 * np.where(np.diff(sums) < 0, -1, 1)[:, None] * RIGHT
        top, bottom = rows[:-1], rows[:-1] + 0.86 * np.diff(rows)
        corners = [
            point(sums[:-1], top) - least,
            point(sums[1:], top) + least,
            point(sums[1:], bottom) + least,
            point(sums[:-1], bottom) - least,
        ]
        bars = Crowd.polygons(np.stack(corners, 1), fill=sign_colour(np.diff(sums)))
        total, squashed = sums[-1], sigmoid(sums[-1])
        meeting = point(total, squashed)
        starts, ends = [point(total, rows[-1]), meeting], [meeting, point(self.axes.x_range[0], squashed)]
        return (
            bars.select(slice(-1)),
            bars.select(-1).paint(fill=THEME.text),
            Crowd.lines(starts, ends, stroke=translucent(THEME.highlight, 0.8), width=2.5),
            Crowd.dots([meeting], 0.055 * np.linalg.norm(self.axes.units[1]), fill=THEME.highlight),
        )
