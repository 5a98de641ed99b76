"""Sharing, projecting, framing, saving and printing figures; and the curl behind them."""

import json
import re
import subprocess
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.figures import Figure, every_figure, opened
from tests.browser.test_pad import FOUR
from tests.chromium import launch


def test_a_link_carries_a_drawing_and_a_figures_state_to_another_browser(new_page):
    pad = opened(new_page(), "/digits", "pad")
    pad.draw(FOUR)
    product = Figure(pad.page, "dot-product")
    product.choose("4")
    product.slide("Added", 30)
    product.drag("The image as bars", (0.3, 0.5), (0.5, 0.6))
    product.says("Block 30")
    (other := new_page()).goto(product.share("Copy link"))
    expect(other.locator("#dot-product .summary")).to_have_text(product.summary.text_content())
    expect(other.locator("#dot-product")).to_be_in_viewport(ratio=0.9)
    pictures = [
        Figure(page, "dot-product").look("The image as bars")[:250] for page in (pad.page, other)
    ]
    assert np.abs(pictures[0].astype(int) - pictures[1]).mean() < 2
    Figure(other, "pad").says("The reader says 4")


@pytest.mark.parametrize("path", ["/digits", "/vectors", "/lab"])
@pytest.mark.parametrize("junk", ["", "-1.5", "1e999_x", "%3Cimg%20src%3Dx%3E"])
def test_nonsense_in_a_link_falls_back_to_the_defaults(page, path, junk):
    names = """digit prepare score block edits square cube cube-view scores constant taught learned
        mistake picture painted made-size map map-cell pair claim withheld playground-view
        pixel-rulers-cell likeness factor run pinned withhold pictures epochs activation measure
        conjure narrow-win"""
    page.goto(f"{path}#" + "&".join(f"{name}={junk}" for name in names.split()))
    for figure in every_figure(page):
        assert not re.search("NaN|undefined|null", figure.element.inner_text())


def test_open_alone_keeps_the_state_even_of_a_lab_figure(page):
    run = json.dumps({"source": "shapes", "recipe": {"seed": 2}})
    page.goto(f"/lab#run={run}")
    expect(page.locator("#rulers")).to_be_visible()
    rulers = Figure(page, "rulers")
    rulers.open_sharing()
    with page.context.expect_page() as popup:
        rulers.press("Open alone")
    Figure(popup.value, "rulers").says("235 of 240")


def test_the_snippet_works_in_another_sites_page(new_page, tmp_path):
    softmax = opened(new_page(), "/digits", "softmax")
    softmax.press("One 2, nine 0s")
    head = '<meta charset="utf-8"><link rel="icon" href="data:,">'
    (tmp_path / "index.html").write_text(head + softmax.share("Embed"), "utf-8")
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        (course := new_page(f"http://localhost:{site.server_port}")).goto("/")
        site.shutdown()
    frame = course.frame_locator("iframe")
    expect(frame.locator(".summary")).to_contain_text("45.09%")
    frame.get_by_role("button", name="Your digit’s scores").click()
    expect(frame.locator(".summary")).to_contain_text("37.36%")


@pytest.mark.parametrize(("path", "name"), [("/digits", "pad"), ("/vectors", "playground")])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_saved_picture_shows_the_figure(new_page, path, name, scheme):
    figure = opened(new_page(color_scheme=scheme), path, name)
    figure.open_sharing()
    picture = Image.open(figure.download("Save picture")).convert("RGB")
    colours = {colour: count for count, colour in picture.getcolors(1 << 20)}
    assert picture.width == 2 * figure.element.bounding_box()["width"]
    assert max(colours, key=colours.get) == ((255, 255, 255) if scheme == "light" else (27, 31, 38))
    accent = (
        (75, 63, 181) if scheme == "light" else (176, 168, 255)
    )  # a bar, or the sphere's circle
    assert colours[accent] > 200


def test_a_figures_data_and_curl_give_the_same_numbers(page):
    four = opened(page, "/vectors", "four")
    four.open_sharing()
    calls = json.loads(four.download("Download data").read_text("utf-8"))["calls"]
    (grid,) = (call["answer"] for call in calls if call["path"] == "cosine-grid")
    (command,) = (line for line in four.share("Show curl").splitlines() if "cosine-grid" in line)
    assert json.loads(subprocess.check_output(["sh", "-c", command])) == grid
    assert grid["cosines"][0][1] == pytest.approx(0.2990, abs=1e-4)


@pytest.mark.parametrize(
    "path", ["/digits", "/vectors", '/lab#run={"source":"shapes","recipe":{}}']
)
def test_every_figures_curl_runs(page, path):
    page.goto(path)
    if "lab" in path:
        Figure(page, "training").says("Finished")
    for figure in every_figure(page):
        script = 'curl() { command curl --silent --fail "$@"; }\n' + figure.share("Show curl")
        done = subprocess.run(
            ["sh", "-e"], input=script, capture_output=True, text=True, check=True
        )
        assert done.stdout.startswith("{") or "makes no call" in script
        assert ("/trainings" in script) == (figure.element.get_attribute("id") == "training")


@pytest.mark.parametrize("path", ["/digits", "/vectors"])
def test_printing_waits_for_every_figure(page, path):
    page.goto(path)
    page.evaluate("""() => { window.print = () => {
      window.printed = [...document.querySelectorAll("section .summary")].map(s => s.textContent);
    }; }""")
    page.keyboard.press("Control+p")
    summaries = page.wait_for_function("() => window.printed", timeout=90_000).json_value()
    assert len(summaries) > 15
    assert all(summaries)
    assert page.pdf().count(b"/Subtype /Image") > 20


def test_copying_works_over_plain_http(browser, server):
    """A made-up name for this same server, since browsers treat localhost as secure."""
    classroom = launch(browser.browser_type, "--host-resolver-rules=MAP laptop.test 127.0.0.1")
    page = classroom.new_page(base_url=server.replace("127.0.0.1", "laptop.test"))
    pad = opened(page, "/digits", "pad")
    assert page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    pad.draw(FOUR)
    pad.says("The reader says 4")
    link = pad.share("Copy link")
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('input'), {id: 'paste'}))"
    )
    page.locator("#paste").press("ControlOrMeta+v")
    expect(page.locator("#paste")).to_have_value(link)
    classroom.close()


def test_the_api_page_runs_its_example(page):
    page.goto("/docs")
    page.locator(".opblock-summary-control", has_text="/api/v1/vectors").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"disc"')
