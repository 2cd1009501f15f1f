import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, Create, FadeIn, FadeOut
from puzzle import ASIDE, LABELS, PANEL, POINTS, SECRET, disc, follow

from cuecast import NarratedScene
from cuecast.ml.separator import Boundary, separate
from cuecast.visuals import STAGE_CENTRE, THEME, Label, Morph, NumberedAxes


class Hook(NarratedScene):
    """A line finds its own way between two colours."""

    title = "A line that learns"

    def construct(self) -> None:
        start = Boundary(SECRET.angle - 2.1, 0.35)
        run = separate(POINTS, LABELS, start, stride=0.3)
        board = disc().show(start)
        self.add(board)
        self.play(board.change(line=1), at="Watch")
        self.play(board.change(positive=1, negative=1), at="Nobody")
        self.play(follow(board, run), at="And yet", until="orange ones")

        axes = NumberedAxes(
            (0, len(run)), (0, 130), 5, 2.6, x_title="experience", y_title="mistakes", x_ticks=(), y_ticks=()
        ).move_to((PANEL, -0.5, 0))
        mistakes = [line.misplaced(POINTS, LABELS).sum() for line in (start, *(step.best for step in run))]
        curve = axes.plot_samples(
            range(len(mistakes)), np.array(mistakes) * 120 / max(mistakes), THEME.cost, 6
        )
        title = Label("Machine learning", 84, bold=True).move_to((PANEL, 2.4, 0))
        self.play(board.animate.move_to(ASIDE), FadeIn(axes, shift=LEFT * 0.4), at="A program")
        self.play(Create(curve), until="experience")
        self.play(FadeIn(title, shift=UP * 0.3), at="machine learning")

        self.play(
            *(FadeOut(part, shift=RIGHT * 0.4) for part in (title, axes, curve)), at="so small", run_time=0.6
        )
        self.play(board.animate.move_to(STAGE_CENTRE))
        self.play(board.change(line=0, positive=0, negative=0), at="apart")
        gone = board.dots.copy().place(board.dots.centres + DOWN * 0.3, 0).scale_opacity(0)
        self.play(Morph(board.dots, gone, order=POINTS[:, 1]), until="works")
