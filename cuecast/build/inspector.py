"""The audience of a scene whose layout is audited, or whose storyboard is drawn."""

import io
from typing import Any

from PIL import Image

from cuecast.build.cutter import Enough
from cuecast.build.jobs import Fault, Inspect
from cuecast.drawing.layout import audit
from cuecast.drawing.painter import paint

STILL_WIDTH = 640


class Inspector:
    def __init__(self, task: Inspect) -> None:
        self._pending, self._stills = sorted(task.frames, reverse=True), task.stills
        self.faults: list[Fault] = []
        self.stills: list[bytes] = []

    def beat_starts(self) -> None:
        pass

    def watch(self, clock: Any, frames: range) -> None:
        while self._pending and self._pending[-1][0] in frames:
            frame, at_rest = self._pending.pop()
            self.faults += [
                Fault(frame, *finding) for finding in audit(clock.camera, clock.everything(), at_rest)
            ]
            if frame in self._stills:
                image, file = Image.fromarray(paint(clock.picture())[..., :3]), io.BytesIO()
                image.thumbnail((STILL_WIDTH, STILL_WIDTH), Image.Resampling.LANCZOS)
                image.save(file, "png", compress_level=1)
                self.stills.append(file.getvalue())
        if not self._pending:
            raise Enough
