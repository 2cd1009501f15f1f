import numpy as np
from cast import SIDE
from manim import DL, DOWN, RIGHT, UP, UR, FadeIn, FadeOut, LaggedStart, Transform, VGroup, linear
from poses import Counted, Recognised, large_grid
from props import EARLY, LATE

from cuecast import NarratedScene
from cuecast.visuals import THEME, Crowd, Drive, Grow, Label, PixelGrid, translucent


class Pixels(NarratedScene):
    """An image is a grid of numbers."""

    opens_on = "image"

    def construct(self) -> None:
        start, grid = Recognised(), large_grid()
        self.add(start)
        grid.set_x(0)
        self.play(
            FadeOut(start.arrow, start.answer, start.sureness, rate_func=EARLY),
            start.sketch.animate.move_to(grid),
            run_time=0.7,
        )
        self.play(
            FadeIn(grid.picture),
            FadeIn(grid.frame),
            FadeOut(start.sketch, rate_func=LATE),
            at="image",
            run_time=0.6,
        )
        self.play(Grow(grid.lines, np.tile(np.arange(SIDE + 1), 2)), at="grid", run_time=0.45)
        close_up = self.zoom_in(grid)
        self.count_pixels(grid, close_up)

    def zoom_in(self, grid: PixelGrid) -> VGroup:
        window = grid.window(row=7, column=9, rows=6, columns=6)
        large = PixelGrid(window.image, 4.8).move_to((3.3, grid.get_y(), 0))
        for part in (window, large):
            part.frame.paint(stroke=THEME.highlight, width=3)
        mark = window.frame.copy()
        aside = large_grid().get_center() - grid.get_center()
        corners = window.picture.corners[[1, 3]]
        beams = Crowd.lines(corners, corners, stroke=translucent(THEME.highlight, 0.6))
        spread = Crowd.lines(corners + aside, large.picture.corners[[0, 2]], stroke=beams.stroke_rgbas)
        self.add(grid, mark)
        self.play(
            VGroup(grid, mark).animate.shift(aside),
            Transform(window, large),
            Transform(beams, spread),
            at="pixels",
            run_time=1.2,
        )
        numbers = large.numbers(38)
        self.play(
            LaggedStart(*(FadeIn(n, scale=0.5) for n in numbers), lag_ratio=0.06),
            at="brightness",
            run_time=0.9,
        )
        close_up = VGroup(mark, window, beams, numbers)
        for word, name, corner in (("zero", "0 = dark", DL), ("one", "1 = white", UR)):
            box = Crowd.squares([large.get_center()], large.cell_side, stroke=THEME.highlight, width=10)
            box.align_to(large, corner)
            label = Label(name, 40, THEME.highlight).next_to(box, corner * UP, 0.15, corner * RIGHT)
            self.play(FadeIn(box, scale=1.4), FadeIn(label), at=word, run_time=0.4)
            close_up.add(box, label)
        return close_up

    def count_pixels(self, grid: PixelGrid, close_up: VGroup) -> None:
        end = Counted(grid)
        self.play(FadeOut(close_up), FadeIn(end.sides), at="seven hundred", run_time=0.45)
        glow = grid.cells()

        def count(number: float) -> None:
            behind = number - np.arange(glow.count)
            glow.paint(fill=translucent(THEME.highlight, (behind > 0) * 0.6 * (1 - behind / (4 * SIDE))))
            end.count.set_value(min(number, glow.count))

        count(0)
        sweep = Drive(VGroup(glow, end.count), count, 0, glow.count + 4 * SIDE, rate_func=linear)
        self.play(sweep, FadeIn(end.unit, rate_func=EARLY), run_time=1.1)
        self.play(FadeIn(end.product, shift=0.2 * DOWN), run_time=0.4)
