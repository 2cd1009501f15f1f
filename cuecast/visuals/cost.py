"""The cost of one guess, and the cost of a model as it learns."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.axes import NumberedAxes
from cuecast.visuals.motion import Drive
from cuecast.visuals.network import neuron_colour, neurons
from cuecast.visuals.pixels import written_on
from cuecast.visuals.readout import Guide, Readout, format_number
from cuecast.visuals.text import Label
from cuecast.visuals.theme import THEME, mix, translucent
from cuecast.visuals.visual import Visual

_GUESS, _TRUTH, _SQUARES = 1.15, 0.2, -1.4
"""The heights of the rows, in columns' widths. The squares stand on theirs."""


class CostTable(Visual):
    """Outputs from 0 to 1 above the truth, with a true square on each difference, and the squares' sum.

    The parts are the rows `names`, `guess`, `truth` and `squares`, their `titles`, and `total`.
    """

    def __init__(
        self, guess: ArrayLike, truth: ArrayLike, names: Sequence[str] = (), column: float = 1
    ) -> None:
        super().__init__()
        self._columns = np.arange(np.size(guess)) - (np.size(guess) - 1) / 2
        if len(names) not in (0, len(self._columns)):
            raise ValueError(f"names must have one name for each of {len(self._columns)} outputs")
        self._guide = Guide([(0, 0, 0), (column, 0, 0)])
        self.guess, self.truth = (neurons(self._row(y), 0.38 * column) for y in (_GUESS, _TRUTH))
        self.squares = Crowd.squares(
            self._row(_SQUARES), fill=translucent(THEME.cost, 0.55), stroke=THEME.cost
        )
        self.names = VGroup(
            Label(name, 36).move_to(place)
            for name, place in zip(names, self._row(_GUESS + 0.7), strict=False)
        )
        rows = (
            ("guess", THEME.text, _GUESS),
            ("truth", THEME.truth, _TRUTH),
            ("difference²", THEME.cost, -1.15),
        )
        self.titles = VGroup(
            Label(title, 38, colour).next_to(self._row(y)[0], LEFT, 0.75 * column)
            for title, colour, y in rows
        )
        self.total = Readout(0, "sum", size=44, color=THEME.cost, name_color=THEME.muted)
        self.total.next_to(self._row(_SQUARES).mean(0), DOWN, 0.4)
        self.add(self._guide, self.names, self.guess, self.truth, self.squares, self.titles, self.total)
        self.set_values(guess, truth)

    def set_values(self, guess: ArrayLike, truth: ArrayLike) -> Self:
        if not np.shape(guess) == np.shape(truth) == self._columns.shape:
            raise ValueError(
                f"guess and truth must be equally long lists, not {np.shape(guess)}, {np.shape(truth)}"
            )
        self._values = np.array([guess, truth], dtype=float)
        self.differences = np.abs(self._values[0] - self._values[1])
        self.guess.paint(fill=neuron_colour(guess))
        self.truth.paint(fill=mix(THEME.panel, THEME.truth, truth))
        self._shape_squares(1, 1)
        self.total.set_value(float((self.differences**2).sum()))
        return self

    def numbers(self, size: float = 30) -> VGroup:
        """The guess's values and the truth's, as two groups written on their rows. They are not added."""
        return VGroup(
            written_on(self.guess.centres, self._values[0], size, 2),
            written_on(self.truth.centres, self._values[1], size, 0),
        )

    def grow_squares(self, **kwargs: Any) -> Drive:
        """Raise each difference as a stick, then widen the stick into a square."""
        self._shape_squares(0, 0)
        return Drive(self.squares, lambda t: self._shape_squares(min(2 * t, 1), max(2 * t - 1, 0)), **kwargs)

    def _row(self, y: float) -> Floats:
        origin, end = self._guide.points[[0, -1]]
        return np.asarray(origin + (np.outer(self._columns, RIGHT) + y * UP) * np.linalg.norm(end - origin))

    def _shape_squares(self, height: float, width: float) -> None:
        unit = (self._row(1) - self._row(0))[0, 1] * 0.95
        outline = np.array([(0.5, 1, 0), (-0.5, 1, 0), (-0.5, 0, 0), (0.5, 0, 0)]) * (width, height, 0) * unit
        corners = self._row(_SQUARES)[:, None] + self.differences[:, None, None] * outline
        self.squares.points = Crowd.polygons(corners).points


class TrainingCurve(Visual):
    """The cost after each of `steps`, drawn up to a moving head.

    The parts are `axes`, `line`, `head` and `readout`. With `log_steps`, each tenfold stretch of
    training gets the same width.
    """

    def __init__(
        self, steps: ArrayLike, costs: ArrayLike, width: float = 6, height: float = 3, log_steps: bool = False
    ) -> None:
        super().__init__()
        self.steps, self.costs = np.asarray(steps, dtype=float), np.asarray(costs, dtype=float)
        if (
            self.steps.shape != self.costs.shape
            or self.steps.ndim != 1
            or not (np.diff(self.steps) > 0).all()
        ):
            raise ValueError("steps must be a rising list, with one of costs for each")
        self._log_steps = log_steps
        self._xs = self._scaled(self.steps)
        decades = np.array([0, *10 ** np.arange(1, 16)])
        marks = decades[(self.steps[0] <= decades) & (decades <= self.steps[-1])] if log_steps else None
        self.axes = NumberedAxes(
            (self._xs[0], self._xs[-1]),
            (min(self.costs.min(), 0), 1.05 * self.costs.max()),
            width,
            height,
            x_title="training steps",
            x_ticks=None if marks is None else self._scaled(marks),
        )
        if marks is not None:
            self.axes.x_numbers.submobjects = [
                Label(format_number(mark), 30, THEME.muted).set_origin(old.origin)
                for mark, old in zip(marks, self.axes.x_numbers, strict=True)
            ]
        self.line = self.axes.plot_samples(self._xs, self.costs, THEME.cost, 5)
        self.head = Crowd.dots([(0, 0)], 0.085, fill=THEME.highlight)
        least = np.abs(self.costs[self.costs != 0]).min(initial=1)
        decimals = int(np.clip(-np.floor(np.log10(least)), 2, 6))
        self.readout = Readout(self.costs.max(), "cost", decimals=decimals, size=52, color=THEME.cost)
        self.readout.next_to(self.axes.point(self._xs[-1], self.costs.max()), DOWN + LEFT, 0)
        self.add(self.axes, self.line, self.head, self.readout)
        self.set_step(self.steps[-1])

    def set_step(self, step: float) -> Self:
        """Draw the curve as far as `step`, and read out the cost there."""
        xs = np.minimum(self._xs, np.maximum(self._scaled(step), self._xs[0]))
        costs = np.interp(xs, self._xs, self.costs)
        self.line.set_points(self.axes.path(xs, costs))
        self.head.place(self.axes.point(xs[-1], costs[-1]))
        self.readout.set_value(float(costs[-1]))
        return self

    def _scaled(self, steps: ArrayLike) -> Floats:
        return np.asarray(np.log10(np.add(1, steps)) if self._log_steps else steps, dtype=float)

    def trace(self, **kwargs: Any) -> Drive:
        """Draw the curve from its first step to its last."""
        self.set_step(self.steps[0])
        return Drive(
            self,
            lambda x: self.set_step(float(np.interp(x, self._xs, self.steps))),
            *self._xs[[0, -1]],
            **kwargs,
        )
