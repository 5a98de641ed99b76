"""The figures on convolution, against plain loops."""

import numpy as np
import pytest
from playwright.sync_api import expect

from picturespace.digits.blocks import count_blocks, rebuild_bitmap
from picturespace.digits.conv import conv_reader
from picturespace.digits.dense import DenseRecipe, trained
from picturespace.digits.examples import examples
from picturespace.digits.linear import linear_reader
from tests.browser.figures import PHONE, Figure, opened
from tests.browser.network import check_working, forward, point_at, units
from tests.nn import plain
from tests.nn.plain_dense import probabilities_of

NUMBER, LABEL = 24, 4
COUNTS = examples().counts[NUMBER]
BITMAP = rebuild_bitmap(COUNTS)
PAINTER = "The filter’s weights"


def at(figure):
    return f"/networks#at={figure}&digit=e{NUMBER}"


def inside(counts):
    return forward(counts.reshape(8, 8) / 16, conv_reader().weights, lambda x: x.clip(0))


def slid(by):
    return np.pad(BITMAP, ((0, 0), (6, 6)))[:, 6 - by : 38 - by]


def stages(bitmap, weights):
    sums = plain.convolve(bitmap[None], weights[None, None], [0])
    pooled = plain.pool(sums.clip(0))
    return sums[0], pooled[0], plain.pool(pooled)[0]


def result(figure, value):
    expect(figure.element.locator(".result")).to_have_text(f"{int(value)}".replace("-", "−"))


def test_a_painted_filter_slides_is_pooled_and_survives_a_reload(page):
    paint = opened(page, at("paint-filter"), "paint-filter")
    paint.press("top edges")
    for cell in (4, 7):  # 0 goes up to 1, and 2 goes round to −2
        paint.press_cell(PAINTER, cell, 3)
    weights = np.array([[-1, -2, -1], [0, 1, 0], [1, -2, 1]])
    sums, pooled, twice = stages(BITMAP, weights)
    for label, cell in [("The feature map", sums.argmin()), ("Your digit’s bitmap", sums.argmax())]:
        paint.press_cell(label, cell, 32)
        result(paint, sums.ravel()[cell])
    page.wait_for_url(lambda url: f"filter-at={cell}&" in url + "&")
    page.reload()
    paint = Figure(page, "paint-filter")
    result(paint, sums.max())
    paint.press("Slide the filter")
    page.wait_for_function("() => document.querySelector('#paint-filter').data.cell < 200")
    paint.role("application", "The feature map").press("ArrowRight")
    expect(paint.role("button", "Slide the filter")).to_be_visible()

    pooling = Figure(page, "pooling")
    pooling.press_cell("After pooling", pooled.argmax(), 16)
    result(pooling, pooled.max())
    row, column = np.unravel_index(sums.argmin(), sums.shape)
    pooling.press_cell("Before ReLU", sums.argmin(), 32)
    result(pooling, pooled[row // 2, column // 2])

    steady = Figure(page, "steady")
    steady.slide("Moved", -1)
    other, _, other_twice = stages(slid(-1), weights)
    pairs = [(sums.clip(0), other.clip(0)), (twice, other_twice)]
    before, after = (int(200 * np.minimum(a, b).sum() / (a + b).sum() + 0.5) for a, b in pairs)
    steady.says(f"1 pixel left, {before}% of the map", f"twice, {after}% does")


def test_the_learned_filters_the_opened_reader_and_the_three_readers(page):
    true, weights = inside(COUNTS), conv_reader().weights
    found = opened(page, at("found-filters"), "found-filters")
    found.press_cell("The learned filters", 0, 8)
    page.wait_for_url("**found=0*")
    n = found.settle().element.evaluate("figure => figure.data.filter")
    found.says(f"and scores {true['conv1'][n].max():.2f}")
    written = [f"{round(w, 1) + 0:.1f}".replace("-", "−") for w in weights["conv1"][n].ravel()]
    expect(found.role("img", "The chosen filter").locator(".board-cells > *")).to_have_text(written)

    reader = Figure(page, "open-reader")
    point_at(reader, "conv1", 0, 3, 5, 8)
    check_working(reader, true["conv1"][n, 3, 5], weights["conv1_bias"][n])
    point_at(reader, "scores", LABEL)
    check_working(reader, true["scores"][LABEL], weights["scores_bias"][LABEL])

    three = Figure(page, "three-readers")
    counts = np.array([count_blocks(slid(by)) for by in range(-6, 7)])
    answers = [
        (counts / 16 @ linear_reader().weights.T + linear_reader().biases).argmax(axis=1),
        probabilities_of(trained(DenseRecipe()).weights, counts / 16).argmax(axis=1),
        np.array([inside(each)["scores"].argmax() for each in counts]),
    ]
    three.slide("Moved", 5)
    for element, said in zip(three.element.locator(".reader-row").all(), answers, strict=True):
        expect(element.locator(".answer-strip b")).to_have_text([str(each) for each in said])
        expect(element).to_contain_text(f"says {said[11]},")
    kept = [(said == LABEL).sum() for said in answers]
    three.says("right in {}, the hidden layer in {} and the filters in {}.".format(*kept))


@pytest.mark.parametrize(
    ("link", "name"), [(at("open-reader"), "open-reader"), (f"/#digit=e{NUMBER}", "pad")]
)
def test_on_a_phone_a_tapped_map_opens_large_enough_for_a_finger(new_page, post, link, name):
    page, true = new_page(**PHONE), inside(COUNTS)
    read = post("/digits/read", counts=COUNTS.tolist(), reader="conv", inside=6)
    figure, n = opened(page, link, name), read["inside"]["rounds"][0]["filters"][2]
    sheet = figure.element.locator(".enlarged > :last-child")
    for layer, unit, across, values in [
        ("conv1", 2, 8, true["conv1"][n].ravel()),
        ("vector", 0, 16, true["vector"]),
    ]:
        units(figure, layer).nth(unit).tap()
        expect(sheet).to_be_in_viewport(ratio=0.99)
        size, (row, column) = (
            sheet.bounding_box()["width"] / across,
            divmod(values.argmax(), across),
        )
        assert size >= 240 / across
        sheet.tap(position={"x": (column + 0.5) * size, "y": (row + 0.5) * size})
        check_working(figure, values.max())
        figure.role("button", "Shrink").tap()
        expect(sheet).to_be_hidden()


def test_the_corner_challenge_takes_a_corner_finder_and_nothing_less(page):
    corners = opened(page, at("corners"), "corners")
    corners.says("Not yet", "0 of the 5 corners")
    corners.press_cell(PAINTER, 4, 3)
    corners.says("Not yet", "5 of the 5 corners")
    for cell in (1, 1, 1, 3, 3, 3):
        corners.press_cell(PAINTER, cell, 3)
    corners.says("Done", "5 of the 5 corners, and 0 other cells")
    corners.press("Start again")
    corners.says("Not yet")
