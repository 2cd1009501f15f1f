"""The film's questions, and the way that each is put."""

from typing import Any

from manim import FadeIn, FadeOut, Mobject, VGroup, linear
from panels import MIDDLE

from cuecast import NarratedScene, Question
from cuecast.visuals import THEME, Label, QuestionCard

THINKING_SECONDS = 3.8
# An eased fade this short would do nearly all its work in a tenth of a second, and look like a cut.
_BRIEFLY: dict[str, Any] = {"run_time": 0.3, "rate_func": linear}

PLAN = Question(
    "How do you find the bottom?",
    ("Solve it with a formula", "Keep stepping downhill", "Try spots at random"),
    1,
    "There is rarely a formula and guessing is slow, but the slope always shows which way is down.",
)
THREE_STEPS = Question(
    "w is 3, the slope is 2w and the step size is 0.2. Two steps later, w is…",
    ("−1", "1.08", "1.8"),
    1,
    "Each step removes 0.2 × 2w, which leaves 0.6 of w. So 5 became 3, and 3 becomes 1.8, then 1.08.",
)
CRAWL = Question(
    "A steep hill, but hardly any progress. Why?",
    ("The step size is too small", "The slope is too weak", "This cost has no bottom"),
    0,
    "A move is the step size times the slope. The slope is large, so the step size must be tiny.",
)
OVERSHOOT = Question(
    "At w = 5 the slope is 10. With a step size of 2, we land on…",
    ("0", "−5", "−15"),
    2,
    "The move is 2 × 10 = 20, and 5 − 20 = −15. The cost rises from 25 to 225.",
)
DIVERGENCE = Question(
    "Why does the cost keep growing?",
    ("We step the wrong way", "We started too far out", "The step size is too large"),
    2,
    "Each step overshoots onto a steeper slope, so the next is longer still. The walk diverges.",
)
REMEDY = Question(
    "Half the step size still blows up. What next?",
    ("Put it back up", "Shrink it further", "Pick another start"),
    1,
    "A walk that blows up still has too large a step size. Shrink it until the cost falls.",
)
TWO_STARTS = Question(
    "Must two different starts end in the same place?",
    ("Yes, always", "No, not always"),
    1,
    "A walk only follows the ground beneath it, so each start leads to its own local minimum.",
)
STOPPING = Question(
    "The slope is nearly zero. Where could we be?",
    ("Only at the lowest point", "Only in some valley", "On any flat enough ground"),
    2,
    "Flat ground is usually a valley, but a hilltop or a gentle stretch passes the test too.",
)


def _rule() -> Label:
    words = Label("w − step size × slope = new w", 44).move_to((MIDDLE, -2.2, 0))
    for position in ("w", "new w"):
        words.part(position).set_color(THEME.highlight)
    return words


class Quizzing(NarratedScene):
    """A scene whose questions take over the right of the stage, while the picture stays on the left."""

    def ask(
        self, question: Question, *, at: str, until: str, instead_of: Mobject, hint: bool = False
    ) -> None:
        self.card = QuestionCard(question, width=4.9, size=37).move_to((MIDDLE, 0.75, 0))
        self.hint = _rule() if hint else VGroup()
        self.play(FadeOut(instead_of), at=at, **_BRIEFLY)
        self.play(self.card.appear(), FadeIn(self.hint), until=until)
        self.let_think(self.card, THINKING_SECONDS)

    def answer(self, *, at: str) -> None:
        self.play(self.card.reveal(), at=at)

    def put_card_away(self, *, at: str, bring_back: Mobject) -> None:
        self.play(FadeOut(self.card, self.hint), at=at, **_BRIEFLY)
        self.play(FadeIn(bring_back), run_time=0.4)
