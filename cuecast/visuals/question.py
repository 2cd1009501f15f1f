"""`QuestionCard`: a pause-and-think question on screen."""

from string import ascii_uppercase

import numpy as np
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Animation,
    AnimationGroup,
    Arc,
    CapStyleType,
    Circle,
    FadeIn,
    RoundedRectangle,
    Transform,
    VGroup,
    VMobject,
    interpolate_color,
    linear,
)
from manim.utils.color import ManimColor

from cuecast.questions import Question
from cuecast.visuals.motion import Drive
from cuecast.visuals.text import Label
from cuecast.visuals.theme import PIXEL, THEME
from cuecast.visuals.visual import Visual

_TICK = np.array([(-0.45, 0, 0), (-0.12, -0.33, 0), (0.48, 0.35, 0)])


class _Choice(VGroup):
    """One answer: a `box` that holds a round `badge` with its `letter`, and the `words`."""

    def __init__(self, letter: str, text: str, width: float, size: float) -> None:
        em = size * PIXEL
        self.words = Label(text, size, align="left", max_width=width - 3.4 * em)
        height = 2.4 * em + 1.3 * em * int(self.words.height / em / 1.3)
        self.box = RoundedRectangle(corner_radius=0.45 * em, width=width, height=height)
        self.box.set_fill(THEME.panel, 1).set_stroke(THEME.faint, 2)
        self.badge = Circle(0.7 * em).set_fill(THEME.faint, 1).set_stroke(width=0)
        self.badge.move_to(self.box.get_left() + 1.3 * em * RIGHT)
        self.letter = Label(letter, max(28, 0.8 * size), bold=True).move_to(self.badge)
        self.words.set_origin(self.box.get_corner(UP + LEFT) + em * np.array([2.6, -1.56, 0]))
        super().__init__(self.box, self.badge, self.letter, self.words)

    def tick(self) -> Animation:
        mark = VMobject().set_points_as_corners(_TICK * self.badge.width / 2 + self.badge.get_center())
        mark.set_stroke(THEME.background, 5, opacity=0).set_cap_style(CapStyleType.ROUND)
        self.add(mark)
        tint = interpolate_color(ManimColor(THEME.panel), ManimColor(THEME.truth), 0.16)
        ticked = self.copy()
        ticked.box.set_fill(tint).set_stroke(THEME.truth, 4)
        ticked.badge.set_fill(THEME.truth)
        ticked.letter.set_opacity(0).scale(0.2)
        ticked[-1].set_stroke(opacity=1)
        return Transform(self, ticked)


class QuestionCard(Visual):
    """A question and its choices, `width` units wide, with text of `size` pixels.

    Its parts are `heading` (which holds the `timer`), `prompt`, and `choices`, one for each answer.
    """

    def __init__(
        self, question: Question, width: float = 6.0, size: float = 36, heading: str = "Pause and think"
    ) -> None:
        em = size * PIXEL
        if width < 8 * em:
            raise ValueError(
                f"width={width} is too narrow for text of size {size}. Use {8 * em:.1f} or more."
            )
        if len(question.choices) > len(ascii_uppercase):
            raise ValueError(f"A card has letters for 26 choices, not for {len(question.choices)}.")
        self.question = question
        self._track = Arc(0.55 * em, np.pi / 2, 2 * np.pi).set_stroke(THEME.faint, 6)
        self.timer = self._track.copy().set_stroke(THEME.highlight)
        words = Label(heading, max(28, 0.85 * size), THEME.muted).next_to(self._track, buff=0.6 * em)
        self.heading = VGroup(self._track, self.timer, words)
        self.prompt = Label(question.prompt, 1.17 * size, bold=True, align="left", max_width=width)
        rows = zip(ascii_uppercase, question.choices, strict=False)
        self._choices = [_Choice(letter, text, width, size) for letter, text in rows]
        self.choices = VGroup(*self._choices).arrange(DOWN, buff=0.45 * em)
        super().__init__(self.heading, self.prompt, self.choices)
        self.arrange(DOWN, buff=1.1 * em, aligned_edge=LEFT).center()

    def appear(self) -> Animation:
        """Bring in the heading, the prompt and each choice in turn."""
        parts = (self.heading, self.prompt, *self.choices)
        entrances = (FadeIn(part, shift=0.2 * UP) for part in parts)
        return AnimationGroup(*entrances, group=self, lag_ratio=0.25, run_time=1.4)

    def count_down(self, seconds: float = 4.0) -> Animation:
        """Empty the timer's ring clockwise. `until=` on the play overrides `seconds`."""

        def show(left: float) -> None:
            self.timer.pointwise_become_partial(self._track, 0, left)

        return Drive(self.timer, show, 1, 0, run_time=seconds, rate_func=linear)

    def reveal(self) -> Animation:
        """Tick the right choice, and dim the others."""
        right = self._choices[self.question.answer]
        dimmed = (Transform(row, row.copy().fade(0.65)) for row in self._choices if row is not right)
        return AnimationGroup(right.tick(), *dimmed, group=self, run_time=0.7)
