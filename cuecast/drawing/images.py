"""Draws an `Image`."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import skia
from numpy.typing import NDArray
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
_WORTH_A_ROW = 2000
"""Pixels made from each row of the source, above which NumPy is quicker than Pillow."""


def _for_skia(premultiplied: Bytes) -> Any:
    """Skia's view of an array, which the caller has to keep alive."""
    return skia.Image.fromarray(premultiplied, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType, copy=False)


def _between_rows(rows: Bytes, places: NDArray[np.float64]) -> Bytes:
    """Rows blended linearly at rising `places`. Two rows at a time stay in the CPU's cache."""
    below = places.astype(int)
    weights = ((places - below) * 128 + 0.5).astype(np.int16)[:, None]
    flat = rows.reshape(len(rows), -1).astype(np.int16)
    bases, steps = flat * 128 + 64, np.diff(flat, axis=0)
    blended = np.empty((len(places), flat.shape[1]), np.uint8)
    for first, stop in pairwise([0, *(np.flatnonzero(np.diff(below)) + 1).tolist(), len(places)]):
        part = weights[first:stop] * steps[below[first]]
        part += bases[below[first]]
        np.right_shift(part, 7, out=blended[first:stop], casting="unsafe")
    return blended.reshape(len(places), -1, 4)


class PlacedImage:
    """Pixels and their four corners in a frame of a given size."""

    def __init__(self, rgba: Bytes, corners: Coordinates, sampling: str, frame: tuple[int, int]) -> None:
        self._source = np.array(Pillow.fromarray(rgba).convert("RGBa"))
        self._corners, self._sampling, self._frame = corners.astype(float), sampling, frame

    def draw(self, canvas: Any, tiles: Sequence[tuple[int, int, int, int]]) -> None:
        (left, top), (right, top_right), (bottom_left, bottom), far = self._corners.tolist()
        upright = math.dist([top_right, bottom_left, *far], [top, left, right, bottom]) < 0.02
        height, width = self._source.shape[:2]
        # An upright image is enlarged several times faster without Skia, and the result can be kept.
        if (
            upright
            and right - left >= 0.9 * width
            and bottom - top >= 0.9 * height
            and min(right - left, bottom - top) >= 2
        ):
            if self._enlarged:
                pixels, left, top = self._enlarged
                image = _for_skia(pixels)
                for x0, y0, x1, y1 in tiles:
                    if x0 < right and x1 > left and y0 < bottom and y1 > top:
                        canvas.save()
                        canvas.clipRect(skia.Rect(x0, y0, x1, y1))
                        canvas.drawImage(image, left, top)
                        canvas.restore()
            return
        own = [skia.Point(*corner) for corner in ((0, 0), (width, 0), (width, height), (0, height))]
        matrix = skia.Matrix()
        if matrix.setPolyToPoly(
            own, [skia.Point(*corner) for corner in self._corners[[0, 1, 3, 2]].tolist()]
        ):
            canvas.save()
            canvas.concat(matrix)
            canvas.drawImage(
                _for_skia(self._source), 0, 0, _SKIA_SAMPLING[self._sampling], skia.Paint(AntiAlias=True)
            )
            canvas.restore()

    @cached_property
    def _enlarged(self) -> tuple[Bytes, int, int] | None:
        """The part of the image that is in the frame, at the frame's resolution, and where it goes."""
        start, end = self._corners[0], self._corners[3]
        low, high = np.floor(start).clip(0, self._frame), np.ceil(end).clip(0, self._frame)
        if (high <= low).any():
            return None
        # Edge pixels are repeated outwards, since the frame's whole pixels reach a little past the image.
        margin, scale = 2, self._source.shape[1::-1] / (end - start)
        padded = np.pad(self._source, ((margin, margin), (margin, margin), (0, 0)), "edge")
        box = (np.array([low, high]) - start) * scale + margin
        size = (high - low).astype(int).tolist()
        source = Pillow.frombuffer("RGBa", padded.shape[1::-1], padded, "raw", "RGBa", 0, 1)
        sampling = _PILLOW_SAMPLING[self._sampling]
        if self._sampling == "linear" and size[0] > _WORTH_A_ROW * scale[1] and scale[1] < 0.5:
            wide = source.resize((size[0], len(padded)), sampling, (box[0, 0], 0, box[1, 0], len(padded)))
            pixels = _between_rows(np.asarray(wide), box[0, 1] + (np.arange(size[1]) + 0.5) * scale[1] - 0.5)
        else:
            pixels = np.array(source.resize(size, sampling, tuple(box.ravel())))
        if self._sampling == "cubic" and padded[..., 3].min() < 255:  # Overshoot must not pass the opacity.
            np.minimum(pixels, pixels[..., 3:], out=pixels)
        (left, top), (right, bottom) = start - low, high - end
        edges = ((np.s_[0], top), (np.s_[-1], bottom), (np.s_[:, 0], left), (np.s_[:, -1], right))
        for edge, uncovered in edges:
            pixels[edge] = pixels[edge] * min(1 - uncovered, 1)
        return pixels, math.floor(low[0]), math.floor(low[1])
