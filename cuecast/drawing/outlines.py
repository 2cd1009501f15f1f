"""Prepares `Paths` for Skia, and draws them."""

import struct
from collections.abc import Sequence
from dataclasses import fields
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
import skia
from numpy.typing import NDArray

from cuecast.drawing.picture import BACK, FILL, STROKE, Paths

# `SkPath`'s serial form: version, counts of points, conics and verbs; then points, and verbs padded to 4
# bytes.
_HEADER, _VERSION = struct.Struct("<4i").pack, 5
_MOVE, _LINE, _CUBIC, _CLOSE = 0, 1, 4, 5
_PADDING = (b"", b"\0\0\0", b"\0\0", b"\0")

# By the values of Manim's `LineJointType` and `CapStyleType`.
_JOINS = (skia.Paint.kMiter_Join, skia.Paint.kRound_Join, skia.Paint.kBevel_Join, skia.Paint.kMiter_Join)
_CAPS = (skia.Paint.kButt_Cap, skia.Paint.kRound_Cap, skia.Paint.kButt_Cap, skia.Paint.kSquare_Cap)
_ROUND_CAP, _MITER_LIMIT = 1, 10

_SAME_POINT, _STRAIGHT = 0.004, 0.05
"""Tolerances in pixels."""
_OFF_THIRDS = np.kron([[-2, -1], [3, 0], [0, 3], [-1, -2]], np.eye(2) / 3).astype(np.float32)
"""From a curve's points to how far its handles are from those of a straight line."""
_FLAT, _FLAT_HAIRLINE = 2, 12
"""A gradient over so few levels of 255 is drawn in its middle colour. A hairline shows less of it."""

_MIXERS = np.random.default_rng(0).integers(1 << 63, size=32, dtype=np.uint64) * np.uint64(2) + np.uint64(1)


class Canvases:
    """Two Skia canvases on one RGBA array.

    Skia has one set of routines for its native byte order, which is quicker at fills, and another for the
    reverse order, which is several times quicker at long thin lines and at images.
    """

    def __init__(self, pixels: NDArray[np.uint8]) -> None:
        self.pixels = pixels
        kinds = (skia.kRGBA_8888_ColorType, skia.kBGRA_8888_ColorType)
        self._surfaces = [
            skia.Surface(pixels, colorType=kind, alphaType=skia.kPremul_AlphaType) for kind in kinds
        ]
        self.both = [surface.getCanvas() for surface in self._surfaces]
        self.rgba, self.turned = self.both[0], self.both[1 - _NATIVE]


_NATIVE = int(skia.kN32_ColorType == skia.kBGRA_8888_ColorType)


def packed(colours: NDArray[np.uint8], swapped: Any = False) -> NDArray[np.uint32]:
    """Skia's ARGB numbers for RGBA bytes; with red and blue exchanged where `swapped`."""
    abgr = np.ascontiguousarray(colours).view("<u4")[..., 0]
    return np.where(swapped, abgr, abgr & 0xFF00FF00 | (abgr & 0xFF) << 16 | abgr >> 16 & 0xFF)


def _scrambled(words: NDArray[np.uint32], salt: Any = 0) -> NDArray[np.uint64]:
    mixed = words.astype(np.uint64) @ _MIXERS[: words.shape[1]] + np.asarray(salt, np.uint64) * _MIXERS[-1]
    scrambled: NDArray[np.uint64] = (mixed ^ (mixed >> np.uint64(29))) * _MIXERS[-2]
    return scrambled


def _slants(curves: NDArray[np.complex64], starts: NDArray[np.int64]) -> Any:
    """Each shape's length over the pixels that it steps through. Skia inks a hairline by the step."""
    chords = curves[:, 3] - curves[:, 0]
    steps = np.add.reduceat(np.maximum(np.abs(chords.real), np.abs(chords.imag)), starts)
    return (np.add.reduceat(np.abs(chords), starts) + 1e-6) / (steps + 1e-6)


class _Plans(NamedTuple):
    """Skia's form of all the shapes, and for each: where its part is, and how its coats are drawn."""

    points: bytes
    verbs: bytes
    shapes: NDArray[np.int64]
    canvases: NDArray[np.int64]
    colours: NDArray[np.uint32]
    widths: NDArray[np.float32]


class Outlines:
    """The shapes of a `Paths`, each with a fingerprint and a box."""

    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self._starts = starts = np.cumsum(paths.counts) - paths.counts
        flat = paths.curves.reshape(-1, 8)
        self._coats = np.asarray(paths.colours[..., 3].any(2))
        for shape, coat, stops in paths.ramps:
            self._coats[shape, coat] = any(stops[3::4])
        self._coats[:, [BACK, STROKE]] &= paths.widths[:, [BACK, STROKE]] > 0
        points = np.ascontiguousarray(paths.curves.reshape(-1, 2).T)
        low, high = (extreme.reduceat(points, 4 * starts, axis=1).T for extreme in (np.minimum, np.maximum))
        reach = (paths.widths * self._coats).max(1, keepdims=True) * _MITER_LIMIT / 2 + 2
        self.boxes = np.hstack([low - reach, high + reach])
        # A shape without any length shows only as a stroke's round cap.
        shows = self._coats.any(1) & ((high > low).any(1) | (paths.corners[:, 1] == _ROUND_CAP))
        self.boxes[~(shows & np.isfinite(self.boxes).all(1))] = np.nan

        position = np.arange(len(flat)) - np.repeat(starts, paths.counts)
        styles = [
            paths.colours.reshape(-1, 24).view(np.uint32),
            paths.axes.view(np.uint32),
            paths.widths.view(np.uint32),
        ]
        self.ids = np.add.reduceat(_scrambled(flat.view(np.uint32), position), starts)
        self.ids += _scrambled(np.hstack([*styles, paths.corners]))
        for shape, coat, stops in paths.ramps:
            self.ids[shape] ^= np.uint64(hash((coat, stops)) % (1 << 64))

    @cached_property
    def _plans(self) -> _Plans:
        paths, starts = self.paths, self._starts
        curves = paths.curves.view(np.complex64)[..., 0]
        opens = np.ones(len(curves), bool)
        opens[1:] = np.abs(curves[1:, 0] - curves[:-1, 3]) > _SAME_POINT
        opens[starts] = True
        opener = np.flatnonzero(opens)[np.cumsum(opens) - 1]
        closes = np.append(opens[1:], True) & (np.abs(curves[:, 3] - curves[opener, 0]) <= _SAME_POINT)
        bent = np.abs(paths.curves.reshape(-1, 8) @ _OFF_THIRDS) @ np.ones(4, np.float32) > _STRAIGHT

        always = np.ones_like(opens)
        kept_points, kept_verbs = (
            np.stack([opens, bent, bent, always], 1),
            np.stack([opens, always, closes], 1),
        )
        verbs = np.tile(np.array([_MOVE, _LINE, _CLOSE], np.uint8), (len(curves), 1))
        verbs[bent, 1] = _CUBIC
        point_counts = np.add.reduceat(opens + 2 * bent + 1, starts)
        verb_counts = np.add.reduceat(1 + opens + closes, starts)

        coats = self._coats.copy()
        coats[:, FILL] &= point_counts > 2
        stroked = np.arange(3) != FILL
        hairline, open_ended = stroked & (paths.widths < 1), ~np.logical_or.reduceat(closes, starts)
        canvases = np.where(hairline | (stroked & open_ended[:, None]), 1 - _NATIVE, _NATIVE)
        widths = paths.widths
        if (hairline & coats).any():
            widths = np.where(hairline, np.minimum(widths * _slants(curves, starts)[:, None], 0.999), widths)
        colours = paths.colours
        if (colours.view(np.uint32)[:, :, 0] != colours.view(np.uint32)[:, :, 1]).any():
            near, far = colours[:, :, :1].astype(np.int16), colours[:, :, 1:]
            flat = (np.abs(near - far) <= np.where(hairline, _FLAT_HAIRLINE, _FLAT)[..., None, None]).all(
                3, keepdims=True
            )
            colours = np.where(flat, (near + far + 1) // 2, colours).astype(np.uint8)
        numbers = packed(colours, canvases[..., None] == 1)
        columns = (
            (np.cumsum(point_counts) - point_counts) * 8,
            point_counts,
            np.cumsum(verb_counts) - verb_counts,
            verb_counts,
            coats @ (1, 2, 4),
            paths.corners @ (4, 1),
        )
        return _Plans(
            curves[kept_points].tobytes(),
            verbs[kept_verbs].tobytes(),
            np.stack(columns, 1),
            canvases,
            numbers,
            widths,
        )

    def draw(self, canvases: Canvases, chosen: NDArray[np.intp]) -> None:
        points, verbs, shapes, all_targets, all_colours, all_widths = self._plans
        # Flat lists are much quicker to make than nested ones: three entries a shape, one for each coat.
        targets, widths = all_targets[chosen].ravel().tolist(), all_widths[chosen].ravel().tolist()
        near, far = all_colours[chosen].reshape(-1, 2).T.tolist()
        ramps = {(shape, coat): stops for shape, coat, stops in self.paths.ramps}
        path, filler, pens = skia.Path(), skia.Paint(AntiAlias=True), dict[int, Any]()
        rows = zip(range(0, 3 * len(chosen), 3), chosen.tolist(), *shapes[chosen].T.tolist(), strict=True)
        for first, shape, point, point_count, verb, verb_count, coats, corners in rows:
            path.readFromMemory(
                _HEADER(_VERSION, point_count, 0, verb_count)
                + points[point : point + 8 * point_count]
                + verbs[verb : verb + verb_count]
                + _PADDING[verb_count & 3]
            )
            for coat in _COATS[coats]:
                n = first + coat
                if coat == FILL:
                    paint = filler
                else:
                    paint = pens.get(corners) or pens.setdefault(corners, _pen(corners))
                    paint.setStrokeWidth(widths[n])
                if ramps and (shape, coat) in ramps:
                    stops = packed(
                        np.frombuffer(ramps[shape, coat], np.uint8).reshape(-1, 4), targets[n] == 1
                    )
                    paint = self._graded(paint, shape, stops.tolist())
                elif near[n] != far[n]:
                    paint = self._graded(paint, shape, [near[n], far[n]])
                else:
                    paint.setColor(near[n])
                canvases.both[targets[n]].drawPath(path, paint)

    def _graded(self, plain: Any, shape: int, stops: list[int]) -> Any:
        x0, y0, x1, y1 = self.paths.axes[shape].tolist()
        paint = skia.Paint(plain)  # A shader can't be taken off a paint again.
        paint.setColor(0xFF000000)
        paint.setShader(skia.GradientShader.MakeLinear([skia.Point(x0, y0), skia.Point(x1, y1)], stops))
        return paint


class Stretch(NamedTuple):
    """One item's shapes, among those that were prepared together."""

    outlines: Outlines
    first: int
    ids: NDArray[np.uint64]
    boxes: NDArray[np.float32]


def prepare(items: Sequence[Paths]) -> list[Stretch]:
    """NumPy's cost is mostly for each call, so many small items are prepared in one go."""
    edges = list(accumulate((len(item.counts) for item in items), initial=0))
    arrays = (field.name for field in fields(Paths) if field.name != "ramps")
    joined = {name: np.concatenate([getattr(item, name) for item in items]) for name in arrays}
    ramps = [(first + n, *rest) for first, item in zip(edges, items, strict=False) for n, *rest in item.ramps]
    outlines = Outlines(Paths(**joined, ramps=tuple(ramps)))  # type: ignore[arg-type]
    return [Stretch(outlines, a, outlines.ids[a:b], outlines.boxes[a:b]) for a, b in pairwise(edges)]


_COATS = [tuple(coat for coat in (BACK, FILL, STROKE) if bits >> coat & 1) for bits in range(8)]


def _pen(corners: int) -> Any:
    join, cap = divmod(corners, 4)
    style = skia.Paint.kStroke_Style
    return skia.Paint(
        AntiAlias=True, Style=style, StrokeJoin=_JOINS[join], StrokeCap=_CAPS[cap], StrokeMiter=_MITER_LIMIT
    )
