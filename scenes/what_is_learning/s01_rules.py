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
    Transform,
    VGroup,
    rate_functions,
)
from marks import outline
from poses import open_rule
from street import GROUND, LINE_UP, METRE, beam, line_up, pavement, skyline
from transitions import EARLY, LATE, hand_over

from cuecast import NarratedScene
from cuecast.visuals import THEME, Label

PATCHES = {
    "umbrella": ("or has an umbrella", -4.4, 2.4, 0.04),
    "bicycle": ("or wheels a bicycle", -0.6, 2.42, -0.03),
    "child": ("or is small", 2.5, 2.38, 0.05),
}
MORE_PATCHES = (
    ("or pulls a case", 5.15, 2.45, -0.05),
    ("but not a hydrant", 4.75, 1.55, 0.05),
    ("unless crouching", 1.2, 1.55, -0.04),
    ("except at night", -2.1, 1.6, 0.04),
    ("or in fog…", -5.1, 1.55, -0.06),
)


def patch(words: str, x: float, y: float, tilt: float) -> VGroup:
    label = Label(words, 36, THEME.highlight)
    box = RoundedRectangle(corner_radius=0.1, width=label.width + 0.45, height=0.6)
    box.set_fill(THEME.panel, 1).set_stroke(THEME.faint, 2)
    return VGroup(box, label).rotate(tilt).move_to((x, y, 0))


def verdict(kind: str, words: str) -> Label:
    colour = THEME.truth if words == "found" else THEME.cost
    return Label(words, 34, colour).set_origin((LINE_UP[kind], GROUND - 0.5, 0))


class Rules(NarratedScene):
    """A hand-written rule for a pedestrian drowns in exceptions."""

    title = "Writing rules"

    def construct(self) -> None:
        self.people, self.town, self.ground = line_up(), skyline(), pavement()
        self.rule = Label("pedestrian  =  tall  and  narrow", 52).move_to((0, 3.25, 0))
        self.subject = self.rule.part("pedestrian  =")
        self.test = self.rule.part("tall  and  narrow").set_color(THEME.highlight)
        self.patches = VGroup()
        self.meet_a_pedestrian()
        self.write_the_rule()
        self.patch_the_rule(self.miss_people())
        self.pile_up_exceptions()
        self.give_up_the_rule()

    def meet_a_pedestrian(self) -> None:
        walker = self.people["walker"].set_x(3.6)
        car = figure("car", -4.3, GROUND, METRE, THEME.highlight).set_z_index(1)
        self.add(self.town, self.ground, walker)
        self.play(FadeIn(car, shift=2 * RIGHT, rate_func=rate_functions.ease_out_cubic), run_time=1.4)
        camera = (-3.35, GROUND + 1.5)
        view = beam(camera, 4.5, GROUND + 2.5)
        query = Label("?", 90, THEME.highlight, bold=True).next_to(walker, UP, 0.4)
        self.play(GrowFromPoint(view, (*camera, 0)), FadeIn(query, shift=0.2 * UP), at="spot")
        self.play(FadeOut(car, view, query), at="You could", run_time=0.5)

    def write_the_rule(self) -> None:
        walker = self.people["walker"]
        self.play(walker.animate.set_x(LINE_UP["walker"]), FadeIn(self.subject))
        self.play(Create(outline(walker, THEME.highlight)), FadeIn(self.test), at="tall", until="narrow")
        self.play(FadeIn(verdict("walker", "found")), run_time=0.4)

    def miss_people(self) -> dict[str, VGroup]:
        """Try the walker's box on people whom it doesn't fit. Returns each one's box and verdict."""
        misses = {}
        for kind, phrase in zip(PATCHES, ("But then", "Someone wheels", "A small"), strict=True):
            self.play(FadeIn(self.people[kind], shift=0.6 * RIGHT), at=phrase, run_time=0.6)
            box, missed = (
                outline(self.people["walker"], THEME.cost).set_x(LINE_UP[kind]),
                verdict(kind, "missed"),
            )
            self.play(FadeIn(box, shift=1.2 * RIGHT), FadeIn(missed), run_time=0.7)
            misses[kind] = VGroup(box, missed)
        return misses

    def patch_the_rule(self, misses: dict[str, VGroup]) -> None:
        self.play(FadeOut(self.town), at="So you", run_time=0.3)
        for kind, phrase in zip(PATCHES, ("patch the", "patch it", "again"), strict=True):
            box, missed = misses[kind]
            note = patch(*PATCHES[kind])
            self.patches.add(note)
            self.play(
                FadeIn(note, shift=0.3 * DOWN),
                Transform(box, outline(self.people[kind], THEME.highlight)),
                FadeOut(missed, rate_func=EARLY),
                FadeIn(verdict(kind, "found"), rate_func=LATE),
                at=phrase,
                run_time=0.45,
            )

    def pile_up_exceptions(self) -> None:
        faults = (
            VGroup(self.people[kind], verdict(kind, words))
            for kind, words in (("suitcase", "missed"), ("hydrant", "false alarm"))
        )
        notes = [patch(*place) for place in MORE_PATCHES]
        self.patches.add(*notes)
        arrivals = (FadeIn(part, shift=0.3 * LEFT) for part in (*faults, *notes))
        self.play(LaggedStart(*arrivals, lag_ratio=0.4), at="the exceptions", until="keep coming")

    def give_up_the_rule(self) -> None:
        rule = open_rule()
        gap = rule.part("?")
        clauses = self.test, *self.patches
        self.play(
            *hand_over(self, keep=(self.ground, self.subject, *self.people.values(), *clauses)),
            *(FadeOut(clause, target_position=gap, scale=0.1) for clause in clauses),
            at="Machine learning",
        )
        self.play(Transform(self.subject, rule.part("pedestrian  =")), FadeIn(gap, scale=0.3), run_time=0.7)
