"""Chooses the words of a film: which narration is spoken, which is shown, and what guides the timing."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from cuecast.build.options import Options
from cuecast.errors import CuecastError, Problem
from cuecast.files import same_file
from cuecast.lessons import Lesson
from cuecast.sound.voice import language_of_voice
from cuecast.subtitles.cues import Cue, Narration, clock
from cuecast.subtitles.languages import following, language_of, same_language, share_in_step, translations_of
from cuecast.subtitles.phrases import Transcript
from cuecast.subtitles.pins import pins_path, read_pins
from cuecast.subtitles.read import read_narration
from cuecast.timing.placement import Take
from cuecast.timing.rewording import Rewording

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
    base, home = options.narration or lesson.narration, lesson.settings.language
    if options.narration is None and not base.exists():
        return None
    take, own = _take(base), None
    if lesson.narration.exists() and not same_file(base, lesson.narration):
        with suppress(CuecastError):  # A broken file that wasn't asked for must not stop the one that was.
            own = _take(lesson.narration)
    rewording = own and Rewording(Transcript(own.narration.cues), Transcript(take.narration.cues))
    retake = rewording if rewording and rewording.most_words_match else None
    wanted = options.language or (None if retake or not own else language_of(base)) or home
    sources = beside = translations_of(base)
    if retake:  # The lesson's translations serve any take of its words.
        sources = translations_of(lesson.narration) | beside
    elif (
        own and wanted not in beside and not same_language(wanted, home)
    ):  # The file given is the translation.
        sources, take, own = translations_of(lesson.narration) | {wanted: base}, own, None
    sources = sources | {home: take.narration.path}
    if wanted not in sources and not same_language(wanted, home):
        name = base.with_suffix(f".{wanted}.srt")
        raise CuecastError(f"There is no {name}. Translate {base.name}, and save it under that name.")

    wording = Wording(take, home, wanted if wanted in sources else home, {}, own, sources=sources)
    if wording.shown_language != home and not retake:
        foreign, voice = _take(sources[wanted]), options.voice or lesson.settings.voice
        if _is_dub(foreign.narration, take.narration, wanted, voice, options):
            note = Problem("note", f"{sources[wanted]} is taken as a dub: its cues time the film.")
            dub = replace(foreign.narration, notes=(*foreign.narration.notes, note))
            wording = replace(
                wording, take=Take(dub, foreign.pins), language=wanted, own=own or take, dub=True
            )
    spoken = wording.take.narration
    delivers_all = options.subtitles == "soft" or options.page
    for tag in dict.fromkeys(
        [wording.shown_language, *([wording.language, *sources] if delivers_all else [])]
    ):
        if tag == wording.language:
            wording.tracks[tag] = spoken.cues
        elif own and retake and tag not in beside:
            wording.tracks[tag] = retake.retimed(following(read_narration(sources[tag]), own.narration))
        elif _drift(cues := following(read_narration(sources[tag]), spoken), spoken.cues) <= _DRIFT:
            wording.tracks[tag] = cues
        else:
            cause = (
                f"{sources[tag]} is out of step: it runs to {clock(cues[-1].end)} and the speech to "
                f"{clock(spoken.cues[-1].end)}. Re-time it, "
                f"or give it one cue for each of {spoken.path.name}."
            )
            if tag == wording.shown_language:
                raise CuecastError(cause)
            wording.problems.append(Problem("warning", f"{cause} It is left out."))
    return wording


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
            "a voice in its language with --voice NAME, or --voice none. "
            f"If it is only a translation and {original.path.name} was re-timed, give it the same times."
        )
    return dub


def _drift(one: tuple[Cue, ...], other: tuple[Cue, ...]) -> float:
    return max(abs(one[0].start - other[0].start), abs(one[-1].end - other[-1].end))
