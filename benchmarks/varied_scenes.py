"""A second tuning set: text, updaters, images, graphs and solids."""

import random

import manim as m
import numpy as np


class Typing(m.Scene):
    def construct(self):
        verse = m.Paragraph(
            "The tide comes in twice a day,", "pulled by the moon", "and, less, by the sun.", font_size=44
        )
        self.play(m.Write(verse), run_time=2)
        self.play(m.Indicate(verse[1]), m.Circumscribe(verse[2]))
        self.wait()
        self.play(
            m.TransformMatchingShapes(
                verse, m.Text("Two tides, one moon", gradient=(m.TEAL, m.BLUE), font_size=72)
            )
        )
        self.wait()


class WarpedPlane(m.MovingCameraScene):
    def construct(self):
        plane = m.NumberPlane().prepare_for_nonlinear_transform()
        self.play(m.Create(plane))
        self.play(plane.animate.apply_function(lambda p: p + 0.6 * np.sin([p[1], p[0], 0])), run_time=2)
        self.play(self.camera.frame.animate.scale(0.5).shift(m.RIGHT), run_time=2)
        self.wait()


class Pendulums(m.Scene):
    def construct(self):
        clock = m.ValueTracker().add_updater(lambda tracker, dt: tracker.increment_value(dt))
        self.add(clock)
        for n, colour in enumerate(m.color_gradient([m.PINK, m.YELLOW], 8)):
            bob = m.Dot(color=colour, radius=0.14)
            bob.add_updater(
                lambda dot, n=n: dot.move_to(
                    3.5 * m.UP
                    + m.rotate_vector((3 + n / 2) * m.DOWN, 0.9 * np.cos((4 - n / 4) * clock.get_value()))
                ),
                call_updater=True,
            )
            rod = m.always_redraw(lambda bob=bob: m.Line(3.5 * m.UP, bob.get_center(), stroke_width=1.5))
            self.add(bob, rod, m.TracedPath(bob.get_center, stroke_color=colour, dissipating_time=0.6))
        self.wait(5)


class Photograph(m.ZoomedScene):
    def construct(self):
        y, x = np.mgrid[0:540, 0:960] / 60
        waves = np.dstack([np.sin(x + np.cos(y)), np.sin(x * y / 9), np.cos(np.hypot(x - 8, y - 4) * 2)])
        self.play(m.FadeIn(m.ImageMobject((127 + 120 * waves).astype(np.uint8)).set(height=6)))
        self.activate_zooming(animate=False)
        self.play(self.zoomed_camera.frame.animate.shift(m.LEFT), run_time=0.25)  # Slow in stock Manim.


class Web(m.Scene):
    def construct(self):
        links = [(n, (n * k + 1) % 30) for n in range(30) for k in (1, 7) if n != (n * k + 1) % 30]
        graph = m.Graph(list(range(30)), links, layout="circular", layout_scale=3.4)
        field = m.ArrowVectorField(
            lambda p: np.array([-p[1], p[0], 0]) / 3, x_range=[-7, 7, 1], y_range=[-4, 4, 1]
        )
        self.play(m.Create(graph))
        self.play(graph.animate.change_layout("spiral", layout_scale=3.4), run_time=2)
        self.play(m.FadeOut(graph), m.LaggedStartMap(m.GrowFromCenter, field), run_time=2)
        self.wait()


class Solids(m.ThreeDScene):
    def construct(self):
        self.set_camera_orientation(phi=1.1, theta=0.4)
        self.add_fixed_in_frame_mobjects(m.Text("A ring and a cube").to_corner(m.UL))
        ring, cube = m.Torus(2.5, 0.7, resolution=(20, 12)), m.Cube(1.6)
        self.play(m.GrowFromCenter(ring), m.FadeIn(cube))
        self.play(m.Rotate(ring, m.PI / 2, m.RIGHT), m.Rotate(cube, m.PI), run_time=2)
        self.wait()


class Slide(m.Scene):
    def construct(self):
        y, x = np.mgrid[0:2000, 0:3000] / 200
        rings = np.dstack([np.cos(np.hypot(x - centre, y - 5) * 3) for centre in (4, 7, 10)])
        photo = m.ImageMobject((127 + 120 * rings).astype(np.uint8)).set(height=6)
        self.play(m.FadeIn(photo))
        self.play(photo.animate.scale(0.6).to_edge(m.LEFT))
        self.wait()


class Currents(m.Scene):
    def construct(self):
        lines = m.StreamLines(lambda p: np.array([np.sin(p[1]), np.cos(p[0] / 2), 0]), stroke_width=2)
        self.add(lines)
        random.seed(0)  # Each line's head start, which must be the same in every run.
        lines.start_animation(flow_speed=1.5)
        self.wait(3)
