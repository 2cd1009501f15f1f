import numpy as np
from manim import (
    RIGHT,
    UP,
    FadeIn,
    FadeOut,
    LaggedStart,
    ShowPassingFlash,
    VGroup,
    there_and_back,
)
from puzzle import ASIDE, LABELS, PANEL, POINTS, SECRET, between, disc, secret_line

from cuecast import NarratedScene
from cuecast.ml import Boundary
from cuecast.visuals import THEME, Crowd, Drive, Grow, Label, LabelledPoints, Morph, Readout, format_number

_ROWS, _FEW = 7, 40


class Puzzle(NarratedScene):
    """A secret line colours the points, and vanishes."""

    opens_on = "we need a puzzle"
    title = "The puzzle"

    def construct(self) -> None:
        board = disc()
        coloured = board.dots.copy()
        self.scatter(board)
        self.paint_by_secret(board, coloured)
        self.play(board.animate.move_to(ASIDE), at="All that")
        self.list_points(board)

    def paint_by_secret(self, board: LabelledPoints, coloured: Crowd) -> None:
        drawn = Boundary(SECRET.angle + 2.4, -0.45)
        secret = secret_line(board, drawn)
        name = Label("secret line", 48, THEME.truth)
        name.next_to(secret_line(board).get_corner(RIGHT - UP), RIGHT, 0.4)

        def spin(share: float) -> None:
            secret.points = secret_line(board, between(drawn, SECRET, share)).points

        self.play(Grow(secret, spread=0.9), run_time=0.6)
        self.play(Drive(secret, spin), FadeIn(name), until="random")
        reach = np.abs(SECRET.distances(POINTS))
        half = board.dots.copy().paint(THEME.positive, where=LABELS)
        self.play(Morph(board.dots, half, order=reach, spread=0.8), at="Paint", until="blue")
        self.play(Morph(board.dots, coloured, order=reach, spread=0.8), at="the other", until="orange")
        self.play(Morph(secret, secret.copy().scale_opacity(0), spread=0.9), FadeOut(name), at="rub")
        self.remove(secret)

    def scatter(self, board: LabelledPoints) -> None:
        plain = board.dots.copy().paint(THEME.muted)
        empty = plain.copy().place(plain.centres, 0)
        self.add(board)
        self.play(Morph(board.dots, empty, order=POINTS[:, 1]), until="a puzzle")
        outline = board.rim.copy().set_stroke(THEME.highlight, 6)
        self.play(ShowPassingFlash(outline, 1), at="Take", run_time=0.9)
        count = Readout(
            0, unit="points", decimals=0, size=60, name_color=THEME.muted, widest=100, align="right"
        )
        count.next_to(board, RIGHT, 0.6)
        self.play(FadeIn(count), run_time=0.3)

        def fill(number: float) -> None:
            board.dots.blend(empty, plain, np.clip(number - np.arange(len(POINTS)), 0, 1))
            count.set_value(number)

        both = VGroup(board, count)
        self.play(Drive(both, fill, 0, len(POINTS)), until="points")
        self.play(Drive(both, fill, len(POINTS), _FEW), at="other number", run_time=0.8)
        self.play(Drive(both, fill, _FEW, len(POINTS)), run_time=0.8)
        self.play(FadeOut(count), at="Now pick", run_time=0.3)

    def list_points(self, board: LabelledPoints) -> None:
        columns = PANEL + np.array([-1.2, 0.55, 1.9])
        heads = VGroup(
            *(
                Label(word, 40, THEME.muted).set_origin((x + nudge, 2.9, 0))
                for word, x, nudge in zip(("x", "y", "colour"), columns, (-0.4, -0.4, 0), strict=True)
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
        self.play(FadeOut(rings), at="that alone", run_time=0.6)
        pulse = Morph(
            board.dots,
            board.dots.copy().place(board.dots.centres, 1.6),
            LABELS,
            0.3,
            rate_func=there_and_back,
        )
        self.play(pulse, at="must learn", until="the colours")
        self.play(FadeOut(heads, places, picked, more), run_time=0.6)
