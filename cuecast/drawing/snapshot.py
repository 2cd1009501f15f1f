"""Turns the mobjects before a camera into a `Picture`."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any

import numpy as np
from manim import Camera, Mobject, MovingCamera, MultiCamera, PMobject, ThreeDCamera, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject, ImageMobjectFromCamera
from PIL.Image import Resampling

from cuecast.drawing.bulk import Bulk, Mesh, Raster
from cuecast.drawing.crowd import Crowd
from cuecast.drawing.gather import gather_crowd, gather_shapes, state_of
from cuecast.drawing.picture import (
    Bytes,
    Image,
    Item,
    Paths,
    Picture,
    Pixels,
    Specks,
    Tinted,
    Triangles,
    to_bytes,
)
from cuecast.drawing.view import View

_KNOWN_CAMERAS = (Camera, MovingCamera, MultiCamera, ThreeDCamera, object)
_STYLE = ("get_fill_rgbas", "get_stroke_rgbas", "get_stroke_width", "get_background_image")
_FEW = 100
"""Beyond so many shapes, comparing them takes about as long as gathering them."""
_SAMPLING: dict[int, Any] = {
    Resampling.NEAREST: "nearest",
    Resampling.BILINEAR: "linear",
    Resampling.BICUBIC: "cubic",
}


class Unsupported(Exception):
    """Only Manim's own camera can draw this frame."""


@cache
def _draws_as_stock(camera: type) -> bool:
    own = {name for kind in camera.__mro__ if kind not in _KNOWN_CAMERAS for name in vars(kind)}
    return not any(
        hasattr(kind, name) for kind in _KNOWN_CAMERAS for name in own if not name.startswith("__")
    )


@cache
def _kind(mobject: type) -> type:
    if issubclass(mobject, VMobject) and any(
        getattr(mobject, name) is not getattr(VMobject, name) for name in _STYLE
    ):
        raise Unsupported
    kinds = (Bulk, VMobject, PMobject, AbstractImageMobject, Mobject)
    return next(kind for kind in kinds if issubclass(mobject, kind))


def _shows(member: Any) -> bool:
    return not isinstance(member, Bulk) or any(
        coat[0, 3] > 0.001 or coat[:, 3].max() > 0.001 for coat in (member.fill_rgbas, member.stroke_rgbas)
    )


def _checked(rgba: Bytes) -> Bytes:
    if rgba.dtype != np.uint8 or rgba.shape[2:] != (4,):
        raise Unsupported
    return np.ascontiguousarray(rgba)


def _fit_inner_cameras(camera: MultiCamera) -> None:
    """Give each inner camera the pixels of its display, as Manim does, but only when their number changes."""
    for display in camera.image_mobjects_from_cameras:
        inner = display.camera
        height = int(camera.pixel_height * display.height / camera.frame_height)
        width = int(camera.pixel_width * display.width / camera.frame_width)
        if camera.allow_cameras_to_capture_their_own_display or not height * width:
            raise Unsupported
        if (height, width) != (inner.pixel_height, inner.pixel_width):
            inner.reset_pixel_shape(height, width)
        inner.resize_frame_shape()
        display.get_pixel_array()


class Snapshots:
    """Takes pictures. What hasn't changed since the last one is the same object in the next."""

    def __init__(self) -> None:
        self._items: dict[bytes, Item] = {}
        self._gathered: dict[Mobject, tuple[object, Paths]] = {}
        self._earlier: dict[Mobject, tuple[object, Paths]] = {}
        self._pixels: dict[object, Pixels] = {}
        self._grounds: dict[Camera, tuple[Any, tuple[int, ...] | Pixels]] = {}

    def picture(self, camera: Camera, items: Sequence[Item]) -> Picture:
        self._items = {item.digest: self._items.get(item.digest, item) for item in items}
        self._earlier, self._gathered = self._gathered, {}
        kept = tuple(self._items[item.digest] for item in items)
        return Picture(camera.pixel_width, camera.pixel_height, self._ground(camera), kept)

    def of_pixels(self, rgba: Bytes) -> Picture:
        self._gathered.clear()
        return Picture(rgba.shape[1], rgba.shape[0], self._pixels_of(self, rgba))

    def items(self, camera: Camera, mobjects: Sequence[Mobject]) -> list[Item]:
        view = View(camera)
        if not _draws_as_stock(type(camera)) or not 0.98 < -view.scale[0] / view.scale[1] < 1.02:  # type: ignore[arg-type]
            raise Unsupported
        if isinstance(camera, MultiCamera):
            _fit_inner_cameras(camera)
        items: list[Item] = []
        for kind, run in groupby(view.in_order(mobjects), lambda member: _kind(type(member))):  # type: ignore[arg-type]
            if kind is VMobject:
                drawn = (shape for shape in run if len(shape.points) >= 4)
                for image, shapes in groupby(drawn, attrgetter("background_image")):
                    paths = self._paths(view, list(shapes))
                    items.append(Tinted(paths, self._tint(camera, image)) if image else paths)
            elif kind is not Mobject:
                items += [self._item(view, member, mobjects) for member in run if _shows(member)]
        return items

    def _paths(self, view: View, shapes: list[Any]) -> Paths:
        """A run of plain shapes, or one crowd. It is gathered anew unless it is just as it last was."""
        first = shapes[0]
        worth_it = len(shapes) <= _FEW and not view.in_space
        state = (view.flat_state, *map(state_of, shapes)) if worth_it else None
        before, paths = self._earlier.get(first, (None, None))
        if state is None or paths is None or state != before or paths.axes.any():
            paths = gather_crowd(view, first) if isinstance(first, Crowd) else gather_shapes(view, shapes)
        self._gathered[first] = state, paths
        return paths

    def _item(self, view: View, member: Any, everything: Sequence[Mobject]) -> Item:
        camera = view.camera
        if isinstance(member, Crowd):
            return self._paths(view, [member])
        if isinstance(member, Mesh):
            vertices = view.pixels(member, member.points).astype(np.float32)
            return Triangles(vertices, to_bytes(member.fill_rgbas), member.triangles.astype(np.int32))
        if isinstance(member, Raster):
            corners = view.pixels(member, member.corners).astype(np.float32)
            return Image(
                self._pixels_of(member, member.as_bytes()), corners, "linear" if member.smooth else "nearest"
            )
        if isinstance(member, PMobject):
            centres = camera.points_to_pixel_coords(member, member.points)
            places = camera.thickened_coordinates(centres, camera.adjusted_thickness(member.stroke_width))
            colours = np.tile((255 * member.rgbas).astype(np.uint8), (len(places) // len(member.rgbas), 1))
            shown = camera.on_screen_pixels(places)
            return Specks(places[shown].astype(np.int32), colours[shown])
        if isinstance(member, Bulk):
            raise Unsupported
        corners = camera.points_to_subpixel_coords(member, member.points).astype(np.float32)
        sampling = _SAMPLING[member.resampling_algorithm]
        if member in getattr(camera, "image_mobjects_from_cameras", ()):
            return Image(self._inset(member, everything), corners, sampling)
        source, opacity = self._fading(member, member.get_pixel_array())
        return Image(source, corners, sampling, opacity)

    def _fading(self, owner: object, rgba: Bytes) -> tuple[Pixels, float]:
        """An evenly translucent image as an opaque one and an opacity, so that a fade needs no new pixels."""
        rgba = _checked(rgba)
        words: Any = rgba.view("<u4")
        if (alpha := words.min() >> 24) == 255 or words.max() >> 24 != alpha:
            return self._pixels_of(owner, rgba), 1.0
        return self._pixels_of(owner, (words | 0xFF000000).view(np.uint8)), int(alpha) / 255

    def _tint(self, camera: Camera, image: Any) -> Pixels:
        tint: Any = camera.get_background_colored_vmobject_displayer().get_background_array(image)
        if tint.shape[:2] != (camera.pixel_height, camera.pixel_width):
            raise Unsupported
        return self._pixels_of(id(tint), tint)

    def _inset(self, display: ImageMobjectFromCamera, everything: Sequence[Mobject]) -> Picture:
        inner, seen = (
            display.camera,
            [mobject for mobject in everything if mobject not in display.get_family()],
        )
        return Picture(
            inner.pixel_width, inner.pixel_height, self._ground(inner), tuple(self.items(inner, seen))
        )

    def _pixels_of(self, owner: object, rgba: Bytes) -> Pixels:
        rgba, last = _checked(rgba), self._pixels.pop(owner, None)
        same = last and np.array_equal(last.rgba.view(np.uint32), rgba.view(np.uint32))
        fresh = last if last and same else Pixels(rgba.copy())
        self._pixels[owner] = fresh
        if len(self._pixels) > 64:
            del self._pixels[next(iter(self._pixels))]
        return fresh

    def _ground(self, camera: Camera) -> tuple[int, ...] | Pixels:
        array: Any = camera.background
        if self._grounds.get(camera, (None,))[0] is not array:
            if array.dtype != np.uint8 or array.shape != (camera.pixel_height, camera.pixel_width, 4):
                raise Unsupported
            words = np.ascontiguousarray(array).view(np.uint32)
            even = words.min() == words.max()
            self._grounds[camera] = array, tuple(array[0, 0].tolist()) if even else Pixels(array.copy())
        return self._grounds[camera][1]
