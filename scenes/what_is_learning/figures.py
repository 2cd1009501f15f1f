"""People and things in a street, drawn in metres from filled shapes, so that they scale cleanly."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from shapes import Piece, arc, block, limb, painted, slab

from cuecast.visuals import THEME, Crowd


def _moved(pieces: list[Piece], x: float = 0, scale: float = 1) -> list[Piece]:
    return [(outline * scale + (x, 0), tone) for outline, tone in pieces]


def _person(
    elbow: tuple[float, float] = (0.09, 1.13), hand: tuple[float, float] = (0.27, 0.96), stride: float = 1
) -> list[Piece]:
    back, front = -0.27 * stride, 0.2 * stride
    return [
        *limb(0.6, 0.045, (0, 1.38), (-0.18, 1.15), (-0.23, 0.9)),
        *limb(0.5, 0.066, (-0.02, 0.9), (back / 3, 0.5), (back, 0.11)),
        *limb(0.8, 0.045, (back - 0.02, 0.08), (back + 0.11, 0.045)),
        *limb(0.68, 0.07, (0.01, 0.9), (0.75 * front, 0.52), (front, 0.1)),
        *limb(1.4, 0.045, (front - 0.02, 0.045), (front + 0.13, 0.05)),
        *limb(1, 0.135, (0, 0.97), (0.015, 1.34)),
        (arc(0.04, 1.62, 0.12), 1.6),
        (np.vstack([arc(0.035, 1.625, 0.13, 30, 225), (0, 1.6), (0.03, 1.67)]), 0.6),
        *limb(1.3, 0.048, (0.01, 1.37), elbow, hand),
    ]


def _umbrella() -> list[Piece]:
    scallops = [arc(x, 1.78, 0.1375, 160, 20, 5) for x in 0.14 + 0.275 * np.arange(-1.5, 2)]
    canopy = np.concatenate([arc(0.14, 1.52, 0.62, 29, 151, 16), *scallops])
    return [*limb(1.5, 0.013, (0.3, 1.15), (0.13, 2.17)), *_person(hand=(0.28, 1.25)), (canopy, 1.1)]


def _bike() -> list[Piece]:
    wheels = [(np.concatenate([arc(x, 0.33, 0.33), arc(x, 0.33, 0.285)[::-1]]), 0.85) for x in (-0.52, 0.52)]
    rear, crank, seat, stem = (-0.52, 0.33), (-0.08, 0.3), (-0.24, 0.8), (0.36, 0.82)
    return [
        *wheels,
        *limb(1.6, 0.02, seat, rear, crank, seat, stem, crank),
        *limb(1.6, 0.02, (0.52, 0.33), (0.32, 1), (0.2, 1.03)),
        *limb(1.6, 0.032, (-0.35, 0.87), (-0.16, 0.87)),
    ]


def _cyclist() -> list[Piece]:
    return [
        *limb(0.5, 0.06, (-0.25, 0.98), (-0.02, 0.64), (-0.2, 0.28)),
        *_bike(),
        *limb(0.7, 0.066, (-0.25, 0.98), (0.12, 0.8), (0.03, 0.4)),
        *limb(1, 0.125, (-0.24, 1.03), (0.03, 1.36)),
        (arc(0.17, 1.6, 0.12), 1.6),
        (arc(0.16, 1.62, 0.14, 5, 200), 0.7),
        *limb(1.3, 0.045, (0.04, 1.37), (0.13, 1.15), (0.3, 1.04)),
    ]


def _suitcase() -> list[Piece]:
    case = slab(0.8, (-0.88, 0.14), (-0.58, 0.04), (-0.4, 0.58), (-0.7, 0.68))
    return [*limb(1.5, 0.014, (-0.45, 0.55), (-0.23, 0.9)), case, (arc(-0.6, 0.05, 0.05), 1.5), *_person()]


def _car() -> list[Piece]:
    roof = (1.7, 0.74), (0.95, 0.9), (0.42, 1.4), (-0.85, 1.4), (-1.35, 0.93), (-1.7, 0.86)
    rims = (0.37, 0), (0.31, 0.4), (0.17, 1.4), (0.06, 0.4)
    return [
        slab(1, (-1.7, 0.24), (1.7, 0.24), *roof),
        slab(0.25, (-0.15, 0.92), (0.78, 0.92), (0.37, 1.3), (-0.15, 1.3)),
        slab(0.25, (-1.18, 0.92), (-0.25, 0.92), (-0.25, 1.3), (-0.8, 1.3)),
        block(2, 1.46, 0.58, 1.7, 0.7),
        block(0.5, -1.7, 0.62, -1.54, 0.76),
        *limb(0.5, 0.018, (-0.08, 0.78), (0.08, 0.78)),
        *((arc(x, 0.31 + (not tone) * 0.06, radius), tone) for x in (-1.03, 1.03) for radius, tone in rims),
    ]


def _car_from_above() -> list[Piece]:
    return [
        *(block(0.45, x - 0.3, -0.88, x + 0.3, 0.88) for x in (-1, 1)),
        slab(
            1,
            (-1.7, -0.6),
            (-1.4, -0.8),
            (1.3, -0.8),
            (1.7, -0.5),
            (1.7, 0.5),
            (1.3, 0.8),
            (-1.4, 0.8),
            (-1.7, 0.6),
        ),
        slab(0.25, (0.3, -0.55), (0.85, -0.68), (0.97, 0), (0.85, 0.68), (0.3, 0.55)),
        slab(0.25, (-0.85, -0.55), (-1.25, -0.62), (-1.25, 0.62), (-0.85, 0.55)),
    ]


def _bench() -> list[Piece]:
    posts = [block(0.55, x - 0.04, 0, x + 0.04, 0.83) for x in (-0.65, 0.65)]
    return [
        *posts,
        *(block(1, -0.8, y, 0.8, y + 0.11) for y in (0.56, 0.73)),
        block(1.3, -0.85, 0.36, 0.85, 0.46),
    ]


def _dog() -> list[Piece]:
    return [
        *limb(0.6, 0.032, (-0.17, 0.04), (-0.24, 0.35), (0.16, 0.35), (0.1, 0.04)),
        *limb(1, 0.035, (-0.35, 0.04), (-0.27, 0.35), (0.18, 0.35), (0.26, 0.04)),
        *limb(1, 0.025, (-0.3, 0.42), (-0.43, 0.5), (-0.47, 0.61)),
        *limb(1, 0.1, (-0.24, 0.37), (0.17, 0.37)),
        *limb(1, 0.08, (0.18, 0.4), (0.3, 0.57)),
        *limb(1.3, 0.045, (0.34, 0.55), (0.46, 0.53)),
        *limb(0.55, 0.035, (0.27, 0.61), (0.22, 0.5)),
    ]


def _hydrant() -> list[Piece]:
    return [
        block(0.65, -0.22, 0.3, 0.22, 0.42),
        block(0.65, -0.03, 0.6, 0.03, 0.7),
        block(1, -0.13, 0, 0.13, 0.52),
        (arc(0, 0.52, 0.13, 0, 180), 1),
        *(block(1.3, -0.17, y, 0.17, y + 0.06) for y in (0, 0.48)),
        (arc(0, 0.35, 0.06), 0.55),
    ]


_DRAWINGS: dict[str, Callable[[], list[Piece]]] = {
    "walker": _person,
    "umbrella": _umbrella,
    "bicycle": lambda: _moved(_person(hand=(0.42, 1.04)), -0.2) + _bike(),
    "child": lambda: [
        *_moved(_person(hand=(0.33, 1.28), stride=1.6), scale=0.66),
        (arc(0.04, 1.08, 0.1), 1.6),
    ],
    "suitcase": _suitcase,
    "cyclist": _cyclist,
    "car": _car,
    "car from above": _car_from_above,
    "bench": _bench,
    "dog": _dog,
    "hydrant": _hydrant,
    "cone": lambda: [
        slab(1, (-0.24, 0), (0.24, 0), (0.04, 0.7), (-0.04, 0.7)),
        slab(2, (-0.17, 0.26), (0.17, 0.26), (0.12, 0.43), (-0.12, 0.43)),
        block(0.8, -0.33, 0, 0.33, 0.08),
    ],
}


def figure(
    kind: str, x: float = 0, ground: float = 0, scale: ArrayLike = 1, colour: str = THEME.muted
) -> Crowd:
    """A drawing that stands on `ground`, centred on `x`. `scale` is the units to a metre: one, or two."""
    drawing = painted([(outline * np.asarray(scale), tone) for outline, tone in _DRAWINGS[kind]()], colour)
    return drawing.set_x(x).shift((0, ground, 0))
