"""Chooses the words of a film: which narration is spoken, which is shown, and what guides the timing."""

from dataclasses import dataclass, field
from pathlib import Path

from cuecast.build.options import Options
from cuecast.errors import CuecastError, Problem
from cuecast.files import same_file
from cuecast.lessons import Lesson
from cuecast.sound.voice import language_of_voice
from cuecast.subtitles.cues import Cue, Narration, clock
from cuecast.subtitles.languages import following, language_of, same_language, share_in_step, translations_of
from cuecast.subtitles.pins import pins_path, read_pins
from cuecast.subtitles.read import read_narration
from cuecast.timing.placement import Take

_DRIFT = 1.0
"""Seconds by which a translation may start or end apart from the speech and still count as timed alike."""


@dataclass(frozen=True)
class Wording:
    take: Take
    """What is spoken, and so times the film."""
    language: str
    shown_language: str
    tracks: dict[str, tuple[Cue, ...]]
    """The subtitles in each language, those to be shown first."""
    own: Take | None = None
    """The lesson's own narration, where it is not the one spoken."""
    dub: bool = False
    problems: list[Problem] = field(default_factory=list)
    sources: dict[str, Path] = field(default_factory=dict)
    """The file of each language."""


def _take(path: Path) -> Take:
    narration = read_narration(path)
    return Take(narration, read_pins(narration))


def choose_wording(lesson: Lesson, options: Options) -> Wording | None:
    """None if the lesson has no narration."""
    base, wanted, home = options.narration or lesson.narration, options.language, lesson.settings.language
    if options.narration is None and not base.exists():
        return None
    translations = translations_of(base)
    tag = language_of(base)
    if options.narration and lesson.narration.exists() and (tag or wanted) and wanted not in translations:
        wanted = wanted or tag or home
        if not same_language(wanted, home):  # The file given is itself the translation.
            base, translations = lesson.narration, translations_of(lesson.narration) | {wanted: base}
    take = _take(base)
    own = None
    if lesson.narration.exists() and not same_file(base, lesson.narration):
        try:
            own = _take(lesson.narration)
        except CuecastError:
            own = None  # A broken file that wasn't asked for must not stop the one that was.
    files = translations | {home: base}
    if wanted is None or (wanted not in translations and same_language(wanted, home)):
        return _with_tracks(
            Wording(take, home, home, {home: take.narration.cues}, own, sources=files), translations, options
        )
    if wanted not in translations:
        raise CuecastError(
            f"There is no {base.with_suffix(f'.{wanted}.srt')}. "
            f"Translate {base.name}, and save it under that name."
        )
    foreign = _take(translations[wanted])
    if _is_dub(foreign.narration, take.narration, wanted, options.voice or lesson.settings.voice, options):
        dub = Wording(
            foreign, wanted, wanted, {wanted: foreign.narration.cues}, own or take, True, sources=files
        )
        return _with_tracks(dub, {home: base} | translations, options)
    tracks = {wanted: following(foreign.narration, take.narration), home: take.narration.cues}
    return _with_tracks(Wording(take, home, wanted, tracks, own, sources=files), translations, options)


def _is_dub(translation: Narration, original: Narration, language: str, voice: str, options: Options) -> bool:
    speaks_it = voice != "none" and same_language(language_of_voice(voice), language)
    if options.audio or speaks_it or pins_path(translation.path).exists():
        dub = True
    elif len(translation.cues) != len(original.cues):
        dub = _drift(translation.cues, original.cues) > _DRIFT
    else:  # After an editor has moved a few of the original's cues, its translation is still no dub.
        dub = share_in_step(translation, original) < 0.5
    if dub and not (options.audio or speaks_it or voice == "none"):
        raise CuecastError(
            f"{translation.path} has its own timing, so it is a dub, "
            f"and the voice {voice} doesn't speak {language!r}. "
            "Give its recording with --audio FILE, "
            "a voice in its language with --voice NAME, or --voice none."
        )
    return dub


def _drift(one: tuple[Cue, ...], other: tuple[Cue, ...]) -> float:
    return max(abs(one[0].start - other[0].start), abs(one[-1].end - other[-1].end))


def _with_tracks(wording: Wording, translations: dict[str, Path], options: Options) -> Wording:
    """Add the other languages, if they are delivered, but none that is out of step with the speech."""
    spoken = wording.take.narration
    for tag, path in translations.items() if options.subtitles == "soft" or options.page else ():
        if tag not in wording.tracks:
            cues = following(read_narration(path), spoken)
            if _drift(cues, spoken.cues) <= _DRIFT:
                wording.tracks[tag] = cues
            else:
                message = (
                    f"{path} is left out: it runs to {clock(cues[-1].end)} and the speech to "
                    f"{clock(spoken.cues[-1].end)}. Re-time it, "
                    f"or give it one cue for each of {spoken.path.name}."
                )
                wording.problems.append(Problem("warning", message))
    return wording
