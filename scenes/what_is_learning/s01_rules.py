from figures import figure
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Create,
    FadeIn,
    FadeOut,
    GrowFromPoint,
    LaggedStart,
    RoundedRectangle,
    VGroup,
    rate_functions,
)
from quiz import Lesson
from street import GROUND, METRE, beam, line_up, outline, pavement, skyline

from cuecast.visuals import THEME, Label

PATCHES = (
    ("or has an umbrella", -4.4, 2.4, 0.04),
    ("or wheels a bicycle", -0.6, 2.42, -0.03),
    ("or is small", 2.5, 2.38, 0.05),
    ("or pulls a case", 5.15, 2.45, -0.05),
    ("but not a hydrant", 4.75, 1.55, 0.05),
    ("unless crouching", 1.2, 1.55, -0.04),
    ("except at night", -2.1, 1.6, 0.04),
    ("or in fog…", -5.1, 1.55, -0.06),
)


def patch(words: str, x: float, y: float, tilt: float) -> VGroup:
    label = Label(words, 36)
    box = RoundedRectangle(corner_radius=0.1, width=label.width + 0.45, height=0.6)
    box.set_fill(THEME.panel, 1).set_stroke(THEME.cost, 2)
    return VGroup(box, label).rotate(tilt).move_to((x, y, 0))


class Rules(Lesson):
    """A hand-written rule for a pedestrian drowns in exceptions."""

    title = "Writing rules"

    def construct(self) -> None:
        people, town = line_up(), skyline()
        walker, home = people[0], people[0].get_x()
        car = figure("car", -4.3, GROUND, METRE, THEME.positive)
        self.add(town, pavement(), walker.set_x(3.6))
        self.play(FadeIn(car, shift=2 * RIGHT, rate_func=rate_functions.ease_out_cubic), run_time=1.4)
        source = (-3.35, GROUND + 1.5)
        view = beam(source, 4.5, GROUND + 2.9, THEME.positive)
        query = Label("?", 90, THEME.highlight, bold=True).next_to(walker, UP, 0.3)
        self.play(GrowFromPoint(view, (*source, 0)), FadeIn(query, shift=0.2 * UP), at="spot")
        self.play(FadeOut(car, view, query), at="You could", run_time=0.5)
        rule = Label("pedestrian  =  tall  and  narrow", 52).move_to((0, 3.25, 0))
        rule.part("tall  and  narrow").set_color(THEME.highlight)
        self.play(walker.animate.set_x(home), FadeIn(rule.part("pedestrian  =")), run_time=1)
        frame = outline(walker, THEME.highlight)
        found = Label("found", 34, THEME.truth).move_to((home, GROUND - 0.4, 0))
        self.play(Create(frame), FadeIn(rule.part("tall  and  narrow")), at="tall", until="narrow")
        self.play(FadeIn(found), run_time=0.4)

        marks = VGroup(frame, found)
        for person, phrase in zip(people[1:4], ("But then", "Someone wheels", "A small"), strict=True):
            self.play(FadeIn(person, shift=0.6 * RIGHT), at=phrase, run_time=0.6)
            tried, verdict = frame.copy(), Label("missed", 34, THEME.cost).move_to(found).match_x(person)
            tried.match_x(person).set_stroke(THEME.cost)
            self.play(FadeIn(tried, shift=1.2 * RIGHT), FadeIn(verdict), run_time=0.7)
            marks.add(tried, verdict)

        self.play(FadeOut(town), at="So you", run_time=0.3)
        patches = [patch(*place) for place in PATCHES]
        for number, phrase in enumerate(("patch the", "patch it", "again"), 1):
            self.play(
                FadeIn(patches[number - 1], shift=0.3 * DOWN),
                marks[2 * number].animate.become(outline(people[number], THEME.highlight)),
                FadeOut(marks[2 * number + 1]),
                at=phrase,
                run_time=0.45,
            )
        faults = [
            Label(words, 34, THEME.cost).move_to(found).match_x(thing)
            for words, thing in zip(("missed", "false alarm"), people[4:], strict=True)
        ]
        arrivals = (
            FadeIn(part, shift=0.3 * LEFT)
            for part in (people[4], faults[0], people[5], faults[1], *patches[3:])
        )
        self.play(LaggedStart(*arrivals, lag_ratio=0.4), at="the exceptions", run_time=2.4)
        falls = (FadeOut(part, scale=0.6) for part in (*patches[::-1], rule))
        self.play(
            LaggedStart(*falls, lag_ratio=0.12),
            FadeOut(*marks[::2], found, *faults),
            at="Machine learning",
            run_time=1.7,
        )
