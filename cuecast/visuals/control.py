"""`Control`: one value, from which a picture and everything tied to it are drawn."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Self

import numpy as np
from manim import Mobject, Scene, linear, smooth

from cuecast.visuals.motion import Drive
from cuecast.visuals.visual import Visual


class Steer(Drive):
    """A `Drive` whose `show` may change anything in the scene. It adds nothing, and reorders nothing."""

    def __init__(
        self, show: Callable[[float], object], start: float = 0, end: float = 1, **kwargs: Any
    ) -> None:
        # Manim's own renderer redraws all that lies in front of a mobject with an updater.
        self._marker = Mobject().add_updater(lambda _: None).set_z_index(-1e9)
        super().__init__(self._marker, show, start, end, introducer=True, remover=True, **kwargs)

    def _setup_scene(self, scene: Scene) -> None:
        if scene is not None:
            scene.bring_to_back(self._marker)


class Control(Visual):
    """A picture of one `value`. Followers hear of each change, so they cannot fall out of step."""

    def __init__(self, value: float) -> None:
        super().__init__()
        self.value = float(value)
        self.followers: list[Callable[[float], object]] = []

    def redraw(self) -> None:
        """Make the picture show `value`."""
        raise NotImplementedError

    def drives(self, *followers: Callable[[float], object]) -> Self:
        """Call each follower with the value, now and whenever it changes."""
        self.followers += followers
        return self.set_value(self.value)

    def set_value(self, value: float) -> Self:
        self.value = float(value)
        self.redraw()
        for follower in self.followers:
            follower(self.value)
        return self

    def go_to(self, *values: float, **kwargs: Any) -> Steer:
        """Move to a value, or to several in turn, coming to rest at each."""
        stops = cache(lambda: (self.value, *values))
        ease = kwargs.pop("rate_func", smooth)
        return Steer(
            lambda progress: self.set_value(between(stops(), progress, ease)),
            end=len(values),
            **{"rate_func": linear, "run_time": len(values), **kwargs},
        )


def between(stops: Sequence[float], progress: float, ease: Callable[[float], float] = smooth) -> float:
    """The value at `progress` legs along `stops`, each leg eased by itself."""
    return float(np.interp(progress // 1 + ease(progress % 1), range(len(stops)), stops))
