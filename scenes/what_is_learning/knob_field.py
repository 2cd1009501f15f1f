"""More knobs than anyone could count."""

import numpy as np
from manim import FullScreenRectangle, VGroup, normalize

from cuecast.visuals import STAGE_BOTTOM, STAGE_RIGHT, STAGE_TOP, THEME, Crowd, Knob, translucent

FARTHEST = 0.13
"""The field's scale when the view has pulled all the way back."""


class KnobField(VGroup):
    """A grid of knobs around the neighbours `left` and `right`. It hides the stage as the view pulls back."""

    def __init__(self, left: Knob, right: Knob) -> None:
        self.origin, self.radius = left.face.get_center(), left.face.width / 2
        cells = np.mgrid[-38:17, -18:9, :1].reshape(3, -1).T
        self.offsets = cells * (right.face.get_x() - left.face.get_x())
        angles = np.random.default_rng(0).uniform(0, 2 * np.pi, len(cells))
        self.aims = np.stack([np.cos(angles), np.sin(angles), 0 * angles], 1)
        self.originals = np.isin(cells[:, 0], (0, 1)) & (cells[:, 1] == 0)
        self.aims[self.originals] = [
            normalize(k.pointer.get_end() - k.pointer.get_start()) for k in (left, right)
        ]
        self.veil = FullScreenRectangle(stroke_width=0)
        self.faces, self.pointers = Crowd.dots(self.offsets), Crowd.lines(self.offsets, self.offsets)
        super().__init__(self.veil, self.faces, self.pointers)
        self.pull_back(0)

    def pull_back(self, share: float) -> None:
        scale, opacity = FARTHEST**share, min(1, 10 * share)
        centres, radius = self.origin + scale * self.offsets, scale * self.radius
        x, y, _ = centres.T
        margin = np.min([STAGE_RIGHT - abs(x), STAGE_TOP - y, y - STAGE_BOTTOM], 0)
        # The veil is all but closed before the other knobs show, so they never lie over the plot.
        arrived = np.where(self.originals, opacity, np.clip(10 * share - 0.8, 0, 1))
        seen = arrived * np.clip(margin / 0.7, 0, 1)
        self.veil.set_fill(THEME.background, opacity)
        self.faces.points = Crowd.dots(centres, radius).points
        self.faces.paint(translucent(THEME.panel, seen), translucent(THEME.muted, seen), 0.6 + 1.6 * scale)
        reach = radius * self.aims
        self.pointers.points = Crowd.lines(centres + 0.25 * reach, centres + 0.8 * reach).points
        self.pointers.paint(stroke=translucent(THEME.highlight, seen), width=2.2 + 4 * scale)
