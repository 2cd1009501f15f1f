"""Animations for crowds, and for pictures that follow one value."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from manim import Animation, Mobject, linear
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats
from cuecast.drawing.crowd import Crowd


def staggered(alpha: float, delays: Floats, spread: float) -> Floats:
    """Each member's eased progress when the last sets off `spread` (0 to 1) of the time after the first."""
    start = (delays - delays.min()) / (np.ptp(delays) or 1) * spread
    progress = np.clip((alpha - start) / max(1 - spread, 1e-9), 0, 1)
    eased: Floats = progress**3 * (10 - 15 * progress + 6 * progress**2)
    return eased


def gliding(now: Callable[[], Any], end: Any, show: Callable[[Any], object]) -> Callable[[float], object]:
    """A function for `Drive` that reads its start when its turn comes, so that it can follow others."""
    start = cache(now)
    return lambda share: show(start() + share * (end - start()) if share != 1 else end)


class _Staggered(Animation):
    mobject: Any
    starting_mobject: Any

    def __init__(self, crowd: Crowd, order: ArrayLike | None, spread: float, **kwargs: Any) -> None:
        super().__init__(crowd, **{"rate_func": linear, **kwargs})
        self.order, self.spread = order, spread

    def progress(self, alpha: float) -> Floats:
        order = np.arange(self.mobject.count) if self.order is None else self.order
        return staggered(self.rate_func(min(alpha, 1)), np.asarray(order, dtype=float), self.spread)


class Morph(_Staggered):
    """Turn a crowd into `target` shape by shape. Shapes with a lower `order` set off earlier."""

    def __init__(
        self, crowd: Crowd, target: Crowd, order: ArrayLike | None = None, spread: float = 0.5, **kwargs: Any
    ) -> None:
        super().__init__(crowd, order, spread, **kwargs)
        self.target = target.copy()

    def begin(self) -> None:
        self.mobject.match_members(self.target)
        super().begin()

    def interpolate_mobject(self, alpha: float) -> None:
        self.mobject.blend(self.starting_mobject, self.target, self.progress(alpha))


class Grow(_Staggered):
    """Draw a crowd's outlines from their starts, shape by shape."""

    def __init__(
        self, crowd: Crowd, order: ArrayLike | None = None, spread: float = 0.5, **kwargs: Any
    ) -> None:
        super().__init__(crowd, order, spread, introducer=True, **kwargs)

    def interpolate_mobject(self, alpha: float) -> None:
        self.mobject.pointwise_become_partial(self.starting_mobject, 0, self.progress(alpha))


class Pulse(_Staggered):
    """Send a short stretch along each of a crowd's lines, then remove the crowd."""

    def __init__(
        self,
        crowd: Crowd,
        order: ArrayLike | None = None,
        spread: float = 0.3,
        length: float = 0.35,
        **kwargs: Any,
    ) -> None:
        super().__init__(crowd, order, spread, introducer=True, remover=True, **kwargs)
        self.length = length

    def interpolate_mobject(self, alpha: float) -> None:
        head = self.progress(alpha) * (1 + self.length)
        self.mobject.pointwise_become_partial(self.starting_mobject, head - self.length, head)


class Drive(Animation):
    """Call `show(value)` on each frame as the value runs from `start` to `end`. It copies nothing."""

    def __init__(
        self,
        mobject: Mobject,
        show: Callable[[float], object],
        start: float = 0,
        end: float = 1,
        **kwargs: Any,
    ) -> None:
        super().__init__(mobject, suspend_mobject_updating=False, **kwargs)
        self.show, self.start, self.end = show, start, end
        self._started = False

    def begin(self) -> None:
        self._started = False

    def interpolate_mobject(self, alpha: float) -> None:
        # In a lagged group, a later Drive must not undo an earlier one before its turn.
        self._started |= alpha > 0
        if self._started:
            self.show(self.start + (self.end - self.start) * self.rate_func(min(alpha, 1)))
