"""The tour: a step a screen, each with something to do and a way to its chapter."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from picturespace.digits.conv import conv_reader
from tests.browser.figures import PHONE, Figure, opened
from tests.browser.handwriting import STYLES
from tests.browser.network import forward, minus, point_at


def step(page):
    """The open step's figure, without scrolling to it."""
    figure = page.locator(".open live-figure")
    expect(figure).to_have_attribute("data-state", "ready", timeout=40_000)
    return figure


def go_on(page):
    title = page.locator(".open h2").text_content()
    page.locator(".open [rel=next]").click()
    expect(page.locator(".open h2")).not_to_have_text(title)


@pytest.mark.parametrize(("width", "height"), [(390, 664), (1280, 720)])
def test_every_step_is_one_screen_with_one_sentence(new_page, width, height):
    size = {"viewport": {"width": width, "height": height}}
    page = new_page(**(PHONE | size if width < height else size))
    page.goto("/tour")
    steps = page.locator(".chapter").count()
    assert steps == 10  # the last only sums up
    for _ in range(steps - 1):
        expect(step(page).locator(".try")).to_be_visible()
        for part in ("body > header", ".open figure", ".open .deeper", ".open [rel=next]"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.locator(".open > p").first.text_content().count(".") == 1
        go_on(page)
    expect(page.get_by_role("link", name="Start the course")).to_be_in_viewport(ratio=0.99)
    page.locator(".open [rel=next]").click()
    expect(page).to_have_url(re.compile("/digits"))


def test_every_step_leads_to_the_chapter_that_holds_its_figure(page):
    page.goto("/tour")
    script = """all => all.map(step => [
      step.querySelector(".deeper a").href, step.querySelector("live-figure").dataset.module])"""
    for address, module in page.locator(".chapter:has(live-figure)").evaluate_all(script):
        page.goto(address)
        # The sliding filter is one of the better reader's.
        held = "digits/two-readers" if module == "tour/filter" else module
        expect(page.locator(f".open [data-module='{held}']").first).to_be_visible()


def test_a_drawing_goes_through_the_steps_and_survives_reload_and_back(page):
    page.goto("/tour")
    pad = Figure(page, "pad")
    pad.draw(STYLES["plain 2"][1])
    pad.says("says 2")
    go_on(page)
    go_on(page)
    Figure(page, "stencils").says("Stencil 2")
    page.reload()
    expect(page.locator(".open h2")).to_have_text("Ten stencils")
    Figure(page, "stencils").says("Stencil 2")
    page.go_back()
    expect(page.locator(".open h2")).to_have_text("Ink becomes numbers")
    page.go_back()
    Figure(page, "pad").says("says 2")


@pytest.mark.parametrize(
    ("name", "button"),
    [("learning", "Play"), ("sliding", "Slide the filter")],
)
def test_the_thing_to_do_works_and_the_step_still_fits(new_page, name, button):
    page = new_page(**PHONE | {"viewport": {"width": 390, "height": 664}})
    page.goto(f"/tour#at={name}")
    figure = Figure(page, name)
    before = figure.summary.text_content()
    figure.press(button)
    expect(figure.summary).not_to_have_text(before)
    box = page.locator(".open .pager").bounding_box()
    assert box["y"] + box["height"] + page.evaluate("scrollY") <= 664


def test_the_learning_step_opens_on_a_wrong_guess(page):
    learning = opened(page, "/tour#at=learning", "learning")
    expect(learning.element.locator(".missed")).to_have_text(re.compile(r"it guessed \d: wrong"))


def test_a_step_without_its_server_says_so_and_the_way_on_stays_open(new_page):
    page = new_page(failing=True)
    page.route("**/api/**", lambda route: route.abort())
    page.goto("/tour#filter")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    page.unroute("**/api/**")
    page.get_by_role("button", name="Try again").click()
    Figure(page, "sliding").says("Here it fits")
    go_on(page)


def test_the_filter_does_look_for_flat_strokes_in_the_learners_digit(page, api):
    figure, weights = opened(page, "/tour#at=sliding&digit=e2", "sliding"), conv_reader().weights
    (shown,) = figure.element.evaluate("figure => figure.data.layers[1].neurons[0].weights")
    above, along, below = np.reshape(shown, (3, 3)).sum(axis=1)
    assert along > 1 > -1 > max(above, below)
    kernel = np.abs(weights["conv1"].reshape(-1, 9) - shown).sum(axis=1).argmin()
    picture = np.reshape(api.get("/digits/examples/2").json()["counts"], (8, 8)) / 16
    point_at(figure, "conv1", 0, 6, 3, 8)
    figure.says(f"scores {minus(forward(picture, weights, np.abs)['conv1'][kernel, 6, 3])}.")
