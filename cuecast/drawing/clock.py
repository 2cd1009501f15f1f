"""Stands in for Manim's renderer: steps a scene frame by frame, and notes what the scene asks for."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any, Protocol

import numpy as np
from manim import Camera, Mobject, Wait
from manim.renderer.cairo_renderer import CairoRenderer
from manim.utils.exceptions import EndSceneEarlyException

from cuecast.drawing.picture import Item, Picture
from cuecast.drawing.snapshot import Snapshots, Unsupported
from cuecast.drawing.view import family
from cuecast.drawing.writer import Writer
from cuecast.errors import CuecastError
from cuecast.questions import Question
from cuecast.subtitles.cues import LONGEST_FILM
from cuecast.timing.script import Beat, Moment, SceneScript
from cuecast.timing.timeline import Slot


class Audience(Protocol):
    def beat_starts(self) -> None: ...

    def watch(self, clock: "Clock", frames: range) -> None:
        """The scene looks as it does now for all of these frames."""


class _DrawnOnDemand:
    """A camera's `pixel_array`. Manim's camera draws nothing until a scene asks for its own picture."""

    def __get__(self, camera: Camera | None, kind: type) -> Any:
        if camera is None or "pixel_array" not in vars(camera):
            raise AttributeError("pixel_array")
        if catch_up := vars(camera).pop("catch_up", None):
            catch_up()
        return vars(camera)["pixel_array"]

    def __set__(self, camera: Camera, pixels: Any) -> None:
        vars(camera)["pixel_array"] = pixels


class Clock(CairoRenderer):
    """Plays each animation at its own pace, on exactly the frames that stock Manim gives it."""

    slots: Sequence[Slot] = ()
    frames = 0
    """The scene's last picture is held until it has this many."""

    def __init__(self, scene: Any, fps: Fraction, audience: Audience, locate: Callable[[Any], str]) -> None:
        vars(self).update(vars(scene.renderer))
        scene.renderer = self
        self.scene, self.fps, self.audience, self._locate = scene, fps, audience, locate
        self.file_writer = Writer(self)
        self.frame = 0
        self.skipped = 0.0
        """Seconds that the scene counts and the film leaves out."""
        self._given: Any = None
        self.beats: list[Beat] = []
        self._questions: list[tuple[Moment, Question]] = []
        self._anchors: tuple[str | None, str | None] = (None, None)
        self._snapshots = Snapshots()
        self._still: list[Mobject] | None = None
        self._still_items: list[Item] | None = None
        Camera.pixel_array = _DrawnOnDemand()  # type: ignore[assignment]
        # Manim skips these too while it writes a video.
        scene.interactive_embed = scene.embed = lambda: None

    @property
    def skipping(self) -> bool:
        return bool(self.file_writer.sections[-1].skip_animations or self._original_skipping_status)

    def where(self) -> str:
        return self._locate(sys._getframe())

    def anchor(self, at: str | None, until: str | None) -> None:
        self._anchors = at, until

    def ask(self, question: Question) -> None:
        self._questions.append((Moment(len(self.beats)), question))

    def run(self, script: SceneScript) -> SceneScript:
        """Run the whole scene, and fill in its script."""
        self.scene._get_manager().render = self._act
        self.scene.render()
        alive = self._alive()
        self._finish()
        return replace(
            script,
            beats=tuple(self.beats),
            sounds=tuple(self.file_writer.sounds),
            subcaptions=tuple(self.file_writer.subcaptions),
            questions=tuple(self._questions),
            ends_alive=alive,
        )

    def _act(self, preview: bool = False) -> None:
        self.scene.setup()
        with suppress(EndSceneEarlyException):
            self.scene.construct()
        self.scene.tear_down()

    def add_frame(self, frame: Any, num_frames: int = 1) -> None:
        """Show pixels that the scene made itself."""
        self._given = frame
        self.play(self.scene, Wait((num_frames + 0.001) / float(self.fps), frozen_frame=True))
        self._given = None

    def play(self, scene: Any, *args: Any, **kwargs: Any) -> None:
        if "at" in kwargs or "until" in kwargs:
            raise CuecastError(
                "at= and until= need a narrated scene. Derive the class from cuecast.NarratedScene."
            )
        self._before_beat()
        alive = self._alive()
        self.audience.beat_starts()
        scene.compile_animation_data(*args, **kwargs)
        if scene.duration > LONGEST_FILM and scene.stop_condition is None:
            raise CuecastError("this play is longer than the limit of 6 hours for a film.")
        run_time = self._perform(scene)
        for animation in scene.animations:
            animation.finish()
            animation.clean_up_from_scene(scene)
        self._still = self._still_items = self.static_image = None
        if not scene.is_current_animation_frozen_frame():
            scene.update_mobjects(0)
        is_wait = all(isinstance(animation, Wait) for animation in scene.animations)
        conditional = scene.stop_condition is not None
        self.beats.append(Beat(run_time, *self._anchors, self.where(), is_wait, alive, conditional))
        self._anchors = None, None
        self.num_plays += 1

    def picture(self) -> Picture:
        snapshots, camera = self._snapshots, self.camera
        if self._given is not None:
            return snapshots.of_pixels(self._given)
        try:
            if self._still_items is None:
                self._still_items = snapshots.items(camera, self._still or [])
            return snapshots.picture(camera, self._still_items + snapshots.items(camera, self._moving()))
        except Unsupported:
            return snapshots.of_pixels(self.stock_pixels())

    def stock_pixels(self) -> Any:
        """The frame as Manim's own camera draws it."""
        if self._still and self.static_image is None:
            self.save_static_frame_data(self.scene, self._still)
        self.update_frame(self.scene, self._moving())
        return self.camera.pixel_array

    def update_frame(self, *args: Any, **kwargs: Any) -> None:
        vars(self.camera).pop("catch_up", None)
        super().update_frame(*args, **kwargs)

    def _moving(self) -> list[Mobject]:
        return self.everything() if self._still is None else list(self.scene.moving_mobjects)

    def everything(self) -> list[Mobject]:
        return [*self.scene.mobjects, *self.scene.foreground_mobjects]

    def _before_beat(self) -> None:
        pass

    def _perform(self, scene: Any) -> float:
        """Begin and step the compiled animations, and return the beat's run time."""
        first, step = self.frame, 1 / float(self.fps)
        scene.begin_animations()
        # Manim draws what stays still first, and the rest over it, whatever their depth.
        self._still = scene.static_mobjects if scene.moving_mobjects else None
        if self.skipping:
            self.skipped += scene.duration
            self.time += scene.duration
        if self.skipping and scene.stop_condition is None:
            self._go_to(scene.duration)
        elif scene.is_current_animation_frozen_frame():
            self._show(int(scene.duration / step))
        else:
            for frame in range(int(np.ceil(scene.duration / step))):
                self._go_to(frame * step)
                self._show(0 if self.skipping else 1)
                if scene.stop_condition is not None and scene.stop_condition():
                    break
        return float((self.frame - first) / self.fps)

    def _go_to(self, time: float) -> None:
        self.scene.update_to_time(np.float64(time))  # Manim divides it by run times, and that of `Add` is 0.

    def _finish(self) -> None:
        self._show(max(self.frames, 1) - self.frame)

    def _show(self, count: int) -> None:
        if self.frame + count > LONGEST_FILM * self.fps:
            raise CuecastError("this scene runs past the limit of 6 hours for a film.")
        if count > 0:
            self.audience.watch(self, range(self.frame, self.frame + count))
            self.frame += count
            vars(self.camera)["catch_up"] = self.stock_pixels
            self.time = float(self.frame / self.fps) + self.skipped

    def _alive(self) -> bool:
        members = family(self.scene.mobjects)
        return bool(self.scene.updaters) or any(m.updaters and m.has_time_based_updater() for m in members)


class RehearsalClock(Clock):
    """Jumps to the end of each play, to learn a narrated scene's beats."""

    def _perform(self, scene: Any) -> float:
        if scene.stop_condition is not None:
            return super()._perform(scene)
        scene.begin_animations()
        self._go_to(scene.duration)
        self.time += scene.duration
        return float(scene.duration)


class NarratedClock(Clock):
    """Plays each animation in its slot, and holds the picture in between."""

    def _before_beat(self) -> None:
        if len(self.beats) == len(self.slots):
            raise CuecastError(_UNSTEADY)
        if self._anchors[0] is not None:
            self._hold(self.slots[len(self.beats)].start)

    def _perform(self, scene: Any) -> float:
        # After a `wait_until` that ended sooner than planned, plays keep their lengths up to the next anchor.
        slot = self.slots[len(self.beats)]
        count = slot.end - (slot.start if self._anchors == (None, None) else self.frame)
        scene.begin_animations()
        if scene.is_current_animation_frozen_frame():
            self._show(count)
            return float(scene.duration)
        # The first frame has already moved and the last has not yet arrived, so both ends show on their
        # anchors.
        for step in range(1, count + 1):
            time = scene.duration * step / (count + 1)
            scene.last_t = time - self._dt
            self._go_to(time)
            self._show(1)
            if scene.stop_condition is not None and scene.stop_condition():
                return float(step / self.fps)
        return float(count / self.fps if scene.stop_condition else scene.duration)

    def _finish(self) -> None:
        if len(self.beats) != len(self.slots):
            raise CuecastError(_UNSTEADY)
        self._hold(self.frames)

    @property
    def _dt(self) -> float:
        return float(1 / self.fps) if self.frame else 0.0

    def _hold(self, until: int) -> None:
        scene = self.scene
        while self.frame < until and (
            scene.updaters or any(member.updaters for member in family(scene.mobjects))
        ):
            scene.update_mobjects(self._dt)
            scene.update_self(self._dt)
            self._show(1)
        self._show(until - self.frame)


_UNSTEADY = (
    "this scene made a different number of plays when it was drawn than when it was planned. "
    "Seed its random numbers, and don't let the number of plays depend on the time."
)
