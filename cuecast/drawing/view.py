"""What a Manim camera sees: the order of mobjects, their places in pixels and their lighting."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

import numpy as np
from manim import Camera, Mobject, MovingCamera, ThreeDCamera, VMobject
from manim.mobject.three_d.three_d_utils import get_3d_vmob_unit_normal
from numpy.typing import NDArray

from cuecast.drawing.bulk import Floats

Counts = NDArray[np.int64]


def family(mobjects: Iterable[Mobject]) -> list[Any]:
    """The mobjects and all below them, each at its last mention, as Manim orders them."""
    seen: set[Mobject] = set()
    backwards: list[Mobject] = []

    def visit(members: list[Mobject]) -> None:
        for member in reversed(members):
            if member not in seen:
                seen.add(member)
                if member.submobjects:
                    visit(member.submobjects)
                backwards.append(member)

    visit(list(mobjects))
    return backwards[::-1]


def starts_of(counts: Counts) -> Counts:
    return np.cumsum(counts) - counts


class View:
    """A camera's state at one moment."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.in_space = camera if isinstance(camera, ThreeDCamera) else None
        if self.in_space:
            self.in_space.reset_rotation_matrix()
        if isinstance(camera, MovingCamera):
            self.scale = np.array(
                [camera.pixel_width / camera.frame_width, -camera.pixel_height / camera.frame_height]
            )
            self.shift = (
                np.array([camera.pixel_width, camera.pixel_height]) / 2 - camera.frame_center[:2] * self.scale
            )
        else:  # Manim keeps the matrix with which a fixed camera first drew.
            matrix = camera.get_cairo_context(vars(camera)["pixel_array"]).get_matrix()
            self.scale, self.shift = np.array([matrix.xx, matrix.yy]), np.array([matrix.x0, matrix.y0])
        self.flat_state = (*self.scale.tolist(), *self.shift.tolist(), camera.cairo_line_width_multiple)
        self._to_pixels = np.array([(self.scale[0], 0), (0, self.scale[1]), (0, 0)])
        self.stroke_scale = abs(self.scale[0]) * camera.cairo_line_width_multiple

    def in_order(self, mobjects: Iterable[Mobject]) -> list[Any]:
        """The members that have points, from back to front."""
        members = [member for member in family(mobjects) if len(member.points)]
        if self.camera.use_z_index:
            members.sort(key=attrgetter("z_index"))
        solid = (
            [n for n, m in enumerate(members) if getattr(m, "shade_in_3d", False)] if self.in_space else []
        )
        if not self.in_space or not solid:
            return members
        depths = np.full(len(members), np.inf)
        depths[solid] = _centres([members[n] for n in solid]) @ self.in_space.get_rotation_matrix()[2]
        return [members[n] for n in np.argsort(depths, kind="stable").tolist()]

    def pixels(self, mobject: Mobject, points: Floats) -> Floats:
        return self.all_pixels([mobject], points, np.array([len(points)]))

    def all_pixels(self, mobjects: Sequence[Mobject], points: Floats, counts: Counts) -> Floats:
        """The places of the joined points of several mobjects, of which each has `counts`."""
        if camera := self.in_space:
            flat = camera.project_points(points)
            fixed = camera.fixed_in_frame_mobjects | camera.fixed_orientation_mobjects.keys()
            for mobject, start, count in (
                zip(mobjects, starts_of(counts), counts, strict=True) if fixed else ()
            ):
                if mobject in fixed:
                    own = slice(start, start + count)
                    flat[own] = camera.transform_points_pre_display(mobject, points[own])
            points = flat
        placed: Floats = points @ self._to_pixels
        placed.view(complex)[:] += complex(*self.shift)  # NumPy is slow at adding to many short rows.
        return placed

    def light(
        self, mobjects: Sequence[VMobject], points: Floats, starts: Counts, counts: Counts, corner: Counts
    ) -> Floats:
        """What the light adds to each shape's colour at the given point of its outline."""
        assert self.in_space is not None
        here = points[starts + corner]
        ahead = points[starts + np.where(corner < counts - 3, corner + 3, 3)] - here
        behind = points[starts + np.where(corner > 2, corner - 3, counts - 4)] - here
        normals = np.cross(_unit(ahead), _unit(behind))
        odd = (np.einsum("ij,ij->i", normals, normals) < 1e-10) | (counts <= 4)
        normals = _unit(normals)
        for n in np.flatnonzero(odd).tolist():
            normals[n] = get_3d_vmob_unit_normal(mobjects[n], corner[n])
        light: Floats = (
            np.einsum("ij,ij->i", normals, _unit(self.in_space.light_source.points[0] - here)) ** 3 / 2
        )
        return np.where(light < 0, light / 2, light)


def _unit(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None]
    return vectors / np.where(lengths, lengths, 1)


def _centres(mobjects: Sequence[Any]) -> Floats:
    """The points by which Manim sorts solid shapes: the middles of their anchors' boxes."""
    simple = [not (m.submobjects or len(m.points) % 4 or "z_index_group" in m.__dict__) for m in mobjects]
    outlines = [
        m.points if plain else np.tile(m.get_z_index_reference_point(), (4, 1))
        for m, plain in zip(mobjects, simple, strict=True)
    ]
    curves = np.concatenate(outlines).reshape(-1, 4, 3)
    starts = starts_of(np.fromiter(map(len, outlines), int) // 4)
    low = np.minimum.reduceat(np.minimum(curves[:, 0], curves[:, 3]), starts)
    centres: Floats = (low + np.maximum.reduceat(np.maximum(curves[:, 0], curves[:, 3]), starts)) / 2
    return centres
