"""Draws an `Image`, with whichever library is quickest at its kind."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

import cairo
import numpy as np
import skia
from PIL import Image as Pillow

from cuecast.drawing.outlines import Canvases
from cuecast.drawing.picture import Bytes, Pixels

_SKIA_SAMPLING = {
    "nearest": skia.SamplingOptions(),
    "linear": skia.SamplingOptions(skia.FilterMode.kLinear),
    "cubic": skia.SamplingOptions(skia.CubicResampler.CatmullRom()),
}
_CAIRO_SAMPLING = {"nearest": cairo.FILTER_NEAREST, "linear": cairo.FILTER_BILINEAR}
_CAIRO_REACH = 16_000
"""Pixels. Cairo's coordinates have 16 whole bits."""
_FIRST_STEP = 4
"""The factor by which a greatly enlarged image first grows along Manim's sharper curve."""
_CURVE_REACH = 4
"""An image's pixels further than this outside the frame have no effect on it."""


def _for_cairo(premultiplied: Bytes) -> Any:
    """Cairo's view of an array. It takes red for blue, which blending doesn't notice."""
    height, width = premultiplied.shape[:2]
    return cairo.ImageSurface.create_for_data(premultiplied.data, cairo.FORMAT_ARGB32, width, height)


def _for_pillow(premultiplied: Bytes) -> Pillow.Image:
    return Pillow.frombuffer("RGBa", premultiplied.shape[1::-1], premultiplied, "raw", "RGBa", 0, 1)


def _fill(context: Any, opacity: float) -> None:
    if opacity == 1:
        context.fill()
    else:
        context.clip()
        context.paint_with_alpha(opacity)


@lru_cache(maxsize=4)
def _premultiplied(source: Pixels) -> Bytes:
    if source.rgba.view("<u4").min() >> 24 == 255:
        return np.require(source.rgba, requirements=["C", "W"])
    return np.array(Pillow.fromarray(source.rgba).convert("RGBa"))


class PlacedImage:
    """Pixels and their four corners in a frame of a given size."""

    def __init__(
        self, source: Pixels, corners: tuple[float, ...], sampling: str, frame: tuple[int, int]
    ) -> None:
        self._source = _premultiplied(source)
        self._corners, self._sampling, self._frame = np.reshape(corners, (4, 2)), sampling, frame

    def draw(self, canvases: Canvases, tiles: Sequence[tuple[int, int, int, int]], opacity: float) -> None:
        (left, top), (right, top_right), (bottom_left, bottom), far = self._corners.tolist()
        height, width = self._source.shape[:2]
        if (
            math.dist([top_right, bottom_left, *far], [top, left, right, bottom]) >= 0.02
            or min(right - left, bottom - top) < 2
            or max(-left, -top, right, bottom, width, height) > _CAIRO_REACH
        ):
            self._draw_in_perspective(canvases.turned, opacity)
        elif self._sampling in _CAIRO_SAMPLING:
            context = cairo.Context(_for_cairo(canvases.pixels))
            context.set_matrix(cairo.Matrix((right - left) / width, 0, 0, (bottom - top) / height, left, top))
            context.set_source_surface(_for_cairo(self._source))
            context.get_source().set_filter(_CAIRO_SAMPLING[self._sampling])
            context.get_source().set_extend(cairo.EXTEND_PAD)
            context.rectangle(0, 0, width, height)
            _fill(context, opacity)
        elif right - left < 0.9 * width or bottom - top < 0.9 * height:
            self._draw_in_perspective(canvases.turned, opacity)
        elif self._enlarged:
            context = cairo.Context(_for_cairo(canvases.pixels))
            context.set_source_surface(*self._enlarged)
            for x0, y0, x1, y1 in tiles:
                context.rectangle(x0, y0, x1 - x0, y1 - y0)
            _fill(context, opacity)

    def _draw_in_perspective(self, canvas: Any, opacity: float) -> None:
        height, width = self._source.shape[:2]
        own = [skia.Point(*corner) for corner in ((0, 0), (width, 0), (width, height), (0, height))]
        matrix = skia.Matrix()
        if matrix.setPolyToPoly(
            own, [skia.Point(*corner) for corner in self._corners[[0, 1, 3, 2]].tolist()]
        ):
            order = canvas.imageInfo().colorType()
            image = skia.Image.fromarray(self._source, order, skia.kPremul_AlphaType, copy=False)
            canvas.save()
            canvas.concat(matrix)
            canvas.drawImage(
                image, 0, 0, _SKIA_SAMPLING[self._sampling], skia.Paint(AntiAlias=True, Alphaf=opacity)
            )
            canvas.restore()

    @cached_property
    def _enlarged(self) -> tuple[Any, int, int] | None:
        """The part of the image that is in the frame, at the frame's resolution, and where it goes."""
        start, end = self._corners[0], self._corners[3]
        low, high = np.floor(start).clip(0, self._frame), np.ceil(end).clip(0, self._frame)
        if (high <= low).any():
            return None
        scale = self._source.shape[1::-1] / (end - start)
        box = (np.array([low, high]) - start) * scale
        first, last = np.floor(box[0] - _CURVE_REACH).clip(0).astype(int), (box[1] + _CURVE_REACH).astype(int)
        rgba, box = np.ascontiguousarray(self._source[first[1] : last[1], first[0] : last[0]]), box - first
        if scale.max() < 1 / (2 * _FIRST_STEP):
            rgba, box = _sharply_enlarged(rgba), box * _FIRST_STEP
        # Edge pixels are repeated outwards, since the frame's whole pixels reach a little past the image.
        margin = 2
        padded, box = np.pad(rgba, ((margin, margin), (margin, margin), (0, 0)), "edge"), box + margin
        size = (high - low).astype(int).tolist()
        pixels = np.array(_for_pillow(padded).resize(size, Pillow.Resampling.BICUBIC, tuple(box.ravel())))
        if padded[..., 3].min() < 255:  # Overshoot must not pass the opacity.
            np.minimum(pixels, pixels[..., 3:], out=pixels)
        (left, top), (right, bottom) = start - low, high - end
        edges = ((np.s_[0], top), (np.s_[-1], bottom), (np.s_[:, 0], left), (np.s_[:, -1], right))
        for edge, uncovered in edges:
            pixels[edge] = pixels[edge] * min(1 - uncovered, 1)
        return _for_cairo(pixels), math.floor(low[0]), math.floor(low[1])


def _sharply_enlarged(premultiplied: Bytes) -> Bytes:
    """Manim's `transform` has a sharper curve than the quicker `resize`, which shows between large cells."""
    height, width = premultiplied.shape[:2]
    source = _for_pillow(premultiplied)
    size, extent = (_FIRST_STEP * width, _FIRST_STEP * height), (0, 0, width, height)
    return np.array(source.transform(size, Pillow.Transform.EXTENT, extent, Pillow.Resampling.BICUBIC))


placed = lru_cache(maxsize=4)(PlacedImage)
"""An image that only fades is prepared once."""
