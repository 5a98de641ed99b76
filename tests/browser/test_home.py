"""The home page: a digit's way through the convolutional reader, and the course's cards."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from picturespace.digits.conv import conv_reader
from tests.browser.figures import PHONE, Figure, opened, touch
from tests.browser.handwriting import STYLES
from tests.browser.network import check_working, forward, point_at, units

TWO, FOUR = STYLES["plain 2"][1], STYLES["open 4"][1]
SEVEN = [[(70, 50), (185, 50), (110, 215)]]
READ = "**/digits/read"


def relu(values):
    return np.maximum(values, 0)


def reads(pad, digit):
    pad.says(f"The reader says {digit}")
    expect(pad.element.locator(".verdict b")).to_have_text(str(digit))
    expect(pad.element.locator(".is-classes .best b")).to_have_text(str(digit))


def has_no_answer(pad):
    expect(pad.element.locator(".verdict b")).to_have_text("?")
    expect(pad.element.locator(".best, .to-place")).to_have_count(0)
    expect(pad.summary).not_to_contain_text("says")


def test_it_is_alive_untouched_within_80_kb_and_its_sample_is_not_the_learners_digit(page):
    sizes, addresses = [], {}
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.on(
        "Network.requestWillBeSent",
        lambda sent: addresses.update({sent["requestId"]: sent["request"]["url"]}),
    )
    session.on(
        "Network.loadingFinished",
        lambda done: sizes.append((addresses[done["requestId"]], done["encodedDataLength"])),
    )
    pad = opened(page, "/", "pad")
    reads(pad, 3)
    pad.says("It lands among the threes.")
    first = next(n for n, (address, _) in enumerate(sizes) if address.endswith("digits/read"))
    assert sum(size for _, size in sizes[: first + 1]) < 80_000
    assert sizes[first][1] < 3000
    assert "digit=" not in page.url
    pad.draw(SEVEN)  # with no Clear first
    reads(pad, 7)


def test_the_sample_stays_on_the_pad_until_a_stroke_begins(new_page):
    page = new_page(reduced_motion="reduce")
    pad = opened(page, "/", "pad")
    top_of_the_three = """() => {
      const canvas = document.querySelector(".pad canvas");
      const [x, y] = [122, 34].map((at) => (at * canvas.width) / 256);
      return canvas.getContext("2d").getImageData(x, y, 1, 1).data.join() === "255,255,255,255";
    }"""
    page.wait_for_function(top_of_the_three)
    pad.role("application", "Drawing pad").press("Tab")
    page.evaluate("() => new Promise(requestAnimationFrame)")
    assert page.evaluate(top_of_the_three)
    pad.draw(FOUR)
    reads(pad, 4)
    page.wait_for_function(f"() => !({top_of_the_three})()")


def test_it_answers_before_the_pen_lifts_and_again_after_clear(page):
    pad = opened(page, "/", "pad")
    first, *rest = pad.under(SEVEN[0])
    page.mouse.move(*first)
    page.mouse.down()
    for at in rest:
        page.mouse.move(*at, steps=3)
    reads(pad, 7)
    page.mouse.up()
    pad.press("Clear")
    has_no_answer(pad)
    pad.says("The pad is empty")
    pad.draw(FOUR)
    reads(pad, 4)
    pad.says("the fours")


def test_on_a_small_phone_the_pad_and_its_answer_share_the_first_screen(new_page):
    page = new_page(**PHONE | {"viewport": {"width": 390, "height": 664}})
    pad = opened(page, "/", "pad")
    page.evaluate("scrollTo(0, 0)")
    touch(page, pad.under(TWO[0]))
    reads(pad, 2)
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 390]
    for part in (".pad", ".verdict", ".drawing .controls", ".inset .globe"):
        expect(pad.element.locator(part)).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_large_sphere_and_the_cards_catch_up_with_the_pen(new_page):
    page, asked = new_page(**PHONE), []
    page.on("request", lambda request: asked.append(request.url))
    pad = opened(page, "/", "pad")
    page.evaluate("scrollTo(0, 0)")
    reads(pad, 3)
    assert [url for url in asked if "digits/examples" in url] == []
    marked = "document.querySelector('.ball .globe').marked"
    page.wait_for_function(f"() => {marked}")
    before = page.evaluate(marked)
    touch(page, pad.under(TWO[0]))
    reads(pad, 2)
    page.wait_for_function(f"before => {marked} && {marked}[0] !== before[0]", arg=before)
    page.locator(".cards svg").last.scroll_into_view_if_needed()
    page.wait_for_function("() => [...document.querySelectorAll('use')].at(-1).getBBox().width")


def test_the_arithmetic_is_the_readers_own(page, api, post):
    counts, weights = api.get("/digits/examples/5").json()["counts"], conv_reader().weights
    true = forward(np.reshape(counts, (8, 8)) / 16, weights, relu)
    rounds = post("/digits/read", counts=counts, reader="conv", inside=6)["inside"]["rounds"]
    pad = opened(page, "/#digit=e5", "pad")
    expect(pad.element.get_by_text("6 of 64 filters")).to_have_count(2)
    for n, shown in zip("12", rounds, strict=True):
        kernel, side = shown["filters"][1], true[f"conv{n}"].shape[1]
        point_at(pad, f"conv{n}", 1, 2, 3, side)
        check_working(pad, true[f"conv{n}"][kernel, 2, 3], weights[f"conv{n}_bias"][kernel])
        point_at(pad, f"pool{n}", 1, 1, 0, side // 2)
        check_working(pad, true[f"pool{n}"][kernel, 1, 0])
    largest = int(true["vector"].argmax())
    point_at(pad, "vector", largest)
    check_working(pad, true["vector"][largest], weights["vector_bias"][largest], relu)
    point_at(pad, "scores", 8)
    check_working(pad, true["scores"][8], weights["scores_bias"][8])

    # Another digit has other arithmetic, at the same place.
    with page.expect_request(READ):
        pad.draw(SEVEN)
    reads(pad.settle(), 7)
    drawn = pad.element.evaluate("figure => figure.data.counts")
    point_at(pad, "scores", 8)
    check_working(pad, forward(np.reshape(drawn, (8, 8)) / 16, weights, relu)["scores"][8])


def test_the_place_is_the_vectors_and_its_wire_starts_at_the_vector(new_page, post):
    page = new_page(reduced_motion="reduce")
    pad = opened(page, "/#digit=e5", "pad")
    place = post("/sphere", network="digit-reader")["points"][5]
    assert pad.element.evaluate("f => f.data.inside.place") == pytest.approx(place, abs=1e-3)
    wire = pad.element.locator(".to-place")
    expect(wire).to_be_visible()
    vector, drawn = units(pad, "vector").last.bounding_box(), wire.bounding_box()
    assert drawn["x"] == pytest.approx(vector["x"] + vector["width"], abs=5)

    # Pressing a digit on the sphere puts it on the pad.
    pad.role("application", "The test digits on a sphere").press("n")
    reads(pad, 0)


def test_a_slow_server_never_leaves_an_answer_that_is_not_the_pads(page):
    pad, held = opened(page, "/", "pad"), []
    reads(pad, 3)
    page.route(READ, lambda route: held.append(route))
    pad.draw(SEVEN)
    has_no_answer(pad)
    pad.press("Clear")
    pad.draw(FOUR)
    assert len(held) == 1  # one at a time, however many moves
    with page.expect_request(READ):
        held[0].continue_()
    has_no_answer(pad)  # that answered the seven
    page.unroute(READ)
    reads(pad, 4)


def test_an_answer_to_half_a_drawing_goes_when_the_server_does_and_comes_back(new_page):
    page = new_page(failing=True)
    pad = opened(page, "/", "pad")
    pad.draw(FOUR[1:])
    reads(pad, 1)
    page.route(READ, lambda route: route.abort())
    pad.draw(FOUR[:1])
    has_no_answer(pad)
    expect(pad.element.get_by_role("alert")).to_contain_text("could not be reached")
    expect(pad.element.get_by_role("alert")).to_be_in_viewport()
    page.unroute(READ)
    pad.press("Try again")
    reads(pad, 4)
    expect(pad.element.get_by_role("alert")).to_be_hidden()


def test_with_no_server_from_the_start_it_says_so_and_recovers(new_page):
    page = new_page(failing=True)
    page.route("**/api/**", lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    expect(page.locator(".verdict b")).to_have_text("?")
    page.unroute("**/api/**")
    page.get_by_role("button", name="Try again").click()
    reads(Figure(page, "pad"), 3)


def test_the_answer_does_not_wait_for_the_sphere(page):
    held = []
    page.route("**/digit-places", lambda route: held.append(route))
    with page.expect_request("**/digit-places"):
        page.goto("/")
    expect(page.locator(".verdict b")).to_have_text("3")
    page.unroute("**/digit-places")
    Figure(page, "pad").says("among the threes")


def test_a_photo_is_read_and_a_blank_one_is_refused_beside_the_pad(new_page):
    pad, paper = opened(new_page(failing=True), "/", "pad"), Image.new("L", (256, 256), 240)

    def send():
        paper.save(file := io.BytesIO(), "PNG")
        given = {"name": "digit.png", "mimeType": "image/png", "buffer": file.getvalue()}
        pad.element.get_by_label("Photo").set_input_files(given)

    send()
    expect(pad.element.locator(".photo-note")).to_contain_text("No ink")
    expect(pad.element.locator(".photo-note")).to_be_in_viewport()
    ImageDraw.Draw(paper).line(SEVEN[0], 20, 12)
    send()
    reads(pad, 7)
    expect(pad.element.locator(".photo-note")).to_be_empty()


def test_the_digit_survives_a_reload_and_back_and_comes_into_the_course(page):
    pad = opened(page, "/", "pad")
    pad.draw(TWO)
    reads(pad, 2)
    page.reload()
    reads(Figure(page, "pad"), 2)
    page.get_by_role("link", name="Meet the reader").click()
    Figure(page, "pad").says("says 2")
    page.go_back()
    reads(Figure(page, "pad"), 2)
    page.get_by_role("link", name="Take the five-minute tour").click()
    Figure(page, "pad").says("says 2")


def test_a_stroke_still_under_the_pen_comes_along_to_the_next_page(page):
    pad = opened(page, "/", "pad")
    first, *rest = pad.under(SEVEN[0])
    page.mouse.move(*first)
    page.mouse.down()
    for at in rest:
        page.mouse.move(*at)
    opened(page, "/tour", "pad").says("says 7")


def test_each_chapter_has_a_card_with_its_own_picture_and_finished_ones_say_so(page):
    chapters = []
    for lesson in ("digits", "networks", "vectors", "photos"):
        page.goto(f"/{lesson}")
        ids = page.locator(".chapter").evaluate_all("all => all.map(chapter => chapter.id)")
        chapters += [f"{lesson}#{name}" for name in ids]
    page.evaluate("localStorage.clear()")
    page.goto("/#course")
    cards = page.locator("[data-card]")
    assert cards.evaluate_all("all => all.map(card => card.getAttribute('href'))") == chapters
    page.wait_for_function(
        "() => [...document.querySelectorAll('.cards use')].every(use => use.getBBox().width > 50)"
    )
    expect(page.get_by_text("✓ Finished")).to_have_count(0)
    expect(page.get_by_text("Start here")).to_have_count(1)
    assert min(page.locator(".cards svg").evaluate_all("all => all.map(s => s.clientHeight)")) > 60

    cards.first.click()
    page.locator(".open .pager").scroll_into_view_if_needed()
    expect(page.locator(".progress .finished")).to_have_count(1)
    page.go_back()
    expect(cards.first).to_contain_text("✓ Finished")
    expect(cards.nth(1)).to_contain_text("Up next")
    expect(page.get_by_text("✓ Finished")).to_have_count(1)
