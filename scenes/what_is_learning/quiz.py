"""The film's questions, and the card that shows each."""

from cuecast import Question
from cuecast.visuals import QuestionCard

THINKING_SECONDS = 3.2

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
    ("Don't count on it", "Yes, it's perfect"),
    0,
    "A model can memorize its examples, noise and all. Only data that it has never seen can test it.",
)
NIGHT = Question(
    "It learned by day. How does it do at night?",
    ("Just as well", "Better", "Worse"),
    2,
    "People look different at night, and nothing in the training data showed the model how.",
)


def question_card(question: Question) -> QuestionCard:
    """A card on the right of the stage, so that the picture can stay on the left."""
    return QuestionCard(question, width=4.7, size=38).move_to((4.25, 0.6, 0))
