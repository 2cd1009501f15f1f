"""The geometry of a surface over a square: heights, slopes, light, contours and what hides what."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cuecast.drawing.bulk import Floats

_SIGHT = np.geomspace(0.07, 2.6, 16, dtype=np.float32)
"""The distances along a line of sight at which to look for higher ground."""


class Relief:
    """A grid of `heights` over the square from −1 to 1, with x along its rows."""

    def __init__(self, heights: Floats) -> None:
        self.heights = heights
        rows, columns = heights.shape
        xs, ys = np.linspace(-1, 1, columns), np.linspace(-1, 1, rows)
        self.grid = np.stack([*np.meshgrid(xs, ys), heights], -1)
        self.vertices = self.grid.reshape(-1, 3)
        self.slopes = np.stack([np.gradient(heights, xs, axis=1), np.gradient(heights, ys, axis=0)], -1)
        corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1, 1)
        halves = np.array([(0, 1, columns + 1), (0, columns + 1, columns)])
        self.triangles = (corner + halves).reshape(-1, 3).astype(np.int32)

    def lift(self, places: Floats) -> Floats:
        """The points (..., 3) of the surface above `places` (..., 2)."""
        return np.concatenate([places, _sample(self.heights[..., None], places)], -1)

    def downhill(self, places: Floats) -> Floats:
        """The negative of the gradient."""
        return -_sample(self.slopes, places)

    def normals(self, rise: float) -> Floats:
        """A unit normal for each vertex, with the heights multiplied by `rise`."""
        normals = np.column_stack([-rise * self.slopes.reshape(-1, 2), np.ones(len(self.vertices))])
        return np.asarray(normals / np.linalg.norm(normals, axis=1, keepdims=True))

    def rim(self) -> Floats:
        """The border, as segments (n, 2, 3)."""
        return np.concatenate([segments(self.grid[[0, -1]]), segments(self.grid[:, [0, -1]].swapaxes(0, 1))])

    def contours(self, levels: ArrayLike) -> Floats:
        """Lines of equal height, as segments (n, 2, 3): one for each triangle that a level cuts."""
        starts = self.vertices[self.triangles]
        ends = np.roll(starts, 1, axis=1)
        pieces = []
        for level in np.asarray(levels):
            cut = (starts[..., 2] < level) != (ends[..., 2] < level)
            low, run = starts[cut], ends[cut] - starts[cut]
            pieces.append(low + run * (level - low[:, 2:]) / run[:, 2:])
        return np.concatenate(pieces).reshape(-1, 2, 3)

    def seen(self, points: Floats, eye: Floats) -> NDArray[np.bool_]:
        """Whether each of the surface's `points` (n, 3) has a clear line of sight to `eye`."""
        towards = eye - points
        towards /= np.maximum(np.hypot(towards[:, :1], towards[:, 1:2]), 1e-9)
        start, way = (np.ascontiguousarray(v.T[:, None], np.float32) for v in (points, towards))
        x, y, z = start + way * _SIGHT[:, None]
        rows, columns = self.heights.shape
        row, column = (((v + 1) * ((n - 1) / 2) + 0.5).astype(int) for v, n in ((y, rows), (x, columns)))
        ground = self.heights.take(row * columns + column, mode="clip")
        return np.asarray(~((np.abs(x) <= 1) & (np.abs(y) <= 1) & (ground > z + 0.02)).any(0))


def segments(lines: Floats) -> Floats:
    """Polylines (..., corners, 3) as their sides (n, 2, 3)."""
    return np.stack([lines[..., :-1, :], lines[..., 1:, :]], -2).reshape(-1, 2, 3)


def _sample(grid: Floats, places: Floats) -> Floats:
    """Bilinear interpolation in a grid (rows, columns, channels) that covers the square."""
    last = np.array(grid.shape[1::-1]) - 1
    position = (places.clip(-1, 1) + 1) / 2 * last
    cell = np.minimum(position.astype(int), last - 1)
    column, row = cell[..., 0], cell[..., 1]
    u, v = (position - cell)[..., :1], (position - cell)[..., 1:]
    near, far = (grid[r, column] * (1 - u) + grid[r, column + 1] * u for r in (row, row + 1))
    return np.asarray(near * (1 - v) + far * v)
