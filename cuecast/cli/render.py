"""`cuecast render`."""

import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from cuecast.build.options import Options
from cuecast.build.render import Progress, render, workshop
from cuecast.cli.common import options_of, tell
from cuecast.errors import CuecastError
from cuecast.files import shown
from cuecast.lessons import Lesson, find_lesson, lessons_in, working_root
from cuecast.settings import BUNDLED
from cuecast.subtitles.cues import clock
from cuecast.watch.page import Page, deliver, write_index


def run(arguments: Namespace) -> int:
    options = options_of(arguments)
    own = lessons_in(working_root())
    if not arguments.all:
        _render(
            find_lesson(arguments.lesson or (next(iter(own)) if len(own) == 1 else "neural-network")), options
        )
        return 0
    if arguments.lesson or options.output or options.narration or options.audio or options.partial:
        raise CuecastError(
            "--all renders every lesson whole, so it takes no LESSON, -o, "
            "--narration, --audio, --scene, --from or --to."
        )
    pages = [_render(lesson, options) for lesson in (own or lessons_in(BUNDLED)).values()]
    if options.page:
        index, notes = write_index([page for page in pages if page], options.variant(options.language))
        tell(notes)
        print(f"Wrote {shown(index)}.")
    return 0


def _render(lesson: Lesson, options: Options) -> Page | None:
    started = time.perf_counter()
    with workshop(lesson.settings, options) as crew, _progress_bar(lesson.name) as progress:
        film = render(lesson, options, crew, progress)
        page = deliver(film, crew.store)
    about_the_file = film.plan.wording.take.narration.notes if film.plan.wording else ()
    tell(problem for problem in film.problems if problem.severity != "note" or problem in about_the_file)
    tell(film.side_files.notes)
    drawn = f"{film.scenes_drawn} of {len(film.contents.chapters)} scenes drawn"
    print(
        f"Wrote {shown(film.path)}: {clock(film.contents.duration)} long, "
        f"in {time.perf_counter() - started:.1f} s ({drawn})."
    )
    for path in filter(None, [film.stem, page.path if page else None]):
        print(f"Wrote {shown(path)}.")
    return page


@contextmanager
def _progress_bar(name: str) -> Iterator[Progress]:
    console = Console(stderr=True)
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
        "left",
    )
    with bars.Progress(
        *columns, console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(name, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
