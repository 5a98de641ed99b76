"""A network's arithmetic in plain loops, and the diagram that should agree with it."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

LAYERS = ["conv1", "pool1", "conv2", "pool2", "vector", "scores"]


def forward(picture, weights, activation):
    """Each layer's numbers, as (map, row, column) or one list."""
    weights = {name: np.array(array) for name, array in weights.items()}
    found, maps = {}, np.array(picture)[None]
    for n in "12":
        side, padded = maps.shape[1], np.pad(maps, ((0, 0), (1, 1), (1, 1)))
        sums = np.empty((len(weights[f"conv{n}"]), side, side))
        for f, y, x in np.ndindex(sums.shape):
            products = padded[:, y : y + 3, x : x + 3] * weights[f"conv{n}"][f]
            sums[f, y, x] = products.sum() + weights[f"conv{n}_bias"][f]
        maps = sums.reshape(-1, side // 2, 2, side // 2, 2).max(axis=(2, 4)).clip(0)
        found |= {f"conv{n}": sums, f"pool{n}": maps}
    found["vector"] = activation(weights["vector"] @ maps.ravel() + weights["vector_bias"])
    return found | {"scores": weights["scores"] @ found["vector"] + weights["scores_bias"]}


def units(figure, layer):
    label = re.compile(f"^Layer {LAYERS.index(layer) + 1}:")
    return figure.element.get_by_role("application", name=label).locator("> *")


def point_at(figure, layer, unit, row=0, column=0, side=1):
    target = units(figure, layer).nth(unit)
    box = target.bounding_box()
    x, y = (column + 0.5) / side * box["width"], (row + 0.5) / side * box["height"]
    target.hover(position={"x": x, "y": y})


def minus(value):
    return f"{round(value, 2) + 0:.2f}".replace("-", "−")


def written(value):
    """The page gets four decimals, so a value half way between two roundings may be either."""
    return re.compile(f"^({minus(value - 5e-5)}|{minus(value + 5e-5)})$")


def check_working(figure, value, bias=None, activation=lambda total: total):
    """The sentence ends in `value`, and its products and bias do come to that."""
    expect(figure.element.locator(".working .result")).to_have_text(written(value))
    if bias is not None:
        sentence = figure.element.locator(".working p")
        expect(sentence).to_contain_text(f"the bias, a fixed {minus(bias)},")
        total = re.search(r"add up to (\S+)\.", sentence.text_content().replace("−", "-"))[1]
        assert activation(float(total) + round(bias, 2)) == pytest.approx(value, abs=0.006)
