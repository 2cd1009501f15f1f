"""Prepares `Paths` for Skia, and draws them."""

import struct
from functools import cached_property
from typing import Any

import numpy as np
import skia
from numpy.typing import NDArray

from cuecast.drawing.picture import BACK, FILL, STROKE, Paths

# `SkPath`'s serial form: version, counts of points, conics and verbs; then points, and verbs padded to 4 bytes.
_HEADER, _VERSION = struct.Struct("<4i").pack, 5
_MOVE, _LINE, _CUBIC, _CLOSE = 0, 1, 4, 5
_PADDING = (b"", b"\0\0\0", b"\0\0", b"\0")

# By the values of Manim's `LineJointType` and `CapStyleType`.
_JOINS = (skia.Paint.kMiter_Join, skia.Paint.kRound_Join, skia.Paint.kBevel_Join, skia.Paint.kMiter_Join)
_CAPS = (skia.Paint.kButt_Cap, skia.Paint.kRound_Cap, skia.Paint.kButt_Cap, skia.Paint.kSquare_Cap)
_ROUND_CAP, _MITER_LIMIT = 1, 10

_SAME_POINT, _STRAIGHT = 0.004, 0.02
"""Tolerances in pixels."""
_FLAT, _FLAT_HAIRLINE = 2, 12
"""A gradient over so few levels of 255 is drawn in its middle colour. A line under a pixel wide shows less of it."""

_MIXERS = np.random.default_rng(0).integers(1 << 63, size=32, dtype=np.uint64) * np.uint64(2) + np.uint64(1)


class Canvases:
    """Two Skia canvases on one RGBA array.

    Skia has one set of routines for its native byte order, which is quicker at fills, and another for the
    reverse order, which is several times quicker at long thin lines.
    """

    def __init__(self, pixels: NDArray[np.uint8]) -> None:
        self.pixels = pixels
        kinds = (skia.kRGBA_8888_ColorType, skia.kBGRA_8888_ColorType)
        self._surfaces = [
            skia.Surface(pixels, colorType=kind, alphaType=skia.kPremul_AlphaType) for kind in kinds
        ]
        self.both = [surface.getCanvas() for surface in self._surfaces]
        self.rgba = self.both[0]


_NATIVE = int(skia.kN32_ColorType == skia.kBGRA_8888_ColorType)


def packed(colours: NDArray[np.uint8], swapped: Any = False) -> NDArray[np.uint32]:
    """Skia's ARGB numbers for RGBA bytes; with red and blue exchanged where `swapped`."""
    ordered = np.where(np.asarray(swapped)[..., None], colours, colours[..., [2, 1, 0, 3]])
    return np.ascontiguousarray(ordered).view("<u4")[..., 0]


def _scrambled(words: NDArray[np.uint32], salt: Any = 0) -> NDArray[np.uint64]:
    mixed = words.astype(np.uint64) @ _MIXERS[: words.shape[1]] + np.asarray(salt, np.uint64) * _MIXERS[-1]
    scrambled: NDArray[np.uint64] = (mixed ^ (mixed >> np.uint64(29))) * _MIXERS[-2]
    return scrambled


class Outlines:
    """The shapes of a `Paths`, each with a fingerprint and a box."""

    def __init__(self, paths: Paths) -> None:
        self.paths = paths
        self._starts = starts = np.cumsum(paths.counts) - paths.counts
        flat = paths.curves.reshape(-1, 8)
        self._coats = paths.colours[..., 3].any(2)
        for shape, coat, stops in paths.ramps:
            self._coats[shape, coat] = any(stops[3::4])
        self._coats[:, [BACK, STROKE]] &= paths.widths[:, [BACK, STROKE]] > 0
        points = paths.curves.reshape(-1, 2)
        low, high = np.minimum.reduceat(points, 4 * starts), np.maximum.reduceat(points, 4 * starts)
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
    def _plans(self) -> tuple[bytes, bytes, list[Any]]:
        paths, starts = self.paths, self._starts
        curves = np.nan_to_num(paths.curves).view(np.complex64)[..., 0]
        opens = np.ones(len(curves), bool)
        opens[1:] = np.abs(curves[1:, 0] - curves[:-1, 3]) > _SAME_POINT
        opens[starts] = True
        opener = np.flatnonzero(opens)[np.cumsum(opens) - 1]
        closes = np.append(opens[1:], True) & (np.abs(curves[:, 3] - curves[opener, 0]) <= _SAME_POINT)
        chord = curves[:, 3:] - curves[:, :1]
        length = np.abs(chord)
        handles = (curves[:, 1:3] - curves[:, :1]) * np.where(
            length > 0, chord.conj() / np.maximum(length, 1e-9), 1
        )
        off = np.maximum(np.abs(handles.imag), np.maximum(-handles.real, handles.real - length))
        bent = np.maximum(off[:, 0], off[:, 1]) > _STRAIGHT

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
        ends = paths.colours.astype(np.int16)
        graded = np.abs(ends[:, :, 0] - ends[:, :, 1]).max(2) > np.where(hairline, _FLAT_HAIRLINE, _FLAT)
        middle = ((ends.sum(2, keepdims=True) + 1) // 2).astype(np.uint8)
        colours = packed(np.where(graded[..., None, None], paths.colours, middle), canvases[..., None] == 1)
        columns = (
            (np.cumsum(point_counts) - point_counts) * 8,
            point_counts,
            np.cumsum(verb_counts) - verb_counts,
            verb_counts,
            coats @ (1, 2, 4),
            canvases,
            colours,
            paths.widths,
            paths.corners @ (4, 1),
        )
        plans = list(zip(*(column.tolist() for column in columns), strict=True))
        for shape, coat, stops in paths.ramps:
            ramp = np.frombuffer(stops, np.uint8).reshape(-1, 4)
            plans[shape][6][coat] = packed(ramp, canvases[shape, coat] == 1).tolist()
        return curves[kept_points].tobytes(), verbs[kept_verbs].tobytes(), plans

    def draw(self, canvases: Canvases, chosen: list[int]) -> None:
        points, verbs, plans = self._plans
        path = skia.Path()
        filler = skia.Paint(AntiAlias=True)
        pens: dict[int, Any] = {}
        for shape in chosen:
            point, point_count, verb, verb_count, coats, targets, colours, widths, corners = plans[shape]
            path.readFromMemory(
                _HEADER(_VERSION, point_count, 0, verb_count)
                + points[point : point + 8 * point_count]
                + verbs[verb : verb + verb_count]
                + _PADDING[verb_count & 3]
            )
            for coat in _COATS[coats]:
                if coat == FILL:
                    paint = filler
                else:
                    paint = pens.get(corners) or pens.setdefault(corners, _pen(corners))
                    paint.setStrokeWidth(widths[coat])
                stops = colours[coat]
                if len(stops) == 2 and stops[0] == stops[1]:
                    paint.setColor(stops[0])
                    canvases.both[targets[coat]].drawPath(path, paint)
                else:
                    x0, y0, x1, y1 = self.paths.axes[shape].tolist()
                    paint = skia.Paint(paint)  # A shader can't be taken off a paint again.
                    paint.setColor(0xFF000000)
                    paint.setShader(
                        skia.GradientShader.MakeLinear([skia.Point(x0, y0), skia.Point(x1, y1)], stops)
                    )
                    canvases.both[targets[coat]].drawPath(path, paint)


_COATS = [tuple(coat for coat in (BACK, FILL, STROKE) if bits >> coat & 1) for bits in range(8)]


def _pen(corners: int) -> Any:
    join, cap = divmod(corners, 4)
    style = skia.Paint.kStroke_Style
    return skia.Paint(
        AntiAlias=True, Style=style, StrokeJoin=_JOINS[join], StrokeCap=_CAPS[cap], StrokeMiter=_MITER_LIMIT
    )
