"""`cuecast storyboard`."""

from argparse import Namespace
from dataclasses import replace

from cuecast.build.inspection import inspect, layout_problems
from cuecast.build.outputs import SideFiles
from cuecast.build.plan import make_plan
from cuecast.build.render import video_path, workshop
from cuecast.build.storyboard import sheets
from cuecast.build.wording import choose_wording
from cuecast.cli.common import options_of, tell
from cuecast.files import shown
from cuecast.lessons import find_lesson


def run(arguments: Namespace) -> int:
    lesson, options = find_lesson(arguments.lesson), options_of(arguments)
    wording = choose_wording(lesson, options)
    with workshop(lesson.settings, options) as crew:
        plan = make_plan(lesson, options, wording, crew)
        shots = inspect(plan, crew, stills=True)
        name = options.output or video_path(lesson, replace(options, output=None), wording).with_suffix(
            ".storyboard.png"
        )
        files = SideFiles(name, plan.files)
        for number, sheet in enumerate(sheets(shots, plan.cues, lesson.settings.theme.font), 1):
            print(f"Wrote {shown(files.write(f'-{number:02}.png', sheet))}")
        files.sweep()
    tell([*layout_problems(shots), *files.notes])
    return 0
