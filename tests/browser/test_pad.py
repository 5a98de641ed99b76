import base64
import io
import re

import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure, opened, touch

SEVEN = [[(70, 50), (130, 48), (190, 50), (150, 130), (115, 210)]]
FOUR = [[(100, 40), (80, 100), (65, 150), (190, 150)], [(160, 70), (158, 150), (156, 220)]]


@pytest.fixture
def pad(page):
    return opened(page, "/digits", "pad")


def photo_of_seven():
    image = Image.new("RGB", (900, 600), "#d8d2c4")
    ImageDraw.Draw(image).line([(x + 500, y + 100) for x, y in SEVEN[0]], "navy", 7)
    image.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def test_a_drawn_digit_is_read_from_its_counts_while_drawing_and_on_release(page, pad):
    sent = []
    page.on("request", lambda r: r.url.endswith("/digits/read") and sent.append(r.post_data_json))
    pad.draw(SEVEN)
    pad.says("The reader says 7")
    pad.settle()
    assert len(sent) > 1
    assert {tuple(body) for body in sent} == {("counts",)}
    shown = pad.element.locator(".board-cells > *").all_text_contents()
    assert [int(text or 0) for text in shown] == sent[-1]["counts"]
    expect(pad.element.locator(".bar-row.won b")).to_have_text("7")


def test_undo_and_clear_lose_nothing_and_an_empty_pad_claims_no_digit(pad):
    pad.draw(FOUR)
    pad.says("The reader says 4")
    pad.press("Clear")
    expect(pad.summary).to_have_text("The pad is empty, so there is nothing to read.")
    expect(pad.element.locator(".bar-row.won")).to_have_count(0)
    pad.press("Undo")
    pad.says("The reader says 4")
    pad.press("Undo")
    pad.press("Undo")
    pad.says("37%. This is someone else’s 3")


def test_without_preparation_a_small_digit_in_a_corner_is_misread(pad):
    pad.draw([[(x // 3, y // 3 + 170) for x, y in SEVEN[0]]])
    pad.says("The reader says 7")
    Figure(pad.page, "prepare").switch("Prepare my drawings in every chapter")
    Figure(pad.page, "pad").says(re.compile("The reader says [^7]"))
    pad.switch("Prepare")
    pad.says("The reader says 7")


@pytest.mark.parametrize("stroke", [[(128, 128)], [(30, 128), (230, 128)]], ids=["dot", "flat"])
def test_a_dot_or_a_flat_line_gets_a_real_answer(pad, stroke):
    pad.draw([stroke])
    expect(pad.summary).to_have_text(re.compile(r"^The reader says \d, with probability >?\d+%\.$"))


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 3])
def test_ink_lands_under_the_pointer(new_page, ratio):
    pad = opened(new_page(device_scale_factor=ratio), "/digits", "pad")
    pad.drag("Drawing pad", (0.8, 0.25))
    pad.settle()
    seen = pad.look("Drawing pad")[8:-8, 8:-8]
    centre = (np.argwhere(seen > 200).mean(axis=0) + 8) / (len(seen) + 16)
    assert centre == pytest.approx([0.25, 0.8], abs=0.01)


def test_a_stroke_off_the_pad_a_resize_and_a_reload_lose_nothing(page, pad):
    pad.drag("Drawing pad", (0.3, 0.2), (1.2, 0.2), (0.5, 0.9))
    pad.says("The reader says 7")
    said = pad.settle().summary.text_content()
    page.set_viewport_size({"width": 500, "height": 800})
    assert (pad.look("Drawing pad") > 200).mean() > 0.05
    page.wait_for_url(re.compile(r"digit=s[\w-]{28}(&|$)"))
    page.reload()
    Figure(page, "pad").says(said)


def test_a_finger_draws_without_scrolling_the_page(new_page):
    pad = opened(page := new_page(**PHONE), "/digits", "pad")
    path = pad.under(SEVEN[0])
    scrolled = page.evaluate("scrollY")
    touch(page, path[::-1])
    pad.says("The reader says 7")
    assert page.evaluate("scrollY") == scrolled


def test_scripted_pen_events_draw(page, pad):
    places = pad.under(SEVEN[0])
    types = ["pointerdown", *["pointermove"] * 4, "pointerup"]
    for kind, (x, y) in zip(types, [*places, places[-1]], strict=True):
        init = {"clientX": x, "clientY": y, "pointerId": 42, "pointerType": "pen", "bubbles": False}
        page.get_by_label("Drawing pad").dispatch_event(kind, init)
    pad.says("The reader says 7")


def test_the_keyboard_draws(page, pad):
    page.get_by_label("Drawing pad").focus()
    for key in ["Space", *["ArrowDown"] * 9, "Space"]:
        page.keyboard.press(key)
    pad.says("The reader says 1")


def test_a_resting_palm_neither_blocks_the_pen_nor_draws(page, pad):
    def send(kind, pointer, at):
        x, y = pad.spot("Drawing pad", at[0] / 256, at[1] / 256)
        init = {"clientX": x, "clientY": y, "pointerId": len(pointer), "pointerType": pointer}
        page.get_by_label("Drawing pad").dispatch_event(kind, init)

    send("pointerdown", "touch", (200, 230))
    send("pointermove", "touch", (240, 200))
    send("pointerdown", "pen", SEVEN[0][0])
    for at in SEVEN[0][1:]:
        send("pointermove", "pen", at)
        send("pointermove", "touch", (220, 220))
    send("pointerup", "pen", SEVEN[0][-1])
    pad.says("The reader says 7")
    page.wait_for_url(re.compile(r"digit=s[\w-]{20}(&|$)"))  # one stroke, of five points


def test_the_digit_follows_the_learner_unless_a_link_names_one(page, pad):
    pad.draw(SEVEN)
    pad.says("The reader says 7")
    for address, said in (("#digit=e579", "37%"), ("#at=softmax", "The reader says 7")):
        other = page.context.new_page()
        opened(other, f"/digits{address}", "softmax").says(said)
        other.reload()
        Figure(other, "softmax").says(said)
    linked = opened(page.context.new_page(), "/digits#digit=e4", "pad")
    linked.press("Undo")
    linked.says("The reader says 7")
    page.goto("/")
    opened(page, "/tour", "stencils").says("Stencil 7 scores")
    pad = opened(page, "/digits", "pad")
    pad.press("Clear")
    opened(page.context.new_page(), "/digits", "pad").says("37%")


def test_the_convolutional_reader_speaks_up_only_when_it_disagrees(page, post):
    counts = page.request.get("/api/v1/digits/examples/5").json()["counts"]
    conv = post("/digits/read", counts=counts, reader="conv")
    pad = opened(page, "/digits#digit=e5", "pad")
    pad.says("The reader says 9")
    note = pad.element.locator(".second-opinion")
    expect(note).to_contain_text(f"says {conv['digit']} ({max(conv['probabilities']):.0%})")
    expect(note).to_be_in_viewport()
    with page.expect_response("**/digits/read-many"):
        pad.draw(SEVEN)
    pad.settle().says("The reader says 7")
    expect(note).to_be_empty()


def give(page, how, photo):
    page.evaluate(
        """([how, text]) => {
          const data = new DataTransfer();
          data.items.add(new File([Uint8Array.from(atob(text), c => c.charCodeAt())], "7.jpg"));
          dispatchEvent(how === "drop" ? new DragEvent(how, {dataTransfer: data})
            : new ClipboardEvent(how, {clipboardData: data}));
        }""",
        [how, base64.b64encode(photo).decode()],
    )


def blank_photo():
    Image.new("L", (80, 80), 200).save(blank := io.BytesIO(), "PNG")
    return blank.getvalue()


@pytest.mark.parametrize("how", ["drop", "paste"])
def test_a_photograph_is_taken_before_the_pad_has_been_on_screen(new_page, how):
    softmax = opened(page := new_page(failing=True), "/digits#shares", "softmax")
    give(page, how, blank_photo())
    expect(page.get_by_text("no ink was found").locator("visible=true")).to_be_in_viewport()
    give(page, how, photo_of_seven())
    softmax.says("The reader says 7")
    expect(page.get_by_text("no ink was found")).to_have_count(0)


def test_a_slow_photograph_shows_and_gives_way_to_a_newer_drawing(page, pad):
    page.route("**/from-image", lambda route: None)
    give(page, "drop", photo_of_seven())
    note = pad.element.locator(".photo-note")
    expect(note).to_contain_text("Looking for the digit")
    expect(note).to_be_in_viewport()
    with page.expect_event("requestfailed", lambda request: "from-image" in request.url):
        pad.draw(FOUR)
    pad.says("The reader says 4")
    expect(note).to_be_empty()


@pytest.mark.parametrize("server_is", ["slow", "away"])
def test_the_pad_never_shows_an_answer_to_another_digit(new_page, server_is):
    pad = opened(page := new_page(failing=True), "/digits", "pad")
    pad.draw(SEVEN)
    pad.settle().says("The reader says 7")
    page.route("**/digits/read", lambda route: route.abort() if server_is == "away" else None)
    pad.draw(FOUR)
    expect(pad.element).not_to_contain_text("says")
    expect(pad.element.locator(".bar-row.won")).to_have_count(0)
    pad.press("Clear")
    pad.says("The pad is empty")
    pad.draw(SEVEN)
    expect(pad.summary).to_have_text("Waiting for the reader…")


def test_the_pad_stays_put_as_answers_come_and_go(pad):
    def top():
        return pad.element.get_by_label("Drawing pad").bounding_box()["y"]

    before = top()
    pad.press("Clear")
    pad.says("The pad is empty")
    assert top() == before


@pytest.mark.parametrize("how", ["choose", "drop", "paste"])
def test_a_photograph_is_read(page, pad, how):
    if how == "choose":
        file = {"name": "seven.jpg", "mimeType": "image/jpeg", "buffer": photo_of_seven()}
        pad.element.get_by_label("Photo", exact=True).set_input_files(file)
    else:
        give(page, how, photo_of_seven())
    pad.says("The reader says 7")


def test_a_blank_photograph_gets_a_message_beside_the_pad_until_the_next_drawing(new_page):
    small = PHONE | {"viewport": {"width": 390, "height": 664}}
    pad = opened(new_page(failing=True, **small), "/digits", "pad")
    pad.draw(FOUR[:1])
    file = {"name": "blank.png", "mimeType": "image/png", "buffer": blank_photo()}
    pad.element.get_by_label("Photo", exact=True).set_input_files(file)
    message = pad.element.get_by_text("no ink was found")
    expect(message).to_be_in_viewport(ratio=1)
    pad.draw(FOUR[1:])
    pad.says("The reader says 4")
    expect(message).to_have_count(0)


def test_one_request_is_in_flight_and_the_newest_input_wins(page, pad):
    held = []
    page.route("**/digits/read", lambda route: held.append(route))
    pad.draw(FOUR)
    assert len(held) == 1
    assert (pad.look("Drawing pad") > 200).mean() > 0.05  # the ink did not wait
    with page.expect_request("**/digits/read"):
        held[0].continue_()
    page.wait_for_timeout(200)
    held[1].continue_()
    pad.says("The reader says 4")
    pad.settle()
    assert len(held) == 2


def test_a_failed_request_offers_a_retry_and_keeps_the_drawing(new_page):
    pad = opened(page := new_page(failing=True), "/digits", "pad")
    page.route("**/digits/read", lambda route: route.abort())
    pad.draw(SEVEN)
    expect(pad.element).to_have_attribute("data-state", "failed")
    expect(pad.element.get_by_role("alert")).to_contain_text("could not be reached")
    page.unroute("**/digits/read")
    pad.press("Try again")
    pad.says("The reader says 7")
    expect(pad.element.locator(".problem")).to_be_empty()


def test_a_busy_server_is_asked_again_without_a_word(new_page):
    pad = opened(page := new_page(failing=True), "/digits", "pad")
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"detail": "busy"}}
    page.route("**/digits/read", lambda route: route.fulfill(**busy), times=1)
    pad.draw(SEVEN)
    pad.says("The reader says 7")
    expect(pad.element.locator(".problem")).to_be_empty()
