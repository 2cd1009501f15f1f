"""What the user asks of a render."""

import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from cuecast.build.jobs import Format

QUALITIES = {
    "draft": Format(854, 480, Fraction(15)),
    "hd": Format(1920, 1080, Fraction(60)),
    "4k": Format(3840, 2160, Fraction(60)),
}


@dataclass(frozen=True)
class Options:
    narration: Path | None = None
    language: str | None = None
    dub: bool | None = None
    """Whether the file in that language is a dub, if the user says."""
    quality: str = "hd"
    size: tuple[int, int] | None = None
    fps: Fraction | None = None
    scene: str | None = None
    start: float | None = None
    end: float | None = None
    voice: str | None = None
    audio: Path | None = None
    music: Path | None = None
    subtitles: str = "burn"
    output: Path | None = None
    stems: bool = False
    page: bool = False
    jobs: int | None = None
    cache: bool = True

    @property
    def format(self) -> Format:
        usual = QUALITIES[self.quality]
        return Format(*(self.size or (usual.width, usual.height)), self.fps or usual.fps)

    @property
    def partial(self) -> bool:
        return self.scene is not None or self.start is not None or self.end is not None

    def variant(self, language: str | None) -> str:
        """What sets this video's name apart from the finished film's, as in `.Weights.draft`."""
        form, usual = self.format, QUALITIES[self.quality]
        parts = [
            self.scene,
            self.start is not None and f"from-{self.start:g}",
            self.end is not None and f"to-{self.end:g}",
            language,
            self.quality != "hd" and self.quality,
            (form.width, form.height) != (usual.width, usual.height) and f"{form.width}x{form.height}",
            form.fps != usual.fps and f"{float(form.fps):.5g}fps",
        ]
        return "".join("." + re.sub(r"[^\w.-]", "_", part) for part in parts if part)
