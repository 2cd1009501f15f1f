"""`NarratedScene`: a Manim scene whose animations are tied to spoken words."""

import json
import subprocess
import sys
from collections.abc import Callable
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from manim import BLACK, ManimColor, Scene, Wait, config

from cuecast.drawing.clock import Clock
from cuecast.questions import Question
from cuecast.settings import load_settings

if TYPE_CHECKING:
    from cuecast.visuals import QuestionCard


class NarratedScene(Scene):
    """A scene that says which words each animation belongs to, and holds no timestamp."""

    opens_on: str | None = None
    """The scene starts with the sentence that holds this phrase. The first scene needs none."""

    title: str | None = None
    """The chapter's name. By default it is made from the name of the class."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        background = ManimColor(load_settings(Path(config.input_file or ".")).theme.background)
        if config.background_color == BLACK != background:
            self.camera.background_color = background  # type: ignore[union-attr]

    def play(self, *animations: Any, at: str | None = None, until: str | None = None, **kwargs: Any) -> None:
        """Play animations, starting as the phrase `at` starts and ending as the phrase `until` ends."""
        for phrase in (at, until):
            if not isinstance(phrase, str | None):
                raise TypeError(f"at= and until= take spoken words in quotes, not {phrase!r}")
        for name in get_close_matches("until", kwargs, 1, 0.75):  # Manim takes any keyword in silence.
            raise TypeError(f"play takes no {name}=. Did you mean until=?")
        if isinstance(self.renderer, Clock):
            self.renderer.anchor(at, until)
            super().play(*animations, **kwargs)
        else:
            self._play_under_stock_manim(animations, kwargs)

    def wait(
        self,
        duration: float = 1.0,
        stop_condition: Callable[[], bool] | None = None,
        frozen_frame: bool | None = None,
        *,
        at: str | None = None,
        until: str | None = None,
    ) -> None:
        """Hold the picture for `duration` seconds, or until the phrase `until` ends."""
        self.play(Wait(duration, stop_condition, frozen_frame), at=at, until=until)

    def add_sound(
        self, sound_file: str, time_offset: float = 0, gain: float | None = None, **kwargs: Any
    ) -> None:
        """Play a sound now or, with `at=`, as a phrase starts. The next play then follows it at once."""
        if (at := kwargs.pop("at", None)) is not None:
            self.wait(frame := 1 / config.frame_rate, at=at)
            time_offset -= frame
        super().add_sound(sound_file, time_offset, gain, **kwargs)

    def pause_for(self, question: Question) -> None:
        """Mark the end of the last play as the moment when the watch page stops to ask `question`."""
        if isinstance(self.renderer, Clock):
            self.renderer.ask(question)

    def let_think(self, card: "QuestionCard", seconds: float = 4.0, *, after: str | None = None) -> None:
        """Pause for the card's question and run its timer, after the last play or the phrase `after`."""
        if after is not None:
            self.wait(0.1, until=after)
        self.pause_for(card.question)
        self.play(card.count_down(seconds))

    def tear_down(self) -> None:
        super().tear_down()
        if not isinstance(self.renderer, Clock) and self._stock_times:
            self._hold_until(self._stock_times[-1][1])

    @cached_property
    def _stock_times(self) -> list[tuple[float, float]]:
        """Under the `manim` command: the times of this scene's plays, and last its end, from `check`."""
        file = Path(config.input_file or ".").absolute()
        lesson = file.parent if file.parent.parent.name == "scenes" else file
        if file.suffix != ".py":
            return []
        command = [sys.executable, "-m", "cuecast", "check", str(lesson), "--json", "--voice", "none"]
        report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout or "{}")
        name = type(self).__name__
        spans = [beat for beat in report.get("beats", []) if beat["scene"] == name]
        own = [scene for scene in report.get("scenes", []) if scene["name"] == name]
        return [(span["start"] - own[0]["start"], span["end"] - own[0]["start"]) for span in spans + own]

    def _play_under_stock_manim(self, animations: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if len(self._stock_times) < 2:  # Without a narration, plays keep their own run times.
            super().play(*animations, **kwargs)
            return
        start, end = self._stock_times.pop(0)
        self._hold_until(start)
        captions = {key: kwargs.pop(key) for key in list(kwargs) if key.startswith("subcaption")}
        plays = self.compile_animations(*animations, **kwargs)
        scale = max(end - self.time, 1 / config.frame_rate) / self.get_run_time(plays)
        for play in plays:
            play.run_time *= scale
        super().play(*plays, **captions)

    def _hold_until(self, time: float) -> None:
        if time - self.time >= 1 / config.frame_rate:
            super().play(Wait(time - self.time))
