"""Moving through a lesson without losing one's place or one's work."""

import re

import pytest
from playwright.sync_api import expect

from picturespace.course.rendering import contents
from tests.browser.figures import PHONE, Figure, open_chapter, opened
from tests.browser.test_pad import FOUR

LESSONS = ["digits", "networks", "vectors", "photos"]
TOP = "element => element.getBoundingClientRect().top"


def ids(lesson):
    return [chapter["id"] for chapter in contents(lesson).chapters]


def showing(page, chapter):
    expect(page.locator(".chapter:visible")).to_have_id(chapter)


def choose_chapter(page, chapter):
    page.get_by_text("Contents", exact=True).click()
    page.locator(f".contents a[href='#{chapter}']").click()


def press_link(page, address):
    """A link in the open chapter's text."""
    page.locator(".chapter.open header").evaluate(
        """(header, href) => header.after(
          Object.assign(document.createElement("a"), { href, text: "this link" }))""",
        address,
    )
    page.get_by_role("link", name="this link").click()


@pytest.mark.parametrize("lesson", LESSONS)
def test_next_leads_through_every_chapter_and_back_leads_back(page, lesson):
    page.goto(f"/{lesson}")
    first, *rest = contents(lesson).chapters
    showing(page, first["id"])
    for chapter in rest:
        page.locator("[rel=next]:visible").click()
        showing(page, chapter["id"])
        expect(page.get_by_role("heading", level=2)).to_be_focused()
        assert page.evaluate("scrollY") == 0
        assert page.url.endswith(chapter["id"])
        assert page.title().startswith(chapter["title"])
    assert page.locator("[rel=next]:visible").get_attribute("href")[0] != "#"
    page.locator("[rel=prev]:visible").click()
    showing(page, rest[-2]["id"])
    page.go_back()
    showing(page, rest[-1]["id"])


def test_a_contents_link_keeps_the_drawing_and_can_be_bookmarked(new_page):
    pad = opened(page := new_page(), "/digits", "pad")
    pad.draw(FOUR)
    choose_chapter(page, "shares")
    showing(page, "shares")
    expect(page.locator(".contents nav")).to_be_hidden()
    (other := new_page()).goto(page.url)
    showing(other, "shares")
    Figure(other, "pad").says("says 4")


def test_a_chapter_is_finished_once_its_end_has_been_seen(new_page):
    open_chapter(page := new_page(**PHONE), "digits", "measuring")
    page.locator("[rel=next]:visible").scroll_into_view_if_needed()
    expect(page.locator(".progress .finished")).to_have_count(1)
    page.locator("[rel=next]:visible").click()
    page.goto("/vectors")
    page.goto("/digits#shares")
    expect(page.locator(".contents .finished")).to_have_attribute("href", "#measuring")
    expect(page.locator(".contents [aria-current]")).to_have_attribute("href", "#shares")


@pytest.mark.parametrize("lesson", LESSONS)
def test_without_javascript_the_whole_lesson_shows(new_page, lesson):
    (page := new_page(java_script_enabled=False)).goto(f"/{lesson}")
    expect(page.locator(".chapter:visible")).to_have_count(len(ids(lesson)))


def test_no_other_chapter_flashes_by_while_the_script_loads(page):
    held = []
    page.route("**/ui/chapters.js", lambda route: held.append(route))
    page.goto("/digits#shares", wait_until="commit")
    expect(page.locator("footer")).to_be_attached()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    assert page.locator(".chapter:visible").count() == 0
    held[0].continue_()
    showing(page, "shares")


def test_if_the_script_never_comes_the_whole_lesson_shows(new_page):
    (page := new_page(failing=True)).route("**/ui/chapters.js", lambda route: route.abort())
    page.goto("/digits")
    expect(page.locator(".chapter:visible")).to_have_count(len(ids("digits")))


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "desk"])
@pytest.mark.parametrize("leave", ["reload", "another page", "another chapter"])
def test_a_reload_or_back_returns_to_the_same_line(new_page, screen, leave):
    open_chapter(page := new_page(**screen), "vectors", "reading")
    last = page.locator(".chapter.open live-figure").last
    last.evaluate("figure => { figure.scrollIntoView(); scrollBy(0, -90); }")
    before = last.evaluate(TOP)
    assert page.evaluate("scrollY") > 500
    if leave == "reload":
        page.reload()
    else:
        page.goto("/room" if leave == "another page" else "/vectors#luck")
        page.go_back()
    expect(last).to_have_attribute("data-state", "ready")
    expect(page.locator("[data-state=busy]")).to_have_count(0)
    assert last.evaluate(TOP) == pytest.approx(before, abs=3)


def test_back_moves_between_chapters_and_keeps_the_drawing(page):
    page.goto("/digits#challenges")
    choose_chapter(page, ids("digits")[0])
    Figure(page, "pad").draw(FOUR)
    page.go_back()
    showing(page, "challenges")
    page.wait_for_url("**digit=s**")
    Figure(page, "pad").says("says 4")


def test_a_link_in_the_text_changes_only_what_it_names_and_back_undoes_it(page):
    pad = opened(page, "/digits#cube=0.1_0.2_0.3&edits=0_1", "pad")
    pad.draw(FOUR)
    press_link(page, "#at=softmax&digit=e7&edits=")
    showing(page, "shares")
    Figure(page, "softmax")
    assert page.url.endswith("#cube=0.1_0.2_0.3&digit=e7&at=softmax")
    page.go_back()
    pad.says("says 4")
    assert re.search("edits=0_1.*digit=s", page.url)
    page.go_forward()
    showing(page, "shares")
    assert "digit=e7" in page.url


def test_back_from_a_pasted_link_returns_to_the_state_before_it(page):
    pad = opened(page, "/digits#digit=e4", "pad")
    page.goto("/digits#digit=e7")
    pad.says("says 7")
    page.go_back()
    pad.says("says 4")


def test_a_guess_is_told_whether_it_was_right_and_not_yes_or_no(page):
    page.goto("/digits#shares")
    guess = page.locator(".guess:visible").first
    for kind, reply in (("wrong", "Not quite."), ("right", "You guessed right.")):
        guess.locator(f"input.{kind}").first.check()
        expect(guess.locator("p:visible")).to_have_text(re.compile(f"^{reply}"))


def test_a_figure_that_gives_its_guess_away_waits_for_the_guess_or_for_a_press(page):
    stage = opened(page, "/vectors#at=against-pixels", "against-pixels").element.locator(".stage")
    expect(stage).to_have_css("filter", re.compile("blur"))
    page.get_by_label("About the same").check()
    expect(stage).to_have_css("filter", "none")
    blank = Figure(page, "blank").element
    expect(blank.locator(".summary")).to_have_css("filter", re.compile("blur"))
    blank.locator("figcaption").click()
    expect(blank.locator(".summary")).to_have_css("filter", "none")


def test_the_loud_button_passes_an_optional_chapter_by(page):
    page.goto("/vectors#challenges")
    expect(page.locator(".onward:visible")).to_have_attribute("href", "photos")
    expect(page.locator("[rel=next]:visible")).to_have_attribute("href", "#edges")


@pytest.mark.parametrize(
    ("path", "offer"), [("/digit", "/digits"), ("/Vectors/a/b", "/vectors"), ("/xyz", "/")]
)
def test_a_mistyped_address_gets_a_page_that_leads_on(new_page, server, path, offer):
    page = new_page(failing=True)
    assert page.goto(path).status == 404
    expect(page.get_by_role("heading")).to_have_text("There is nothing here")
    expect(page.locator("body")).to_have_css("font-family", re.compile("Inter"))
    page.locator(".primary").click()
    expect(page).to_have_url(server + offer)


@pytest.mark.parametrize("iphone", [False, True])
def test_a_reload_keeps_a_change_that_had_not_reached_the_address(page, iphone):
    if iphone:  # which sends no beforeunload
        page.add_init_script(
            "addEventListener('beforeunload', (e) => e.stopImmediatePropagation())"
        )
    cube = opened(page, "/digits#cube=0.5_0.5_0.5", "cube")
    page.evaluate("() => { window.setTimeout = () => 1; }")  # the next write never comes
    cube.slide("Ink in pixel 2", 1)
    page.reload()
    expect(page).to_have_url(re.compile("cube=0.5_1_0.5"))
