from figures import figure
from kinds import Classification
from manim import RIGHT, UP, Create, FadeIn, LaggedStart
from marks import outline
from poses import FLOOR, passer_by
from quiz import JOBS, THINKING_SECONDS, question_card
from signals import speed_sign
from tiles import problem_tiles
from transitions import hand_over

from cuecast import NarratedScene
from cuecast.visuals import THEME, Knob, Label

LIMIT = 50
VARIETY = {"umbrella": -6, "walker": -4.85, "child": -1.5, "suitcase": -0.1}


class WhichJob(NarratedScene):
    """One exact rule needs no learning. Endless variety does."""

    opens_on = "Warning that"
    title = "When to learn"

    def construct(self) -> None:
        self.person = passer_by()
        self.dial = Knob(0, (0, 100), radius=1.2, decimals=0, color=THEME.text).shift((-4.6, 2.3, 0))
        self.others = {kind: figure(kind, x, FLOOR, 1.1, THEME.positive) for kind, x in VARIETY.items()}
        self.ask()
        self.compare_the_jobs()
        self.become_examples()

    def ask(self) -> None:
        sign, card = speed_sign(LIMIT).move_to((-1.9, 2.4, 0)), question_card(JOBS)
        speeding, spotting = card.choices
        self.add(self.person, card.heading, card.prompt)
        self.play(FadeIn(self.dial, sign, speeding, shift=0.3 * UP), at="Warning that", run_time=0.5)
        self.play(self.dial.go_to(45), until="speed limit")
        self.play(Create(outline(self.person)), FadeIn(spotting, shift=0.3 * UP), at="spotting", run_time=0.7)
        self.let_think(card, THINKING_SECONDS, after="people")
        self.play(card.reveal(), at="It's the")

    def compare_the_jobs(self) -> None:
        rule = Label(f"speed > {LIMIT}", 44, THEME.highlight).move_to((-1.9, 1.05, 0))
        warning = outline(rule, THEME.highlight).scale(1.15)
        self.dial.drives(lambda speed: warning.set_stroke(opacity=float(speed > LIMIT)))
        self.add(warning)
        self.play(FadeIn(rule, shift=0.2 * UP), at="Speeding", run_time=0.5)
        self.play(self.dial.go_to(68), until="exact rule")
        entrances = (FadeIn(person, shift=0.3 * RIGHT) for person in self.others.values())
        self.play(LaggedStart(*entrances, lag_ratio=0.35), at="people come", until="variety")

    def become_examples(self) -> None:
        """The people shrink into the walkers of the classification tile."""
        demo = Classification()
        tiles = problem_tiles(demo)
        walker = self.others.pop("walker")
        points = (
            (person, demo.labelled.select(n)) for n, person in enumerate([self.person, *self.others.values()])
        )
        moves = hand_over(self, (walker, demo.figures["walker"]), *points, new=tiles)
        self.play(*moves, at="Learning comes", run_time=1.5)
