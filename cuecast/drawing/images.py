"""Draws an `Image`, with whichever library is quickest at its kind."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import cairo
import numpy as np
import skia
from PIL import Image as Pillow

from cuecast.drawing.outlines import Canvases
from cuecast.drawing.picture import Bytes, Coordinates

_SKIA_SAMPLING = {
    "nearest": skia.SamplingOptions(),
    "linear": skia.SamplingOptions(skia.FilterMode.kLinear),
    "cubic": skia.SamplingOptions(skia.CubicResampler.CatmullRom()),
}
_CAIRO_SAMPLING = {"nearest": cairo.FILTER_NEAREST, "linear": cairo.FILTER_BILINEAR}
_CAIRO_REACH = 16_000
"""Pixels. Cairo's coordinates have 16 whole bits."""


def _for_cairo(premultiplied: Bytes) -> Any:
    """Cairo's view of an array. It takes red for blue, which blending doesn't notice."""
    height, width = premultiplied.shape[:2]
    return cairo.ImageSurface.create_for_data(premultiplied.data, cairo.FORMAT_ARGB32, width, height)


class PlacedImage:
    """Pixels and their four corners in a frame of a given size."""

    def __init__(self, rgba: Bytes, corners: Coordinates, sampling: str, frame: tuple[int, int]) -> None:
        self._source = np.array(Pillow.fromarray(rgba).convert("RGBa"))
        self._corners, self._sampling, self._frame = corners.astype(float), sampling, frame

    def draw(self, canvases: Canvases, tiles: Sequence[tuple[int, int, int, int]]) -> None:
        (left, top), (right, top_right), (bottom_left, bottom), far = self._corners.tolist()
        height, width = self._source.shape[:2]
        if (
            math.dist([top_right, bottom_left, *far], [top, left, right, bottom]) >= 0.02
            or min(right - left, bottom - top) < 2
            or max(-left, -top, right, bottom, width, height) > _CAIRO_REACH
        ):
            self._draw_in_perspective(canvases.turned)
        elif self._sampling in _CAIRO_SAMPLING:
            context = cairo.Context(_for_cairo(canvases.pixels))
            context.set_matrix(cairo.Matrix((right - left) / width, 0, 0, (bottom - top) / height, left, top))
            context.set_source_surface(_for_cairo(self._source))
            context.get_source().set_filter(_CAIRO_SAMPLING[self._sampling])
            context.get_source().set_extend(cairo.EXTEND_PAD)
            context.rectangle(0, 0, width, height)
            context.fill()
        elif right - left < 0.9 * width or bottom - top < 0.9 * height:
            self._draw_in_perspective(canvases.turned)
        elif self._enlarged:
            context = cairo.Context(_for_cairo(canvases.pixels))
            context.set_source_surface(*self._enlarged)
            for x0, y0, x1, y1 in tiles:
                context.rectangle(x0, y0, x1 - x0, y1 - y0)
            context.fill()

    def _draw_in_perspective(self, canvas: Any) -> None:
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
            canvas.drawImage(image, 0, 0, _SKIA_SAMPLING[self._sampling], skia.Paint(AntiAlias=True))
            canvas.restore()

    @cached_property
    def _enlarged(self) -> tuple[Any, int, int] | None:
        """The part of the image that is in the frame, at the frame's resolution, and where it goes."""
        start, end = self._corners[0], self._corners[3]
        low, high = np.floor(start).clip(0, self._frame), np.ceil(end).clip(0, self._frame)
        if (high <= low).any():
            return None
        # Edge pixels are repeated outwards, since the frame's whole pixels reach a little past the image.
        margin, scale = 2, self._source.shape[1::-1] / (end - start)
        padded = np.pad(self._source, ((margin, margin), (margin, margin), (0, 0)), "edge")
        box = (np.array([low, high]) - start) * scale + margin
        source = Pillow.frombuffer("RGBa", padded.shape[1::-1], padded, "raw", "RGBa", 0, 1)
        size = (high - low).astype(int).tolist()
        pixels = np.array(source.resize(size, Pillow.Resampling.BICUBIC, tuple(box.ravel())))
        if padded[..., 3].min() < 255:  # Overshoot must not pass the opacity.
            np.minimum(pixels, pixels[..., 3:], out=pixels)
        (left, top), (right, bottom) = start - low, high - end
        edges = ((np.s_[0], top), (np.s_[-1], bottom), (np.s_[:, 0], left), (np.s_[:, -1], right))
        for edge, uncovered in edges:
            pixels[edge] = pixels[edge] * min(1 - uncovered, 1)
        return _for_cairo(pixels), math.floor(low[0]), math.floor(low[1])
