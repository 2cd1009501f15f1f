from figures import figure
from jobs import FLOOR, LIMIT, Jobs
from kinds import overview
from manim import RIGHT, UP, FadeIn, LaggedStart, Wiggle
from quiz import JOBS, Lesson
from street import outline

from cuecast.visuals import THEME, Label

VARIETY = {"umbrella": -5.9, "bicycle": -4.15, "child": -1.6, "suitcase": -0.35}


class WhichJob(Lesson):
    """One exact rule needs no learning. Endless variety does."""

    opens_on = "Warning that"
    title = "When to learn"

    def construct(self) -> None:
        jobs = Jobs()
        self.add(jobs)
        self.play(jobs.dial.go_to(45), Wiggle(jobs.sign), at="Warning that", run_time=1.3)
        self.ask(JOBS, until="spotting people")
        self.play(self.card.reveal(), FadeIn(outline(jobs.walker)), at="It's the")
        rule = Label(f"speed > {LIMIT}", 44).move_to((-1.9, 1, 0))
        jobs.dial.drives(lambda speed: rule.set_color(THEME.cost if speed > LIMIT else THEME.text))
        self.play(FadeIn(rule, shift=0.2 * UP), at="Speeding", run_time=0.5)
        self.play(jobs.dial.go_to(68), until="exact rule")
        people = (figure(kind, x, FLOOR, 1.05, THEME.positive) for kind, x in VARIETY.items())
        entrances = (FadeIn(person, shift=0.3 * RIGHT) for person in people)
        self.play(LaggedStart(*entrances, lag_ratio=0.35), at="people come", until="variety")
        self.leave(at="Learning comes")
        self.play(
            LaggedStart(*(FadeIn(tile, scale=0.9) for tile in overview()), lag_ratio=0.25), run_time=1.4
        )
