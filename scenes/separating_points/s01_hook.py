import numpy as np
from manim import LEFT, RIGHT, UP, FadeIn, FadeOut, VGroup, linear
from puzzle import ASIDE, LABELS, PANEL, POINTS, SECRET, STRIDE, along, disc, follow, stops

from cuecast import NarratedScene
from cuecast.ml import Boundary, separate
from cuecast.visuals import STAGE_CENTRE, THEME, Drive, Label, LabelledPoints, NumberedAxes


class Hook(NarratedScene):
    """A line finds its own way between two colours."""

    title = "A line that learns"

    def construct(self) -> None:
        start = Boundary(SECRET.angle - 2.1, 0.35)
        run = separate(POINTS, LABELS, start, STRIDE)
        board = disc().show(start)
        self.add(board)
        self.play(board.change(line=1), at="Watch")
        self.play(board.change(positive=1, negative=1), at="Nobody")
        self.play(follow(board, run), at="And yet", until="orange ones")
        chart = self.count_mistakes(board, stops(run))
        self.take_apart(board, chart)

    def count_mistakes(self, board: LabelledPoints, lines: list[Boundary]) -> VGroup:
        steps = np.arange(len(lines))
        mistakes = np.array([line.misplaced(POINTS, LABELS).sum() for line in lines])
        axes = NumberedAxes(
            (0, steps[-1]), (0, 200), 4.9, 3, x_title="experience", y_title="mistakes", x_ticks=(), size=36
        ).move_to((PANEL, -0.3, 0))
        curve = axes.plot_samples(steps, mistakes, THEME.cost, 7)

        def replay(moment: float) -> None:
            board.show(along(lines, moment))
            so_far = np.minimum(steps, moment)
            curve.set_points(axes.path(so_far, np.interp(so_far, steps, mistakes)))

        title = Label("Machine learning", 84, bold=True).move_to((PANEL, 2.85, 0))
        self.play(board.animate.move_to(ASIDE), run_time=0.8)
        self.play(board.change(lines[0], rings=1), FadeIn(axes, shift=LEFT * 0.4), at="A program")
        self.play(Drive(VGroup(board, curve), replay, 0, steps[-1], rate_func=linear), until="experience")
        self.play(FadeIn(title, shift=UP * 0.3), at="machine learning")
        return VGroup(title, axes, curve)

    def take_apart(self, board: LabelledPoints, chart: VGroup) -> None:
        self.play(*(FadeOut(part, shift=RIGHT * 0.4) for part in chart), at="so small", run_time=0.6)
        self.play(board.animate.move_to(STAGE_CENTRE))
        self.play(board.change(positive=0, negative=0, rings=0), at="apart")
        self.play(board.change(line=0), until="works")
