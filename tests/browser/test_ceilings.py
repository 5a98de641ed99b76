"""Every chapter is short enough for a small phone, and every page light enough to start."""

import re
from pathlib import Path

import pytest

from benchmarks.pages import FIRST_BYTES, PAGES, bytes_to_first_figure
from tests.browser.figures import CHAPTERS, PHONE, open_chapter

WIDTH, HEIGHT = 390, 664
SCREENS, WORDS, NUMBERS_IN_100_WORDS = 9, 550, 3
MEASURES = Path(__file__).with_name("measures.js").read_text("utf-8")
# "A 3" and "an 8" name a digit, as "a cross" names a shape, and are not numbers to take in.
NUMBER = re.compile(r"(?<!\b[Aa] )(?<!\b[Aa]n )(?<![\w.,×])\d[\d.,]*")


@pytest.mark.parametrize(("lesson", "chapter"), CHAPTERS)
def test_a_chapter_is_within_its_ceilings(new_page, lesson, chapter):
    page = new_page(**PHONE | {"viewport": {"width": WIDTH, "height": HEIGHT}})
    open_chapter(page, lesson, chapter)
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
