"""The plot in which everything seen in the street is a point."""

from data import MODEL, SEEN
from manim import VGroup
from shapes import Floats

from cuecast.visuals import THEME, Label, LabelledPoints, NumberedAxes

WIDTHS, HEIGHTS = (0, 4), (0, 2.6)


def trained_cloud(height: float, dot_radius: float) -> LabelledPoints:
    cloud = LabelledPoints(
        SEEN.sizes, SEEN.pedestrian, height, LabelledPoints.box(WIDTHS, HEIGHTS), dot_radius
    )
    cloud.show(MODEL, line=1, positive=1, negative=1)
    cloud.line.paint(stroke=THEME.highlight)
    cloud.sides.set_z_index(-1)
    return cloud


class SizePlot(VGroup):
    """Height against width, on the left of the stage, with the trained model."""

    def __init__(self) -> None:
        centre = (-2.35, 0.7, 0)
        self.cloud = trained_cloud(4.55, 0.07).shift(centre)
        self.axes = NumberedAxes(
            WIDTHS,
            HEIGHTS,
            self.cloud.rim.width,
            self.cloud.rim.height,
            x_title="width (m)",
            y_title="height (m)",
            x_ticks=range(5),
            y_ticks=range(3),
        ).shift(centre)
        self.names = {
            True: Label("pedestrian", 34, THEME.positive).move_to(self.axes.point(0.48, 2.43)),
            False: Label("not a pedestrian", 34, THEME.negative).move_to(self.axes.point(3.3, 0.2)),
        }
        super().__init__(self.axes, self.cloud, *self.names.values())

    def set_sizes(self, sizes: Floats) -> None:
        """Move the points, and ring those that the model now gets wrong."""
        self.cloud.data = sizes
        self.cloud.show(rings=1).line.paint(stroke=THEME.highlight)
