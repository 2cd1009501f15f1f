import numpy as np
from kinds import GROUPS, TILES, Classification, Clustering, Regression, Reinforcement, overview
from manim import (
    DOWN,
    RIGHT,
    UP,
    Create,
    DashedLine,
    FadeIn,
    FadeOut,
    Flash,
    LaggedStart,
    ReplacementTransform,
    Succession,
    Transform,
    VGroup,
    linear,
)
from poses import traffic_light
from quiz import Lesson
from street import ring

from cuecast.visuals import THEME, Crowd, Label, Morph, Readout, Steer, format_number

NAMES = "regression", "classification", "unsupervised learning", "reinforcement learning"


def heading(number: int) -> Label:
    return Label(NAMES[number], 54, bold=True).move_to((0, 3.25, 0))


class Kinds(Lesson):
    """Regression, classification, clustering and reinforcement, each at work."""

    opens_on = "Predict a number"
    title = "Kinds of learning"

    def construct(self) -> None:
        self.regress()
        self.classify()
        self.cluster()
        self.compare(self.reinforce())
        self.leave(at="Your turn")
        self.play(FadeIn(traffic_light(), shift=0.3 * UP), run_time=0.6)

    def regress(self) -> None:
        tiles, demo = overview(), Regression()
        self.add(*tiles)
        frame, small = tiles[0]
        self.play(FadeOut(frame, *tiles[1:], small[2], *small[5:]), at="Predict a number", run_time=0.4)
        pairs = zip((*small[:2], *small[3:5]), (demo.axes.lines, demo.road, demo.dots, demo.car), strict=True)
        self.play(*(ReplacementTransform(*pair) for pair in pairs), run_time=0.8)
        self.play(FadeIn(*demo.axes[3:]), run_time=0.3)
        self.play(Create(demo.line), run_time=0.9)
        number = Label(f"in 3 s:\n{format_number(demo.position)} m", 44, THEME.highlight).next_to(
            demo.forecast, RIGHT, 0.55
        )
        now = Label("now", 36, THEME.truth).next_to(demo.car, RIGHT, 0.55)
        self.play(
            Create(demo.link),
            ReplacementTransform(demo.car.copy(), demo.forecast),
            FadeIn(number, now),
            at="three seconds",
        )
        self.play(FadeIn(heading(0), shift=0.2 * DOWN), at="regression", run_time=0.6)

    def classify(self) -> None:
        demo = Classification()
        self.leave(at="Predict a category")
        self.play(FadeIn(demo.axes), run_time=0.5)
        for group, phrase in zip(demo.groups, ("walker", "cyclist", "or car"), strict=True):
            self.play(FadeIn(group, shift=0.2 * UP), at=phrase, run_time=0.45)
        spot, colour = demo.axes.point(*demo.new), GROUPS[demo.answer]
        mark = ring(spot, THEME.text)
        link = DashedLine(spot, demo.axes.point(*demo.centres[demo.answer]), color=colour)
        name = Label(demo.names[demo.answer], 40, colour).next_to(mark, RIGHT)
        self.play(FadeIn(mark, scale=2), run_time=0.4)
        self.play(Create(link), Transform(mark, ring(spot, colour)), FadeIn(name, heading(1)), run_time=0.8)

    def cluster(self) -> None:
        demo = Clustering()
        dots, marks = demo.dots(), demo.marks(demo.rounds[0])
        self.leave(at="With no labels")
        self.play(FadeIn(demo.axes, dots), run_time=0.7)
        self.play(FadeIn(marks), Morph(dots, demo.dots(demo.rounds[0])), at="a computer", run_time=0.7)
        for centres in demo.rounds[1:]:
            self.play(
                Morph(marks, demo.marks(centres), spread=0),
                Morph(dots, demo.dots(centres)),
                run_time=2.2 / len(demo.rounds),
            )
        mark = ring(demo.odd)
        self.play(
            FadeIn(mark, scale=2), FadeIn(Label("unusual", 40, THEME.highlight).next_to(mark, UP)), at="flag"
        )
        self.play(FadeIn(heading(2), shift=0.2 * DOWN), at="unsupervised", run_time=0.6)

    def reinforce(self) -> VGroup:
        demo = Reinforcement()
        car = demo.car().move_to(demo.route(0)[0])
        count = Readout(1, "attempt", decimals=0, size=46, widest=88).move_to((-2, -2.05, 0))
        reward = Readout(0, "reward", decimals=0, size=46, color=THEME.truth).move_to((2, -2.05, 0))
        self.leave(at="And in")
        self.play(FadeIn(demo.road, car, heading(3), count, reward), run_time=0.7)
        demo.road.set_z_index(-1)
        trails = VGroup()

        def drive(number: int) -> Steer:
            route, attempt = demo.route(number), demo.attempts[number]
            whole = Crowd.polylines(
                [route],
                stroke=THEME.cost if attempt.crashed else THEME.truth,
                width=2 if attempt.crashed else 5,
            )
            trail = whole.copy().pointwise_become_partial(whole, 0, 0)
            trails.add(trail)

            def show(share: float) -> None:
                index = round(share * (len(route) - 1))
                run = np.gradient(route, axis=0)[index]
                car.points = demo.car().rotate(0.6 * np.arctan2(run[1], run[0])).move_to(route[index]).points
                trail.pointwise_become_partial(whole, 0, share)
                count.set_value(number + 1)
                reward.set_value(int(share * attempt.reward))

            return Steer(show, rate_func=linear, run_time=len(attempt.lanes) / 4)

        first, *middle, last = (drive(number) for number in range(len(demo.attempts)))
        self.add(trails, car)
        self.play(first, at="simulated", until="car tries")
        self.play(Flash(car.get_right(), color=THEME.cost, flash_radius=0.35), at="crashes", run_time=0.5)
        self.play(Succession(*middle), until="keeping")
        self.play(last, until="more reward")
        return VGroup(demo.road, trails[-1], car)

    def compare(self, road: VGroup) -> None:
        tiles = overview()
        names = [
            Label(name, 38, bold=True).move_to(centre + 1.08 * UP)
            for name, centre in zip(NAMES, TILES, strict=True)
        ]
        self.remove(*road)
        leaving = [FadeOut(mobject) for mobject in self.mobjects]
        self.add(road)
        self.play(*leaving, ReplacementTransform(road, tiles[3][1]), at="The first", run_time=0.55)
        parts = (FadeIn(part, name) for part, name in zip((*tiles[:3], tiles[3][0]), names, strict=True))
        self.play(LaggedStart(*parts, lag_ratio=0.15), run_time=0.7)
        self.play(
            *(tile[0].animate.set_stroke(THEME.highlight, 4) for tile in tiles[:2]),
            at="right answers",
            run_time=0.7,
        )
        longer = [
            Label(f"supervised: {name}", 38, bold=True).move_to(old)
            for name, old in zip(NAMES, names[:2], strict=False)
        ]
        self.play(
            *(ReplacementTransform(old, new.part(old.text)) for old, new in zip(names, longer, strict=False)),
            at="so they're",
            run_time=0.5,
        )
        self.play(
            *(FadeIn(new.part("supervised:").set_color(THEME.highlight)) for new in longer), run_time=0.6
        )
        self.play(VGroup(*tiles[2:], *names[2:]).animate.fade(0.7), at="most common")
