"""The cost of every pair of settings: first as a map, then as land."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup, interpolate
from poses import RIGHT_BOX, SPEED_BOX, SPEED_RANGE, SPEED_SPAN, speed_axes
from ride import HEAD_STARTS, KILOMETRES, MINUTES, SPEEDS

from cuecast.ml import mean_squared_miss
from cuecast.visuals import THEME, Crowd, Label, Landscape, mix

HEAD_START_SPAN = (HEAD_STARTS[0], HEAD_STARTS[-1])
TURN, TILT, SIDE = 24, 30, 4.3
FLOOR_CENTRE = np.array([3.55, -0.35, 0])


class Terrain:
    """The `dots`, one for each pair, start on `axes` and rise to lie on the `land`."""

    def __init__(self) -> None:
        # The land's floor is square, so the map must be too.
        width, height = SPEED_BOX
        self.side = width * np.ptp(SPEED_SPAN) / np.ptp(SPEED_RANGE)
        reach = HEAD_STARTS[-1] * height / self.side
        self.axes = speed_axes((-reach, reach), "head start")
        self.speeds, self.starts = (grid.ravel() for grid in np.meshgrid(SPEEDS, HEAD_STARTS))
        costs = mean_squared_miss(MINUTES, KILOMETRES, self.speeds, self.starts)
        self.land = Landscape(costs.reshape(len(HEAD_STARTS), -1), SPEED_SPAN, HEAD_START_SPAN, relief=0.5)
        self.dots = Crowd.dots(self.axes.point(self.speeds, self.starts), 0.03, fill=THEME.text)
        self.shades = mix(THEME.text, THEME.cost, np.sqrt(costs / costs.max()))

    def rise(self, share: float) -> None:
        """Come down from straight above to look along the trough, as each dot rises to its cost."""
        self.land.place(interpolate(RIGHT_BOX, FLOOR_CENTRE, share), interpolate(self.side, SIDE, share))
        self.land.set_view(share * TURN, interpolate(90, TILT, share), share)
        self.dots.place(self.land.point(self.speeds, self.starts)).paint(mix(THEME.text, self.shades, share))

    def names(self) -> VGroup:
        """The risen land's three directions."""
        (slow, fast), (behind, ahead) = SPEED_SPAN, HEAD_START_SPAN
        front, left = self.land.point([(slow + fast) / 2, slow], [behind, 0], on_floor=True)
        return VGroup(
            Label("speed", 36, THEME.muted).move_to(front + 0.55 * DOWN + 0.4 * RIGHT),
            Label("head\nstart", 36, THEME.muted).move_to(left + 0.95 * LEFT + 0.25 * DOWN),
            Label("cost", 40, THEME.cost).move_to(self.land.point(fast, ahead) + 0.3 * UP),
        )
