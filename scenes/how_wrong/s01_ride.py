import numpy as np
from cases import drawing
from manim import (
    DOWN,
    RIGHT,
    UP,
    Create,
    FadeIn,
    FadeOut,
    GrowFromCenter,
    Indicate,
    Line,
    ReplacementTransform,
    VGroup,
    Write,
    rush_from,
    wiggle,
)
from poses import Rule, ride_axes
from ride import BEST_SPEED, BETTER_GUESS, HASTY_GUESS, KILOMETRES, MINUTES, SPEEDS, WORSE_GUESS
from road import Cyclist, Floats, Road

from cuecast import NarratedScene
from cuecast.visuals import THEME, Crowd, Label, LineFit, Morph, Readout, Steer, translucent

TO_CENTRE = 2.3 * RIGHT
"""The plot stands in the middle of the stage until the rule needs room beside it."""


class Ride(NarratedScene):
    """Five readings on a road become a plot, and no line goes through them all."""

    title = "Five readings, one knob"

    def construct(self) -> None:
        rule = Rule(SPEEDS[0])
        rule.fit.shift(TO_CENTRE)
        road = Road(rule.fit.axes)
        self.pose_question(road)
        dots, props = self.take_readings(road)
        self.plot_readings(rule, road, dots, props)
        self.state_rule(rule)
        self.chase_dots(rule)

    def pose_question(self, road: Road) -> None:
        """A glimpse of where the film is going. Its line lies down to become the road."""
        axes = ride_axes(11, 5, 6.6, grid=False)
        fit = LineFit(axes, MINUTES, KILOMETRES, WORSE_GUESS, squares=True)
        title = Label("How\nwrong?", 150, bold=True, align="left").move_to((4, 0.7, 0))
        self.add(*drawing(fit))
        self.play(Write(title, run_time=1.5), fit.go_to(BETTER_GUESS, WORSE_GUESS, run_time=3))
        self.play(FadeOut(title, fit.squares, fit.sticks, fit.dots), at="Let's", run_time=0.4)
        self.play(ReplacementTransform(fit.line, road.verge), run_time=0.8)

    def take_readings(self, road: Road) -> tuple[Crowd, VGroup]:
        cyclist, places = Cyclist(), road.point(KILOMETRES)
        clock = Readout(0, "minute", decimals=0, size=72, name_color=THEME.muted)
        clock.move_to(2.8 * UP)
        dots = Crowd.dots(places, 0.1, fill=THEME.truth)
        tags = [
            _tag(place, minute, low=n == 1)
            for n, (place, minute) in enumerate(zip(places, MINUTES, strict=True))
        ]

        def show(minute: float) -> None:
            cyclist.ride_to(road.point(BEST_SPEED * minute))
            clock.set_value(np.floor(np.clip(minute, 0, MINUTES[-1])))
            noted = np.clip((minute - MINUTES) * 3, 0, 1)
            dots.paint(translucent(THEME.truth, noted))
            for tag, opacity in zip(tags, noted, strict=True):
                tag.set_opacity(opacity)

        show(-3.6)
        self.add(cyclist, *tags, dots)
        self.play(Steer(show, -3.6, 0, rate_func=rush_from), FadeIn(road, road.unit, clock), run_time=1.3)
        self.bring_to_front(cyclist, dots)
        self.play(Steer(show, 0, 10.8, rate_func=_set_off_and_brake), at="sets off", run_time=7)
        return dots, VGroup(cyclist, clock, road.verge, road.unit, *tags)

    def plot_readings(self, rule: Rule, road: Road, dots: Crowd, props: VGroup) -> None:
        axes = rule.fit.axes

        def stand_up(upright: float) -> None:
            road.stand_up(upright)
            dots.place(road.point(KILOMETRES, upright))

        self.play(FadeOut(props), at="Spread", run_time=0.3)
        self.play(Steer(stand_up), run_time=1.2)
        self.bring_to_back(axes)
        self.play(FadeIn(axes), Morph(dots, rule.fit.dots, spread=0.3), run_time=1.5)
        self.remove(road, dots)
        self.add(rule.fit.dots)
        band = axes.plot(lambda minute: BEST_SPEED * minute, (1, 10.7), THEME.truth, 75, samples=2)
        self.play(Create(band.set_stroke(opacity=0.13)), at="straight line")
        self.play(FadeOut(band), run_time=0.4)
        self.play(VGroup(axes, rule.fit.dots).animate.shift(-TO_CENTRE), at="here is", run_time=0.9)
        rule.fit.redraw()

    def state_rule(self, rule: Rule) -> None:
        words, knob = rule.words, rule.knob
        self.play(Create(rule.fit.line), at="predict", run_time=0.6)
        for part, phrase in (("distance", "distance"), ("= speed", "equals"), ("× minutes", "times")):
            self.play(FadeIn(words.part(part), shift=0.15 * UP), at=phrase, run_time=0.5)
        self.play(GrowFromCenter(knob), at="one knob", run_time=0.8)
        self.play(Indicate(words.part("speed"), color=THEME.highlight), at="the speed")
        self.play(knob.go_to(0.6, 0.3), at="Turn it", run_time=2.6)

    def chase_dots(self, rule: Rule) -> None:
        knob, centres = rule.knob, rule.fit.dots.centres
        catches = KILOMETRES / MINUTES
        rings = Crowd.dots(centres, 0.22, width=4)

        def ring_the_caught(speed: float) -> None:
            rings.paint(stroke=translucent(THEME.text, 1.3 - np.abs(speed - catches) / 0.008))

        scatter = 0.25 * (-1) ** np.arange(len(MINUTES))
        self.play(
            rule.fit.move_points(KILOMETRES + scatter, rate_func=wiggle), at="measurements", run_time=1.4
        )
        knob.drives(ring_the_caught)
        self.add(rings)
        self.play(knob.go_to(catches[1]), at="Catch", run_time=0.8)
        self.play(knob.go_to(catches[0]), at="you lose", run_time=1.2)
        self.play(knob.go_to(catches[2], catches[3]), at="No setting", run_time=1.7)
        self.play(knob.go_to(BETTER_GUESS - 0.05, HASTY_GUESS), at="which one", run_time=2)


def _set_off_and_brake(time: float) -> float:
    return float(0.6 * time + 0.4 * time**2 * (3 - 2 * time))


def _tag(place: Floats, minute: float, low: bool) -> VGroup:
    """A reading's time, hung under the road. A `low` one clears its close neighbour."""
    end = place + (1.4 if low else 0.75) * DOWN
    words = Label(f"{minute:.0f} min", 34, THEME.truth).next_to(end, DOWN, 0.12)
    return VGroup(Line(place, end).set_stroke(THEME.faint, 2), words)
