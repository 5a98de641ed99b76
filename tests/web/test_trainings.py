import json
from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.web.uploads import drawn_zip


@pytest.fixture
def stream(api):
    def lines(**body):
        response = api.post("/trainings", json=body)
        assert response.headers["content-type"] == "application/x-ndjson", response.text
        assert response.headers["x-accel-buffering"] == "no"
        return [json.loads(line, parse_constant=pytest.fail) for line in response.text.splitlines()]

    return lines


def test_a_line_an_epoch_ends_in_the_reference_network(post, stream):
    lines = stream()
    assert [line["epoch"] for line in lines] == list(range(41))
    assert ["network" in line for line in lines] == [False] * 40 + [True]
    assert (lines[0]["accuracy"], lines[-1]["accuracy"]) == (51 / 240, 233 / 240)
    assert lines[-1]["loss"] < 0.1 < 1 < lines[0]["loss"]
    assert (lines[-1]["study"]["rulers"]["vector"]["found"], lines[-1]["diverged"]) == (233, False)
    assert_allclose(
        lines[-1]["vectors"], post("/vectors", pictures="held-out")["vectors"], atol=1e-8
    )


def test_no_turn_or_flip_of_the_sphere_would_bring_an_epoch_closer_to_the_last(stream):
    points = np.array([line["points"] for line in stream(network={"seed": 4})])
    for before, after in pairwise(points):
        left, _, right = np.linalg.svd(after.T @ before)
        assert_allclose(left @ right, np.eye(3), atol=1e-2)


def test_a_followed_picture_moves_with_the_dots(post, stream):
    lines = stream(network={"epochs": 5}, **post("/pictures", pictures=["held-out/9"]))
    assert_allclose(
        [line["placed"][0] for line in lines], [line["points"][9] for line in lines], atol=2e-3
    )


def test_a_line_a_seed_matches_the_stored_hundred(api, stream):
    lines, stored = stream(network={"seed": 97}, seeds=3), api.get("/claims").json()
    assert [line["seed"] for line in lines] == [97, 98, 99]
    assert [line["last"] for line in lines] == [False, False, True]
    for line in lines:
        measured = {name: values[line["seed"]] for name, values in stored["measurements"].items()}
        assert line["measurements"] == pytest.approx(measured, abs=1e-5)
    assert stream(seeds=[98])[0]["claims"] == lines[1]["claims"]


@pytest.mark.parametrize("activation", ["tanh", "relu"])
@pytest.mark.parametrize("rate", [20, 1e6])
def test_a_diverging_run_says_so_and_why(stream, activation, rate):
    ending = stream(network={"rate": rate, "activation": activation, "epochs": 10})[-1]
    assert (ending["diverged"], ending["last"]) == (True, True)
    assert "lower rate" in ending["detail"]


def test_any_of_the_five_kinds_can_be_taught_or_withheld(stream):
    ending = stream(network={"kinds": ["ring", "disc"], "withheld": ["cross"], "epochs": 1})[-1]
    assert (ending["study"]["kinds"], ending["network"]["kinds"]) == (
        ["ring", "disc", "cross"],
        ["ring", "disc"],
    )
    assert ending["claims"]["black_is_bar"] is None


def test_a_zip_trains_and_its_network_reads_new_pictures(api, post, stream):
    collection = api.post("/collections", files={"file": ("drawn.zip", drawn_zip())}).json()
    first, *_, ending = stream(collection=collection, network={"withheld": ["ring"]})
    assert (first["recipe"]["standardise"], ending["study"]["withheld"]["count"]) == (True, 16)
    assert ending["study"]["accuracy"] >= 0.875
    pictures = [collection["pictures"][n] for n in first["split"]["held_out"]]
    body = {"network": ending["network"], "pictures": pictures}
    assert_allclose(post("/vectors", **body)["vectors"], ending["vectors"], atol=1e-12)
    among = {"vectors": ending["vectors"], "labels": first["labels"]}
    assert_allclose(
        post("/sphere", **body)["placed"], post("/sphere", **body, among=among)["points"], atol=1e-9
    )
    assert "among: is required" in api.post("/neighbours", json=body).json()["detail"]
    assert post("/neighbours", **body, among=collection)["distances"][0][0] == 0


def test_numbered_kinds_can_be_withheld_and_unscaled_pictures_get_the_right_advice(api, stream):
    pictures = 255 * np.array(api.get("/pictures/training").json()["pictures"][:40])
    collection = {"pictures": pictures.tolist(), "labels": [0, 1, 2, 3] * 10}
    network = {"withheld": [2], "standardise": False, "epochs": 5}
    first, *_, ending = stream(collection=collection, network=network)
    assert first["kinds"] == ["0", "1", "3"]
    assert "scale them to 0–1" in ending["detail"]


def test_until_gives_the_network_of_a_run_that_was_stopped_there(post, stream):
    recipe = {"epochs": 6, "decay": True}  # so three epochs of it are not a run of three
    whole, stopped = stream(network=recipe), stream(network=recipe, until=3)
    assert [line["loss"] for line in stopped] == [line["loss"] for line in whole[:4]]
    places = post("/sphere", network=stopped[-1]["network"])["points"]
    assert_allclose(np.array(places) @ stopped[-1]["turn"], whole[3]["points"], atol=1e-3)


@pytest.mark.parametrize("epochs", [0, 1, 40])
def test_inside_follows_a_picture_from_the_first_epoch_to_the_last(post, stream, epochs):
    lines = stream(network={"epochs": epochs}, inside=9)
    looks = [line["epoch"] for line in lines if "inside" in line]
    assert (looks[0], looks[-1], len(looks) <= 16) == (0, epochs, True)
    asked, inside = {"network": {"epochs": epochs}, "pictures": ["held-out/9"]}, lines[-1]["inside"]
    assert_allclose(inside["maps"]["conv2"], post("/feature-maps", **asked)["conv2"][0], atol=6e-3)
    assert_allclose(
        inside["probabilities"], post("/vectors", **asked)["probabilities"][0], atol=1e-4
    )


@pytest.mark.parametrize(
    "body", [{"until": 41}, {"inside": 240}, {"until": 1, "seeds": 2}, {"inside": 0, "seeds": 2}]
)
def test_an_epoch_or_a_picture_that_the_training_lacks_is_refused(api, body):
    refused = api.post("/trainings", json=body)
    assert (refused.status_code, next(iter(body)) in refused.json()["detail"]) == (422, True)


@pytest.mark.parametrize(("fewer", "name"), [(1, "collection"), (0, "large_collection")])
def test_a_collections_size_picks_the_defaults_that_recipes_states(api, fewer, name):
    recipes = api.get("/recipes").json()
    count = recipes["large"] - fewer
    pictures = np.random.default_rng(0).random((count, 8, 8)).round(2)
    collection = {"pictures": pictures.tolist(), "labels": [n % 2 for n in range(count)]}
    with api.stream("POST", "/trainings", json={"collection": collection, "until": 0}) as stream:
        assert json.loads(next(stream.iter_lines()))["recipe"] == recipes[name]
    assert recipes["large_collection"]["epochs"] < recipes["collection"]["epochs"]
