"""Six scenes of other kinds, written after the tuning."""

import manim as m
import numpy as np


class Sorting(m.Scene):
    def construct(self):
        heights = np.random.default_rng(3).permutation(14) + 1
        bars = m.VGroup(
            m.RoundedRectangle(0.1, width=0.7, height=0.4 * h, fill_opacity=0.8, color=m.TEAL)
            for h in heights
        ).arrange(m.RIGHT, aligned_edge=m.DOWN)
        self.play(m.LaggedStart(*(m.GrowFromEdge(bar, m.DOWN) for bar in bars)))
        row = list(bars)
        for n in range(7):
            least = min(range(n, 14), key=lambda k: row[k].height)
            one, other = row[n], row[least]
            self.play(one.animate.match_x(other), other.animate.match_x(one).set_color(m.GOLD), run_time=0.6)
            row[n], row[least] = other, one
        self.wait()


class Area(m.Scene):
    def construct(self):
        axes = m.Axes((0, 6), (0, 4))
        curve = axes.plot(lambda x: 2 + np.sin(1.5 * x), color=m.YELLOW)
        self.play(m.Create(axes), m.Create(curve))
        self.play(m.FadeIn(strips := axes.get_riemann_rectangles(curve, dx=1)))
        for width in (0.5, 0.2, 0.05):
            self.play(m.Transform(strips, axes.get_riemann_rectangles(curve, dx=width, stroke_width=width)))
        self.wait()


class Listing(m.Scene):
    def construct(self):
        source = "def fib(n):\n    a, b = 0, 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a"
        code = m.Code(code_string=source, language="python", background="window").scale(1.5)
        self.play(m.FadeIn(code, shift=m.UP))
        self.play(m.Create(box := m.SurroundingRectangle(code.code_lines[1])))
        for line in code.code_lines[2:]:
            self.play(m.Transform(box, m.SurroundingRectangle(line)), run_time=0.7)
        self.play(m.Uncreate(box), code.animate.scale(0.6).to_edge(m.LEFT))
        self.wait()


class Timetable(m.Scene):
    def construct(self):
        table = m.Table([[str(a * b) for a in range(2, 8)] for b in range(2, 7)], include_outer_lines=True)
        self.play(table.scale(0.9).create(), run_time=2)
        self.play(*(m.FadeIn(table.get_highlighted_cell((n, n), m.BLUE_E)) for n in range(1, 6)))
        self.play(m.Wiggle(table.get_rows()[2]), m.Flash(table.get_entries((3, 3))))
        self.wait()


class Snowflake(m.Scene):
    def construct(self):
        corners = 3.3 * np.exp(2j * np.pi * np.array([0.25, -1 / 12, 7 / 12]))
        self.play(m.DrawBorderThenFill(flake := self.outline(corners)))
        for _ in range(4):
            third = (np.roll(corners, -1) - corners)[:, None] / 3
            corners = (corners[:, None] + third * [0, 1, 1 + np.exp(1j * np.pi / 3), 2]).ravel()
            self.play(m.Transform(flake, self.outline(corners)))
        self.wait()

    def outline(self, corners):
        return m.Polygon(*map(m.complex_to_R3, corners), fill_opacity=0.6, stroke_width=2)


class Helix(m.ThreeDScene):
    def construct(self):
        self.set_camera_orientation(phi=1.2, theta=-0.7)
        helix = m.ParametricFunction(lambda t: (2 * np.cos(t), 2 * np.sin(t), t / 5), (-12, 12), color=m.RED)
        bead = m.Dot3D(helix.get_start(), 0.2, m.YELLOW)
        self.add(m.ThreeDAxes(), bead)
        self.begin_ambient_camera_rotation(0.3)
        self.play(m.Create(helix), m.MoveAlongPath(bead, helix), run_time=3)
        self.wait()
