"""Writes a film's watch page, and the index of several."""

import base64
import html
import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import quote

import av

from cuecast.build.outputs import SideFiles
from cuecast.build.render import Film, within
from cuecast.build.report import lesson_report
from cuecast.build.store import Store, key_of
from cuecast.errors import Problem
from cuecast.settings import Theme
from cuecast.subtitles.cues import Cue, clock
from cuecast.subtitles.lines import captions

_POSTER_WIDTH, _POSTER_CHOICES = 1280, 8


@dataclass(frozen=True)
class Page:
    path: Path
    title: str
    duration: float
    poster: str
    chapters: int
    questions: int
    theme: Theme


def _filled(template: str, **values: Any) -> str:
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters |= {"clock": lambda seconds: clock(int(seconds), 0), "quote": quote}
    return templates.get_template(template).render(values)


def deliver(film: Film, store: Store) -> Page | None:
    """Write the page if it was asked for, and clear away what went with an earlier video."""
    page = _write_page(film, store) if film.plan.options.page else None
    if film.is_new:
        film.side_files.sweep()
    return page


def _write_page(film: Film, store: Store) -> Page:
    plan, contents = film.plan, film.contents
    start = plan.timeline.seconds(plan.window.start)
    questions = [
        question | {"time": question["time"] - start}
        for question in lesson_report(plan, [])["questions"]
        if 0 <= question["time"] - start <= contents.duration
    ]
    tracks = {
        tag.replace("_", "-"): cues for tag, track in plan.tracks.items() if (cues := within(plan, track))
    }
    poster = store.keep(key_of("poster", contents), lambda: _poster(film))
    data = {
        "languages": list(tracks),
        "burned": plan.options.subtitles == "burn" and bool(tracks),
        "off": plan.options.subtitles == "none",
        "transcripts": {
            tag: [(cue.start, cue.end, cue.words) for cue in cues] for tag, cues in tracks.items()
        },
        "subtitles": {
            tag: [(c.start, c.end, html.escape(c.text, False)) for c in captions(cues)]
            for tag, cues in tracks.items()
        },
        "questions": questions,
    }
    text = _filled(
        "watch.html",
        contents=contents,
        theme=plan.lesson.settings.theme,
        language=plan.language.replace("_", "-"),
        video=film.path.name,
        poster=poster,
        data=data,
    )
    path = film.side_files.write(".html", text)
    return Page(
        path,
        contents.title,
        contents.duration,
        poster,
        len(contents.chapters),
        len(questions),
        plan.lesson.settings.theme,
    )


def write_index(pages: Sequence[Page], variant: str) -> tuple[Path, list[Problem]]:
    files = SideFiles(pages[0].path.with_name(f"index{variant}.html"), [page.path for page in pages])
    return files.write(".html", _filled("index.html", pages=pages, theme=pages[0].theme)), files.notes


def _poster(film: Film) -> str:
    """The richest of a few frames between subtitles, as a data address."""
    duration = film.contents.duration
    cues: Sequence[Cue] = within(film.plan, film.plan.cues)
    gaps = [
        (a.end + b.start) / 2 for a, b in pairwise(cues) if b.start - a.end > 3 / film.contents.format.fps
    ]
    times = gaps or [duration * n / _POSTER_CHOICES for n in range(_POSTER_CHOICES)]
    pictures = []
    with av.open(str(film.path.absolute())) as container:
        stream = container.streams.video[0]
        stream.thread_type = "AUTO"
        for time in times[:: -(-len(times) // _POSTER_CHOICES)]:
            container.seek(int(time * av.time_base))
            for frame in container.decode(stream):
                if frame.time >= min(time, duration - 1.5 / film.contents.format.fps):
                    image, file = frame.to_image(), io.BytesIO()
                    image.thumbnail((_POSTER_WIDTH, _POSTER_WIDTH))
                    image.save(file, "jpeg", quality=85)
                    pictures.append(file.getvalue())
                    break
    return "data:image/jpeg;base64," + base64.b64encode(max(pictures, key=len)).decode()
