"""Sharing, projecting, framing, saving and printing figures; and the curl behind them."""

import io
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

from tests.browser.figures import (
    Figure,
    assert_curl_runs,
    assert_holds_numbers,
    every_figure,
    opened,
    resize,
)
from tests.browser.test_links import STATE
from tests.browser.test_pad import FOUR

FITTED = """() => document.querySelector("main").style.zoom
  && document.documentElement.scrollHeight <= innerHeight
  && document.documentElement.scrollWidth <= innerWidth"""
SIZES = """(element) => {
  const figure = element.querySelector("figure");
  const text = parseFloat(getComputedStyle(figure).fontSize) * figure.currentCSSZoom;
  return [text, element.getBoundingClientRect().width];
}"""
A4 = {"width": 718, "height": 1047}  # inside a printer's usual margins


def test_a_link_carries_a_drawing_and_a_figures_state_to_another_browser(new_page):
    pad = opened(new_page(), "/digits", "pad")
    pad.draw(FOUR)
    product = Figure(pad.page, "dot-product")
    product.choose("9")
    product.slide(re.compile("Step"), 55)
    product.drag("The image as bars", (0.3, 0.5), (0.5, 0.6))
    product.says("The total so far")
    (other := new_page()).goto(product.share("Copy link"))
    expect(other.locator("#dot-product .summary")).to_have_text(product.summary.text_content())
    expect(other.locator("#dot-product")).to_be_in_viewport(ratio=0.9)
    pictures = [
        Figure(page, "dot-product").look("The image as bars")[:200] for page in (pad.page, other)
    ]
    assert np.abs(pictures[0].astype(int) - pictures[1]).mean() < 2
    Figure(other, "pad").says("The reader says 4")


def test_the_share_panel_follows_its_figure(page):
    slide = opened(page, "/digits", "slide")
    assert "slide=2" not in slide.share("Copy link")
    slide.slide("Moved", 2)
    expect(slide.element.locator(".sharing textarea")).to_have_value(re.compile("slide=2"))
    expect(slide.element.locator(".sharing")).to_contain_text("Copy it again")


@pytest.mark.parametrize("path", ["/digits", "/networks", "/vectors", "/photos"])
def test_every_figure_alone_fits_a_projector_with_text_to_match(new_page, path):
    (page := new_page(viewport={"width": 1280, "height": 720})).goto(path)
    projectors, faults = [(1280, 720, 12), (1920, 1080, 18)], []
    for name in page.locator(".chapter live-figure").evaluate_all("all => all.map(f => f.id)"):
        figure = opened(page, f"{path}?figure={name}", name)
        assert page.locator("live-figure").count() == 1
        for width, height, smallest in projectors:
            resize(page, width, height)
            page.wait_for_function(FITTED)
            size, shown = figure.element.evaluate(SIZES)
            if size < smallest or shown < 0.55 * width:
                faults.append(f"{name} at {width}: {size:.0f} px text, {shown:.0f} px wide")
        projectors.reverse()  # the next figure opens on the projector that this one ended on
    assert faults == []


def test_a_figure_alone_leads_back_to_its_page_with_the_drawing(page):
    opened(page, "/digits?figure=pad", "pad").draw(FOUR)
    page.evaluate("localStorage.clear()")  # so that only the link can carry it
    with page.context.expect_page() as popup:
        page.get_by_role("link", name="See this figure in its page").click()
    assert re.search(r"/digits#digit=s.+&at=pad$", popup.value.url)
    Figure(popup.value, "pad").says("The reader says 4")


@pytest.mark.parametrize("path", ["/digits", "/networks", "/vectors", "/photos", "/lab"])
def test_nonsense_in_a_link_falls_back_to_the_defaults(page, path):
    names = """digit prepare score block edits square cube cube-view scores constant taught learned
        mistake picture painted made-size map map-cell pair claim withheld playground-view
        pixel-rulers-cell likeness factor run pinned withhold pictures epochs activation measure
        conjure narrow-win"""

    def still_named():
        """A setting that falls back to its default drops out of the link."""
        return set(re.findall(r"([\w-]+)=", page.evaluate(STATE)))

    checked = None
    for junk in ("1e999_x", "%3Cimg%20src%3Dx%3E", "-1.5", ""):
        link = f"{path}#" + "&".join(f"{name}={junk}" for name in names.split())
        if checked is not None:
            page.goto(link)  # every figure has loaded, so every setting reads it
            if still_named() == checked:
                continue
        page.goto("about:blank")
        page.goto(link)
        for figure in every_figure(page):
            # That a zero vector's cosine is undefined is the point of one figure.
            leaked = re.findall("NaN|undefined|null", figure.element.inner_text())
            assert leaked == ["undefined"] * (figure.name == "zero"), (figure.name, junk)
        checked = still_named()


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
    softmax = opened(new_page(), "/digits#scores=0_0_0_2_0_0_0_0_0_0", "softmax")
    head = '<meta charset="utf-8"><link rel="icon" href="data:,">'
    (tmp_path / "index.html").write_text(head + softmax.share("Embed"), "utf-8")
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        (course := new_page(f"http://localhost:{site.server_port}")).goto("/")
        site.shutdown()
    frame = course.frame_locator("iframe")
    expect(frame.locator(".summary")).to_contain_text("45%")
    frame.get_by_role("button", name="Reset the scores").click()
    expect(frame.locator(".summary")).to_contain_text("37%")


@pytest.mark.parametrize("width", [390, 660, 1280])
@pytest.mark.parametrize(("path", "name"), [("/digits", "weights"), ("/vectors", "playground")])
def test_a_saved_picture_is_the_figure_as_it_stands_and_leaves_it_so(new_page, path, name, width):
    page = new_page(
        viewport={"width": width, "height": 1400}, device_scale_factor=2, reduced_motion="reduce"
    )
    figure = opened(page, path, name)
    chosen = figure.element.locator("input:checked").count()
    figure.open_sharing()
    saved = Image.open(figure.download("Save picture"))
    assert figure.element.locator("input:checked").count() == chosen
    assert chosen or name != "weights"
    page.add_style_tag(content=".tools, .try, .sharing, figure details { display: none }")
    seen = Image.open(io.BytesIO(figure.element.locator("figure").screenshot()))
    assert saved.size == pytest.approx(seen.size, abs=3)
    small = [np.array(each.convert("L").resize((60, 60)), int) for each in (saved, seen)]
    assert np.abs(small[0] - small[1])[2:-2, 2:-2].max() < 40


def test_the_home_pages_data_holds_its_own_numbers(page):
    """As every chapter's does, in test_ceilings.py."""
    page.goto("/")
    for figure in every_figure(page):
        assert_holds_numbers(figure)


def test_download_data_gives_the_numbers_as_they_now_stand(page):
    softmax = opened(page, "/digits#scores=0_0_0_2_0_0_0_0_0_0&constant=1", "softmax")
    softmax.open_sharing()
    data = json.loads(softmax.download("Download data").read_text("utf-8"))["data"]
    assert data["scores"] == [1, 1, 1, 3, 1, 1, 1, 1, 1, 1]
    assert data["probabilities"][3] == pytest.approx(np.e**2 / (np.e**2 + 9))


def test_a_figures_data_and_curl_give_the_same_numbers(page):
    four = opened(page, "/vectors", "four")
    four.open_sharing()
    calls = json.loads(four.download("Download data").read_text("utf-8"))["calls"]
    (grid,) = (call["answer"] for call in calls if call["path"] == "cosine-grid")
    (command,) = (line for line in four.share("Show curl").splitlines() if "cosine-grid" in line)
    assert json.loads(subprocess.check_output(["sh", "-c", command])) == grid
    assert grid["cosines"][0][1] == pytest.approx(0.2990, abs=1e-4)


def test_every_lab_figures_curl_runs(page):
    """As every chapter's does, in test_ceilings.py."""
    opened(page, '/lab#run={"source":"shapes","recipe":{}}', "training").says("Finished")
    for figure in every_figure(page):
        assert_curl_runs(figure)


@pytest.mark.parametrize("path", ["/digits", "/networks", "/vectors", "/photos"])
def test_printing_gives_every_chapter_and_figure_and_cuts_nothing_off(new_page, path):
    (page := new_page(viewport=A4)).goto(path)
    page.evaluate("""() => { window.print = () => {
      window.printed = [...document.querySelectorAll(".chapter .summary")].map(s => s.textContent);
    }; }""")
    first = page.locator(".chapter.open live-figure").first
    expect(first).to_have_attribute("data-state", "ready", timeout=40_000)
    first.evaluate("figure => scrollBy(0, figure.getBoundingClientRect().bottom + 100)")
    page.keyboard.press("Control+p")
    summaries = page.wait_for_function("() => window.printed", timeout=90_000).json_value()
    assert len(summaries) > 15
    assert all(summaries)
    expect(page.locator(".chapter:visible")).to_have_count(1)
    # Scrolling back to one that is just off the screen would not wake it, so it must not rest.
    expect(first).not_to_be_in_viewport()
    expect(first).to_have_js_property("near", True)
    page.emulate_media(media="print")
    assert page.locator(".chapter:visible").count() == page.locator(".chapter").count()
    cut = page.locator(".chapter :is(pre, code, .scrolls, figure)").evaluate_all(
        "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.closest('[id]').id)"
    )
    assert cut == []
    assert page.pdf(format="A4").count(b"/Subtype /Image") > 20


def test_the_browsers_own_menu_prints_every_chapter_though_it_cannot_wait(page):
    opened(page, "/digits", "blocks")
    page.emulate_media(media="print")
    expect(page.locator(".chapter:visible")).to_have_count(page.locator(".chapter").count())
    expect(page.locator("#blocks .stage")).to_be_visible()
    # A figure that has not loaded leaves its title, and no empty box.
    expect(page.locator("#confusion figcaption b")).to_be_visible()
    expect(page.locator("#confusion .stage")).to_be_hidden()


def test_copying_works_over_plain_http(new_page, server):
    """A made-up name for this same server, since browsers treat localhost as secure."""
    page = new_page(server.replace("127.0.0.1", "laptop.test"))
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
