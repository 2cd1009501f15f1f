import numpy as np
from manim import (
    DL,
    DOWN,
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    UR,
    Circle,
    Create,
    DashedLine,
    FadeIn,
    FadeOut,
    Indicate,
    LaggedStart,
    Line,
    Succession,
    VGroup,
    there_and_back,
)
from progress import KEEP, MEASURE, TRY
from puzzle import (
    ASIDE,
    LABELS,
    LEARNED,
    PANEL,
    POINTS,
    SECRET,
    STRIDE,
    disc,
    fan_out,
    follow,
    secret_line,
    solved,
)

from cuecast import NarratedScene
from cuecast.ml import Boundary, separate
from cuecast.visuals import (
    STAGE_CENTRE,
    THEME,
    Crowd,
    FlowDiagram,
    Formula,
    Grow,
    Label,
    LabelledPoints,
    Morph,
    translucent,
)

_ROW, _SMALL = 1.35, 4.1
_SPOT, _REACH = np.array([0.6, -0.585]), 0.11
"""The middle and the radius of the close-up, near an end of the lines, where they are furthest apart."""


class Secret(NarratedScene):
    """The learned line beside the secret one, and the same program on new puzzles."""

    opens_on = "did it find"
    title = "Did it find the secret?"

    def construct(self) -> None:
        board = solved().move_to(ASIDE)
        self.add(board)
        secret, names = self.bring_back_secret(board)
        self.magnify_gap(board, secret, names)
        self.reject_formula()
        boards = self.deal_puzzles(board)
        flow = self.solve(boards)
        self.sign_off(board, boards, flow)

    def bring_back_secret(self, board: LabelledPoints) -> tuple[Crowd, VGroup]:
        secret = secret_line(board)
        samples = (
            Line(ORIGIN, 0.8 * RIGHT, color=THEME.text),
            DashedLine(ORIGIN, 0.8 * RIGHT, dash_length=0.15, color=THEME.truth),
        )
        words = Label("learned line", 48), Label("secret line", 48, THEME.truth)
        names = VGroup(
            *(
                VGroup(sample.set_stroke(width=6), word).arrange()
                for sample, word in zip(samples, words, strict=True)
            )
        )
        names.arrange(DOWN, buff=0.4, aligned_edge=LEFT).move_to((PANEL, STAGE_CENTRE[1], 0))
        learned_name, secret_name = names
        self.play(FadeIn(learned_name), Indicate(board.line, 1, THEME.highlight), at="find")
        self.play(Grow(secret, spread=0.9), FadeIn(secret_name), at="bring that", run_time=1.5)
        return secret, names

    def magnify_gap(self, board: LabelledPoints, secret: Crowd, names: VGroup) -> None:
        lens = LabelledPoints(POINTS, LABELS, 4.9, _SPOT + LabelledPoints.circle(_REACH), 0.13)
        lens.move_to((PANEL, STAGE_CENTRE[1], 0)).show(LEARNED, line=1, positive=1, negative=1)
        close_up = VGroup(lens, secret_line(lens))
        glass = Circle(_REACH * board.height / 2, THEME.text, stroke_width=4).move_to(board.point(_SPOT))
        self.play(
            Create(glass),
            *(name.animate.next_to(lens, side, 0.2) for name, side in zip(names, (UP, DOWN), strict=True)),
            at="the same",
        )
        self.play(
            FadeIn(close_up, target_position=glass, scale=glass.height / lens.height),
            at="Up close",
            run_time=1.4,
        )
        gap = lens.side(
            [SECRET, Boundary(LEARNED.angle + np.pi, -LEARNED.offset)], translucent(THEME.highlight, 0.6)
        )
        self.play(FadeIn(gap), at="gap", run_time=0.6)
        swollen = lens.dots.copy().place(lens.dots.centres, 1.5)
        self.play(Morph(lens.dots, swollen, spread=0, rate_func=there_and_back), at="no point", run_time=1.6)
        self.play(FadeOut(gap), at="the learner", run_time=0.6)
        errors = VGroup(
            *(
                Label(f"error {line.error(POINTS, LABELS):.0f}", 48, THEME.cost, bold=True)
                .next_to(name, RIGHT)
                .shift(LEFT)
                for name, line in zip(names, (LEARNED, SECRET), strict=True)
            )
        )
        self.play(names.animate.shift(LEFT), FadeIn(errors, shift=LEFT), run_time=0.7)
        self.play(FadeOut(secret, names, errors, close_up, glass), at="Notice", run_time=0.6)

    def reject_formula(self) -> None:
        formula = Formula(_equation(SECRET), 84).move_to((PANEL, STAGE_CENTRE[1], 0))
        strike = Line(formula.get_corner(DL), formula.get_corner(UR), color=THEME.highlight, stroke_width=5)
        self.play(FadeIn(formula, shift=0.3 * RIGHT), run_time=0.7)
        self.play(Create(strike), at="formula", run_time=0.8)
        self.play(FadeOut(formula, strike), at="So we", run_time=0.5)

    def deal_puzzles(self, board: LabelledPoints) -> list[LabelledPoints]:
        boards = [
            disc(seed, _SMALL, 0.042).move_to((x, _ROW, 0)).show(Boundary.random(guess))
            for seed, guess, x in ((25, 101, -4.5), (57, 108, 4.5))
        ]
        self.play(board.animate.scale(_SMALL / board.height).move_to(_ROW * UP))
        self.play(*(FadeIn(other, scale=0.8) for other in boards), at="program")
        self.play(*(other.change(line=1, positive=1, negative=1) for other in boards))
        return boards

    def solve(self, boards: list[LabelledPoints]) -> FlowDiagram:
        runs = [(board, separate(board.data, board.labels, board.boundary, STRIDE)) for board in boards]
        names = trying, measuring, keeping = [name.replace("\n", " ") for name in (TRY, MEASURE, KEEP)]
        flow = FlowDiagram({name: (4.5 * place, -1.7) for place, name in enumerate(names, -1)}, size=44)
        fans = [fan_out(board, run[0]) for board, run in runs]
        self.play(*fans, flow.appear(trying), at="try every")
        self.play(
            *(board.change(sticks=1, focus=1) for board in boards), flow.appear(measuring), at="measure"
        )
        self.play(
            *(board.change(run[0].best) for board, run in runs),
            *(FadeOut(fan.mobject) for fan in fans),
            flow.appear(keeping),
            at="keep",
        )
        rounds = Succession(*(flow.light(name, 0.25) for name in [*names * 4, None]))
        self.play(*(follow(board, run[1:]) for board, run in runs), rounds, until="It teaches")
        return flow

    def sign_off(self, board: LabelledPoints, boards: list[LabelledPoints], flow: FlowDiagram) -> None:
        title = Label("Learning by trial and error", 84, bold=True).move_to(1.7 * DOWN)
        self.play(*(other.change(focus=0) for other in boards), FadeOut(flow), run_time=0.6)
        self.play(FadeIn(title, shift=0.3 * UP), at="by trial")
        flashes = (Indicate(each.line, 1, THEME.highlight) for each in (boards[0], board, boards[1]))
        self.play(LaggedStart(*flashes, lag_ratio=0.4), at="miniature", until="learns")


def _equation(line: Boundary) -> str:
    across, up = line.normal
    return f"y = {-across / up:.2f} x {line.offset / up:+.2f}"
