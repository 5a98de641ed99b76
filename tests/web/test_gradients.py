"""The endpoints for gradients and filters, at the edges of what they take."""

import html
import re

import numpy as np
import pytest

from picturespace.course.rendering import render_page

DIGIT = {"counts": [8] * 64, "label": 3}
ONE_NEURON = {"network": {"hidden": 1, "epochs": 1}}


@pytest.mark.parametrize(
    ("path", "body", "named"),
    [
        ("gradients/loss", DIGIT | {"label": 10}, "label"),
        ("gradients/loss", DIGIT | ONE_NEURON, "network"),
        ("gradients/landscape", DIGIT | ONE_NEURON, "weights"),
        ("gradients/descent", DIGIT | ONE_NEURON | {"start": [0, 0]}, "start"),
        ("gradients/descent", DIGIT | {"start": [0, 0, 0]}, "start"),
        ("gradients/descent", DIGIT | {"start": [0], "steps": 101}, "steps"),
        ("gradients/nudge", DIGIT | {"layer": "scores", "neuron": 0, "input": 8}, "input"),
        ("gradients/nudge", DIGIT | {"layer": "hidden1", "neuron": 8, "input": 0}, "neuron"),
        ("digits/filter", {"bitmap": [0] * 1024, "filter": [1] * 8}, "filter"),
        ("digits/compare", {"counts": []}, "counts"),
    ],
)
def test_a_refusal_names_its_field(api, path, body, named):
    response = api.post(path, json=body)
    assert response.status_code == 422
    assert named in response.json()["detail"]


@pytest.mark.parametrize("ink", [0, 16])
def test_the_extremes_give_finite_numbers(post, ink):
    digit = DIGIT | {"counts": [ink] * 64}
    walk = post("gradients/descent", **digit, start=[100, -100], rate=100, steps=100)
    curve = post("gradients/landscape", **digit, **ONE_NEURON, weights=1)
    step = post("gradients/step", **digit, taken=100)
    fooled = post("gradients/fool", counts=digit["counts"], goal=0)
    for numbers in (
        walk["losses"],
        curve["losses"],
        step["after"]["loss"],
        fooled["aimed"]["points"],
    ):
        assert np.isfinite(np.array(numbers, float)).all()


def printed_by(chapter, capsys):
    page, _ = render_page("networks")
    program = re.search(f'class="chapter" id="{chapter}".*?<pre>(.*?)</pre>', page, re.DOTALL)[1]
    exec(html.unescape(program), {})
    return [float(number) for number in re.findall(r"\d+\.\d*", capsys.readouterr().out)]


@pytest.mark.parametrize("chapter", ["downhill", "backprop"])
def test_a_chapters_program_walks_downhill(chapter, capsys):
    losses = printed_by(chapter, capsys)
    assert losses == sorted(losses, reverse=True)
    assert losses[-1] < losses[0] / 2


def test_the_filters_program_finds_the_left_edge_of_its_stroke(capsys):
    pooled = np.reshape(printed_by("sliding", capsys), (4, 4))
    assert pooled.any(axis=0).tolist() == [False, True, False, False]
