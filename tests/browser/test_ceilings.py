"""What holds of every chapter, checked in one visit to each; and every page's first bytes."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.pages import FIRST_BYTES, PAGES, bytes_to_first_figure
from tests.browser.figures import (
    CHAPTERS,
    PHONE,
    Figure,
    assert_curl_runs,
    assert_holds_numbers,
    open_chapter,
    opened,
    resize,
)
from tests.browser.test_access import assert_accessible

WIDTH, HEIGHT = 390, 664
SCREENS, WORDS, NUMBERS_IN_100_WORDS = 9, 550, 3
MEASURES = Path(__file__).with_name("measures.js").read_text("utf-8")
# "A 3" and "an 8" name a digit, as "a cross" names a shape, and are not numbers to take in.
NUMBER = re.compile(r"(?<!\b[Aa] )(?<!\b[Aa]n )(?<![\w.,×])\d[\d.,]*")
HAS_TAB_STOP = (
    "stage => [...stage.querySelectorAll('*')].some(e => e.tabIndex >= 0 && e.checkVisibility())"
)


@pytest.mark.parametrize(("lesson", "chapter"), CHAPTERS)
def test_a_chapter_is_short_accessible_and_gives_its_numbers(new_page, lesson, chapter):
    small_phone = PHONE | {"viewport": {"width": WIDTH, "height": HEIGHT}}
    page = new_page(color_scheme="light", reduced_motion="reduce", **small_phone)
    figures = open_chapter(page, lesson, chapter)
    assert_within_ceilings(page, lesson)

    page.locator(".chapter.open :is(.more, .guess .right[type])").evaluate_all(
        "all => all.forEach((part) => Object.assign(part, { open: true, checked: true }))"
    )
    assert_open_to_all(page, figures)
    page.emulate_media(color_scheme="dark")
    resize(page, 1280, 900)
    assert_open_to_all(page, figures)

    for figure in figures:
        assert_holds_numbers(figure)
        if lesson != "tour":  # which has no Share button
            assert_curl_runs(figure)


def assert_open_to_all(page, figures):
    for figure in figures:
        Figure(page, figure.name)
        expect(figure.summary).not_to_be_empty()
        assert figure.element.locator(".stage").evaluate(HAS_TAB_STOP), figure.name
    assert_accessible(page)


def assert_within_ceilings(page, lesson):
    measured = page.evaluate(MEASURES)
    prose = " ".join(measured["prose"].split())
    words, numbers = len(re.findall(r"\w\S*", prose)), NUMBER.findall(prose)
    screens = measured["height"] / HEIGHT
    faults = {
        f"{screens:.1f} screens": screens > (2 if lesson == "tour" else SCREENS),
        f"{words} words": not 0 < words <= WORDS,
        f"{numbers} in {words} words": 100 * len(numbers) > NUMBERS_IN_100_WORDS * max(words, 100),
        f"small text: {measured['small'][:4]}": measured["small"],
        f"{measured['width']} px wide": measured["width"] > WIDTH,
        f"nothing to touch until {measured['firstControl']} px": measured["firstControl"]
        > HEIGHT - 24,
    }
    assert [fault for fault, found in faults.items() if found] == []


@pytest.mark.parametrize("path", PAGES)
def test_a_pages_first_figure_works_within_its_bytes(browser, server, path):
    """With gzip, which is the larger, and is all that a room's plain HTTP allows."""
    assert 20_000 < sum(bytes_to_first_figure(browser, server, path, "gzip")) <= FIRST_BYTES


def test_a_second_visit_fetches_no_script_style_or_font(page):
    def fetched():
        page.goto("about:blank")
        opened(page, "/digits", "pad")
        entries = page.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
        return {at["name"] for at in entries if "/static/" in at["name"] and at["transferSize"]}

    assert len(first := fetched()) > 20
    assert not first & fetched()
