"""The lab on pretrained networks: the sphere, the verdict, trying, and fetching the weights."""

import json
import re
from itertools import combinations

import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure, opened
from tests.browser.lab import STILL, choose_zip, hold_uploads_of, own_lab, saved, try_file, upload
from tests.files.makers import zipped
from tests.hub import mock_hub, no_connection
from tests.server import serving
from tests.web.uploads import drawing, drawn_files, drawn_zip

pytestmark = pytest.mark.usefixtures("weights")
SPHERE = "The pictures on a sphere"
AT_REST = """([sphere, count]) => {
  const { moving, boxes } = sphere.tiles;
  return !moving && boxes.length === count && boxes;
}"""


def thumbnails(page, count):
    """Each one's middle and side, once all of them are there and at rest."""
    sphere = page.get_by_label(SPHERE).element_handle()
    return page.wait_for_function(AT_REST, arg=[sphere, count]).json_value()


def overlaps(boxes):
    """Their corners are rounded, about as a curve of fourth powers is."""
    return [
        (one, other)
        for one, other in combinations(boxes, 2)
        if 2 * ((one[0] - other[0]) ** 4 + (one[1] - other[1]) ** 4) ** 0.25 < one[2] + other[2]
    ]


def test_the_supplied_photographs_come_apart_unpiled_and_a_stranger_gets_no_name(new_page):
    own_lab(page := new_page(), "mobilenet")
    see = Figure(page, "training")
    see.press("Try example photographs")
    Figure(page, "source").says("96 pictures in 4 kinds")
    expect(page.locator(".origin")).to_contain_text("MobileNet")
    see.says("It works", "guessing gets 25% and pixels alone")
    expect(page.locator("#results live-figure:visible, #repeat:visible")).to_have_count(1)
    apart = thumbnails(page, 96)
    assert overlaps(apart) == []

    see.choose("Pixels")
    expect(page.locator(".origin")).to_contain_text("the pixels")
    page.get_by_label(SPHERE).press("ArrowRight")
    page.wait_for_url("**training-view=**")
    mixed = thumbnails(page, 96)
    assert (overlaps(mixed), mixed != apart) == ([], True)
    see.choose("MobileNet")
    new = Figure(page, "new-picture")
    new.press("gravel")
    new.says("unlike any that were taught")
    expect(new.element.locator(".bar-list")).not_to_contain_text("%")
    expect(see.element.locator(".stranger canvas")).to_be_visible()


def test_the_lab_picks_both_networks_and_its_answers_are_the_servers(new_page, api, post):
    page, held = new_page(**STILL), []
    page.route("**/packed?encoder=dinov2", lambda route: held.append(route))
    opened(page, "/lab", "source")
    choose_zip(page, drawn_zip(each=9))
    see = Figure(page, "training")
    expect(see.element).to_contain_text("Showing MobileNet for now. DINOv2 is looking: 0 of 27")
    see.press("Stop")
    expect(page.locator(".origin")).to_have_text(re.compile("on MobileNet$"))
    page.unroute("**/packed?encoder=dinov2")  # which lets the two that are held go on
    expect(see.element).to_contain_text("Stopped: 24 of 27")
    see.press("Carry on")
    expect(page.locator(".origin")).to_contain_text("MobileNet and DINOv2")
    expect(see.role("radio", "Both")).to_be_checked()

    new = try_file(page, picture := drawing("ring", 50))
    new.says("It says “ring”")
    expect(new.element.locator(".alike .thumbnail").first).to_have_text("ring")
    shown = new.element.evaluate("figure => figure.data")
    vectors = api.post("/embeddings", files={"file": ("a.png", picture)}).json()["vectors"]
    expected = post("/predictions", network=json.loads(saved(page)), vectors=vectors)
    assert_allclose(shown["probabilities"], expected["probabilities"][0], atol=0.01)
    assert_allclose(shown["place"], expected["placed"][0], atol=0.02)
    assert shown["unlike"] == expected["unlike"][0]


def test_a_split_gives_a_reader_before_its_test_pictures_are_looked_at(new_page):
    files = {
        f"{'test' if n % 4 == 0 else 'train'}/{path.removeprefix('drawn/')}": data
        for n, (path, data) in enumerate(drawn_files(each=8).items())
    }
    own_lab(page := new_page(**STILL), "mobilenet")
    let_the_test_side_go = hold_uploads_of(page, 6)
    choose_zip(page, zipped(files))
    see = Figure(page, "training")
    expect(page.locator(".origin")).to_contain_text("MobileNet")
    expect(see.summary).to_contain_text("in turn. It has yet to see 6 test pictures.")
    expect(see.element).to_contain_text("MobileNet sees the test pictures: 0 of 6")
    try_file(page, drawing("line", 50)).says("It says “line”")
    let_the_test_side_go()
    expect(see.summary).to_contain_text("of 6 unseen pictures")
    expect(see.summary).not_to_contain_text("yet to see")


def test_a_mistake_is_a_press_away_and_so_is_any_picture_on_the_sphere(new_page):
    files = drawn_files(each=8) | {"drawn/line/stray.png": drawing("ellipse", 77)}
    upload(page := new_page(**STILL), zipped(files), "mobilenet")
    expect(page.locator(".origin")).to_contain_text("MobileNet")
    Figure(page, "training").role("link", re.compile(r"See its \d mistake")).click()
    expect(mistake := page.locator(".mistakes [title$='stray.png']")).to_be_in_viewport()
    expect(mistake).to_have_text("linesaid ellipse")
    mistake.click()
    new = Figure(page, "new-picture")
    expect(tried := new.element.locator(".tried img")).to_have_attribute(
        "alt", "drawn/line/stray.png"
    )
    x, y, _ = thumbnails(page, 25)[0]
    page.get_by_label(SPHERE).click(position={"x": x, "y": y})
    expect(tried).not_to_have_attribute("alt", "drawn/line/stray.png")
    Figure(page, "source").press("Delete all")
    expect(tried).to_have_count(0)
    for way in ("Draw", "File"):  # which goes back to the last file, unless that has been deleted
        Figure(page, "new-picture").choose(way)
    expect(new.element.get_by_text("or drop or paste one")).to_be_visible()
    expect(new.settle().element.locator(".tried > div > *")).to_have_count(0)


def test_a_crowd_on_a_phone_is_all_thumbnails_after_a_script_has_failed_to_come(new_page):
    page = new_page(failing=True, **PHONE, **STILL)
    page.route(script := "**/parts/globe.js*", lambda route: route.abort())
    source = upload(page, drawn_zip(each=100), "colours")
    source.says("300 pictures")
    step = page.locator(".steps [aria-current=step]")
    expect(step).to_have_text("Gather")
    page.locator(".steps").get_by_text("See").click()
    expect(step).to_have_text("See")
    expect(page.locator("#training .problem")).to_contain_text("could not be fetched")
    page.unroute(script)
    with page.expect_event("load"):
        page.locator("#training .problem").get_by_text("Try again").click()
    assert overlaps(thumbnails(page, 300)) == []


def test_the_download_shows_its_progress(new_page, tmp_path):
    with mock_hub() as hub, serving(env=hub.environment(tmp_path)) as server:
        hub.flowing.clear()
        upload(page := new_page(server.url, **STILL), drawn_zip(each=2), "mobilenet")
        see = Figure(page, "training")
        expect(see.element).to_contain_text("Downloading MobileNet")
        expect(see.element).to_contain_text("10 of 14 MB")
        expect(page.locator(".origin")).to_contain_text("the pixels")
        hub.flowing.set()
        expect(page.locator(".origin")).to_contain_text("MobileNet")
        page.close()


def test_with_no_connection_the_small_network_stands_in_and_the_page_says_what_to_do(
    new_page, tmp_path
):
    with serving(env=no_connection(tmp_path)) as server:
        upload(page := new_page(server.url, **STILL), drawn_zip(each=4), "auto")
        see = Figure(page, "training")
        expect(see.element.locator(".encoders")).to_contain_text("picturespace download")
        see.says("Finished")
        expect(see.role("radio", "Small network")).to_be_checked()
        with page.expect_response("**/encoders/download"):
            see.press("Try again")
        expect(see.element.locator(".encoders")).to_contain_text("picturespace download")
        page.close()
