"""Browsers that lack something, made by taking it away from Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure
from tests.browser.lab import as_file, expect_kinds, own_lab
from tests.web.uploads import drawing

TOO_OLD = "This browser is too old for the figures"
LACKING = {
    "Safari 17.3": "CSS.supports = (name) => name !== 'content'",
    "Chrome 119": """const knownMedia = matchMedia;
      matchMedia = (query) => knownMedia(query.replace("scripting", "unknown"))""",
    "Firefox 131": "delete HTMLVideoElement.prototype.requestVideoFrameCallback",
}
IOS_18_3 = """delete window.Iterator;
const supports = CSS.supports;
CSS.supports = (...given) => given[0] === "-webkit-touch-callout" || supports(...given);"""
IN_ITS_PLACE = "(stage) => getComputedStyle(stage, '::before').content"


@pytest.mark.parametrize("name", LACKING)
def test_each_old_browser_is_told(page, name):
    page.goto("/room")
    expect(page.get_by_text(TOO_OLD)).to_be_hidden()
    page.add_init_script(LACKING[name])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(TOO_OLD)


def test_its_figures_wait_until_the_reader_chooses_to_try_them(page):
    page.add_init_script(LACKING["Firefox 131"])
    page.goto("/digits")
    expect(anyway := page.get_by_role("button", name="Try them anyway")).to_be_visible()
    stage = page.locator("#pad .stage")
    assert "needs a newer browser" in stage.evaluate(IN_ITS_PLACE)
    assert page.evaluate("() => !customElements.get('live-figure')")
    anyway.click()
    Figure(page, "pad")
    page.reload()
    Figure(page, "pad")
    assert stage.evaluate(IN_ITS_PLACE) == "none"
    expect(page.get_by_text(TOO_OLD)).to_be_visible()
    expect(anyway).to_be_hidden()


def test_its_lessons_print_without_their_figures(page):
    page.add_init_script(LACKING["Firefox 131"])
    page.goto("/digits")
    expect(page.get_by_role("button", name="Try them anyway")).to_be_visible()
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.keyboard.press("Control+p")
    page.wait_for_function("() => window.printed")
    expect(page.locator(".chapter:visible")).to_have_count(1)


def test_one_that_runs_no_module_is_told_and_can_read_every_chapter(page):
    def without_scripting(route):
        styles = route.fetch().text().replace("(scripting:", "(unknown:")
        route.fulfill(body=styles, content_type="text/css")

    page.add_init_script("delete window.CSS")
    page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.route("**/*.css", without_scripting)
    page.goto("/digits")
    expect(page.get_by_text(TOO_OLD)).to_be_in_viewport()
    expect(page.get_by_role("button", name="Try them anyway")).to_be_hidden()
    expect(page.locator(".chapter > p:visible").first).to_be_visible()
    expect(page.locator(".chapter:not(:visible)")).to_have_count(0)
    assert "needs a newer browser" in page.locator(".stage").last.evaluate(IN_ITS_PLACE)


def test_a_phone_that_cannot_pick_a_folder_offers_pictures_and_a_zip(new_page):
    page = new_page(**PHONE)
    page.add_init_script(IOS_18_3)
    source = own_lab(page)
    expect(source.element).to_contain_text("cannot pick a folder")
    expect(page.get_by_label("Add folder")).to_have_count(0)
    pictures = [as_file(f"IMG_{n}.png", drawing("ring", n)) for n in range(3)]
    page.get_by_label("Add pictures").set_input_files(pictures)
    source.press("Add to “Kind 2”")
    expect_kinds(page, **{"Kind 1": 0, "Kind 2": 3})
