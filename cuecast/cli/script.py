"""`cuecast script`."""

from argparse import Namespace
from pathlib import Path

from cuecast.build.render import open_cache
from cuecast.build.speech import Speaker
from cuecast.errors import CuecastError
from cuecast.files import write_whole
from cuecast.settings import load_settings
from cuecast.subtitles.cues import clock
from cuecast.subtitles.script import reading_pace, timed_script
from cuecast.subtitles.write import compose_srt


def run(arguments: Namespace) -> int:
    output: Path = arguments.output or arguments.narration or arguments.file.with_suffix(".srt")
    if output.exists():
        raise CuecastError(
            f"{output} exists already, and may hold edits. Delete it, or choose another name with -o."
        )
    settings = load_settings(output.parent)
    voice = arguments.voice or settings.voice
    if voice == "none":
        cues = timed_script(arguments.file, reading_pace)
    else:
        with open_cache(settings) as store:
            cues = timed_script(
                arguments.file, Speaker(voice, settings.pronunciations(output.stem), store).pace
            )
    write_whole(output, compose_srt(cues))
    print(f"Wrote {output}: {len(cues)} cues, {clock(cues[-1].end)} long.")
    return 0
