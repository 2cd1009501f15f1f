"""Stock Manim scenes that between them use every kind of drawing."""

import random

import manim as m
import numpy as np
from manim.utils.exceptions import EndSceneEarlyException


def picture():
    y, x = np.mgrid[0:24, 0:32]
    return np.dstack([x * 8, y * 10, (x + y) % 8 * 30, 255 - x * 4]).astype(np.uint8)


class Gradients(m.Scene):
    def construct(self):
        self.camera.background_color = m.DARK_BLUE
        box = (
            m.Square(4, stroke_width=20)
            .set_fill([m.RED, m.YELLOW, m.GREEN], 1)
            .set_stroke([m.WHITE, m.BLACK])
        )
        disc = m.Circle(2, fill_opacity=0.7).set_sheen(0.5, m.DR).shift(3 * m.LEFT)
        self.play(
            m.FadeIn(box),
            m.GrowFromCenter(disc),
            m.Write(m.Text("Words", gradient=(m.RED, m.BLUE)).shift(4 * m.RIGHT)),
        )


class Mirror(m.Scene):
    def construct(self):
        self.play(m.FadeIn(m.Square(3, color=m.GOLD, fill_opacity=1).shift(m.UP)), run_time=0.3)
        for side, look in (
            (m.LEFT, self.renderer.get_frame),
            (m.RIGHT, self.camera.get_image),
            (m.DOWN, lambda: self.camera.pixel_array),
        ):
            self.wait(0.2)
            self.add(m.ImageMobject(np.array(look())).set(height=2.5).to_edge(side))
        self.wait(0.2)


class Strokes(m.Scene):
    def construct(self):
        corners = [(-0.7, -1, 0), (0, 1.5, 0), (0.7, -1, 0)]
        styles = zip(m.LineJointType, m.CapStyleType, strict=True)
        shapes = m.VGroup(
            m.VMobject(stroke_width=50, joint_type=j, cap_style=c).set_points_as_corners(corners)
            for j, c in styles
        )
        ring = m.Annulus(0.5, 1, color=m.TEAL).set_stroke(m.RED, 30, background=True).shift(3 * m.UP)
        self.play(
            m.Create(shapes.arrange(buff=1.2)), m.FadeIn(ring), m.Create(m.DashedLine(3 * m.DL, 3 * m.DR))
        )


class Layers(m.Scene):
    def construct(self):
        top, under = (m.Square(3, color=colour, fill_opacity=1) for colour in (m.RED, m.BLUE))
        self.add(top.set_z_index(2), under.shift(m.UR))
        self.add_foreground_mobject(m.Dot(radius=0.5).set_z_index(2))
        self.play(
            m.Succession(under.animate(run_time=0.5).shift(2 * m.LEFT), m.FadeIn(m.Star(), run_time=0.5))
        )
        self.play(m.Swap(top, under), run_time=0.45)
        self.wait(0.25)


class Images(m.Scene):
    def construct(self):
        smooth, sharp = (
            m.ImageMobject(picture()).set(height=4).shift(3 * side) for side in (m.LEFT, m.RIGHT)
        )
        sharp.set_resampling_algorithm(m.RESAMPLING_ALGORITHMS["nearest"])
        self.add(m.Square(3, fill_opacity=1), sharp)
        self.play(m.FadeIn(smooth), m.Rotate(sharp, 1))


class Moving(m.MovingCameraScene):
    def construct(self):
        self.add(m.NumberPlane(), m.Triangle(fill_opacity=1))
        self.play(self.camera.frame.animate.scale(0.4).move_to(m.UR))


class Zoomed(m.ZoomedScene):
    def construct(self):
        self.add(m.Circle(0.2, fill_opacity=1), m.Star())
        self.activate_zooming(animate=True)
        self.play(self.zoomed_camera.frame.animate.shift(0.3 * m.RIGHT), run_time=0.5)


class Solid(m.ThreeDScene):
    def construct(self):
        self.set_camera_orientation(phi=1.1, theta=-0.8, zoom=1.2, frame_center=(0.3, 0, 0))
        self.add(m.Sphere(radius=1.5, resolution=8), m.Cube(1.5).shift(3 * m.RIGHT))
        self.add_fixed_in_frame_mobjects(m.Text("Fixed").to_corner(m.UL))
        self.add_fixed_orientation_mobjects(m.Square(1, color=m.YELLOW).shift(3 * m.LEFT))
        self.play(m.Create(m.Circle(2.5)), run_time=0.4)
        self.begin_ambient_camera_rotation(0.8)
        self.wait(0.4)
        self.move_camera(phi=0.5, run_time=0.4)


class Updaters(m.Scene):
    def construct(self):
        dot = m.Dot(4 * m.LEFT, radius=0.3).add_updater(
            lambda d, dt: d.shift(dt * np.array([6, np.cos(d.get_x()) * 4, 0]))
        )
        self.add(
            m.TracedPath(dot.get_center, stroke_width=12), dot, m.always_redraw(lambda: m.Line(m.ORIGIN, dot))
        )
        self.wait_until(lambda: dot.get_x() > 3)
        self.play(
            m.FadeIn(
                m.VGroup(m.Dot((random.uniform(-5, 5), np.random.uniform(-3, 3), 0), 0.3) for _ in range(9))
            )
        )


class Clouds(m.Scene):
    def construct(self):
        self.play(m.PointCloudDot(radius=2, stroke_width=3).animate.shift(m.RIGHT), run_time=0.5)


class Inverted(m.Camera):
    def get_fill_rgbas(self, vmobject):
        return np.abs(vmobject.get_fill_rgbas() - (1, 1, 1, 0))


class OwnCamera(m.Scene):
    def __init__(self):
        super().__init__(camera_class=Inverted)

    def construct(self):
        self.add(m.Square(3, color=m.RED, fill_opacity=1))
        self.play(m.FadeIn(m.Circle(color=m.BLUE, fill_opacity=1)), run_time=0.5)


class Skipping(m.Scene):
    def render(self, *args, **kwargs):
        self.colour = m.RED
        return super().render(*args, **kwargs)

    def construct(self):
        dot = m.Dot(5 * m.LEFT, 0.6, color=self.colour).add_updater(lambda dot, dt: dot.shift(dt * m.RIGHT))
        self.add(dot)
        self.next_section("unseen", skip_animations=True)
        self.wait_until(lambda: dot.get_x() > -3.55, max_time=4)
        self.next_section()
        self.add(m.Square(fill_opacity=1).set_x(self.time))
        self.wait(0.3)
        self.renderer.add_frame(self.renderer.get_frame()[:, ::-1], 2)
        self.renderer.freeze_current_frame(0.2)
        raise EndSceneEarlyException


class Photos(m.Scene):
    def construct(self):
        cells = (
            m.ImageMobject(np.uint8([[0, 100, 30, 200], [255, 0, 5, 33]])).set(height=3).to_corner(m.UL, 1)
        )
        large = m.ImageMobject(picture().repeat(30, 0).repeat(30, 1)).set(height=3).to_corner(m.DR)
        self.add(m.Square(5, color=m.BLUE, fill_opacity=1))
        self.play(m.FadeIn(cells), m.FadeIn(large, shift=m.UP), run_time=0.5)
        self.play(cells.animate.set_color(m.RED), large.animate.set_opacity(0.4), run_time=0.5)


class Streams(m.Scene):
    def construct(self):
        lines = m.StreamLines(
            lambda p: np.sin(p[0] / 2) * m.UR + np.cos(p[1] / 2) * m.LEFT,
            x_range=[-4, 4, 2],
            y_range=[-2, 2, 2],
            stroke_width=20,
            opacity=0.8,
            virtual_time=1,
        )
        self.add(m.Square(4, color=m.GRAY, fill_opacity=1))
        self.play(m.FadeIn(lines), run_time=0.4)
        self.play(lines.animate.shift(m.RIGHT), m.FadeIn(m.Dot(radius=1)), run_time=0.4)
