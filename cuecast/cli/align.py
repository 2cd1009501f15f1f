"""`cuecast align`."""

import shlex
from argparse import Namespace
from itertools import chain, count
from pathlib import Path

from cuecast.cli.common import tell
from cuecast.errors import CuecastError, Problem
from cuecast.files import write_whole
from cuecast.lessons import find_lesson
from cuecast.sound.align import align
from cuecast.sound.tape import measure
from cuecast.subtitles.cues import Narration, clock
from cuecast.subtitles.languages import language_of, same_language
from cuecast.subtitles.pins import pins_path, read_pins
from cuecast.subtitles.read import read_narration
from cuecast.subtitles.word_times import compose_word_times, word_times_path
from cuecast.subtitles.write import compose_srt, compose_vtt


def run(arguments: Namespace) -> int:
    lesson, recording = find_lesson(arguments.lesson), arguments.recording
    narration = read_narration(arguments.narration or lesson.narration)
    if not same_language(language_of(narration.path) or lesson.settings.language, "en"):
        raise CuecastError(f"{narration.path} is not in English, the only language that align understands.")
    measure(recording)
    output = _free_name(arguments.output, recording)
    cues, problems = align(narration, recording, lesson.settings.pronunciations(lesson.name))
    problems += _carry_pins(narration, output)
    write_whole(word_times_path(output), compose_word_times(cues))
    compose = compose_vtt if output.suffix.lower() == ".vtt" else compose_srt
    write_whole(output, compose(cues, narration.offset))
    tell(problems)
    command = ["cuecast", "render", arguments.lesson, "--narration", str(output), "--audio", str(recording)]
    print(f"Wrote {output} and {word_times_path(output)}: {len(cues)} cues, to {clock(cues[-1].end)}.")
    print(f"Render it with: {shlex.join(command)}")
    return 0


def _carry_pins(narration: Narration, output: Path) -> list[Problem]:
    """Pins to words hold for any take, and pins to times only for the old one."""
    pins, path = read_pins(narration), pins_path(output)
    worded = {} if path.exists() else {a: pin for a, pin in pins.items() if isinstance(pin.target, str)}
    if worded:
        write_whole(path, "".join(f'{anchor} = "{pin.target}"\n' for anchor, pin in worded.items()))
    left = "{}: this pin is not carried over to the new take. If you still need it, set it in {}."
    return [Problem("warning", left.format(pin.where, path)) for a, pin in pins.items() if a not in worded]


def _free_name(asked: Path | None, recording: Path) -> Path:
    if asked and asked.exists():
        raise CuecastError(
            f"{asked} exists already, and align replaces nothing. Choose another name with -o."
        )
    endings = chain([".srt", ".aligned.srt"], (f".aligned-{n}.srt" for n in count(2)))
    return asked or next(path for ending in endings if not (path := recording.with_suffix(ending)).exists())
