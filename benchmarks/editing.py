"""The studio in Chromium: the wait after a save, and the pace of dragging."""

import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import pairwise

from measure import fresh, row, run
from playwright.sync_api import sync_playwright

from cuecast.subtitles.cues import Cue
from cuecast.subtitles.write import compose_srt

READY = (
    "() => document.querySelector('#status').textContent == 'Draft up to "
    "date' && document.querySelector('video').readyState > 1"
)
DRAG = """async () => {
  const canvas = document.querySelector("canvas"), { left, top } = canvas.getBoundingClientRect(), gaps = [];
  for (let step = 0, last = await new Promise(requestAnimationFrame); step < 180; step++) {
    canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: left + 300 + step, clientY: top + 140 }));
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps.sort((a, b) => a - b);
}"""


@contextmanager
def opened(folder, *arguments):
    command = [sys.executable, "-m", "cuecast", "studio", *arguments]
    with (
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as driver,
    ):
        try:
            page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page(bypass_csp=True)
            page.set_default_timeout(300_000)
            page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
            yield page
        finally:
            server.terminate()


def studio():
    """Saving a one-cue change to the flagship, and dragging among 2,000 cues."""
    run("cuecast", "new", ".", "--from", "neural-network", folder=(folder := fresh()))
    with opened(folder, "neural-network") as page:
        page.wait_for_function(READY)
        for before, cue in pairwise((1, 4, 12, 20, 28, 37, 44)):
            for _ in range(cue - before):
                page.get_by_label("Next cue").click()
            page.get_by_text(f"Cue {cue} of").wait_for()
            field = page.get_by_label("End")
            field.fill(f"{float(field.input_value()) - 0.2:.3f}")
            field.blur()
            started = time.perf_counter()
            with page.expect_request(re.compile("/video")):
                page.get_by_role("button", name="Save").click()
            page.wait_for_function(READY)
            row(f"cue {cue}: seconds from Save to the new draft", time.perf_counter() - started)

    (folder := fresh()).joinpath("long.py").write_text(
        "from manim import Scene\nclass A(Scene):\n def construct(s): pass"
    )
    (folder / "long.srt").write_text(
        compose_srt([Cue(n / 2, n / 2 + 0.49, "A few words.") for n in range(2000)])
    )
    with opened(folder, "long.py", "--voice", "none") as page:
        page.wait_for_function(READY)
        page.get_by_label("Move later cues too").check()
        page.get_by_role("button", name="Fit").click()
        box = page.locator("canvas").bounding_box()
        page.mouse.move(box["x"] + 300, box["y"] + 140)
        page.mouse.down()
        gaps = page.evaluate(DRAG)
        assert page.get_by_role("button", name="Save").is_enabled()
        row("2,000 cues in view: ms a frame while dragging, median and 95th percentile", gaps[90], gaps[171])
