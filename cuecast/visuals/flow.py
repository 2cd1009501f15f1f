"""`FlowDiagram`: named steps joined by arrows."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from manim import (
    DOWN,
    Animation,
    AnimationGroup,
    ArcBetweenPoints,
    Create,
    FadeIn,
    ManimColor,
    Polygon,
    RoundedRectangle,
    ShowPassingFlash,
    VGroup,
    VMobject,
    normalize,
    rotate_vector,
)

from cuecast.drawing.bulk import Floats, in_space
from cuecast.visuals.control import Steer
from cuecast.visuals.text import Label
from cuecast.visuals.theme import PIXEL, THEME, mix
from cuecast.visuals.visual import Visual

_GAP, _TIP = 0.08, 0.17


class _Node(VGroup):
    """A `box` that holds a `label`, below a picture if there is one."""

    def __init__(self, name: str, picture: VMobject | None, size: float) -> None:
        self.label = Label(name, size)
        content = VGroup(*([] if picture is None else [picture]), self.label).arrange(DOWN, buff=0.25)
        em = size * PIXEL
        lines = 1.3 * name.count("\n") + 1
        height = (lines + 1.3) * em + (0 if picture is None else picture.height + 0.25)
        self.box = RoundedRectangle(corner_radius=0.45 * em, width=content.width + 1.5 * em, height=height)
        self.box.set_fill(THEME.panel, 1)
        super().__init__(self.box, content)
        self.glow(0)

    def glow(self, share: float) -> None:
        self.lit = share
        self.box.set_stroke(ManimColor(mix(THEME.faint, THEME.highlight, share)), 2 + 2 * share)

    def exit(self, direction: Floats) -> Floats:
        """Where an arrow that leaves in this direction starts."""
        reach = 1 / np.max(np.abs(direction[:2]) / (self.box.width / 2 + _GAP, self.box.height / 2 + _GAP))
        point: Floats = self.box.get_center() + reach * direction
        return point


class _Link(VGroup):
    """An arrow's `shaft` and `tip`."""

    def __init__(self, source: _Node, target: _Node, bend: float) -> None:
        straight = normalize(target.get_center() - source.get_center())
        leaving, arriving = (rotate_vector(straight, turn * bend / 2) for turn in (-1, 1))
        end = target.exit(-arriving)
        base, across = end - _TIP * arriving, rotate_vector(arriving, np.pi / 2) * _TIP / 2
        self.shaft = ArcBetweenPoints(source.exit(leaving), base, angle=bend).set_stroke(THEME.muted, 3)
        self.tip = Polygon(end, base + across, base - across, stroke_width=0).set_fill(THEME.muted, 1)
        super().__init__(self.shaft, self.tip)


class FlowDiagram(Visual):
    """A box for each of `steps`, which maps its name to its (x, y), and an arrow for each of `links`.

    A link is a pair of names; by default each step leads to the next. `bends` curves some links, by an
    angle in radians, and `pictures` puts a mobject in some boxes.
    The parts are `nodes[name]`, with `box` and `label`, and `links[source, target]`, with `shaft` and `tip`.
    """

    def __init__(
        self,
        steps: Mapping[str, Sequence[float]],
        links: Sequence[tuple[str, str]] | None = None,
        *,
        bends: Mapping[tuple[str, str], float] | None = None,
        pictures: Mapping[str, VMobject] | None = None,
        size: float = 36,
    ) -> None:
        pairs, bends, pictures = (
            list(pairwise(steps) if links is None else links),
            bends or {},
            pictures or {},
        )
        for name in {*(name for pair in pairs for name in pair), *pictures} - steps.keys():
            raise ValueError(f"There is no step {name!r}. The steps are: {', '.join(steps)}.")
        for source, target in pairs:
            if np.array_equal(steps[source], steps[target]):
                raise ValueError(f"The link from {source!r} to {target!r} starts and ends in one place.")
        self.nodes = {
            name: _Node(name, pictures.get(name), size).move_to(in_space(place))
            for name, place in steps.items()
        }
        self.links = {(a, b): _Link(self.nodes[a], self.nodes[b], bends.get((a, b), 0)) for a, b in pairs}
        super().__init__(*self.links.values(), *self.nodes.values())

    def appear(self, *names: str) -> Animation:
        """Bring in the named steps, by default all, with the arrows that join them to earlier ones."""
        order = list(self.nodes)
        entrances: list[Animation] = []
        for name in names or order:
            earlier = order[: order.index(name)]
            entrances += [self.connect(other, name) for other in earlier if (other, name) in self.links]
            entrances.append(FadeIn(self.nodes[name], scale=0.85))
            entrances += [self.connect(name, other) for other in earlier if (name, other) in self.links]
        return AnimationGroup(*entrances, lag_ratio=0.35, run_time=0.5 + 0.25 * len(entrances))

    def connect(self, source: str, target: str) -> Animation:
        """Draw one arrow."""
        link = self.links[source, target]
        return AnimationGroup(Create(link.shaft), FadeIn(link.tip, run_time=0.4), lag_ratio=0.6, run_time=1)

    def light(self, name: str | None, run_time: float = 0.4) -> Animation:
        """Outline one step in the highlight colour, and no other."""
        lit = None if name is None else self.nodes[name]
        start: list[float] = []

        def show(share: float) -> None:
            start.extend([] if start else [node.lit for node in self.nodes.values()])
            for node, before in zip(self.nodes.values(), start, strict=True):
                node.glow(before + ((node is lit) - before) * share)

        return Steer(show, run_time=run_time)

    def travel(self, source: str, target: str, run_time: float = 0.7) -> Animation:
        """Send a pulse along an arrow, and light the step that it reaches."""
        pulse = self.links[source, target].shaft.copy().set_stroke(THEME.highlight, 7)
        flash = ShowPassingFlash(pulse, time_width=0.6)
        return AnimationGroup(flash, self.light(target, 0.7), lag_ratio=0.4, run_time=run_time)
