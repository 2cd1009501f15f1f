"""Quicker forms of the parts of Manim that crowded scenes spend their time in. Each gives the same result."""

import copy
import inspect
import math
from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from operator import attrgetter
from types import FunctionType, NoneType
from typing import Any

import manim.mobject.mobject
import manim.scene.scene
import manim.utils.paths
import numpy as np
import svgelements
import typst
from manim import (
    Camera,
    ImageMobject,
    ManimColor,
    Mobject,
    Scene,
    VMobject,
    bezier,
    color_to_int_rgba,
    interpolate,
    rotation_matrix,
)

from cuecast.drawing.view import family

_compile: Any = typst.compile
_stock_background = Camera.init_background
_get_anchors = VMobject.get_anchors
_update_rgbas = VMobject.update_rgbas_array
_point_from_proportion = VMobject.point_from_proportion
_consider_points_equals = VMobject.consider_points_equals
_stock_interpolate_image = ImageMobject.interpolate_color
_BAND = 32
"""Rows of an image, few enough to stay in the processor's cache."""
_CHORDS = np.diff([bezier(np.eye(4))(t) for t in np.linspace(0, 1, 10)], axis=0)
"""From a curve's points to the nine chords by which Manim measures it."""
_COLOUR_ARRAYS = ("fill_rgbas", "stroke_rgbas", "background_stroke_rgbas", "sheen_direction")
_STYLE_NUMBERS = ("stroke_width", "background_stroke_width", "sheen_factor")


@cache
def _installed_fonts() -> Any:
    return typst.Fonts()


def _compile_with_known_fonts(*args: Any, font_paths: Any = None, **kwargs: Any) -> Any:
    return _compile(*args, font_paths=font_paths or _installed_fonts(), **kwargs)


def _get_family(self: Mobject, recurse: bool = True) -> list[Mobject]:
    return family([self]) if self.submobjects else [self]


def _with_points(self: Mobject) -> list[Mobject]:
    return [member for member in (family([self]) if self.submobjects else (self,)) if len(member.points)]


def _members(
    mobjects: Iterable[Mobject], use_z_index: bool = False, only_those_with_points: bool = False
) -> list[Mobject]:
    members = family(mobjects)
    if only_those_with_points:
        members = [member for member in members if len(member.points)]
    return sorted(members, key=attrgetter("z_index")) if use_z_index else members


def _without(self: Scene, mobjects: list[Mobject], to_remove: Iterable[Mobject]) -> list[Mobject]:
    """The mobjects less some, with each group that held one of those opened up."""
    unwanted, kept = set(to_remove), []
    for mobject in mobjects:
        if mobject in unwanted:
            continue
        if mobject.submobjects and not unwanted.isdisjoint(family([mobject])):
            kept += _without(self, mobject.submobjects, unwanted)
        else:
            kept.append(mobject)
    return kept


def _boundary(self: VMobject) -> Any:
    anchors = []
    for member in _with_points(self):
        if getattr(type(member), "get_anchors", None) is _get_anchors and len(member.points) % 4 == 0:
            anchors.append(member.points.reshape(-1, 4, 3)[:, ::3].reshape(-1, 3))
        else:
            anchors.append(np.reshape(member.get_anchors(), (-1, 3)))
    return np.concatenate(anchors) if anchors else np.zeros(0)


def _critical_point(self: Mobject, direction: Any) -> Any:
    points = self.get_points_defining_boundary()
    if len(points) == 0:
        return np.zeros(self.dim)
    extremes = zip(points.min(0).tolist(), points.max(0).tolist(), direction, strict=False)
    return np.array(
        [low if way < 0 else high if way else (low + high) / 2 for low, high, way in extremes], float
    )


def _interpolate_color(self: VMobject, start: VMobject, end: VMobject, alpha: float) -> VMobject:
    for name in _COLOUR_ARRAYS:
        one, other = getattr(start, name), getattr(end, name)
        same = alpha == 1 or one.tobytes() == other.tobytes()
        setattr(self, name, other.copy() if same else (1 - alpha) * one + alpha * other)
    for name in _STYLE_NUMBERS:
        one, other = getattr(start, name), getattr(end, name)
        setattr(self, name, other if alpha == 1 or one is other else (1 - alpha) * one + alpha * other)
    return self


def _interpolate_image(self: Any, start: Any, end: Any, alpha: float) -> Any:
    """Most animations change only an image's place or opacity. Manim's rounding can lose one more level."""
    one, other = arrays = start.pixel_array, end.pixel_array
    plain = all(a.dtype == np.uint8 and a.shape[2:] == (4,) and a.flags.c_contiguous for a in arrays)
    if not (plain and one.shape == other.shape):
        return _stock_interpolate_image(self, start, end, alpha)
    pixels = one.copy()
    for top in range(0, len(one), _BAND):
        early, late, now = (array[top : top + _BAND] for array in (one, other, pixels))
        changed = np.bitwise_or.reduce(early.view("<u4") ^ late.view("<u4"), None)
        if changed:
            part: Any = np.s_[...] if changed & 0xFFFFFF else np.s_[..., 3]
            now[part] = early[part] + (late[part].astype(np.float32) - early[part]) * np.float32(alpha)
    self.pixel_array = pixels
    self.fill_opacity = interpolate(start.fill_opacity, end.fill_opacity, alpha)
    self.stroke_opacity = interpolate(start.stroke_opacity, end.stroke_opacity, alpha)
    return self


def _update_colours(self: VMobject, name: str, color: Any = None, opacity: Any = None) -> VMobject:
    if not (
        type(color) in (ManimColor, NoneType)
        and isinstance(opacity, int | float | None)
        and hasattr(self, name)
        and not self.get_sheen_factor()
    ):
        return _update_rgbas(self, name, color, opacity)
    if color is not None:
        getattr(self, name)[:, :3] = color.to_rgb()
    if opacity is not None:
        getattr(self, name)[:, 3] = opacity
    return self


def _along(self: VMobject, alpha: float) -> Any:
    curves = self.points[: len(self.points) // 4 * 4].reshape(-1, 4, 3)
    if not (0 <= alpha < 1 and len(curves) and self.n_points_per_cubic_curve == 4):
        return _point_from_proportion(self, alpha)
    lengths = np.linalg.norm(_CHORDS @ (curves - curves[:, :1]), axis=2).sum(1)
    ends = np.cumsum(lengths)
    n = int(np.searchsorted(ends, alpha * ends[-1]))
    return bezier(curves[n])(1 - (ends[n] - alpha * ends[-1]) / lengths[n] if lengths[n] else 0)


def _same_point(self: VMobject, p0: Any, p1: Any) -> bool:
    if type(p0) is type(p1) is np.ndarray and p0.shape == p1.shape == (3,):
        pairs, slack = zip(p0.tolist(), p1.tolist(), strict=True), self.tolerance_for_point_equality
        return all(a == b or abs(a - b) <= slack + 1e-5 * abs(b) < math.inf for a, b in pairs)
    return _consider_points_equals(self, p0, p1)


_known_rotation = lru_cache(maxsize=64)(rotation_matrix)


def _rotation(angle: Any, axis: Any, homogeneous: bool = False) -> Any:
    """The members of a group each ask for the same one."""
    if not isinstance(angle, float) or np.asarray(axis).dtype != float:
        return rotation_matrix(angle, axis, homogeneous)
    return _known_rotation(angle, tuple(axis), homogeneous).copy("K")


@cache
def _is_immutable(kind: type) -> bool:
    # Each glyph keeps the SVG path that it was made from, and nothing changes that.
    return issubclass(kind, NoneType | int | float | str | Enum | FunctionType | np.number | svgelements.Path)


def _deepcopy(self: Mobject, copies: dict[int, Any]) -> Mobject:
    twin = copies[id(self)] = type(self).__new__(type(self))
    for name, value in self.__dict__.items():
        kind: Any = type(value)
        if _is_immutable(kind) or name == "background_image":
            pass
        elif id(value) in copies:
            value = copies[id(value)]
        elif kind is np.ndarray and not value.dtype.hasobject:
            value = copies.setdefault(id(value), value.copy("K"))
        elif kind is ManimColor:
            colour = copies[id(value)] = ManimColor.__new__(ManimColor)
            colour.__dict__.update(
                {k: v.copy() if type(v) is np.ndarray else v for k, v in vars(value).items()}
            )
            value = colour
        elif kind is list and not value:
            value = copies.setdefault(id(value), [])
        else:
            value = copy.deepcopy(value, copies)
        setattr(twin, name, value)
    twin.original_id = str(id(self))
    return twin


@lru_cache(maxsize=4096)
def _takes_time(updater: Any) -> bool:
    return "dt" in inspect.signature(updater).parameters


def _update(self: Any, dt: float = 0, recursive: bool = True) -> Any:
    if not self.updating_suspended:
        for updater in self.updaters:
            takes_time = _takes_time if type(updater) is FunctionType else _takes_time.__wrapped__
            updater(*((self, dt) if takes_time(updater) else (self,)))
        for member in self.submobjects if recursive else ():
            member.update(dt, recursive=True)
    return self


def _init_background(self: Camera) -> None:
    if self.background_image is not None or (self.n_channels, self.pixel_array_dtype) != (4, "uint8"):
        return _stock_background(self)
    colour = color_to_int_rgba(self.background_color, self.background_opacity).astype(np.uint8)
    self.background = np.full((self.pixel_height, self.pixel_width, 1), colour.view(np.uint32)).view(np.uint8)
    return None


SHORTCUTS: list[tuple[Any, str, Any]] = [
    (typst, "compile", _compile_with_known_fonts),
    (manim.scene.scene, "extract_mobject_family_members", _members),
    (manim.mobject.mobject, "rotation_matrix", _rotation),
    (manim.utils.paths, "rotation_matrix", _rotation),
    (ImageMobject, "interpolate_color", _interpolate_image),
    (Camera, "init_background", _init_background),
    (Scene, "get_restructured_mobject_list", _without),
    (Mobject, "get_family", _get_family),
    (Mobject, "family_members_with_points", _with_points),
    (Mobject, "get_critical_point", _critical_point),
    (Mobject, "__deepcopy__", _deepcopy),
    (Mobject, "update", _update),
    (VMobject, "get_points_defining_boundary", _boundary),
    (VMobject, "point_from_proportion", _along),
    (VMobject, "consider_points_equals", _same_point),
    (VMobject, "interpolate_color", _interpolate_color),
    (VMobject, "update_rgbas_array", _update_colours),
]


def install() -> None:
    for owner, name, shortcut in SHORTCUTS:
        setattr(owner, name, shortcut)
