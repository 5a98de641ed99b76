"""Working a page through WebDriver, as tests/browser/figures.py does through Playwright."""

from base64 import b64decode

import numpy as np
from PIL import Image
from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.figures import GO_TO
from tests.browser.handwriting import STYLES

PATIENCE = 60  # seconds
# WebDriver cannot read the console, so a page keeps its own list of errors once it has loaded.
NAME_OF_PAGE = """
if (document.readyState !== "complete") return null;
if (!window.tested) {
  const { errors } = (window.tested = { name: String(Math.random()), errors: [] });
  addEventListener("error", ({ message }) => {
    if (!message.startsWith("ResizeObserver loop")) errors.push(message); // only a frame's delay
  });
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}
return window.tested.name;
"""
PRESS = """
const button = [...document.querySelectorAll(arguments[0])].find(
  (each) => each.offsetParent && !each.disabled && each.textContent === arguments[1]);
button?.click();
return Boolean(button);
"""
# Until the figures near it have loaded, a figure may yet be moved from under the pointer.
AT_REST = """
const figure = document.getElementById(arguments[0]);
figure.scrollIntoView();
if (figure.dataset.state === "failed") return figure.querySelector(".problem").textContent;
return !document.querySelector("live-figure[data-state=busy]:not(.loaded)") && figure.dataset.state;
"""
CATCH_DOWNLOAD = """
window.saved = null;
HTMLAnchorElement.prototype.click = () => {};
URL.createObjectURL = (blob) => {
  const reader = new FileReader();
  reader.onload = () => { window.saved = reader.result; };
  reader.readAsDataURL(blob);
};"""
PIECE = 20_000  # characters; WebKit's driver now and then never sends a long answer
BOX = """const { left, top, right, bottom } = arguments[0].getBoundingClientRect();
return [left, top, right, bottom];"""
TWO_FRAMES = "await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame);"


def grey(image):
    return np.array(image.convert("L").resize((40, 40), Image.Resampling.BOX), int)


def eventually(read, passes, what):
    results = []

    def attempt(_):
        try:
            results.append(read())
        except WebDriverException as error:  # as when the page is in the middle of reloading
            results.append(error)
            return False
        return passes(results[-1])

    try:
        WebDriverWait(None, PATIENCE, poll_frequency=0.1).until(attempt)
    except TimeoutException:
        raise AssertionError(f"{what} still gives {results[-1]!r}") from None
    return results[-1]


class Tab:
    def __init__(self, browser, server):
        (self.driver, self.screenshot), self.server = browser, server

    def run(self, script, *arguments):
        """The body of a function, which may await."""
        return self.driver.execute_script(f"return (async () => {{ {script} }})()", *arguments)

    def until(self, script, *arguments, gives=bool):
        """Runs the script again and again, until its result passes."""
        return eventually(lambda: self.run(script, *arguments), gives, f"{script} {arguments}")

    def resize(self, width):
        self.driver.set_window_size(width, 1000)
        self.until("return innerWidth", gives=lambda now: now == width)

    def navigate(self, action):
        """After a Back, a driver may return before the page has changed, so that is waited for."""
        assert self.errors() == []
        before = self.until(NAME_OF_PAGE)
        action()
        self.until(NAME_OF_PAGE, gives=lambda name: name and name != before)

    def visit(self, path):
        self.navigate(lambda: self.driver.get(self.server + path))

    def reload(self):
        self.navigate(self.driver.refresh)

    def back(self):
        self.navigate(self.driver.back)

    def draw(self, style):
        for stroke in STYLES[style][1]:
            self.drag("#pad .pad", *np.divide(stroke, 256))

    def errors(self):
        return self.until("return window.tested?.errors ?? []", gives=lambda _: True)

    def find(self, selector):
        return self.until("return document.querySelector(arguments[0])", selector)

    def figure(self, name):
        """Goes to a figure, and waits until it works."""
        self.run(f"await ({GO_TO})(arguments[0]); {TWO_FRAMES}", self.find(f"#{name}"))
        self.until(AT_REST, name, gives=lambda state: state == "ready")

    def says(self, name, words):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.until(script, f"#{name} .summary", gives=lambda said: words in said)

    def press(self, name, label):
        """By script, since an answer that arrives may move a button as the pointer falls."""
        self.until(PRESS, f"#{name} button", label)

    def in_view(self, selector):
        element = self.find(selector)
        self.run(f"arguments[0].scrollIntoView({{ block: 'center' }}); {TWO_FRAMES}", element)
        return element

    def drag(self, selector, *path):
        """With the browser's real mouse. Places are shares of the element's size."""
        element = self.in_view(selector)
        size = np.array([element.size["width"], element.size["height"]])
        first, *rest = (((np.array(at) - 0.5) * size).astype(int).tolist() for at in path)
        mouse = ActionChains(self.driver, duration=0)
        mouse.move_to_element_with_offset(element, *first).click_and_hold()
        for at in rest:
            mouse.move_to_element_with_offset(element, *at)
        mouse.release().perform()

    def looks(self, selector, right):
        """Waits until the element, as 40 × 40 greys on the screen, is `right`."""

        def look():
            box = self.run(BOX, self.in_view(selector))
            return grey(self.screenshot().crop(box))

        eventually(look, right, f"A look at {selector}")

    def download(self, name, label):
        """What a button would save. The browser's own dialog for that is out of reach."""
        self.run(CATCH_DOWNLOAD)
        self.press(name, label)
        starts = range(0, self.until("return window.saved?.length"), PIECE)
        read = "return window.saved.substr(...arguments)"
        return b64decode("".join(self.run(read, n, PIECE) for n in starts).partition(",")[2])
