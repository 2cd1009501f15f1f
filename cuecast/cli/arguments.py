"""The commands and their options."""

import argparse
import re
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import NoReturn

from cuecast.subtitles.cues import parse_clock


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(1, f"{self.prog}: error: {message}\nSee `{self.prog} --help`.\n")


def _time(text: str) -> float:
    try:
        return parse_clock(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)[x×X](\d+)", text)
    if not match or not all(16 <= int(side) <= 8192 and int(side) % 2 == 0 for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size. Write two even numbers from 16 to 8192, as in 1280x720."
        )
    return int(match[1]), int(match[2])


def _fps(text: str) -> Fraction:
    if not re.fullmatch(r"\d+(\.\d{1,6}|/[1-9]\d*)?", text) or not 1 <= (rate := Fraction(text)) <= 240:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a frame rate. Write a number from 1 to 240, as in 30 or 29.97."
        )
    broadcast = Fraction(round(rate) * 1000, 1001)
    return (
        broadcast if rate.denominator > 1 and abs(rate - broadcast) < 0.006 else rate.limit_denominator(1001)
    )


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}.")
        return int(text)

    return parse


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="cuecast", description="Narrated explainer videos from Manim scenes, timed by a subtitle file."
    )
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, purpose: str, module: str = "", narration: str = "use this SRT or WebVTT file"
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=purpose, description=purpose)
        sub.set_defaults(module=module or name)
        sub.add_argument("--narration", type=Path, metavar="FILE", help=narration)
        return sub

    def lesson(sub: argparse.ArgumentParser, optional: str = "") -> None:
        meaning = "a lesson's name, or a .py file of scenes"
        sub.add_argument("lesson", metavar="LESSON", nargs="?" if optional else None, help=meaning + optional)

    def voice(sub: argparse.ArgumentParser) -> None:
        sub.add_argument(
            "--voice", metavar="NAME|none", help="a Piper voice (default: en_US-ljspeech-medium)"
        )

    def film(sub: argparse.ArgumentParser) -> None:
        sub.add_argument("--language", metavar="TAG", help="use the translation or dub LESSON.TAG.srt")
        sub.add_argument(
            "--dub", action=argparse.BooleanOptionalAction, help="whether that file times the film"
        )
        voice(sub)
        sub.add_argument("--audio", type=Path, metavar="FILE", help="use this recording as the voice")
        sub.add_argument(
            "--jobs", type=_whole(1, 256), metavar="N", help="worker processes (default: one for each core)"
        )

    def picture(sub: argparse.ArgumentParser) -> None:
        sub.add_argument(
            "--quality",
            choices=["draft", "hd", "4k"],
            default="hd",
            help="480p15, 1080p60 (default) or 2160p60",
        )
        sub.add_argument(
            "--size", type=_size, metavar="WxH", help="the frame's size; the picture is never stretched"
        )
        sub.add_argument("--fps", type=_fps, metavar="N", help="frames a second")
        sub.add_argument("--scene", metavar="NAME", help="only this scene")
        sub.add_argument(
            "--no-cache", dest="cache", action="store_false", help="reuse nothing, and keep nothing"
        )

    def delivery(sub: argparse.ArgumentParser) -> None:
        sub.add_argument("--music", type=Path, metavar="FILE", help="loop or trim this under the speech")
        sub.add_argument(
            "--subtitles", choices=["burn", "soft", "none"], default="burn", help="default: burn"
        )
        sub.add_argument("--stems", action="store_true", help="also write the voice as a WAV file")
        sub.add_argument("--page", action="store_true", help="also write a page to watch it on")

    def output(sub: argparse.ArgumentParser, meaning: str) -> None:
        sub.add_argument("-o", "--output", type=Path, metavar="FILE", help=meaning)

    render = command("render", "render a lesson to media/LESSON.mp4")
    lesson(render, " (default: the project's only lesson, or neural-network)")
    output(render, "write the video here")
    picture(render)
    render.add_argument(
        "--from", dest="start", type=_time, metavar="TIME", help="start at this time of the film"
    )
    render.add_argument("--to", dest="end", type=_time, metavar="TIME", help="end at this time of the film")
    film(render)
    delivery(render)
    render.add_argument("--all", action="store_true", help="render every lesson of the project")

    check = command("check", "print a lesson's timeline and its problems, without rendering")
    lesson(check, " (without one, the --narration file alone is checked)")
    check.add_argument("--json", action="store_true", help="print one JSON object")
    check.add_argument(
        "--layout", action="store_true", help="also find text that overlaps, is cut off or is too small"
    )
    check.add_argument("--against", type=Path, metavar="OLD.srt", help="show what moved since this narration")
    picture(check)
    film(check)

    storyboard = command("storyboard", "write contact sheets with a frame for each beat")
    lesson(storyboard)
    output(storyboard, "name the sheets after this file")
    picture(storyboard)
    film(storyboard)

    command("list", "list the lessons", "listing", narration=argparse.SUPPRESS)

    new = command("new", "start a lesson project", narration="start with this narration")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument(
        "--from", dest="model", metavar="LESSON", help="start from a lesson that comes with Cuecast"
    )

    script = command(
        "script", "turn a plain-text or Markdown script into a timed SRT file", narration="the same as -o"
    )
    script.add_argument("file", type=Path, metavar="FILE")
    output(script, "write the subtitles here (default: beside the script)")
    voice(script)

    align = command("align", "time a narration's words to a recording of them")
    lesson(align)
    align.add_argument("recording", type=Path, metavar="RECORDING", help="WAV, MP3, M4A, FLAC or Ogg")
    output(align, "write the new subtitles here (default: beside the recording)")

    studio = command("studio", "re-time a lesson in the browser")
    lesson(studio)
    studio.add_argument(
        "--port", type=_whole(0, 65535), default=0, metavar="N", help="default: any free port"
    )
    film(studio)
    delivery(studio)
    return top
