"""Small things that several scenes use."""

import numpy as np
from cast import SIDE
from manim import DOWN, Arrow, VGroup, smooth, squish_rate_func
from numpy.typing import ArrayLike

from cuecast.ml import load_digits
from cuecast.visuals import THEME, Crowd, Label, Raster, translucent

EARLY = squish_rate_func(smooth, 0, 0.4)
LATE = squish_rate_func(smooth, 0.6, 1)
"""Rate functions for a part of a play, so that what leaves is gone before what comes is there."""


def arrow(start: ArrayLike, end: ArrayLike, colour: str = THEME.muted, width: float = 5) -> Arrow:
    return Arrow(
        np.asarray(start), np.asarray(end), buff=0, color=colour, stroke_width=width, tip_length=0.22
    )


def key_entry(name: str, *colours: str) -> VGroup:
    """A swatch of one or more colours, and what it stands for."""
    xs = np.linspace(-0.7, -0.2, len(colours) + 1)
    ends = np.column_stack([xs, np.full(len(xs), 0.09)])
    swatch = Crowd.lines(ends[:-1], ends[1:], stroke=colours, width=11)
    return VGroup(swatch, Label(name, 34, align="left").set_origin((0, 0, 0)))


def sign_key() -> VGroup:
    return VGroup(
        key_entry("positive", THEME.positive), key_entry("negative", THEME.negative).shift(0.48 * DOWN)
    )


class ExampleStream(Raster):
    """A belt of `count` training digits that runs to the right and fades at its ends."""

    def __init__(self, count: int, height: float) -> None:
        super().__init__(np.zeros((SIDE, count * SIDE, 4)), height, smooth=True)
        self.count = count
        self.roll(0)

    def roll(self, position: float) -> None:
        """Put the digit numbered `count // 2 + position` in the middle."""
        first, offset = divmod(round(position * SIDE), SIDE)
        digits = load_digits("train").images(slice(first, first + self.count + 1))
        belt = np.hstack(list(digits[::-1]))[:, SIDE - offset :][:, : self.count * SIDE]
        ends = (2.5 * (1 - np.abs(np.linspace(-1, 1, belt.shape[1])))).clip(0, 1)
        self.pixels = translucent(THEME.text, belt * ends)
