"""Teaches stock Manim about array-backed mobjects. Importing this module does it."""

from itertools import groupby
from typing import Any, cast

from manim import Camera, Mobject, VMobject

from cuecast.drawing.bulk import Bulk, Raster

_display = Camera.display_multiple_vectorized_mobjects
_align_data = Mobject.align_data


def _display_expanded(camera: Camera, vmobjects: list[VMobject], pixel_array: Any) -> None:
    for is_bulk, run in groupby(vmobjects, lambda mobject: isinstance(mobject, Bulk)):
        if not is_bulk:
            _display(camera, list(run), pixel_array)
            continue
        for bulk in run:
            _display_shapes(camera, cast(Bulk, bulk), pixel_array)


def _display_shapes(camera: Camera, bulk: Bulk, pixel_array: Any) -> None:
    # The shapes are projected as their owner is, which a 3D camera may have fixed in the frame.
    project = camera.transform_points_pre_display
    vars(camera)["transform_points_pre_display"] = lambda _, points: project(bulk, points)
    try:
        shapes: list[Any] = bulk.shapes()
        if isinstance(bulk, Raster):
            camera.display_multiple_image_mobjects(shapes, pixel_array)
        else:
            _display(camera, shapes, pixel_array)
    finally:
        del vars(camera)["transform_points_pre_display"]


def _aligned(self: Any, mobject: Any, skip_point_alignment: bool = False) -> Any:
    bulks = [one for one in (self, mobject) if isinstance(one, Bulk)]
    if self is mobject:
        return self
    if not (len(bulks) == 2 and self.blended == mobject.blended and self.match_members(mobject)):
        for bulk in bulks:
            bulk.dissolve()
    return _align_data(self, mobject, skip_point_alignment)


Camera.display_multiple_vectorized_mobjects = _display_expanded  # type: ignore[method-assign, assignment]
VMobject.align_data = _aligned  # type: ignore[method-assign]
