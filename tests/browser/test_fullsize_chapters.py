"""The figures on the pretrained networks."""

import re
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from picturespace.experiments.fullsize import crops
from picturespace.experiments.fullsize.pictures import square
from picturespace.experiments.fullsize.store import stored
from picturespace.experiments.fullsize.sweep import changed
from tests.browser.figures import Figure, opened
from tests.chromium import OFFLINE, launch


def test_the_chapter_on_parts_follows_the_chosen_photograph(page):
    page.route("**/photos/crops", lambda _: None)
    page.goto("/photos#at=crops")
    page.get_by_role("button", name="Another that fools pixels").click()  # before there are any
    page.unroute("**/photos/crops")
    Figure(page, "crops").says("By pixels its nearest is from")

    channels = Figure(page, "channels")
    channels.choose("coffee")
    channels.press_cell("Its green light", 26 * 32 + 8, 32)
    page.wait_for_function("() => document.querySelector('#channels').data.x === 59")
    written = channels.settle().element.locator(".nine b").all_text_contents()
    true = square("coffee")[184:187, 58:61].reshape(9, 3).T.ravel()
    assert [int(n) for n in written] == pytest.approx(true, abs=20)  # two ways of shrinking it

    mobilenet, found = Figure(page, "mobilenet"), stored("maps/coffee")
    for layer, words in [(2, "of 144 at this depth"), (5, "of 1,280 at this depth")]:
        maps = mobilenet.role("application", f"Layer {layer}: convolution").locator("> *")
        maps.nth(1).hover()
        mobilenet.says(f"map {found[f'filters{layer - 1}'][1] + 1:,} {words}")
    mobilenet.role("application", "Layer 6: the vector").locator("> *").nth(9).hover()
    mobilenet.says(f"This one is {found['vector'][9]:.2f}")

    near, found = Figure(page, "crops"), stored("crops")
    near.choose("DINOv2")
    near.press("Another that fools pixels")
    page.wait_for_url("**crop=*")
    at = near.settle().element.evaluate("figure => figure.data.crop")
    own, pixels, vector = (
        crops.KINDS[n // 30]
        for n in (at, found["colours-nearest"][at, 0], found["dinov2-nearest"][at, 0])
    )
    assert own == vector != pixels
    near.says(
        f"from “{own}”. By pixels its nearest is from “{pixels}”, and by DINOv2 from “{vector}”"
    )


def test_the_sweep_and_the_patches(page):
    sweep = opened(page, "/photos#at=photo-sweep&photo=astronaut", "photo-sweep")
    sweep.choose("turn")
    sweep.slide("How much", 6)
    small = np.asarray(Image.fromarray(square("astronaut")).reduce(14)) / 255 - 0.5
    cosine = (small * small[::-1, ::-1]).sum() / (small**2).sum()
    _, mobilenet, dinov2 = stored("sweep/astronaut/turn")["cosines"][:, 6]
    sweep.says(
        f"is {cosine:.2f} by pixels".replace("-", "−"),
        f"{mobilenet:.2f} by MobileNet and {dinov2:.2f}",
    )
    sweep.says("By pixels, a different photograph is now nearer")

    patches = Figure(page, "patches")
    patches.element.get_by_role("radiogroup", name="Look in").get_by_role(
        "radio", name="rocket"
    ).check()
    patches.press_cell("The patches of the photograph", 3 * 16 + 13, 16)
    row = stored("patches/astronaut/rocket")["cosines"][3 * 16 + 13]
    patches.says(f"a cosine of {row.max() / 100:.2f}")
    assert row.argmax() % 16 in (7, 8)  # the model shuttle finds the rocket, in the middle


def test_few_examples_and_the_background(page):
    few = opened(page, "/photos#at=few-examples", "few-examples")
    few.slide("Examples of each kind", 1)
    right = stored("crops")["answers"][:, 1, 3] == np.repeat(np.arange(8), 15)
    few.says("With 2 examples", f"from nothing gets {right.mean():.0%}")
    expect(few.element.locator(".crop-wall .wrong")).to_have_count(int((~right[0]).sum()))
    few.choose("DINOv2")
    expect(few.element.locator(".crop-wall .wrong")).to_have_count(0)

    background = Figure(page, "background")
    background.says("6 of 6 rightly. With the grounds swapped, 0 of 6")
    background.slide(re.compile("Cats on brick"), 2)
    background.says("With the grounds swapped, 6 of 6")


def test_ones_own_photograph_is_read_kept_through_a_reload_and_never_linked(weights, new_page):
    figure = opened(page := new_page(), "/photos#at=mobilenet", "mobilenet")
    chooser = figure.element.locator("input[type=file]")
    chooser.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"not a picture"})
    expect(figure.element.get_by_role("alert")).to_contain_text("could not be read")
    Image.fromarray(changed(square("rocket"), "dim", 0.9)).save(file := BytesIO(), "PNG")
    chooser.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": file.getvalue()})
    page.wait_for_url("**photo=own*")
    page.reload()
    figure = Figure(page, "mobilenet")
    vector = np.array(figure.element.evaluate("figure => figure.data.vector"))
    assert np.corrcoef(vector, stored("maps/rocket")["vector"])[0, 1] > 0.9
    assert len(page.url) < 100
    elsewhere = opened(new_page(), page.url, "mobilenet")
    expect(elsewhere.element.locator(".hint")).to_contain_text("Stefan van der Walt")


@pytest.mark.parametrize(("ink", "ground"), [(0, 255), (255, 0)])
def test_ones_own_drawing_with_no_ground_gets_one_that_shows_it(weights, page, ink, ground):
    drawing = Image.new("RGBA", (300, 300))
    drawing.paste((ink, ink, ink, 255), (100, 100, 200, 200))
    drawing.save(file := BytesIO(), "PNG")
    figure = opened(page, "/photos?figure=mobilenet", "mobilenet")
    with page.expect_request(lambda sent: b'"image"' in (sent.post_data_buffer or b"")) as asked:
        figure.element.locator("input[type=file]").set_input_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": file.getvalue()}
        )
    sent = Image.open(BytesIO(b64decode(asked.value.post_data_json["image"]))).convert("L")
    assert [sent.getpixel((at, at)) for at in (112, 5)] == pytest.approx([ink, ground], abs=3)


def test_the_camera_takes_one_photograph_and_is_then_turned_off(browser, server):
    flags = "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"
    with launch(browser.browser_type, OFFLINE, *flags) as own:
        page = own.new_page(base_url=server)
        channels = opened(page, "/photos#at=channels", "channels")
        for ending in ("Cancel", "Use this"):
            channels.press("Camera")
            dialog = page.get_by_role("dialog")
            expect(dialog.get_by_role("button", name="Use this")).to_be_visible()
            track = dialog.locator("video").evaluate_handle(
                "video => video.srcObject.getTracks()[0]"
            )
            dialog.get_by_role("button", name=ending).click()
            page.wait_for_function("track => track.readyState === 'ended'", arg=track)
        expect(channels.role("radio", "your own")).to_be_checked()
        expect(channels.element.locator(".hint")).to_contain_text("keeps nothing")
