import numpy as np
from data import LINE
from kinds import CLASSES, Classification, Clustering, Regression, Reinforcement
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Create,
    DashedLine,
    FadeIn,
    Flash,
    LaggedStart,
    ReplacementTransform,
    Succession,
    Transform,
    VGroup,
    linear,
)
from marks import ring
from poses import candidates
from signals import traffic_light
from tiles import Tile, problem_tiles, solved_tiles, tile_frame
from transitions import LATE, all_but, hand_over, slide_axes

from cuecast import NarratedScene
from cuecast.ml import nearest
from cuecast.visuals import THEME, Crowd, Grow, Label, Morph, Readout, Steer, format_number


def heading(name: str) -> FadeIn:
    return FadeIn(Label(name, 54, bold=True).set_origin((0, 3.1, 0)), shift=0.2 * DOWN)


class Kinds(NarratedScene):
    """Regression, classification, clustering and reinforcement, each made from the points of the last."""

    opens_on = "the car ahead"
    title = "Kinds of learning"

    def construct(self) -> None:
        self.regression, self.classification = Regression(), Classification()
        self.clustering, self.reinforcement = Clustering(), Reinforcement()
        self.regress()
        labelled = self.classify()
        self.cluster(labelled)
        self.lay_out_the_road()
        road = self.reinforce()
        supervised = self.compare(road)
        self.offer_a_choice(supervised)

    def regress(self) -> None:
        demo, tiles = self.regression, problem_tiles(Classification())
        self.add(*tiles)
        first, *_ = tiles
        demo.measure_until(0)
        self.play(*hand_over(self, (first.picture, demo.problem)), at="Here's", run_time=0.9)
        self.play(FadeIn(*all_but([demo.axes], demo.axes.lines)), run_time=0.3)
        self.play(Steer(demo.measure_until, 0, demo.now, rate_func=linear), until="half second")
        self.play(FadeIn(Label("now", 36, THEME.truth).next_to(demo.car, RIGHT, 0.55)), run_time=0.4)
        self.play(Create(demo.line), at="Fit a", until="read off")
        words = f"in {demo.later - demo.now:.0f} s:\n{format_number(LINE(demo.later))} m"
        number = Label(words, 44, THEME.highlight).next_to(demo.forecast, RIGHT, 0.55)
        self.play(
            Create(demo.link),
            ReplacementTransform(demo.car.copy(), demo.forecast),
            FadeIn(number, rate_func=LATE),
            until="three seconds",
        )
        self.play(heading(demo.name), at="called", run_time=0.6)

    def classify(self) -> Crowd:
        demo, before = self.classification, self.regression
        dots = demo.dots(named=0)
        moves = hand_over(self, (before.dots, dots), new=[demo.axes])
        self.play(*moves, slide_axes(before.axes, demo.axes), at="Here each", run_time=1.2)
        for named, kind in enumerate(CLASSES, 1):
            self.play(
                FadeIn(demo.figures[kind], shift=0.2 * UP),
                Morph(dots, demo.dots(named)),
                at=kind,
                run_time=0.4,
            )
        mark, colour = ring(demo.new, THEME.text), CLASSES[demo.answer]
        self.play(FadeIn(mark, scale=2), at="A newcomer", run_time=0.6)
        self.play(Create(DashedLine(demo.new, demo.nearest_centre, color=colour)), at="joins", run_time=0.7)
        self.play(
            Transform(mark, ring(demo.new, colour)),
            FadeIn(Label(demo.answer, 40, colour).next_to(mark, RIGHT)),
            run_time=0.7,
        )
        self.play(heading(demo.name), at="is classification", run_time=0.6)
        return dots

    def cluster(self, labelled: Crowd) -> None:
        demo, before = self.clustering, self.classification
        bare = before.dots(named=0)
        self.play(*hand_over(self, (labelled, bare), keep=[before.axes]), at="take the", until="away")
        moves = hand_over(self, (bare, demo.dots), new=[demo.axes])
        self.play(*moves, slide_axes(before.axes, demo.axes), at="A computer", run_time=1.1)
        start, *rounds = demo.rounds
        hubs, spokes = demo.hubs(start), demo.spokes(start)
        self.play(FadeIn(hubs), Grow(spokes), at="sort", run_time=0.7)
        for centres in rounds:
            self.play(
                Morph(hubs, demo.hubs(centres), spread=0),
                Morph(spokes, demo.spokes(centres), spread=0),
                run_time=2.2 / len(rounds),
            )
        flag = Label("unusual", 40, THEME.cost).next_to(demo.odd, RIGHT)
        self.play(FadeIn(demo.odd, scale=2), FadeIn(flag), at="flag")
        self.play(heading(demo.name), at="unsupervised", run_time=0.6)

    def lay_out_the_road(self) -> None:
        """The trips gather into traffic cones."""
        demo, dots = self.reinforcement, self.clustering.dots
        self.count = Readout(1, "attempt", decimals=0, size=46, widest=88).move_to((-2, -2.05, 0))
        self.reward = Readout(0, "reward", decimals=0, size=46, color=THEME.truth).move_to((2, -2.05, 0))
        places = np.array([cone.get_center() for cone in demo.cones])
        gathered = Crowd.dots(places[nearest(dots.centres, places)], 0.07, fill=THEME.negative, width=0)
        moves = hand_over(self, (dots, gathered), new=[demo.problem])
        self.play(*moves, at="In reinforcement", run_time=1.1)
        self.remove(gathered)
        self.play(heading(demo.name), run_time=0.5)
        self.play(FadeIn(self.reward, shift=0.2 * UP), at="a reward", run_time=0.6)
        prizes = (FadeIn(prize, shift=0.2 * UP) for prize in demo.prizes())
        self.play(LaggedStart(*prizes, lag_ratio=0.3), at="a point", until="safe step")
        self.play(FadeIn(self.count), run_time=0.4)

    def reinforce(self) -> VGroup:
        demo = self.reinforcement
        trails = [demo.trail(attempt) for attempt in demo.attempts]
        first, *middle, last = (self.drive(number, trail) for number, trail in enumerate(trails))
        self.add(*trails, demo.car)
        self.play(first, at="simulated", until="tries and")
        self.play(
            Flash(demo.car.get_right(), color=THEME.cost, flash_radius=0.35), at="crashes", run_time=0.5
        )
        self.play(Succession(*middle), at="It tries", until="whatever")
        self.play(last, run_time=2.4)
        return VGroup(demo.road, demo.cones, trails[-1], demo.car)

    def drive(self, number: int, trail: Crowd) -> Steer:
        """One attempt, which draws `trail` behind the car."""
        demo, whole = self.reinforcement, trail.copy()
        attempt = demo.attempts[number]
        route = demo.route(attempt)
        trail.pointwise_become_partial(whole, 0, 0)

        def show(share: float) -> None:
            demo.put_car(route, share)
            trail.pointwise_become_partial(whole, 0, share)
            self.count.set_value(number + 1)
            self.reward.set_value(min(attempt.reward, int(share * (len(attempt.lanes) - 1))))

        return Steer(show, rate_func=linear, run_time=len(attempt.lanes) / 4)

    def compare(self, road: VGroup) -> list[Tile]:
        """Set the four side by side. Returns the two that are supervised."""
        regression, classification, clustering, reinforcement = solved_tiles()
        self.play(
            *hand_over(self, (road, reinforcement.picture), new=[reinforcement]), at="The first", run_time=0.7
        )
        self.play(FadeIn(regression, classification, clustering), run_time=0.5)
        pair = VGroup(regression.frame, classification.frame)
        joint = tile_frame(pair.width).move_to(pair).set_stroke(THEME.text, 4)
        self.play(Create(joint), pair.animate.set_stroke(opacity=0), at="right answers")
        name = Label("supervised\nlearning", 44, bold=True).move_to(joint)
        self.play(
            regression.picture.animate.shift(0.4 * LEFT),
            classification.picture.animate.shift(0.4 * RIGHT),
            FadeIn(name, shift=0.2 * UP),
            at="called",
            run_time=0.6,
        )
        self.play(clustering.animate.fade(0.7), reinforcement.animate.fade(0.7), at="most common")
        return [regression, classification]

    def offer_a_choice(self, supervised: list[Tile]) -> None:
        """The right-hand tile drops first, to make way for the other."""
        (left, right), (upper, lower) = supervised, candidates()
        self.play(*hand_over(self, (right, lower), keep=[left]), at="Your turn", run_time=0.55)
        self.play(*hand_over(self, (left, upper), keep=[lower], new=[traffic_light("stop")]), run_time=0.65)
