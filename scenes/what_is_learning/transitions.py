"""Ways to turn one picture into the next."""

from collections.abc import Iterable, Iterator

from manim import (
    Animation,
    FadeIn,
    FadeOut,
    Mobject,
    ReplacementTransform,
    Scene,
    Transform,
    smooth,
    squish_rate_func,
)

from cuecast.visuals import THEME, Crowd, NumberedAxes

EARLY, LATE = squish_rate_func(smooth, 0, 0.4), squish_rate_func(smooth, 0.5, 1)


def all_but(mobjects: Iterable[Mobject], *spared: Mobject) -> Iterator[Mobject]:
    """The largest parts of `mobjects` that hold nothing of `spared`."""
    members = {member for mobject in spared for member in mobject.get_family()}
    for mobject in mobjects:
        if members.isdisjoint(mobject.get_family()):
            yield mobject
        elif mobject not in members:
            yield from all_but(mobject.submobjects, *spared)


def hand_over(
    scene: Scene, *pairs: tuple[Mobject, Mobject], keep: Iterable[Mobject] = (), new: Iterable[Mobject] = ()
) -> list[Animation]:
    """Turn the first of each pair into the second.

    Whatever else is on stage, bar `keep`, leaves early, and the rest of `new` comes late, so they never meet.
    """
    leaving = all_but(scene.mobjects, *keep, *(source for source, _ in pairs))
    coming = all_but(new, *(target for _, target in pairs))
    return [
        *(FadeOut(part, rate_func=EARLY) for part in leaving),
        *(ReplacementTransform(source, target) for source, target in pairs),
        *(FadeIn(part, rate_func=LATE) for part in coming),
    ]


def fly(source: Mobject, target: Mobject) -> Animation:
    """Send a copy of `source` to melt into `target`."""
    return Transform(source.copy(), target.copy().fade(1), remover=True)


def slide_axes(old: NumberedAxes, new: NumberedAxes) -> Animation:
    """Carry the two bare lines across, while a hand-over changes their ticks and titles."""

    def spine(axes: NumberedAxes) -> Crowd:
        (left, right), (bottom, top) = axes.x_range, axes.y_range
        return Crowd.polylines([axes.point([left, left, right], [top, bottom, bottom])], stroke=THEME.muted)

    return Transform(spine(old), spine(new), remover=True)
