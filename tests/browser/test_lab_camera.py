"""The lab's camera, through Chromium's fake video device."""

import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure
from tests.browser.lab import STILL, as_file, own_lab, rename, upload
from tests.chromium import OFFLINE, launch
from tests.web.uploads import drawing, drawn_zip

WATCH_TRACKS = """
  const start = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (asked) => {
    const stream = await start(asked);
    tracks.push(...stream.getTracks());
    return stream;
  };
"""


@pytest.fixture(scope="module")
def browser(browser):
    """Browsers treat localhost as secure, so the same server has a made-up name as well."""
    flags = "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"
    with launch(browser.browser_type, OFFLINE, *flags) as own:
        yield own


def record(page, begin, end, frames=4):
    expect(button := page.locator(".record")).to_have_text("Hold to record")
    button.hover()
    button.focus()
    begin()
    page.wait_for_function(
        "([button, least]) => Number(button.textContent.split(':')[1]) >= least",
        arg=[button.element_handle(), frames],
    )
    with page.expect_response("**/imports"):
        end()
    expect(page.locator(".arrival[data-state=reading]")).to_have_count(0)


@pytest.mark.usefixtures("weights")
def test_recordings_teach_a_kind_stay_on_one_side_and_the_live_camera_names_it(new_page):
    (page := new_page(**STILL)).add_init_script(WATCH_TRACKS)
    source, see = upload(page, drawn_zip("ab", 4), "mobilenet"), Figure(page, "training")
    source.says("8 pictures")
    source.press("+ New kind")
    page.get_by_label("Name of the kind “Kind 3”").fill("green")
    source.press("Camera: Kind 3")  # which also ends the typing
    expect(source.element).to_contain_text("Camera pictures go to this site’s server")
    record(page, page.mouse.down, page.mouse.up)
    expect(see.element).to_contain_text("“green” has too little variety to be tested")
    record(page, lambda: page.keyboard.down("Space"), lambda: page.keyboard.up("Space"))

    new = Figure(page, "new-picture")
    new.choose("Camera")
    new.says("It says “green”.")
    expect(new.element.locator(".alike .thumbnail").first).to_have_text("green")
    rename(page, "green", "dial")
    new.says("It says “dial”.")
    new.choose("File")
    source.press("Camera: dial")
    page.wait_for_function("() => tracks.map((track) => track.readyState).join() === 'ended'")

    with page.expect_request("**/trainings") as sent:
        see.choose("Small network")
    collection, sides = sent.value.post_data_json["collection"], defaultdict(set)
    for name, side in zip(collection["names"], collection["splits"], strict=True):
        if found := re.match(r"recording \d", name):
            sides[found[0]].add(side)
    assert [len(each) for each in sides.values()] == [1, 1], collection["names"]


def test_over_plain_http_the_phones_own_camera_stands_in_and_the_page_says_why(new_page, server):
    page = new_page(server.replace("127.0.0.1", "laptop.test"), **PHONE, **STILL)
    source = own_lab(page)
    for count, (kind, shape) in enumerate({"Kind 1": "line", "Kind 2": "ellipse"}.items(), 1):
        source.press(f"Camera: {kind}")
        card = page.locator(".kind").nth(count - 1)
        expect(card).to_contain_text("the live camera only over HTTPS")
        expect(taking := card.get_by_label("Take a photograph")).to_have_attribute(
            "capture", "environment"
        )
        taking.set_input_files(as_file("image.jpg", drawing(shape)))
        source.says(f"{count} picture")
    new = Figure(page, "new-picture")
    new.choose("Camera")
    new.element.get_by_label("Take a photograph").set_input_files(
        as_file("a.jpg", drawing("ellipse"))
    )
    expect(new.role("img", "a.jpg")).to_be_visible()
    new.says("It says “Kind 2”")


def test_a_camera_that_is_refused_says_what_to_do(page):
    page.add_init_script(
        "navigator.mediaDevices.getUserMedia = () =>"
        " Promise.reject(new DOMException('', 'NotAllowedError'))"
    )
    own_lab(page).press("Camera: Kind 1")
    expect(page.locator(".tool").first).to_contain_text("Allow it beside the address")
    expect(page.locator(".record")).to_be_hidden()
