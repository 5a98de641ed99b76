"""On a phone, by keyboard, and with a screen reader."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure, every_figure, open_chapter, opened, resize, touch
from tests.browser.lab import upload
from tests.web.uploads import drawn_zip

TRAINED = '/lab#run={"source":"shapes","recipe":{}}'
TRANSITIONS_ARE_OVER = "() => !document.getAnimations().some((a) => a instanceof CSSTransition)"


def assert_accessible(page):
    page.wait_for_function(TRANSITIONS_ARE_OVER)  # a colour on its way has any contrast
    if not page.evaluate("() => 'axe' in window"):  # a second run is quicker with the same copy
        page.evaluate(AXE_SCRIPT)
    results = AxeResults(page.evaluate("() => axe.run({ reporter: 'no-passes' })"))
    assert results.violations_count == 0, results.generate_report()
    # A phone's browser widens the window to fit whatever sticks out.
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_accessible_in_both_themes(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)


@pytest.mark.parametrize(
    "path", ["/", TRAINED, "/lab", "/digits?figure=pad"], ids=lambda path: path[:11]
)
def test_no_violation_and_no_sideways_scroll(new_page, path):
    """The chapters get the same check in test_ceilings.py."""
    (page := new_page(reduced_motion="reduce", **PHONE)).goto(path)
    if path == TRAINED:
        Figure(page, "training").says("Finished")
        Figure(page, "repeat").slide("Seeds", 2)
        Figure(page, "repeat").press("Repeat over seeds")
    *_, last = every_figure(page)
    last.share("Copy link")
    assert_accessible_in_both_themes(page)
    resize(page, 1280, 900)
    list(every_figure(page))
    assert_accessible_in_both_themes(page)


def test_nor_in_the_other_pages_a_dialog_or_a_collection(new_page):
    page = new_page(failing=True, **PHONE)
    for path in ("/room", "/teaching", "/nothing"):
        page.goto(path)
        assert_accessible_in_both_themes(page)
    open_chapter(page, "digits", "reader")
    page.get_by_text("Contents", exact=True).click()
    assert_accessible_in_both_themes(page)
    page.goto("/docs")
    # One endpoint open and answered, and all the others closed.
    page.locator(".opblock-summary-control", has_text="/api/v1/vectors").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"disc"')
    assert_accessible_in_both_themes(page)
    playground = opened(page, "/vectors", "playground")
    playground.press(re.compile("^Swap"))
    expect(page.get_by_role("dialog").locator(".thumbnail")).to_have_count(30)
    assert_accessible_in_both_themes(page)
    upload(page, drawn_zip(("a rather long name for a kind of picture " * 3, "b", "c"))).press(
        "Draw: b"
    )
    Figure(page, "training").says("Finished")
    assert len(list(every_figure(page))) == 9
    assert_accessible_in_both_themes(page)
    Figure(page, "source").press("see all 16: b")
    expect(page.get_by_role("dialog").locator(".album img")).to_have_count(16)
    assert_accessible_in_both_themes(page)


def test_a_finger_turns_the_sphere_and_can_still_scroll_past_it(new_page):
    sphere = opened(page := new_page(**PHONE), "/vectors", "sphere")
    touch(page, [sphere.spot("The pictures on a sphere", x / 10, 0.5) for x in range(2, 8)])
    page.wait_for_url("**sphere-view=**")
    (x, y), before = sphere.spot("The pictures on a sphere", 0.5, 0.9), page.evaluate("scrollY")
    touch(page, [(x, y - 30 * step) for step in range(7)])
    page.wait_for_function("before => scrollY > before + 50", arg=before)


def test_a_swipe_over_a_block_scrolls_and_only_a_tap_flips_a_pixel(new_page):
    blocks = opened(page := new_page(**PHONE), "/digits", "blocks")
    (x, y), before = blocks.spot("The block’s pixels", 0.5, 0.9), page.evaluate("scrollY")
    touch(page, [(x, y - 20 * step) for step in range(5)])
    page.wait_for_function("before => scrollY > before + 30", arg=before)
    blocks.settle().says("12 of its 16")
    assert "digit=" not in page.url
    page.reload()  # which ends the fling
    Figure(page, "blocks").role("application", "The block’s pixels").tap(position={"x": 5, "y": 5})
    blocks.says(re.compile("1[13] of its 16"))
    page.wait_for_url("**digit=b**")


def test_the_keyboard_turns_the_sphere_and_steps_through_its_dots(page):
    playground = opened(page, "/vectors#picture=7", "playground")
    playground.role("application", "The pictures on a sphere").focus()
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**playground-view=**")
    for key, picture in (("n", 8), ("n", 9), ("p", 8)):
        page.keyboard.press(key)
        page.wait_for_url(re.compile(rf"picture={picture}\b"))


def test_the_keyboard_works_bars_grids_and_tables_and_keeps_its_place(page):
    product = opened(page, "/digits", "dot-product")
    product.role("application", "The weights as bars").press("ArrowUp")
    page.wait_for_url("**bars-view=0.2_0.65**")
    challenge = Figure(page, "conjure")
    for key in ("ArrowDown", "ArrowRight", "Space"):
        challenge.role("application", "The blocks to change").press(key)
    challenge.says("1 of 3")
    confusion = Figure(page, "confusion")
    confusion.role("button", "4: row 3, column 2").press("Enter")
    confusion.says("written as 3 and read as 2")
    expect(confusion.role("button", "4: row 3, column 2")).to_be_focused()


def test_only_the_figure_in_use_speaks_and_only_once_it_settles(page):
    page.clock.install()
    pad = opened(page, "/digits", "supplied")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    spoken = page.locator("body > [aria-live]")
    expect(spoken).to_be_empty()
    for digit in (0, 1, 4):
        pad.role("button", f"Supplied digit {digit}, written as {digit}").dispatch_event("click")
        pad.says(f"The reader says {digit}")
        page.clock.run_for(300)
        expect(spoken).to_be_empty()
    page.clock.run_for(700)
    expect(spoken).to_have_text(pad.summary.text_content())
