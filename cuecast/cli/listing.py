"""`cuecast list`."""

from argparse import Namespace

from cuecast.lessons import lessons_in, working_root
from cuecast.settings import BUNDLED


def run(arguments: Namespace) -> int:
    own = lessons_in(working_root())
    lessons = own | {name: lesson for name, lesson in lessons_in(BUNDLED).items() if name not in own}
    width = max(map(len, lessons), default=0)
    for name, lesson in lessons.items():
        narration = lesson.narration if lesson.narration.exists() else "no narration"
        print(f"{name:{width}}  {narration if name in own else 'comes with Cuecast'}")
    return 0
