"""The film's questions, and the way that each is put."""

from manim import FadeOut, Mobject

from cuecast import NarratedScene, Question
from cuecast.visuals import QuestionCard

JOBS = Question(
    "Which job calls for learning?",
    ("A speed warning", "Spotting people"),
    1,
    "Speeding is one exact comparison. No list of rules covers all the ways that a person can look.",
)
LIGHT = Question(
    "Reading a traffic light is…",
    ("Regression", "Classification"),
    1,
    "The answer is one of three categories. Regression predicts a number, such as a position.",
)
PERFECT = Question(
    "No loss in training.\nAs good on new data?",
    ("Yes, it's perfect", "Don't count on it"),
    1,
    "A model can memorize its examples, noise and all. Only data that it has never seen can test it.",
)
NIGHT = Question(
    "It learned by day. How does it do at night?",
    ("Just as well", "Better", "Worse"),
    2,
    "People look different at night, and nothing in the training data showed the model how.",
)


class Lesson(NarratedScene):
    """A scene whose questions take the right of the stage, while the picture stays on the left."""

    def ask(self, question: Question, *, until: str) -> None:
        self.card = QuestionCard(question, width=4.7, size=38).move_to((4.25, 0.6, 0))
        self.play(self.card.appear(), run_time=0.85)
        self.wait(0.1, until=until)
        self.pause_for(question)
        self.play(self.card.count_down(3.2))

    def leave(self, *, at: str, keep: tuple[Mobject, ...] = ()) -> None:
        """Fade out everything but `keep`."""
        leaving = (FadeOut(mobject) for mobject in self.mobjects if mobject not in keep)
        self.play(*leaving, at=at, run_time=0.45)
