"""What a scene asks for, as learned by running it without drawing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cuecast.questions import Question
from cuecast.subtitles.cues import Cue
from cuecast.subtitles.pins import Anchor


@dataclass(frozen=True)
class Beat:
    """One `play` or `wait`."""

    run_time: float
    at: str | None = None
    until: str | None = None
    where: str = ""
    """The file and line of the call."""
    is_wait: bool = False
    alive: bool = False
    """Whether updaters keep the picture moving while it waits for this beat."""
    conditional: bool = False
    """Whether it is a `wait_until`."""


@dataclass(frozen=True)
class Moment:
    """A time in a scene: `offset` seconds after its first `beats` beats have ended."""

    beats: int
    offset: float = 0


@dataclass(frozen=True)
class Sound:
    moment: Moment
    path: str
    gain: float
    where: str


@dataclass(frozen=True)
class SceneScript:
    name: str
    beats: tuple[Beat, ...] = ()
    opens_on: str | None = None
    where: str = ""
    title: str = ""
    sounds: tuple[Sound, ...] = ()
    subcaptions: tuple[Cue, ...] = ()
    questions: tuple[tuple[Moment, Question], ...] = ()
    ends_alive: bool = False


@dataclass(frozen=True)
class Mark:
    """A place where a scene is tied to the narration: its opening, or a beat's `at` or `until`."""

    anchor: Anchor
    phrase: str | None
    scene: int
    beat: int | None
    where: str

    @property
    def kind(self) -> str:
        return self.anchor.kind

    def __str__(self) -> str:
        argument = "opens_on" if self.kind == "opens" else self.kind
        return f'{self.where}: {self.anchor.scene}, {argument}="{self.phrase}"'


def marks_of(scenes: Sequence[SceneScript]) -> list[Mark]:
    """Every mark of a lesson, in the order in which they must come."""
    marks = []
    for number, scene in enumerate(scenes):
        marks.append(Mark(Anchor.of(scene.name, "opens"), scene.opens_on, number, None, scene.where))
        uses: Counter[Anchor] = Counter()
        for index, beat in enumerate(scene.beats):
            for kind, phrase in (("at", beat.at), ("until", beat.until)):
                if phrase is not None:
                    uses[anchor := Anchor.of(scene.name, kind, phrase)] += 1
                    marks.append(Mark(anchor._replace(use=uses[anchor]), phrase, number, index, beat.where))
    return marks
