"""Pause-and-think questions, as data."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Question:
    """A question with its choices, the index of the right one, and the reason."""

    prompt: str
    choices: tuple[str, ...]
    answer: int
    explanation: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "choices", tuple(self.choices))
        if not 0 <= self.answer < len(self.choices):
            raise ValueError(f"answer={self.answer} is not the index of one of {len(self.choices)} choices")
