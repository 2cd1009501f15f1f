"""A film's sound: the voice or a recording, the scenes' effects, and music."""

import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from cuecast.build import fingerprints
from cuecast.build.plan import Plan
from cuecast.build.speech import Line, Speaker, hurried_speech
from cuecast.build.store import Store, key_of
from cuecast.errors import CuecastError, Problem
from cuecast.files import file_digest
from cuecast.sound import mix
from cuecast.sound.tape import RATE, Tape, decode, last_sound, measure
from cuecast.sound.voice import language_of_voice
from cuecast.subtitles.languages import same_language

_BREATH = 1.0
"""Seconds by which a sentence's sound may reach past its words."""
_OVERRUN = 2.0
"""Seconds of sound after the last cue, beyond which a recording seems to be timed otherwise."""


@dataclass(frozen=True)
class Soundtrack:
    key: str | None
    """The cache key of the encoded sound; None for a silent film."""
    problems: list[Problem]
    stem: Path | None = None


def spoken_lines(plan: Plan, store: Store) -> tuple[Speaker | None, list[Line], list[Problem]]:
    """The synthetic voice, if there is one, with its sentences in the part of the film that was asked for."""
    settings, options = plan.lesson.settings, plan.options
    voice = options.voice or settings.voice
    if plan.wording is None or voice == "none" or options.audio:
        return None, [], _unfit_recording(plan, store)
    speaker = Speaker(voice, settings.pronunciations(plan.lesson.name), store)
    narration = plan.wording.take.narration
    start, end = map(plan.timeline.seconds, (plan.window.start, plan.window.stop))
    beats = [time for mark, time in plan.marks if mark.kind == "at"]
    lines = speaker.lines(
        narration, beats, lambda words: words[0].start - _BREATH < end and words[-1].end + _BREATH > start
    )
    problems = hurried_speech(lines, narration)
    if not (options.voice or same_language(language_of_voice(voice), plan.wording.language)):
        message = f"The voice {voice} doesn't speak {plan.wording.language!r}. Choose one with --voice NAME."
        problems.insert(0, Problem("warning", message))
    return speaker, lines, problems


def _unfit_recording(plan: Plan, store: Store) -> list[Problem]:
    if plan.wording is None or (audio := plan.options.audio) is None:
        return []
    end, last = measure(audio)[0], plan.wording.take.narration.cues[-1]
    if end < last.start:
        how = "before the last cue starts"
    elif end > last.end + _OVERRUN and not last.word_times:
        end = store.keep(
            key_of(fingerprints.software("sound"), file_digest(audio)), lambda: last_sound(audio)
        )
        if end <= last.end + _OVERRUN:
            return []
        how = f"{end - last.end:.1f} s after the last cue"
    else:
        return []
    message = f"{audio} ends at {end:.1f} s, {how}. `cuecast align` times cues to a recording."
    return [Problem("warning", message, end)]


def make_soundtrack(plan: Plan, store: Store, threads: int, stop: threading.Event) -> Soundtrack:
    options, timeline = plan.options, plan.timeline
    part = range(*(round(frame * RATE / timeline.fps) for frame in (plan.window.start, plan.window.stop)))
    speaker, lines, problems = spoken_lines(plan, store)
    effects = [
        (Path(sound.path), round(timeline.when(scene, sound.moment) * RATE) - part.start, sound.gain)
        for scene in timeline.scenes
        for sound in scene.script.sounds
    ]
    files = dict.fromkeys(filter(None, [options.audio, options.music, *(path for path, _, _ in effects)]))
    channels = {path: measure(path)[1] for path in files}
    if options.stems and not (speaker or options.audio):
        raise CuecastError(
            "--stems writes the voice, and this film has none. Give it a narration and a voice, or --audio."
        )
    if not (speaker or files):
        return Soundtrack(None, problems)
    spoken = (
        [(cue.start, cue.end) for cue in plan.wording.take.narration.cues]
        if plan.wording and (speaker or options.audio)
        else []
    )
    film = range(round(timeline.duration * RATE))
    key = key_of(
        fingerprints.software("sound", "build"),
        speaker and speaker.key,
        [line.delivery for line in lines],
        (part, film, spoken, effects, options.audio, options.music, [file_digest(path) for path in files]),
    )
    if store.has(key) and not options.stems:
        return Soundtrack(key, problems)

    folder = store.scratch
    tapes = {path: Tape(folder, channels[path]).extend(decode(path, channels[path])) for path in files}
    voice = None
    if speaker:
        voice = _spoken(speaker, lines, part, Tape(folder), threads, stop)
    elif options.audio:
        voice = mix.mixed([mix.Clip(tapes[options.audio], -part.start)], len(part), folder)
    voice = voice and mix.levelled(voice, folder)
    clips = [mix.Clip(tapes[path], first, gain) for path, first, gain in effects]
    if options.music and tapes[options.music].length:
        clips.append(mix.music_bed(tapes[options.music], spoken, film, part, folder))
    if clips or voice is None:
        whole = mix.mixed(clips + ([mix.Clip(voice, 0)] if voice else []), len(part), folder)
        # Effects alone keep the level that the scene gave them.
        whole = mix.levelled(whole, folder) if voice or options.music else mix.limited(whole, 0, folder)
    else:
        whole = voice
    store.put(key, (whole.channels, mix.encode(whole, len(part))))
    if voice and options.stems:
        mix.write_wav(voice, len(part), folder / "voice.wav")
    return Soundtrack(key, problems, folder / "voice.wav" if options.stems else None)


def _spoken(
    speaker: Speaker, lines: list[Line], part: range, tape: Tape, threads: int, stop: threading.Event
) -> Tape:
    remaining = (line.delivery for line in lines)
    with ThreadPoolExecutor(threads) as pool:
        while batch := list(islice(remaining, threads)):
            if stop.is_set():
                raise CancelledError
            for delivery, samples in zip(batch, pool.map(speaker.samples, batch), strict=True):
                first = round(delivery.start * RATE) - part.start
                tape.add(first, samples[: max(len(part) - first, 0)])
    return tape
