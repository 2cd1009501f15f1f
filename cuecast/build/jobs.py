"""What is asked of a scene's process, and what comes back."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from cuecast.drawing.picture import Caption
from cuecast.timing.script import SceneScript
from cuecast.timing.timeline import Slot


@dataclass(frozen=True)
class Format:
    width: int
    height: int
    fps: Fraction


@dataclass(frozen=True)
class Survey:
    """List the file's scenes, and rehearse this one if it is narrated."""


@dataclass(frozen=True)
class Rehearse:
    """Learn the scene's beats without drawing: by jumping through them, or `exactly`, frame by frame."""

    exactly: bool


@dataclass(frozen=True)
class Record:
    """Draw and encode the scene's `frames`, or all of them, with captions."""

    frames: range | None = None
    captions: tuple[tuple[range, Caption], ...] = ()
    spare: int | None = None
    """A last frame that the film may not need. It is a hold or a segment of its own, to leave off."""


@dataclass(frozen=True)
class Inspect:
    """Audit the layout at some frames, each marked as at rest or not, and paint those that are `stills`."""

    frames: tuple[tuple[int, bool], ...]
    stills: tuple[int, ...] = ()


@dataclass(frozen=True)
class Job:
    file: Path
    index: int
    """Which of the file's scenes."""
    format: Format
    task: Survey | Rehearse | Record | Inspect
    slots: tuple[Slot, ...] | None = None
    """Its beats' frames, if it follows a narration."""
    frames: int = 0
    """How long it must last, if its plays don't say."""


@dataclass(frozen=True)
class Segment:
    """Encoded pictures under a cache key, the last of which is then held for `hold` more frames."""

    key: str
    pictures: int
    hold: int
    rests: bool
    """Whether the hold is long enough for a viewer to study the picture."""


@dataclass(frozen=True)
class Fault:
    """A fault of layout. Its box is left, top, right and bottom, as shares of the frame."""

    frame: int
    message: str
    box: tuple[float, ...]


@dataclass(frozen=True)
class Outcome:
    scenes: tuple[tuple[str, bool], ...]
    """The name of each scene in the file, and whether it is a `NarratedScene`."""
    script: SceneScript | None = None
    segments: tuple[Segment, ...] = ()
    faults: tuple[Fault, ...] = ()
    stills: tuple[bytes, ...] = ()
    """PNG files."""
    files: tuple[Path, ...] = ()
    """The files that the scene read."""
