"""The studio, driven in Chromium."""

import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from kit import SHAPES, first_lit, frames, write_lesson
from playwright.sync_api import expect

from cuecast.subtitles.read import read_narration

CUES, BEATS = 140, 188
"""The height of each lane's middle on the timeline."""
HTML = '<img src=x onerror="document.title=1"> & <script>document.title=1</script>'

expect.set_options(timeout=40_000)


@pytest.fixture
def address(cuecast):
    write_lesson()
    Path("talk.srt").write_text(Path("talk.srt").read_text().replace("Now comes", "<i>Now</i> comes"))
    command = [sys.executable, "-m", "cuecast", "studio", "talk.py", "--voice", "none"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
        server.send_signal(signal.SIGINT)
        server.wait(30)


@pytest.fixture
def studio(page, address):
    page.goto(address)
    settled(page)
    return page


def settled(page):
    expect(page.get_by_role("status").first).to_have_text(re.compile("^Draft up to date"))
    page.locator("video").evaluate(
        "async (v) => { while (v.readyState < 2) await new Promise(requestAnimationFrame); }"
    )


def point(page, time, lane):
    canvas = page.locator("canvas")
    x = float(canvas.get_attribute("data-zero")) + time * float(canvas.get_attribute("data-scale"))
    return canvas.bounding_box()["x"] + x, canvas.bounding_box()["y"] + lane


def drag(page, lane, start, end):
    page.mouse.move(*point(page, start, lane))
    page.mouse.down()
    page.mouse.move(*point(page, end, lane), steps=4)
    page.mouse.up()


def save(page):
    with page.expect_request(re.compile("/video")):
        page.get_by_role("button", name="Save").click()
    settled(page)


def times():
    return [time for cue in read_narration(Path("talk.srt")).cues for time in (cue.start, cue.end)]


def draft(page, address):
    Path("draft.mp4").write_bytes(page.request.get(address + "video").body())
    return frames("draft.mp4")[:, :400]


def test_a_dragged_cue_is_saved_and_shows_in_the_video(studio, address):
    before = first_lit(draft(studio, address))
    studio.mouse.click(*point(studio, 4.5, 10))
    drag(studio, CUES, 1.2, 1.6)
    save(studio)
    assert times() == pytest.approx([0.9, 2.4, 2.5, 4, 5, 6.5], abs=0.02)
    assert "<i>Now</i> comes" in Path("talk.srt").read_text()
    assert first_lit(draft(studio, address)) - before == pytest.approx(0.4, abs=0.07)
    assert studio.locator("video").evaluate("(v) => v.currentTime") == pytest.approx(4.5, abs=0.02)
    studio.keyboard.press("ArrowRight")
    expect(studio.locator("#time")).to_contain_text("0:04.53")
    studio.keyboard.press("Space")
    expect(studio.locator("#time")).to_have_text(re.compile(r"^0:0[5-7]\."))


def test_edges_later_cues_undo_and_redo(studio):
    drag(studio, CUES, 3.97, 4.47)
    studio.get_by_label("Move later cues too").check()
    drag(studio, CUES, 3, 4)
    drag(studio, CUES, 1, 1.5)
    for keys in ("Control+z", "Control+z", "Control+Shift+z"):
        studio.keyboard.press(keys)
    save(studio)
    assert times() == pytest.approx([0.5, 2, 3.5, 5.5, 6, 7.5], abs=0.02)
    studio.get_by_role("button", name="Undo").click()
    studio.get_by_role("button", name="Undo").click()
    save(studio)
    assert times() == [0.5, 2, 2.5, 4, 5, 6.5]


def test_a_typed_time_goes_to_its_own_cue_and_keys_follow_the_playhead(studio):
    studio.get_by_label("End").fill("2.2")
    studio.mouse.click(*point(studio, 5.7, CUES))
    expect(studio.get_by_text("Cue 3 of 3")).to_be_visible()
    studio.get_by_label("Start").fill("7")
    studio.mouse.click(*point(studio, 0.7, 10))
    studio.keyboard.press("ArrowDown")
    expect(studio.get_by_text("Cue 2 of 3")).to_be_visible()
    with studio.expect_response(re.compile("/save")):
        studio.get_by_role("button", name="Save").press("Space")
    assert times() == [0.5, 2.2, 2.5, 4, 7, 8.5]


def test_a_dragged_beat_is_pinned(studio, address):
    drag(studio, BEATS, 1.38, 0.6)
    save(studio)
    assert re.fullmatch(r'First at "square" = 0:00\.[56]\d\d\n', Path("talk.pins").read_text())
    assert first_lit(draft(studio, address)) == pytest.approx(0.65, abs=0.12)
    studio.get_by_role("button", name="Unpin").click()
    save(studio)
    assert not Path("talk.pins").exists()


def test_a_file_that_changed_on_disk_is_never_overwritten(studio):
    drag(studio, CUES, 1.2, 1.6)
    Path("talk.srt").write_text(theirs := Path("talk.srt").read_text().replace("Here is", "This is"))
    with studio.expect_response(re.compile("/save")) as answer:
        studio.get_by_role("button", name="Save").click()
    assert answer.value.status == 409
    expect(studio.get_by_role("alert")).to_contain_text("changed on disk")
    assert Path("talk.srt").read_text() == theirs
    studio.get_by_role("button", name="Drop my edits").click()
    expect(studio.get_by_label("The cue's words")).to_have_value("This is a square.")


def test_a_scene_error_is_shown_until_it_is_mended(studio):
    write_lesson(SHAPES.replace("Square(4", "Sqare(4"), None)
    expect(studio.get_by_role("alert")).to_contain_text("talk.py:5: in First: NameError")
    write_lesson(SHAPES, None)
    expect(studio.get_by_role("alert")).to_be_hidden()


def test_html_in_a_cue_stays_text_and_leaving_unsaved_asks_first(studio):
    studio.get_by_label("The cue's words").click()
    studio.get_by_label("The cue's words").fill(HTML)
    expect(studio.get_by_role("alert")).to_contain_text('at="square"')
    with studio.expect_event("dialog") as asked:
        studio.once("dialog", lambda dialog: dialog.dismiss())
        studio.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    studio.get_by_label("The cue's words").fill(f"{HTML} square.")
    save(studio)
    studio.reload()
    expect(studio.get_by_label("The cue's words")).to_have_value(f"{HTML} square.")
    assert studio.locator("img").count() == 0
    assert studio.title().startswith("Talk")


def test_one_button_renders_the_final_film(studio):
    studio.get_by_role("button", name="Render final film").click()
    expect(studio.get_by_role("status").first).to_contain_text("Wrote media/talk.mp4")
    assert Path("media/talk.mp4").stat().st_size > 10_000
    drag(studio, CUES, 1.2, 1.6)
    save(studio)
    expect(studio.get_by_role("status").first).to_have_text("Draft up to date")


def test_the_server_answers_only_its_own_page(address):
    def status(path, data=None, **headers):
        try:
            return urllib.request.urlopen(urllib.request.Request(address + path, data, headers)).status
        except urllib.error.HTTPError as error:
            return error.code

    assert status("state") == 200
    assert status("state", Host="other.example") == 403
    assert status("state", Origin="http://other.example") == 403
    assert status("final", b"{}") == status("final", b"{}", Origin="null") == 403
    assert status("talk.py") == status("static/../server.py") == status("static/%2e%2e/server.py") == 404
    assert status("save", b"[]", Origin=address[:-1], **{"Content-Type": "application/json"}) == 400
