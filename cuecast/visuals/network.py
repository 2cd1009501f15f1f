"""`LayeredNetwork`: neurons lit by their activations, joined by edges that show their weights."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, Self

import numpy as np
from manim import RIGHT, Animation, AnimationGroup, Succession, VGroup, linear
from numpy.typing import ArrayLike

from cuecast.drawing.bulk import Floats
from cuecast.drawing.crowd import Crowd
from cuecast.visuals.motion import Drive, Grow, Pulse, staggered
from cuecast.visuals.text import Label
from cuecast.visuals.theme import THEME, mix, sign_colour, translucent
from cuecast.visuals.visual import Visual

_ELLIPSIS = 1.3
"""The room that the dots of a long layer take, in neurons."""
_BUSIEST = 60
"""How many of a layer's edges are seen to carry a signal."""


def neuron_colour(activations: ArrayLike) -> Floats:
    return mix(THEME.panel, THEME.text, activations)


def neurons(centres: ArrayLike, radius: float, activations: ArrayLike = 0) -> Crowd:
    """Circles that are as bright as they are active."""
    return Crowd.dots(centres, radius, fill=neuron_colour(activations), stroke=THEME.muted, width=1.8)


def links(sources: Crowd, targets: Crowd) -> Crowd:
    """A line from the rim of each source to the rim of each target, in the order of a weight matrix."""
    starts, ends = np.broadcast_arrays(sources.centres[None], targets.centres[:, None])
    along = (ends - starts) / np.linalg.norm(ends - starts, axis=-1, keepdims=True)
    near, far = (np.linalg.norm(layer.points[0] - layer.centres[0]) for layer in (sources, targets))
    return Crowd.lines(
        (starts + near * along).reshape(-1, 3),
        (ends - far * along).reshape(-1, 3),
        stroke=translucent(THEME.muted, 0.5),
        width=0.7,
    )


class LayeredNetwork(Visual):
    """Layers of any `sizes`, from left to right. `layers[n]` and `edges[n]` are crowds.

    A layer of more than `most` neurons shows its two ends around `ellipses`, or those that `shown[n]` lists.
    Weights and activations are given for whole layers, with a row of weights for each receiving neuron.
    `names` label the outputs.
    """

    def __init__(
        self,
        sizes: Sequence[int],
        width: float = 8,
        height: float = 5.5,
        *,
        most: int = 16,
        shown: Mapping[int, ArrayLike] | None = None,
        names: Sequence[str] = (),
    ) -> None:
        super().__init__()
        if len(sizes) < 2 or min(sizes) < 1:
            raise ValueError(f"sizes must list two or more layers of at least one neuron, not {sizes!r}")
        if len(names) not in (0, sizes[-1]):
            raise ValueError(f"names must have one name for each of {sizes[-1]} outputs, not {len(names)}")
        self.sizes = tuple(sizes)
        self.shown = [np.asarray((shown or {}).get(n, _ends(size, most))) for n, size in enumerate(sizes)]
        slots = [_slots(len(some), size) for some, size in zip(self.shown, sizes, strict=True)]
        longest = max(np.ptp(slot) + 1 for slot in slots)
        pitch = min(height / longest, 1.0)
        self.layers: list[Crowd] = []
        self.ellipses = VGroup()
        for x, slot, size in zip(np.linspace(-width / 2, width / 2, len(sizes)), slots, sizes, strict=True):
            spacing = min(pitch * longest / (np.ptp(slot) + 1), 1.45 * pitch)
            self.layers.append(neurons([(x, y * spacing) for y in slot], 0.39 * pitch))
            if len(slot) < size:
                gap = (slot[len(slot) // 2] + (1 + _ELLIPSIS) / 2 + np.array([-0.38, 0, 0.38])) * spacing
                self.ellipses.add(Crowd.dots([(x, y) for y in gap], 0.08 * pitch, fill=THEME.muted))
        self.edges = [links(*pair) for pair in pairwise(self.layers)]
        self.names = VGroup(
            Label(names[number], 36).next_to(centre, RIGHT, 0.39 * pitch + 0.18)
            for number, centre in zip(self.shown[-1], self.layers[-1].centres, strict=True)
            if names
        )
        self.weights = [np.ones((len(b), len(a))) for a, b in pairwise(self.shown)]
        self.activations = [np.zeros(len(some)) for some in self.shown]
        self.add(*self.edges, *self.layers, self.ellipses, self.names)

    def set_weights(self, weights: Sequence[ArrayLike]) -> Self:
        """Colour each edge by its weight's sign, and make it as bold as the weight is large for its layer."""
        needed = [(after, before) for before, after in pairwise(self.sizes)]
        if (given := [np.shape(matrix) for matrix in weights]) != needed:
            raise ValueError(f"weights must have the shapes {needed}, not {given}")
        for n, edges in enumerate(self.edges):
            self.weights[n] = np.asarray(weights[n], dtype=float)[np.ix_(self.shown[n + 1], self.shown[n])]
            values = self.weights[n].ravel()
            large = np.sort(np.abs(values))[round(0.98 * (len(values) - 1))]
            size = (np.abs(values) / (large or 1)).clip(0, 1)
            heavy = np.clip(40 / np.sqrt(len(values)), 2.4, 6)
            edges.paint(
                stroke=translucent(sign_colour(values), 0.16 + 0.74 * size),
                width=np.maximum(heavy * size**2, 0.28 * heavy),
            )
        return self

    def set_activations(self, activations: Sequence[ArrayLike]) -> Self:
        """Light the first layers, one for each array, and darken the rest."""
        for n, size in enumerate(self.sizes):
            self._light(n, self._pick(n, activations[n] if n < len(activations) else np.zeros(size)))
        return self

    def grow_edges(self, **kwargs: Any) -> Animation:
        return AnimationGroup(*(Grow(edges) for edges in self.edges), **{"lag_ratio": 0.4, **kwargs})

    def light(self, layer: int, activations: ArrayLike, after: float = 0, **kwargs: Any) -> Drive:
        """Light one layer from the top down, once the share `after` of the time is over."""
        end = self._pick(layer, activations)
        start = cache(lambda: self.activations[layer])

        def show(time: float) -> None:
            progress = staggered((time - after) / (1 - after), np.arange(len(end), dtype=float), 0.3)
            self._light(layer, start() + (end - start()) * progress)

        return Drive(self.layers[layer], show, rate_func=linear, **kwargs)

    def signal(self, layer: int, activations: Sequence[ArrayLike], **kwargs: Any) -> Animation:
        """Send pulses into `layer` along the edges that carry the most, and light it as they arrive."""
        carried = np.abs(self.weights[layer - 1] * self._pick(layer - 1, activations[layer - 1])).ravel()
        busiest = np.sort(np.argsort(-carried)[:_BUSIEST])
        share = carried[busiest] / (carried.max() or 1)
        pulses = self.edges[layer - 1].select(busiest)
        pulses.paint(stroke=translucent(THEME.highlight, 1.3 * np.sqrt(share)), width=1 + 3 * share)
        return AnimationGroup(Pulse(pulses), self.light(layer, activations[layer], after=0.45), **kwargs)

    def feed(self, activations: Sequence[ArrayLike], **kwargs: Any) -> Animation:
        """A whole forward pass, given every layer's activations."""
        signals = (self.signal(layer, activations) for layer in range(1, len(self.sizes)))
        return Succession(self.light(0, activations[0], run_time=0.4), *signals, **kwargs)

    def _pick(self, layer: int, values: ArrayLike) -> Floats:
        if np.shape(values) != (self.sizes[layer],):
            raise ValueError(f"Layer {layer} needs {self.sizes[layer]} activations, not {np.shape(values)}")
        return np.asarray(np.asarray(values, dtype=float)[self.shown[layer]])

    def _light(self, layer: int, values: Floats) -> None:
        self.activations[layer] = values
        self.layers[layer].fill_rgbas[:, :3] = neuron_colour(values)[:, :3]


def _ends(size: int, most: int) -> ArrayLike:
    return np.arange(size) if size <= most else np.r_[: most // 2, size - (most + 1) // 2 : size]


def _slots(count: int, size: int) -> Floats:
    """The heights of `count` neurons, one apart, with room in the middle if they stand for more."""
    slots = np.arange(count) + _ELLIPSIS * (count < size) * (np.arange(count) >= count // 2)
    return np.asarray(slots[-1] / 2 - slots)
