import numpy as np
from knobs import KNOBS, SETTINGS, KnobField, KnobRow, dial
from manim import (
    DOWN,
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    Circumscribe,
    FadeIn,
    FadeOut,
    LaggedStart,
    ReplacementTransform,
    Transform,
    VGroup,
    linear,
)
from poses import Bench, Record
from ride import BEST_SPEED, HASTY_GUESS, HEAD_STARTS, KILOMETRES, MINUTES, SPEEDS
from terrain import HEAD_START_SPAN, Terrain

from cuecast import NarratedScene
from cuecast.ml import best_line
from cuecast.visuals import (
    THEME,
    Crowd,
    Drive,
    Formula,
    Grow,
    Knob,
    Label,
    Landscape,
    Morph,
    Readout,
    Steer,
    shaded_ball,
)

TRIES_A_YEAR = 1e9 * 365.25 * 24 * 3600


class Catch(NarratedScene):
    """Trying every setting is hopeless once there are a few knobs."""

    opens_on = "a catch"
    title = "Too many knobs"

    def construct(self) -> None:
        bench = Bench(BEST_SPEED)
        record = Record(bench)
        self.add(bench, record)
        self.recall_tries(record)
        terrain = Terrain()
        second = self.add_second_knob(bench, record, terrain)
        self.try_every_pair(record, terrain)
        land = self.raise_the_land(terrain)
        land.add(self.find_the_bottom(terrain.land, bench.knob, second))
        row = KnobRow()
        count, unit = self.line_up(row, bench, second, land, record.tries)
        self.multiply(row, count)
        wait = self.time_the_search(row, unit)
        self.flood(row, VGroup(*row.factors, count, unit, wait))

    def recall_tries(self, record: Record) -> None:
        self.play(FadeOut(record.ball.dot, record.ball.plumb, record.cost), at="there's")
        self.play(FadeOut(record.curve.graph, record.curve.ground), at="To see")
        lit = record.marks.copy().place(record.marks.centres, 1.3).paint(THEME.text)
        self.play(Morph(record.marks, lit, spread=0.9), at="had to try", until="every setting")

    def add_second_knob(self, bench: Bench, record: Record, terrain: Terrain) -> Knob:
        second = Knob(0, HEAD_START_SPAN, "head start", radius=0.55, size=30).shift((-3.6, 2.5, 0))
        second.drives(bench.fit.set_intercept)
        row = Crowd.dots(terrain.axes.point(SPEEDS, 0), 0.03, fill=THEME.text)
        self.play(FadeIn(second, scale=0.6), FadeOut(record.curve.axes), at="Add a", run_time=0.6)
        self.play(FadeIn(terrain.axes), Morph(record.marks, row, spread=0.2), run_time=0.8)
        self.play(second.go_to(*reversed(HEAD_START_SPAN), 0), at="head start", run_time=2)
        return second

    def try_every_pair(self, record: Record, terrain: Terrain) -> None:
        pairs, spread_out = terrain.dots, terrain.dots.copy()
        pairs.place(terrain.axes.point(terrain.speeds, 0)).scale_opacity(np.isclose(terrain.starts, 0))
        self.remove(record.marks).add(pairs)
        self.play(
            Morph(pairs, spread_out, terrain.speeds, spread=0.75),
            record.tries.count_to(pairs.count, rate_func=linear),
            at="needs",
            run_time=3,
        )
        self.play(Circumscribe(record.tries, color=THEME.text, fade_out=True), run_time=1.2)

    def raise_the_land(self, terrain: Terrain) -> VGroup:
        land, dots = terrain.land, terrain.dots
        self.play(FadeOut(terrain.axes), at="Raise each", run_time=0.4)
        self.play(Drive(dots, terrain.rise), until="and a")
        self.play(FadeIn(land), FadeOut(dots), run_time=0.9)
        names = terrain.names()
        self.play(FadeIn(names), run_time=0.4)
        return VGroup(land, names)

    def find_the_bottom(self, land: Landscape, speed: Knob, head_start: Knob) -> Crowd:
        """Turn both knobs together: up a wall, then down to the pair that costs least."""
        ball = shaded_ball(ORIGIN, 0.13)
        head_start.drives(lambda start: ball.move_to(land.point(speed.value, start) + 0.08 * UP))
        self.play(FadeIn(ball, shift=0.4 * DOWN), run_time=0.4)
        self.play(
            speed.go_to(HASTY_GUESS), head_start.go_to(HEAD_STARTS[-1] / 2), at="All that", run_time=1.3
        )
        best_speed, best_start = best_line(MINUTES, KILOMETRES)
        self.play(speed.go_to(best_speed), head_start.go_to(best_start), at="find the", until="trough")
        return ball

    def line_up(
        self, row: KnobRow, bench: Bench, second: Knob, land: VGroup, tries: Readout
    ) -> tuple[Readout, Label]:
        """The two knobs start the row, and their count of tries takes the middle of the stage."""
        count = Readout(SETTINGS**2, decimals=0, size=96, align="centre").move_to(0.2 * UP)
        unit = Label("tries", 48, THEME.muted).move_to(0.75 * DOWN)
        pair = (bench.knob, second)
        words = (VGroup(knob.label, knob.readout) for knob in pair)
        self.play(FadeOut(bench.fit, *words, land), at="Every new", run_time=0.4)
        self.play(
            *(ReplacementTransform(dial(old), dial(new)) for old, new in zip(pair, row.knobs, strict=False)),
            ReplacementTransform(tries.number, count.number),
            ReplacementTransform(tries.label, unit),
            FadeIn(*row.factors[: len(pair)]),
            run_time=0.9,
        )
        self.add(count)
        return count, unit

    def multiply(self, row: KnobRow, count: Readout) -> None:
        def show(knobs: float) -> None:
            count.set_value(SETTINGS ** int(knobs + 0.5))

        pairs = zip(row.knobs, row.factors, strict=True)
        _, _, third, *rest = (FadeIn(*pair, shift=0.2 * RIGHT) for pair in pairs)
        self.play(third, Steer(show, 2, 3), at="the work", run_time=0.6)
        self.play(
            LaggedStart(*rest, lag_ratio=1),
            Steer(show, 3, KNOBS, rate_func=linear),
            at="With only",
            run_time=2.4,
        )

    def time_the_search(self, row: KnobRow, unit: Label) -> VGroup:
        power = Formula(f"{SETTINGS}^{KNOBS}", 64).next_to(unit, LEFT, 0.2, DOWN).shift(0.6 * RIGHT)
        pace = Label("at a billion a second:", 48, THEME.muted, align="right").set_origin((0.1, -2, 0))
        years = Readout(0, "", "years", decimals=0, size=64, bold=True, widest=1000, align="right")
        years.set_origin((0.4, -2, 0))
        self.play(unit.animate.shift(0.6 * RIGHT), FadeIn(power, shift=0.6 * RIGHT))
        self.play(FadeIn(pace, years, shift=0.2 * UP), at="a billion", run_time=0.5)
        self.play(
            years.count_to(SETTINGS**KNOBS / TRIES_A_YEAR, rate_func=linear),
            Steer(row.search, rate_func=linear),
            until="years",
        )
        return VGroup(power, pace, years)

    def flood(self, knobs: KnobRow, sums: VGroup) -> None:
        field = KnobField()
        middle = field.get_center()
        outwards = np.linalg.norm(field.faces.centres - middle, axis=1)
        small = knobs.copy().scale(KnobField.PITCH / KnobRow.PITCH).move_to(middle)
        self.play(FadeOut(sums), at="And real", run_time=0.4)
        self.play(Transform(knobs, small), run_time=0.9)
        faces = field.faces.copy().place(field.faces.centres, 0)
        self.play(
            FadeOut(knobs, run_time=0.4),
            Morph(faces, field.faces, outwards, spread=0.8, run_time=2),
            Grow(field.pointers, outwards, spread=0.8, run_time=2),
        )
