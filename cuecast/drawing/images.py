"""Draws an `Image`."""

import math
from functools import cached_property
from typing import Any

import numpy as np
import skia
from PIL import Image as Pillow

from cuecast.drawing.picture import Bytes, Coordinates

_SKIA_SAMPLING = {
    "nearest": skia.SamplingOptions(),
    "linear": skia.SamplingOptions(skia.FilterMode.kLinear),
    "cubic": skia.SamplingOptions(skia.CubicResampler.CatmullRom()),
}
_PILLOW_SAMPLING = {
    "nearest": Pillow.Resampling.NEAREST,
    "linear": Pillow.Resampling.BILINEAR,
    "cubic": Pillow.Resampling.BICUBIC,
}


def _for_skia(premultiplied: Bytes) -> Any:
    return skia.Image.fromarray(premultiplied, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)


class PlacedImage:
    """Pixels and their four corners in a frame of a given size."""

    def __init__(self, rgba: Bytes, corners: Coordinates, sampling: str, frame: tuple[int, int]) -> None:
        self._source = Pillow.fromarray(rgba).convert("RGBa")
        self._corners, self._sampling, self._frame = corners.astype(float), sampling, frame

    def draw(self, canvas: Any) -> None:
        (left, top), (right, top_right), (bottom_left, bottom), far = self._corners.tolist()
        upright = np.allclose([top_right, bottom_left, *far], [top, left, right, bottom], rtol=0, atol=0.01)
        width, height = self._source.size
        # Pillow enlarges an upright image three times as fast as Skia, and the result can be kept.
        if (
            upright
            and right - left >= 0.9 * width
            and bottom - top >= 0.9 * height
            and min(right - left, bottom - top) >= 2
        ):
            if self._enlarged:
                canvas.drawImage(*self._enlarged)
            return
        own = [skia.Point(*corner) for corner in ((0, 0), (width, 0), (width, height), (0, height))]
        matrix = skia.Matrix()
        if matrix.setPolyToPoly(
            own, [skia.Point(*corner) for corner in self._corners[[0, 1, 3, 2]].tolist()]
        ):
            canvas.save()
            canvas.concat(matrix)
            canvas.drawImage(self._as_is, 0, 0, _SKIA_SAMPLING[self._sampling], skia.Paint(AntiAlias=True))
            canvas.restore()

    @cached_property
    def _as_is(self) -> Any:
        return _for_skia(np.asarray(self._source))

    @cached_property
    def _enlarged(self) -> tuple[Any, int, int] | None:
        """The part of the image that is in the frame, at the frame's resolution, and where it goes."""
        start, end = self._corners[0], self._corners[3]
        low, high = np.floor(start).clip(0, self._frame), np.ceil(end).clip(0, self._frame)
        if (high <= low).any():
            return None
        # Edge pixels are repeated outwards, since the frame's whole pixels reach a little past the image.
        margin, scale = 2, self._source.size / (end - start)
        padded = np.pad(np.asarray(self._source), ((margin, margin), (margin, margin), (0, 0)), "edge")
        box = (np.array([low, high]) - start) * scale + margin
        size = (high - low).astype(int).tolist()
        source = Pillow.frombuffer("RGBa", padded.shape[1::-1], padded, "raw", "RGBa", 0, 1)
        pixels = np.array(source.resize(size, _PILLOW_SAMPLING[self._sampling], tuple(box.ravel())))
        if self._sampling == "cubic" and padded[..., 3].min() < 255:  # Overshoot must not pass the opacity.
            np.minimum(pixels, pixels[..., 3:], out=pixels)
        (left, top), (right, bottom) = start - low, high - end
        edges = ((np.s_[0], top), (np.s_[-1], bottom), (np.s_[:, 0], left), (np.s_[:, -1], right))
        for edge, uncovered in edges:
            pixels[edge] = pixels[edge] * min(1 - uncovered, 1)
        return _for_skia(pixels), math.floor(low[0]), math.floor(low[1])
