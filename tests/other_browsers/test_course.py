"""The parts of the course that lean hardest on the browser."""

import io

import numpy as np
import pytest
from PIL import Image
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.figures import LESSONS
from tests.other_browsers.tab import BOX, eventually, grey

NARROWEST = 500  # that Firefox's window can be, and still laid out for a phone
NAMES = "return [...document.querySelectorAll('live-figure')].map((figure) => figure.id)"
FITS = """
const stage = document.querySelector(`#${arguments[0]} .stage`);
return stage.offsetHeight > 20 && document.documentElement.scrollWidth <= innerWidth;"""
# Where the paint lies, from 0 at the left to 1 at the right. Null if there is none.
BALANCE = """
const canvas = document.querySelector(arguments[0]);
const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
let [paint, moment] = [0, 0];
for (let n = 0; 4 * n < data.length; n++) {
  paint += data[4 * n + 3];
  moment += data[4 * n + 3] * (n % width);
}
return paint ? moment / paint / width : null;"""
FORMULAS = """
for (const chapter of document.querySelectorAll(".chapter")) chapter.classList.add("open");
for (const fold of document.querySelectorAll(".chapter details")) fold.open = true;
await document.fonts.ready;
const box = (part) => part.getBoundingClientRect();
const check = (selector, holds) => [...document.querySelectorAll(selector)].map(
  (whole) => holds(box(whole), ...[...whole.children].map(box)) || whole.outerHTML);
return [
  ...check("mfrac", (_, over, under) => over.height && over.top + over.height / 2 < under.top),
  ...check("msup", (_, base, power) => power.bottom < base.bottom && power.left > base.left),
  ...check("msub", (_, base, index) => index.top > base.top && index.left > base.left),
  ...check("math", (formula) => formula.width && formula.right <= innerWidth),
];"""


@pytest.mark.parametrize("path", ["/", *(f"/{lesson}" for lesson in LESSONS)])
def test_every_figure_loads_and_fits_a_phone(tab, path):
    tab.resize(NARROWEST)
    tab.visit(path)
    for name in tab.until(NAMES):
        tab.figure(name)
        tab.until(FITS, name)


def test_a_drawn_digit_is_inked_and_read_and_outlasts_a_reload_and_a_link(tab):
    tab.visit("/")
    tab.figure("pad")
    tab.press("pad", "Clear")
    tab.says("pad", "The pad is empty")
    tab.draw("1 with a foot")
    tab.says("pad", "The reader says 1")
    tab.looks("#pad .pad", lambda ink: ink[10:30, 20].min() > 200 > 50 > ink[10:30, 8].max())
    tab.reload()
    tab.says("pad", "The reader says 1")
    tab.visit("/digits")
    tab.figure("pad")
    tab.until("return location.hash.includes('digit=s')")


def test_ink_falls_under_the_pointer_on_a_magnified_figure(tab):
    """Judged by the screen alone, since browsers measure what is magnified in different ways."""
    tab.visit("/digits?figure=pad#digit=s")
    tab.figure("pad")
    tab.until("return document.querySelector('main').style.zoom > 1.05")
    left, top, right, bottom = tab.run(BOX, tab.in_view("#pad .pad"))
    at = int((left + right) / 2), int((top + 3 * bottom) / 4)
    mouse = ActionBuilder(tab.driver, duration=0)
    mouse.pointer_action.move_to_location(*at).click()
    mouse.perform()
    eventually(lambda: tab.screenshot().convert("L").getpixel(at), lambda ink: ink > 200, "Ink")


def test_the_sphere_is_painted_and_turns(tab):
    tab.visit("/vectors#sphere")
    tab.figure("sphere")
    globe = "#sphere .globe canvas"
    before = tab.until(BALANCE, globe)
    tab.drag(globe, (0.2, 0.5), (0.5, 0.5), (0.8, 0.5))
    tab.until("return location.hash.includes('sphere-view=')")
    tab.until(BALANCE, globe, gives=lambda after: after and after != before)


@pytest.mark.parametrize("lesson", ["digits", "networks", "vectors", "photos"])
def test_formulas_are_set_as_mathematics(tab, lesson):
    tab.resize(NARROWEST)
    tab.visit(f"/{lesson}")
    tab.find(".chaptered")
    assert set(tab.run(FORMULAS)) == {True}


@pytest.mark.parametrize(("path", "name"), [("/digits", "weights"), ("/vectors", "sphere")])
def test_a_saved_picture_is_the_figure_with_all_its_canvases(tab, path, name):
    tab.visit(f"{path}#{name}")
    tab.figure(name)
    tab.press(name, "Share or save")
    tab.in_view(f"#{name}")  # and so painted
    saved = Image.open(io.BytesIO(tab.download(name, "Save picture")))
    tab.run("""document.head.appendChild(document.createElement("style")).textContent =
      ".tools, .try, .sharing, figure details { display: none }" """)
    size = tab.find(f"#{name} figure").size
    assert np.divide(saved.size, 2) == pytest.approx([size["width"], size["height"]], abs=3)
    tab.looks(f"#{name} figure", lambda seen: np.abs(grey(saved) - seen)[2:-2, 2:-2].max() < 40)
