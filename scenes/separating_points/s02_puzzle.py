import numpy as np
from manim import (
    RIGHT,
    UP,
    FadeIn,
    FadeOut,
    Indicate,
    LaggedStart,
    ShowPassingFlash,
    VGroup,
)
from puzzle import ASIDE, LABELS, PANEL, POINTS, SECRET, disc, secret_line

from cuecast import NarratedScene
from cuecast.visuals import THEME, Crowd, Grow, Label, Morph, Readout, format_number
from cuecast.visuals.labelled_points import LabelledPoints

_ROWS = 7


class Puzzle(NarratedScene):
    """A secret line colours the points, and vanishes."""

    opens_on = "we need a puzzle"
    title = "The puzzle"

    def construct(self) -> None:
        board = disc()
        coloured = board.dots.copy()
        self.scatter(board)

        secret = secret_line(board)
        name = Label("secret line", 44, THEME.truth).next_to(secret.get_corner(RIGHT - UP), RIGHT, 0.4)
        self.play(Grow(secret, spread=0.9), FadeIn(name), at="secret line", run_time=1.3)
        reach = np.abs(SECRET.distances(POINTS))
        half = board.dots.copy().paint(THEME.positive, where=LABELS)
        self.play(Morph(board.dots, half, order=reach, spread=0.8), at="Paint", until="blue")
        self.play(Morph(board.dots, coloured, order=reach, spread=0.8), at="the other", until="orange")
        self.play(Morph(secret, secret.copy().scale_opacity(0), spread=0.9), FadeOut(name), at="rub")
        self.remove(secret)

        self.play(board.animate.move_to(ASIDE), at="All that")
        self.list_points(board)

    def scatter(self, board: LabelledPoints) -> None:
        plain = board.dots.copy().paint(THEME.muted)
        board.dots.paint(THEME.muted).place(board.dots.centres, 0)
        self.add(board)
        self.play(ShowPassingFlash(board.rim.copy().set_stroke(THEME.text, 5), 0.5), at="need", run_time=1.3)
        self.play(Indicate(board.rim, 1.02, THEME.highlight), at="circle", run_time=0.7)
        count = Readout(
            0, unit="points", decimals=0, size=52, name_color=THEME.muted, widest=100, align="right"
        )
        count.next_to(board, RIGHT, 0.6)
        self.play(FadeIn(count), run_time=0.3)
        self.play(Morph(board.dots, plain, spread=0.9), count.count_to(len(POINTS)), until="inside it")
        self.play(FadeOut(count), at="would do")

    def list_points(self, board: LabelledPoints) -> None:
        columns = PANEL + np.array([-1.2, 0.55, 1.9])
        heads = VGroup(
            *(
                Label(word, 40, THEME.muted).set_origin((x + nudge, 2.9, 0))
                for word, x, nudge in zip(("x", "y", "color"), columns, (-0.4, -0.4, 0), strict=True)
            )
        )
        heights = 2.15 - 0.62 * np.arange(_ROWS)
        places = VGroup(
            *(
                VGroup(
                    *(
                        Label(format_number(value, 2), 40, align="right", tabular=True).set_origin((x, y, 0))
                        for value, x in zip(point, columns, strict=False)
                    )
                )
                for point, y in zip(POINTS, heights, strict=False)
            )
        )
        more = Label(f"and {len(POINTS) - _ROWS} more", 36, THEME.muted).move_to((PANEL, -2.2, 0))
        picked = board.dots.select(slice(_ROWS))
        listed = picked.copy().place([(columns[2], y + 0.11) for y in heights], 2.2)
        rings = Crowd.dots(picked.centres, 0.15, stroke=THEME.highlight, width=3)
        self.play(FadeIn(heads), FadeIn(rings), at="a list", run_time=0.6)
        flights = (
            FadeIn(row, target_position=spot, scale=0.1)
            for row, spot in zip(places, picked.centres, strict=True)
        )
        self.play(LaggedStart(*flights, lag_ratio=0.1), until="point is")
        self.play(Morph(picked, listed), FadeIn(more), until="it has")
        self.wait(0.3)
        self.play(*(FadeOut(part) for part in (heads, places, picked, more, rings)), run_time=0.5)
