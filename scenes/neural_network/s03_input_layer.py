import numpy as np
from cast import SHOWN_PIXELS, SIDE
from manim import LEFT, RIGHT, FadeIn, FadeOut, LaggedStart, linear, smooth, squish_rate_func
from poses import Counted, InputLayer, large_grid
from props import EARLY, LATE

from cuecast import NarratedScene
from cuecast.visuals import THEME, Crowd, Drive, Grow, Morph, mix, neuron_colour, staggered


class InputColumn(NarratedScene):
    """The rows join into one column, and each pixel becomes a neuron."""

    opens_on = "column"
    title = "The input layer"

    def construct(self) -> None:
        grid = large_grid()
        counted, end = Counted(grid), InputLayer(grid)
        self.add(grid, counted)

        cells = grid.cells()
        self.play(
            FadeOut(counted, rate_func=squish_rate_func(smooth, 0, 0.15)),
            self.peel(cells, end.neurons),
            until="input",
        )
        self.play(FadeIn(end.title), FadeIn(end.count, end.old_unit, shift=0.3 * LEFT), run_time=0.7)
        self.make_neurons(cells, end)
        values = LaggedStart(*(FadeIn(value, shift=0.15 * RIGHT) for value in end.values), lag_ratio=0.05)
        self.play(values, FadeIn(end.caption), at="activation", run_time=0.6)

    def make_neurons(self, cells: Crowd, end: InputLayer) -> None:
        """A few cells round off and take their pixels' light. The rest vanish into the dots."""
        lit = end.neurons.copy()
        end.neurons.paint(fill=neuron_colour(0))
        shown = cells.select(SHOWN_PIXELS)
        # The cells have made a quarter turn, and would twist back as they round off.
        shown.points = np.roll(shown.outlines, -4, axis=1).reshape(-1, 3)
        hidden = cells.copy().place(end.dots.get_center(), 0.2).scale_opacity(0)
        self.play(
            Morph(cells, hidden, spread=0),
            FadeIn(end.dots),
            FadeOut(end.old_unit, rate_func=EARLY),
            FadeIn(end.unit, rate_func=LATE),
            Morph(shown, end.neurons),
            at="pixel",
            until="neuron",
        )
        self.remove(cells)
        self.play(FadeIn(end.marks), Grow(end.ties), Morph(shown, lit), at="lit", run_time=0.9)

    def peel(self, cells: Crowd, column: Crowd) -> Drive:
        """Each row flies across, turning upright, and shrinks into its stretch of the column."""
        cells.paint(fill=mix(cells.fill_rgbas, THEME.muted, 0.18))
        rows = cells.points.reshape(SIDE, -1, 3) @ (1, 1j, 0)
        starts = rows.mean(1, keepdims=True)
        shapes = rows - starts
        pitch = column.height / SIDE
        ends = column.get_x() + 1j * (column.get_top()[1] - pitch * (np.arange(SIDE)[:, None] + 0.5))
        squeeze = pitch / cells.width

        def show(time: float) -> None:
            t = staggered(time, np.arange(SIDE, dtype=float), 0.62)[:, None]
            shrunk = shapes.real * squeeze**t + 1j * shapes.imag * (1 + 0.8 * t)
            places = starts + (ends - starts) * t + shrunk * np.exp(-0.5j * np.pi * t**3)
            cells.points = np.stack([places.real, places.imag, np.zeros(places.shape)], -1).reshape(-1, 3)
            cells.fill_rgbas[:, 3] = np.repeat((30 * t).clip(0, 1), SIDE)

        show(0)
        return Drive(cells, show, rate_func=linear)
