"""Working a figure as a learner would."""

import io
import re
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from picturespace.course.rendering import contents

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LESSONS = sorted(
    path.parent.name for path in Path(__file__).parents[2].glob("templates/*/contents.html")
)
CHAPTERS = [(lesson, chapter["id"]) for lesson in LESSONS for chapter in contents(lesson).chapters]
GO_TO = """async (figure) => {
  await customElements.whenDefined("live-figure");
  const chapter = figure.closest(".chapter:not(.open)");
  if (chapter) document.querySelector(`a[href="#${chapter.id}"]`).click();
  figure.closest("details")?.setAttribute("open", "");
  figure.scrollIntoView();
}"""


class Figure:
    def __init__(self, page, name):
        self.page, self.name, self.element = page, name, page.locator(f"#{name}")
        self.summary = self.element.locator(".summary")
        self.element.evaluate(GO_TO)
        self.settle()
        # A neighbour that is still loading would move this one from under the pointer.
        expect(page.locator("live-figure[data-state=busy]:not(.loaded)")).to_have_count(0)

    def settle(self):
        expect(self.element).to_have_attribute("data-state", "ready", timeout=40_000)
        return self

    def says(self, *phrases):
        for phrase in phrases:
            expect(self.summary).to_contain_text(phrase, timeout=40_000)

    def role(self, role, name):
        return self.element.get_by_role(role, name=name, exact=isinstance(name, str)).first

    def press(self, name):
        self.role("button", name).click()

    def choose(self, name):
        self.role("radio", name).check()

    def switch(self, name):
        self.role("switch", name).click()

    def slide(self, name, value):
        self.role("slider", name).fill(str(value))

    def spots(self, label, path):
        """The places on screen that lie these shares across and down the labelled part."""
        part = self.element.get_by_label(label, exact=True)
        part.scroll_into_view_if_needed()
        box = part.bounding_box()
        return [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in path]

    def spot(self, label, x, y):
        return self.spots(label, [(x, y)])[0]

    def under(self, stroke):
        """The places on screen that a stroke on the pad passes through."""
        return self.spots("Drawing pad", [(x / 256, y / 256) for x, y in stroke])

    def press_cell(self, label, cell, side):
        self.page.mouse.click(
            *self.spot(label, (cell % side + 0.5) / side, (cell // side + 0.5) / side)
        )

    def drag(self, label, *path, steps=3):
        first, *rest = self.spots(label, path)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for at in rest:
            self.page.mouse.move(*at, steps=steps)
        self.page.mouse.up()

    def draw(self, strokes, label="Drawing pad"):
        for stroke in strokes:
            self.drag(label, *((x / 256, y / 256) for x, y in stroke), steps=1)

    def download(self, name):
        with self.page.expect_download() as started:
            self.press(name)
        return started.value.path()

    def share(self, action):
        """Presses a button of the Share panel, and gives the text that it offers."""
        self.open_sharing()
        self.press(action)
        return self.element.locator(".sharing textarea").input_value()

    def open_sharing(self):
        if not self.element.locator(".sharing").count():
            self.element.locator(".share").click()
            expect(self.element.locator(".sharing")).to_be_visible()

    def look(self, label):
        """The labelled part's pixels, as grey levels."""
        shot = self.element.get_by_label(label, exact=True).screenshot()
        return np.array(Image.open(io.BytesIO(shot)).convert("L"))


def opened(page, path, name):
    page.goto(path)
    return Figure(page, name)


def every_figure(page, within="main"):
    """Each figure in turn, loaded, in whichever chapter holds it."""
    figures = page.locator(within).locator(".chapter live-figure, live-figure:visible")
    names = figures.evaluate_all("all => all.map(f => f.id)")
    assert names
    for name in names:
        yield Figure(page, name)


def open_chapter(page, lesson, chapter):
    """With its figures loaded, and scrolled back to its top."""
    page.goto(f"/{lesson}#{chapter}")
    expect(page.locator(f"#{chapter}.open")).to_be_visible()
    only_sums_up = (lesson, chapter) == ("tour", "end")
    figures = [] if only_sums_up else list(every_figure(page, f"#{chapter}"))
    page.evaluate("scrollTo(0, 0)")
    return figures


def resize(page, width, height):
    """Once the page has heard of its new size, and drawn what it then put off to the next frame."""
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("width => document.documentElement.clientWidth === width", arg=width)
    page.evaluate(
        "() => new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))"
    )


def assert_holds_numbers(figure):
    data = figure.element.evaluate("figure => JSON.stringify(figure.data ?? '')")
    assert re.search(r"\d", data), f"{figure.name} has no numbers to download"


def assert_curl_runs(figure):
    script = 'curl() { command curl --silent --fail "$@"; }\n' + figure.share("Show curl")
    done = subprocess.run(["sh", "-e"], input=script, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("{") or "makes no call" in script, figure.name
    assert ("/trainings" in script) == (figure.name == "training"), figure.name


def touch(page, path):
    """A finger's stroke, through the browser's real touch handling."""
    session = page.context.new_cdp_session(page)
    for n, (x, y) in enumerate(path):
        event = {"type": "touchMove" if n else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        session.send("Input.dispatchTouchEvent", event)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
