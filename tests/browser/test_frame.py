"""A figure never passes off an old answer as the present one."""

from playwright.sync_api import expect

from tests.browser.figures import opened

READ = "**/digits/read"


def assert_set_aside(figure):
    expect(figure.summary).to_be_hidden()
    expect(figure.element.locator(".answer, .plot").first).to_have_css("opacity", "0.25")


def test_a_late_answer_is_marked_until_the_newest_has_come(page):
    pad, held = opened(page, "/digits#digit=e4", "pad"), []
    page.route(READ, lambda route: held.append(route))
    page.goto("/digits#digit=e7")
    waiting = pad.element.get_by_text("Waiting for the server…")
    expect(waiting).to_be_in_viewport()
    assert_set_aside(pad)
    page.goto("/digits#digit=e1")
    with page.expect_response(READ):
        held.pop(0).continue_()
    assert waiting.is_visible()
    page.unroute(READ)
    pad.says("says 1")
    expect(pad.summary).to_be_visible()
    expect(waiting).to_be_hidden()


def test_a_failure_shows_on_screen_and_goes_when_the_network_is_back(new_page):
    page = new_page(failing=True, viewport={"width": 390, "height": 400})
    pad = opened(page, "/digits#digit=e4", "pad")
    page.context.set_offline(True)
    page.goto("/digits#digit=shGgyi-gyhzjS&at=pad")
    problem = pad.element.get_by_role("alert").filter(has_text="could not be reached")
    expect(problem).to_be_in_viewport(ratio=1)
    assert_set_aside(pad)
    page.context.set_offline(False)
    pad.says("says 7")
    expect(problem).to_be_hidden()


def test_a_complaint_about_an_action_goes_when_the_learner_moves_on(page):
    slide = opened(page, "/digits", "slide")
    slide.element.evaluate("figure => figure.attempt(() => { throw new Error('No good.'); })")
    expect(slide.element.locator(".problem")).to_contain_text("No good.")
    slide.element.get_by_role("slider").first.press("ArrowRight")
    expect(slide.element.locator(".problem")).to_be_empty()


def test_tab_stops_at_a_figure_that_has_not_loaded_and_goes_on_to_its_first_control(page):
    held = []
    page.route("**/digits/cube.js", lambda route: held.append(route))
    page.goto("/digits#point")
    page.locator("#cube").evaluate("figure => { figure.tabIndex = -1; figure.focus(); }")
    page.keyboard.press("Tab")
    expect(page.locator("#cube .stage")).to_be_focused()
    expect(page.locator("#cube")).to_have_attribute("data-state", "busy")
    page.unroute("**/digits/cube.js")
    expect(page.locator("#cube .stage :focus")).to_have_count(1)


def test_the_confusion_table_is_one_tab_stop_with_arrows_inside_it(page):
    confusion = opened(page, "/digits#mistake=22", "confusion")
    cells = confusion.element.locator(".matrix button")
    expect(cells).to_have_count(100)
    cells.nth(22).focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(cells.nth(32)).to_have_attribute("aria-pressed", "true")
    expect(cells.nth(32)).to_be_focused()
    for key in ("Tab", "Shift+Tab", "Shift+Tab"):
        page.keyboard.press(key)
    assert confusion.element.locator(".matrix :focus").count() == 0
    assert confusion.element.locator(".matrix button:not([tabindex='-1'])").count() == 1


def test_a_figure_that_leaves_the_screen_while_loading_is_not_called_ready(page):
    held = []
    page.route("**/digits/slide.js", lambda route: held.append(route))
    page.goto("/digits#slide")
    slide = page.locator("#slide")
    expect(slide).to_have_attribute("data-state", "busy")
    page.goto("/digits#shares")
    expect(slide).to_have_js_property("near", False)
    page.unroute("**/digits/slide.js")
    expect(slide).to_have_attribute("data-state", "resting")
    page.go_back()
    expect(slide.locator(".summary")).to_contain_text("the reader says 3")
