"""Paints a run of pictures with Skia, drawing only what changed from one to the next."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import skia
from numpy.typing import NDArray

from cuecast.drawing.captions import caption_image
from cuecast.drawing.images import placed
from cuecast.drawing.outlines import Canvases, Outlines, Stretch, packed, prepare
from cuecast.drawing.picture import (
    Bytes,
    Caption,
    Image,
    Item,
    Paths,
    Picture,
    Pixels,
    Specks,
    Tinted,
    Triangles,
)

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

_TILE_WIDTH, _TILE_HEIGHT = 128, 48
_AT_ONCE = 4
"""Pictures whose shapes are prepared together."""
_MOST_TRIANGLES = 20_000
"""Skia numbers vertices with 16 bits, so a large mesh goes in pieces."""


class _Whole:
    """An item that is drawn in one piece."""

    def __init__(self, item: Item, frame: tuple[int, int]) -> None:
        assert isinstance(item, Image | Triangles | Specks | Tinted)
        self.item, self._frame = item, frame
        self._ready: Any = None
        points: Any
        if isinstance(item, Tinted):
            self._ready = Outlines(item.paths)
            points = self._ready.boxes[np.isfinite(self._ready.boxes[:, 0])].reshape(-1, 2)
        elif isinstance(item, Image):
            points = item.corners
        else:
            points = item.vertices if isinstance(item, Triangles) else item.places
        self.ids = np.frombuffer(item.digest[:8], np.uint64)
        shown = len(points) and np.isfinite(points).all()
        self.boxes = (
            np.hstack([points.min(0) - 2, points.max(0) + 2])[None] if shown else np.full((1, 4), np.nan)
        )

    def draw(self, canvases: Canvases, tiles: list[Box]) -> None:
        item = self.item
        if isinstance(item, Specks):
            canvases.pixels.view(np.uint32)[item.places[:, 1], item.places[:, 0]] = item.colours.view(
                np.uint32
            )
        elif isinstance(item, Triangles):
            self._ready = self._ready or list(_vertices(item))
            for piece in self._ready:
                canvases.rgba.drawVertices(piece, skia.Paint(), skia.BlendMode.kDst)
        elif isinstance(item, Tinted):
            _draw_tinted(canvases.pixels, self._ready, item.tint.rgba)
        else:
            if self._ready is None:
                source = item.source if isinstance(item.source, Pixels) else Pixels(paint(item.source))
                self._ready = placed(source, tuple(item.corners.ravel().tolist()), item.sampling, self._frame)
            self._ready.draw(canvases, tiles, item.opacity)


def _draw_tinted(pixels: Bytes, outlines: Outlines, tint: Bytes) -> None:
    """Manim's blend, which counts the shapes' opacity twice, on only the pixels that they touch."""
    layer = np.zeros_like(pixels)
    outlines.draw(Canvases(layer), np.flatnonzero(np.isfinite(outlines.boxes[:, 0])))
    arrays = [array.view(np.uint32).reshape(-1) for array in (layer, tint, pixels)]
    touched = np.flatnonzero(arrays[0] != 0)
    ink, shade, under = (a.take(touched).view(np.uint8).reshape(-1, 4).astype(np.float32) for a in arrays)
    ink *= shade / 255
    alpha = ink[:, 3:] / 255
    ink[:, 3] = 255
    arrays[2][touched] = (under + (ink - under) * alpha + 0.5).astype(np.uint8).view(np.uint32).ravel()


def _vertices(item: Triangles) -> Iterator[Any]:
    for first in range(0, len(item.triangles), _MOST_TRIANGLES):
        indices: Any = item.triangles[first : first + _MOST_TRIANGLES]
        used: Any = slice(None)
        if len(item.vertices) > 3 * _MOST_TRIANGLES:
            used, indices = np.unique(indices, return_inverse=True)
        points = list(map(skia.Point, *item.vertices[used].T.tolist()))
        colours = packed(item.colours[used]).tolist()
        yield skia.Vertices(
            skia.Vertices.kTriangles_VertexMode, points, None, colours, indices.ravel().tolist()
        )


def _shared_start(one: NDArray[np.uint64], other: NDArray[np.uint64]) -> int:
    size = min(len(one), len(other))
    differences = np.flatnonzero(one[:size] != other[:size])
    return int(differences[0]) if len(differences) else size


class Painter:
    """Keeps the shapes at the back that stay still as a ready-painted base, and repaints changed tiles.

    Shapes are never clipped to those tiles, so the pixels there are exactly those of a whole repaint.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels, self._base = np.zeros((2, height, width, 4), np.uint8)
        self._canvases, self._base_canvases = Canvases(self.pixels), Canvases(self._base)
        self._layers: dict[bytes, Stretch | _Whole] = {}
        self._ground: object = None
        self._ids = self._base_ids = np.zeros(0, np.uint64)
        self._boxes = np.zeros((0, 4))

    def paint(self, pictures: Sequence[Picture]) -> Iterator[list[Box]]:
        """Paint each picture in turn. `pixels` is right inside the boxes given; the rest has not changed."""
        for first in range(0, len(pictures), _AT_ONCE):
            items = {
                item.digest: item for picture in pictures[first : first + _AT_ONCE] for item in picture.items
            }
            self._layers = {digest: layer for digest, layer in self._layers.items() if digest in items}
            if new := [
                item
                for digest, item in items.items()
                if isinstance(item, Paths) and digest not in self._layers
            ]:
                self._layers.update(zip((item.digest for item in new), prepare(new), strict=True))
            yield from map(self._paint, pictures[first : first + _AT_ONCE])

    def _paint(self, picture: Picture) -> list[Box]:
        frame = self.width, self.height
        for item in picture.items:
            if item.digest not in self._layers:
                whole_item = caption_image(item, *frame) if isinstance(item, Caption) else item
                self._layers[item.digest] = _Whole(whole_item, frame)
        layers = [self._layers[item.digest] for item in picture.items]
        ids = np.concatenate([np.zeros(0, np.uint64), *(layer.ids for layer in layers)])
        boxes: Any = np.concatenate([np.zeros((0, 4)), *(layer.boxes for layer in layers)])
        ground = picture.ground.digest if isinstance(picture.ground, Pixels) else picture.ground
        fresh = ground != self._ground
        still = 0 if fresh else _shared_start(ids, self._ids)
        whole = (0, 0, self.width, self.height)
        changed = [whole] if fresh else self._tiles(self._changes(ids, boxes, still))
        self._ground, self._ids, self._boxes = ground, ids, boxes

        if fresh or _shared_start(ids, self._base_ids) < len(self._base_ids):
            self._base_ids = ids[:0]
            if isinstance(picture.ground, Pixels):
                self._base[:] = picture.ground.rgba
            else:
                self._base.view(np.uint32)[:] = np.array(picture.ground, np.uint8).view(np.uint32)
        if still > len(self._base_ids):
            self._draw(self._base_canvases, layers, boxes, range(len(self._base_ids), still), [whole])
            self._base_ids = ids[:still]
        for left, top, right, bottom in changed:
            self.pixels[top:bottom, left:right] = self._base[top:bottom, left:right]
        self._draw(self._canvases, layers, boxes, range(len(self._base_ids), len(ids)), changed)
        return changed

    def _changes(
        self, ids: NDArray[np.uint64], boxes: NDArray[np.float64], still: int
    ) -> NDArray[np.float64]:
        """The boxes, before and after, of the shapes that changed."""
        new, old = ids[still:], self._ids[still:]
        alike = len(new) == len(old)  # Then each is compared with the one in its place, which is quicker.
        stays, stayed = (new == old, old == new) if alike else (np.isin(new, old), np.isin(old, new))
        if not np.array_equal(new[stays], old[stayed]):  # Some have changed places in the order.
            tail = _shared_start(new[::-1], old[::-1])
            stays[: len(new) - tail] = stayed[: len(old) - tail] = False
        return np.concatenate([boxes[still:][~stays], self._boxes[still:][~stayed]])

    def _tiles(self, boxes: NDArray[np.float64]) -> list[Box]:
        """The tiles that the boxes touch, joined along rows, and then down where the rows agree."""
        rows, columns = np.arange(0, self.height, _TILE_HEIGHT), np.arange(0, self.width, _TILE_WIDTH)
        in_row = (boxes[:, 1] < rows[:, None] + _TILE_HEIGHT) & (boxes[:, 3] > rows[:, None])
        in_column = (boxes[:, :1] < columns + _TILE_WIDTH) & (boxes[:, 2:3] > columns)
        touched = in_row.astype(np.float32) @ in_column.astype(np.float32) > 0
        row_of, edges = np.nonzero(np.diff(touched, axis=1, prepend=False, append=False))
        spans = (edges * _TILE_WIDTH).clip(0, self.width).reshape(-1, 2).tolist()
        tops: dict[tuple[int, int, int], int] = {}
        for top, (left, right) in zip(rows[row_of[::2]].tolist(), spans, strict=True):
            tops[left, right, min(top + _TILE_HEIGHT, self.height)] = tops.pop((left, right, top), top)
        return [(left, top, right, bottom) for (left, right, bottom), top in tops.items()]

    @staticmethod
    def _touching(boxes: NDArray[np.float64], tiles: list[Box]) -> NDArray[np.bool_]:
        left, top, right, bottom = np.reshape(tiles, (-1, 4)).T[..., None]
        touches = (boxes[:, 0] < right) & (boxes[:, 2] > left) & (boxes[:, 1] < bottom) & (boxes[:, 3] > top)
        return np.asarray(touches.any(0))

    def _draw(
        self,
        canvases: Canvases,
        layers: list[Stretch | _Whole],
        boxes: NDArray[np.float64],
        shapes: range,
        tiles: list[Box],
    ) -> None:
        wanted = self._touching(boxes, tiles)
        wanted[: shapes.start] = wanted[shapes.stop :] = False
        first = 0
        for layer in layers:
            if len(chosen := np.flatnonzero(wanted[first : first + len(layer.ids)])):
                if isinstance(layer, Stretch):
                    layer.outlines.draw(canvases, chosen + layer.first)
                else:
                    layer.draw(canvases, tiles)
            first += len(layer.ids)


def paint(picture: Picture) -> Bytes:
    """One whole picture as RGBA."""
    painter = Painter(picture.width, picture.height)
    next(painter.paint([picture]))
    return painter.pixels
