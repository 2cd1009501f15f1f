"""Gathers many vector mobjects into one `Paths`, in a few NumPy passes."""

from collections.abc import Sequence
from itertools import compress
from operator import attrgetter

import numpy as np
from manim import VMobject

from cuecast.drawing.bulk import Floats
from cuecast.drawing.crowd import Crowd
from cuecast.drawing.picture import BACK, FILL, STROKE, Paths, to_bytes
from cuecast.drawing.view import View, starts_of

_COLOURS = tuple(map(attrgetter, ("background_stroke_rgbas", "fill_rgbas", "stroke_rgbas")))


def state_of(shape: VMobject) -> tuple[object, ...]:
    """All that is gathered from a shape or a crowd, as long as it is flat and has no gradient."""
    return (
        shape.points.tobytes(),
        shape.fill_rgbas.tobytes(),
        shape.stroke_rgbas.tobytes(),
        shape.background_stroke_rgbas.tobytes(),
        shape.widths.tobytes() if isinstance(shape, Crowd) else float(shape.stroke_width),
        float(shape.background_stroke_width),
        shape.joint_type,
        shape.cap_style,
    )


def gather_crowd(view: View, crowd: Crowd) -> Paths:
    count = crowd.count
    colours = np.zeros((count, 3, 2, 4), np.uint8)
    colours[:, FILL], colours[:, STROKE] = (
        to_bytes(crowd.fill_rgbas)[:, None],
        to_bytes(crowd.stroke_rgbas)[:, None],
    )
    widths = np.zeros((count, 3), np.float32)
    widths[:, STROKE] = crowd.widths * view.stroke_scale
    curves = view.pixels(crowd, crowd.points).astype(np.float32).reshape(-1, 4, 2)
    corners = np.full((count, 2), (crowd.joint_type.value, crowd.cap_style.value), np.uint8)
    axes = np.zeros((count, 4), np.float32)
    return Paths(curves, np.full(count, len(curves) // count), colours, axes, widths, corners)


def gather_shapes(view: View, shapes: Sequence[VMobject]) -> Paths:
    """Shapes of at least one whole curve each."""
    outlines = [shape.points for shape in shapes]
    counts = np.fromiter(map(len, outlines), int)
    if (counts % 4).any():
        counts -= counts % 4
        outlines = [outline[:count] for outline, count in zip(outlines, counts, strict=True)]
    points, starts = np.concatenate(outlines, dtype=float), starts_of(counts)
    places = view.all_pixels(shapes, points, counts)

    widths = np.zeros((len(shapes), 3))
    widths[:, BACK] = [shape.background_stroke_width for shape in shapes]
    widths[:, STROKE] = [shape.stroke_width for shape in shapes]
    widths = widths.clip(0)
    used = [coat for coat in (BACK, FILL, STROKE) if coat == FILL or widths[:, coat].any()]
    coats = {coat: list(map(_COLOURS[coat], shapes)) for coat in used}

    solid = np.array([shape.shade_in_3d for shape in shapes], dtype=bool)
    lit = solid & bool(view.in_space and view.in_space.should_apply_shading)
    colours = np.zeros((len(shapes), 3, 2, 4))
    ramps = []
    for coat, stops in coats.items():
        colours[:, coat], longer = _first_two(stops)
        ramps += [(n, coat, to_bytes(stops[n]).tobytes()) for n in np.flatnonzero(longer & ~lit).tolist()]
    far_corner = (counts - 1) // 6 * 3
    if lit.any():
        chosen = list(compress(shapes, lit.tolist()))
        for end, corner in enumerate((0 * far_corner, far_corner)):
            light = view.light(chosen, points, starts[lit], counts[lit], corner[lit])
            colours[lit, :, end, :3] += light[:, None, None]
    painted = to_bytes(colours)

    graded = (painted[:, :, 0] != painted[:, :, 1]).any(axis=(1, 2))
    graded[[n for n, _, _ in ramps]] = True
    axes = np.hstack([places[starts], places[starts + far_corner]]) * graded[:, None]
    for n in np.flatnonzero(graded & ~solid).tolist():
        axes[n] = view.pixels(shapes[n], np.array(shapes[n].get_gradient_start_and_end_points())).ravel()
    corners = bytes([v for shape in shapes for v in (shape.joint_type._value_, shape.cap_style._value_)])
    return Paths(
        places.astype(np.float32).reshape(-1, 4, 2),
        counts // 4,
        painted,
        axes.astype(np.float32),
        (widths * view.stroke_scale).astype(np.float32),
        np.frombuffer(corners, np.uint8).reshape(-1, 2),
        tuple(ramps),
    )


def _first_two(stops: list[Floats]) -> tuple[Floats, np.ndarray]:
    """The first two stops of each gradient (one colour counts twice), and which gradients have more."""
    counts = np.fromiter(map(len, stops), int)
    first = starts_of(counts)
    return np.concatenate(stops)[np.stack([first, first + (counts > 1)], 1)], counts > 2
