"""The contrastive loss as a field of the recipe, and the endpoints of its lesson."""

import html
import json
import re

import httpx
import numpy as np
import pytest

from tests.nn.plain_contrastive import contrastive_loss


def lines_of(api, path, **body):
    return [json.loads(line) for line in api.post(path, json=body).raise_for_status().iter_lines()]


@pytest.mark.parametrize(
    "request_",
    [
        {"network": {"loss": "same-kind", "epochs": 8, "temperature": 0.2}},
        {"network": {"loss": "views", "epochs": 2, "shift": 1}, "collection": "digits"},
    ],
)
def test_a_contrastive_training_lowers_its_loss_and_its_file_names_by_a_probe(api, post, request_):
    first, *_, last = lines_of(api, "/trainings", **request_)
    assert last["loss"] < 0.9 * first["loss"]
    assert not last["diverged"]
    assert last["accuracy"] > 0.6
    assert post("/network", network=last["network"]) == last["network"]
    assert last["network"]["recipe"]["loss"] == request_["network"]["loss"]


def test_a_streams_loss_is_the_contrastive_one(api):
    recipe = {"loss": "same-kind", "epochs": 0, "batch": 240}
    (line,) = lines_of(api, "/trainings", network=recipe)
    plain = contrastive_loss(np.array(line["vectors"]), line["labels"], 0.3)
    assert line["held_out_loss"] == pytest.approx(plain)


def test_the_final_line_is_where_the_live_training_ends(api):
    networks = [{"epochs": 3}, {"epochs": 3, "loss": "views", "withheld": [], "invert": True}]
    live = lines_of(api, "/nearness/train", networks=networks)
    (final,) = lines_of(api, "/nearness/train", networks=networks, final=True)
    assert [(line["epoch"], line["last"]) for line in live] == [(0, False), (2, False), (3, True)]
    for played, stored in zip(live[-1]["networks"], final["networks"], strict=True):
        assert (played["gathered"], played["ignored"]) == (stored["gathered"], stored["ignored"])


@pytest.mark.parametrize(
    "recipe",
    [
        {"activation": "relu", "width": 1, "rate": 1000},
        {"likeness": 1, "noise": 0, "shift": 16, "temperature": 0.01, "training_size": 4},
    ],
)
def test_a_hopeless_recipe_still_gets_an_answer(api, recipe):
    network = {"loss": "views", "epochs": 2} | recipe
    assert lines_of(api, "/trainings", network=network)[-1]["last"]
    last = lines_of(api, "/nearness/train", networks=[network])[-1]
    assert last.get("last") or "diverged" in last["detail"]


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("/trainings", {"network": {"temperature": 0.1}}, "temperature: applies only"),
        ("/network", {"network": {"temperature": 0.1}}, "temperature: applies only"),
        ("/trainings", {"network": {"loss": "views", "batch": 1}}, "batch: must be at least 2"),
        ("/nearness", {"network": "digit-reader"}, "trained on shapes"),
        ("/nearness/train", {"networks": [{}, {"epochs": 3}]}, "epochs differ"),
        ("/nearness/dots", {"angles": [0, 1], "groups": [0, 1]}, "no dot has a partner"),
        ("/nearness/dots", {"angles": [0, 1, 2], "groups": [0, 0]}, "3 angles, but 2 groups"),
        ("/captions/search", {"words": ["dog"]}, "words"),
    ],
)
def test_what_cannot_be_used_is_refused(api, path, body, words):
    response = api.post(path, json=body)
    assert response.status_code == 422
    assert words in response.json()["detail"]


def test_a_training_too_long_is_refused_before_it_starts(api):
    recipe = {"loss": "views", "epochs": 1000, "training_size": 20_000, "batch": 1024}
    assert api.post("/nearness/train", json={"networks": [recipe]}).status_code == 413


@pytest.mark.parametrize(("chapter", "output"), [("pulling", "1.26"), ("captions", "True")])
def test_a_chapters_program_runs(server, capsys, chapter, output):
    page = httpx.get(f"{server}/photos", timeout=60).text
    program = re.search(f'class="chapter" id="{chapter}".*?<pre>(.*?)</pre>', page, re.DOTALL)[1]
    exec(html.unescape(program), {})
    assert capsys.readouterr().out.startswith(output)
