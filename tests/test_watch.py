"""The watch page, opened from a file in Chromium."""

import re
from pathlib import Path

import pytest
from kit import SHAPES, SHAPES_CUES, TINY, write_lesson, write_srt
from playwright.sync_api import expect

HTML = "</script><img src=x onerror=alert(1)> & gone."
ASKING = SHAPES.replace(
    "        self.play(FadeOut",
    '        self.pause_for(Question("Is it <b>round</b>?", ["No", "Yes"], '
    '1, "It has no corners."))\n        self.play(FadeOut',
)


@pytest.fixture
def watch(cuecast, page):
    def opened(subtitles):
        cues = [*SHAPES_CUES[:2], (5, 6.5, HTML)]
        write_lesson(ASKING, cues)
        write_srt("talk.es.srt", [(start, end, f"Frase {n}.") for n, (start, end, _) in enumerate(cues)])
        write_srt("talk.de.srt", [(start, end, f"Satz {n}.") for n, (start, end, _) in enumerate(cues)])
        cuecast(
            "render",
            "talk.py",
            *TINY,
            "--voice",
            "none",
            "--subtitles",
            subtitles,
            "--page",
            "-o",
            "my #1.mp4",
        )
        page.goto(Path("my #1.html").absolute().as_uri())
        return page

    return opened


def showing(page):
    return page.evaluate("[...video.textTracks].filter((t) => t.mode === 'showing').map((t) => t.language)")


def test_the_transcript_seeks_and_follows_the_voice(watch):
    page = watch("soft")
    page.get_by_role("button", name="& gone.").focus()
    page.keyboard.press("Enter")
    assert 5 <= page.evaluate("video.currentTime") < 6
    expect(page.locator("#transcript [aria-current]")).to_contain_text(HTML)
    expect(page.locator("#chapters [aria-current]")).to_contain_text("Second")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.locator("img").count() == 0
    assert page.evaluate("video.textTracks[0].cues[2].getCueAsHTML().textContent").split() == HTML.split()


def test_a_question_pauses_the_video_and_explains_its_answer(watch):
    page = watch("burn")
    page.get_by_role("button", name="Now comes a circle.").click()
    expect(page.get_by_role("dialog")).to_contain_text("Is it <b>round</b>?")
    assert page.evaluate("video.paused && video.currentTime") == pytest.approx(3.9, abs=0.4)
    page.get_by_role("button", name="No", exact=True).click()
    expect(page.get_by_role("status")).to_have_text("Not quite. The answer is “Yes”. It has no corners.")
    page.keyboard.press("Enter")
    page.wait_for_function("video.currentTime > 4.5")


@pytest.mark.parametrize(("subtitles", "tracks"), [("soft", [["en"], ["es"]]), ("burn", [[], []])])
def test_languages_switch_and_are_never_laid_over_burned_subtitles(watch, subtitles, tracks):
    page = watch(subtitles)
    first = showing(page)
    page.get_by_label("Subtitles").select_option("es")
    assert [first, showing(page)] == tracks
    expect(page.locator("#transcript")).to_contain_text("Frase 1.")


def test_the_page_follows_the_players_own_menu(watch):
    page = watch("soft")
    page.wait_for_function("video.readyState > 0")
    page.evaluate("for (const t of video.textTracks) t.mode = t.label == 'Deutsch' ? 'showing' : 'disabled'")
    expect(page.locator("#transcript")).to_contain_text("Satz 1.")


def test_printed_it_is_an_a4_worksheet_with_the_key_on_its_own_page(watch):
    page = watch("burn")
    pdf = page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2
    assert re.search(rb"/MediaBox \[0 0 59[45]\S* 84[12]", pdf)
    page.emulate_media(media="print")
    expect(page.locator("video")).to_be_hidden()
    expect(page.locator(".key")).to_contain_text("B. Yes")


def test_all_lessons_get_an_index(cuecast, page):
    for name in ("one", "two"):
        Path("scenes", name).mkdir(parents=True)
        write_lesson(cues=None, name=f"scenes/{name}/s01.py")
        write_srt(f"narration/{name}.srt", SHAPES_CUES)
    cuecast("render", "--all", "--page", "--quality", "draft", "--voice", "none")
    page.goto(Path("media/index.draft.html").absolute().as_uri())
    page.get_by_role("link", name="Two").click()
    page.wait_for_function("video.duration > 7")
    assert page.title() == "Two"
