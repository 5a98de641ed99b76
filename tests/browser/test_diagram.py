"""The whole-network diagram, on the shape network."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.figures import PHONE, Figure, opened
from tests.browser.network import check_working, forward, minus, point_at, units

LINK = "/vectors#at=layers&picture=5"


@pytest.fixture(scope="module")
def weights(post):
    return post("/network")["weights"]


@pytest.fixture(scope="module")
def picture(post):
    return np.array(post("/pictures", pictures=["held-out/5"])["pictures"][0])


@pytest.fixture(scope="module")
def true(picture, weights):
    return forward(picture, weights, np.tanh)


def outlines(figure, part):
    """The lit squares within a part, as [left, top, width, height] in shares of it."""
    box = part.bounding_box()
    script = (
        "all => all.map(r => r.getBoundingClientRect()).map(b => [b.x, b.y, b.width, b.height])"
    )
    found = np.array(figure.element.locator(".lit rect").evaluate_all(script))
    shares = (found - [box["x"], box["y"], 0, 0]) / box["width"]
    middles = shares[:, :2] + shares[:, 2:] / 2
    return shares[((middles > 0) & (middles < 1)).all(axis=1)]


@pytest.mark.parametrize("options", [{}, PHONE], ids=["wide", "phone"])
def test_every_layers_arithmetic_is_the_networks_own(new_page, weights, true, options):
    layers = opened(new_page(**options), LINK, "layers")
    for layer, unit, row, column in [("conv1", 2, 7, 9), ("conv1", 0, 0, 15), ("conv2", 5, 3, 4)]:
        point_at(layers, layer, unit, row, column, true[layer].shape[1])
        check_working(layers, true[layer][unit, row, column], weights[f"{layer}_bias"][unit])
    for layer in ("pool1", "pool2"):
        unit, row, column = np.unravel_index(true[layer].argmax(), true[layer].shape)
        point_at(layers, layer, int(unit), row, column, true[layer].shape[1])
        check_working(layers, true[layer].max())
        expect(layers.element.locator(".cells .marked")).to_have_text(minus(true[layer].max()))
    point_at(layers, "vector", 11)
    check_working(layers, true["vector"][11], weights["vector_bias"][11], np.tanh)
    point_at(layers, "scores", 3)
    check_working(layers, true["scores"][3], weights["scores_bias"][3])
    layers.says("the score for bar")

    first, last = (units(layers, name).first.bounding_box() for name in ("conv1", "pool2"))
    along, across = ("y", "x") if options else ("x", "y")
    assert last[along] - first[along] > 100 > abs(last[across] - first[across])


def test_the_patch_the_filter_and_their_products_are_written_out(page, picture, weights):
    layers = opened(page, LINK, "layers")
    point_at(layers, "conv1", 1, 0, 6, 16)
    patch, kernel = np.pad(picture, 1)[0:3, 6:9], np.array(weights["conv1"][1][0])
    numbers = [minus(n) for grid in (patch, kernel, patch * kernel) for n in grid.ravel()]
    expect(layers.element.locator(".cells span")).to_have_text(numbers)


def test_a_released_link_opens_its_cell_and_lights_the_pixels_that_made_it(page, true):
    layers = opened(page, f"{LINK}&map=2_5&map-cell=28", "layers")
    check_working(layers, true["conv2"][5, 3, 4])
    # Row 3, column 4 reads pooled cells 2 to 4 and 3 to 5, and so pixels 3 to 10 and 5 to 12.
    (lit,) = outlines(layers, layers.element.locator(".is-picture canvas"))
    assert 16 * lit == pytest.approx([5, 3, 8, 8], abs=0.45)
    assert [len(outlines(layers, unit)) for unit in units(layers, "pool1").all()] == [1] * 4
    assert [len(outlines(layers, unit)) for unit in units(layers, "conv2").all()] == [
        n == 5 for n in range(8)
    ]


@pytest.mark.parametrize("state", ["map=0_7&map-cell=255", "map=5_3&map-cell=200", "map=9_9"])
def test_a_link_to_no_such_cell_opens_a_real_one(page, state):
    layers = opened(page, f"{LINK}&{state}", "layers")
    layers.says("products add up to")
    expect(layers.summary).not_to_contain_text("undefined")


def test_the_keyboard_reaches_every_map_and_layer_and_a_reload_keeps_the_cell(page, true):
    layers = opened(page, f"{LINK}&map-cell=243", "layers")
    layers.role("application", "Layer 1: convolution").focus()
    for key, cell in [
        ("ArrowRight", (0, 15, 4)),
        ("ArrowDown", (1, 0, 4)),
        ("PageDown", (2, 0, 4)),
    ]:
        page.keyboard.press(key)
        check_working(layers, true["conv1"][cell])
    for _ in range(5):
        page.keyboard.press("Tab")
    check_working(layers, true["scores"].max())
    page.keyboard.press("ArrowDown")
    below = true["scores"].argmax() + 1
    check_working(layers, true["scores"][below])
    page.wait_for_url(re.compile(rf"map=5_0&.*map-cell={below}\b|map-cell={below}&.*map=5_0"))
    page.reload()
    check_working(Figure(page, "layers"), true["scores"][below])


def test_a_filter_at_the_edge_is_drawn_whole(page):
    layers = opened(page, f"{LINK}&map-cell=0", "layers")
    overhang = layers.element.locator(".lit [stroke-dasharray]")
    expect(overhang).to_have_count(1)
    point_at(layers, "conv1", 0, 1, 1, 16)
    expect(overhang).to_have_count(0)


def test_play_slides_the_filter_pauses_ends_and_plays_again(page, true):
    page.clock.install()
    layers = opened(page, f"{LINK}&map=0_2", "layers")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    layers.press("Slide the filter")
    check_working(layers, true["conv1"][2, 0, 0])
    page.clock.run_for(20 * 31 + 20)
    check_working(layers, true["conv1"][2, 1, 4])
    expect(layers.element.locator(".unreached")).to_have_count(1)
    layers.press("Pause")
    page.clock.run_for(1000)
    check_working(layers, true["conv1"][2, 1, 4])
    layers.press("Slide the filter")
    page.clock.run_for(8000)
    check_working(layers, true["conv1"][2, 15, 15])
    expect(layers.element.locator(".unreached")).to_have_count(0)
    layers.press("Slide the filter")
    check_working(layers, true["conv1"][2, 0, 0])


def test_under_reduced_motion_a_press_is_one_step(new_page, true):
    layers = opened(new_page(reduced_motion="reduce"), f"{LINK}&map-cell=100", "layers")
    for cell in (101, 102):
        layers.press("Step the filter")
        check_working(layers, true["conv1"][0].ravel()[cell])
    expect(layers.role("button", "Pause")).to_have_count(0)
