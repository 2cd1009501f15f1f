"""Chooses the words of a film: which narration is spoken, which is shown, and what guides the timing."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from cuecast.build.options import Options
from cuecast.errors import CuecastError, Problem
from cuecast.files import same_file
from cuecast.lessons import Lesson
from cuecast.sound.tape import last_sound
from cuecast.sound.voice import language_of_voice
from cuecast.subtitles.cues import Cue, Narration, clock
from cuecast.subtitles.languages import language_of, same_language, translations_of
from cuecast.subtitles.phrases import Transcript
from cuecast.subtitles.pins import pins_path, read_pins
from cuecast.subtitles.read import read_narration
from cuecast.timing.placement import Take
from cuecast.timing.rewording import Rewording
from cuecast.timing.translation import following, share_in_step

_DRIFT = 1.0
"""Seconds by which a translation may start or end apart from the speech and still count as timed alike."""
_NO_DUB = "If it is only subtitles for the original speech, give --no-dub."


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


def _noted(take: Take, message: str) -> Take:
    notes = (*take.narration.notes, Problem("note", message))
    return replace(take, narration=replace(take.narration, notes=notes))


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
        raise CuecastError(
            f"There is no {name}. Translate {base.name}, and save it under that name, "
            f"or choose one of: {', '.join(sources)}."
        )

    wording = Wording(take, home, wanted if wanted in sources else home, {}, own, sources=sources)
    if wording.shown_language != home and not retake:
        foreign, voice = _take(sources[wanted]), options.voice or lesson.settings.voice
        if _is_dub(foreign.narration, take.narration, wanted, voice, options):
            dub = _noted(foreign, f"{sources[wanted]} is taken as a dub: its cues time the film. {_NO_DUB}")
            wording = replace(wording, take=dub, language=wanted, own=own or take, dub=True)
        elif options.audio and options.dub is None:
            doubt = f"{options.audio} is taken as a recording of {base.name}. If it is a dub, give --dub."
            wording = replace(wording, take=_noted(take, doubt))
    if base.suffix == ".srt" and lesson.source.is_dir() and base == lesson.narration:
        twin = base.with_suffix(".vtt")
        unused = Problem("warning", f"{twin} is not used while {base.name} exists. Remove one of the two.")
        wording.problems.extend([unused] * twin.exists())
    spoken = wording.take.narration
    delivers_all = options.subtitles == "soft" or options.page
    for tag in dict.fromkeys(
        [wording.shown_language, *([wording.language, *sources] if delivers_all else [])]
    ):
        if tag == wording.language:
            wording.tracks[tag] = spoken.cues
        elif own and retake and tag not in beside:
            wording.tracks[tag] = retake.retimed(following(_cues(sources[tag]), own.narration.cues))
        elif _in_step(cues := following(_cues(sources[tag]), spoken.cues), spoken.cues):
            wording.tracks[tag] = cues
        else:
            cause = (
                f"{sources[tag]} is out of step: it has {_extent(cues)}, and the speech has "
                f"{_extent(spoken.cues)}. Re-time it, or give it one cue for each of {spoken.path.name}."
            )
            if tag == wording.shown_language:
                raise CuecastError(cause)
            wording.problems.append(Problem("warning", f"{cause} It is left out."))
    return wording


def _is_dub(translation: Narration, original: Narration, language: str, voice: str, options: Options) -> bool:
    speaks_it = voice != "none" and same_language(language_of_voice(voice), language)
    ours, theirs = translation.cues, original.cues
    if options.dub is not None:
        dub = options.dub
    elif speaks_it or pins_path(translation.path).exists():
        dub = True
    elif options.audio:
        dub = not _is_recording_of(original, translation, options.audio)
    else:
        dub = share_in_step(ours, theirs) < 0.5 and (len(ours) == len(theirs) or not _in_step(ours, theirs))
    if dub and not (options.audio or speaks_it or voice == "none"):
        raise CuecastError(
            f"{translation.path} has its own timing, so it is a dub, "
            f"and the voice {voice} doesn't speak {language!r}. "
            "Give its recording with --audio FILE, "
            f"a voice in its language with --voice NAME, or --voice none. {_NO_DUB}"
        )
    return dub


def _is_recording_of(one: Narration, not_other: Narration, recording: Path) -> bool:
    if not any(cue.word_times for cue in one.cues):
        return False
    end = last_sound(recording)
    return abs(one.cues[-1].end - end) <= _DRIFT < abs(not_other.cues[-1].end - end)


def _cues(path: Path) -> tuple[Cue, ...]:
    return read_narration(path).cues


def _in_step(cues: tuple[Cue, ...], spoken: tuple[Cue, ...]) -> bool:
    drift = max(abs(cues[0].start - spoken[0].start), abs(cues[-1].end - spoken[-1].end))
    return drift <= _DRIFT and all(cue.start < cue.end for cue in cues)


def _extent(cues: tuple[Cue, ...]) -> str:
    return f"{len(cues)} cues from {clock(cues[0].start)} to {clock(cues[-1].end)}"
