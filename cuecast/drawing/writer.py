"""Stands in for Manim's file writer: notes a scene's sections, sounds and subcaptions."""

from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from manim import DefaultSectionType
from manim.utils.sounds import get_full_sound_file_path

from cuecast.subtitles.cues import Cue
from cuecast.timing.script import Moment, Sound

if TYPE_CHECKING:
    from cuecast.drawing.clock import Clock


class _Subcaptions(list[Cue]):
    """Manim appends them on the scene's clock, which also counts the plays that are skipped."""

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock

    def append(self, caption: Any) -> None:
        start, end = (time.total_seconds() - self._clock.skipped for time in (caption.start, caption.end))
        if not self._clock.skipping:
            super().append(Cue(round(start, 6), round(end, 6), caption.content))


class Writer:
    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self.subcaptions = _Subcaptions(clock)
        self.sounds: list[Sound] = []
        self.sections: list[SimpleNamespace] = []
        self.next_section("autocreated", DefaultSectionType.NORMAL, False)

    def next_section(self, name: str, kind: str, skip_animations: bool) -> None:
        self.sections.append(SimpleNamespace(name=name, type_=kind, skip_animations=skip_animations))

    def add_sound(self, file: str, time: float, gain: float | None = None, **_: Any) -> None:
        clock = self._clock
        path = get_full_sound_file_path(file, clock.scene.file_writer_settings.assets_dir).absolute()
        if not clock.skipping:
            moment = Moment(len(clock.beats), round(time - clock.time, 6))
            self.sounds.append(Sound(moment, str(path), gain or 0, clock.where()))
