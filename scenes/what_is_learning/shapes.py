"""Filled outlines in tones of one colour, from which drawings are put together."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cuecast.visuals import THEME, Crowd, mix

Floats = NDArray[np.float64]
Piece = tuple[Floats, float]
"""An outline, and its tone: 0 is the ground's colour, 1 the figure's own and 2 is white."""


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360, count: int = 20) -> Floats:
    angles = np.radians(np.linspace(start, end, count))
    return np.stack([x + radius * np.cos(angles), y + radius * np.sin(angles)], 1)


def limb(tone: float, radius: float, *joints: tuple[float, float]) -> list[Piece]:
    """A stroke with round ends through the joints."""
    pieces = []
    for a, b in pairwise(joints):
        way = np.degrees(np.arctan2(b[1] - a[1], b[0] - a[0]))
        ends = arc(*a, radius, way + 90, way + 270, 9), arc(*b, radius, way - 90, way + 90, 9)
        pieces.append((np.concatenate(ends), tone))
    return pieces


def slab(tone: float, *corners: tuple[float, float]) -> Piece:
    """A polygon with softened corners."""
    points = np.array(corners, dtype=float)
    for _ in range(2):
        run = np.roll(points, -1, 0) - points
        cut = run * np.minimum(0.25, 0.07 / np.linalg.norm(run, axis=1, keepdims=True))
        points = np.stack([points + cut, points + run - cut], 1).reshape(-1, 2)
    return points, tone


def block(tone: float, left: float, bottom: float, right: float, top: float) -> Piece:
    return slab(tone, (left, bottom), (right, bottom), (right, top), (left, top))


def painted(pieces: list[Piece], colour: str) -> Crowd:
    corners = max(len(outline) for outline, _ in pieces)
    outlines = [np.pad(outline, ((0, corners - len(outline)), (0, 0)), "edge") for outline, _ in pieces]
    tones = np.array([tone for _, tone in pieces])
    fills = mix(mix(THEME.background, colour, tones), THEME.text, tones - 1)
    return Crowd.polygons(outlines, fill=fills, width=0)
