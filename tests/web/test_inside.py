"""Opening the convolutional reader."""

import numpy as np
import pytest
from numpy.testing import assert_allclose


@pytest.fixture(scope="module")
def counts(api):
    return api.get("/digits/examples/8").json()["counts"]


def test_the_inside_agrees_with_the_endpoints_for_any_network(post, counts):
    body = {"network": "digit-reader", "pictures": ["held-out/8"]}
    inside = post("/digits/read", counts=counts, reader="conv", inside=3)["inside"]
    maps = post("/feature-maps", **body)
    for n, found in zip("12", inside["rounds"], strict=True):
        assert (len(set(found["filters"])), found["count"]) == (3, 64)
        assert_allclose(found["maps"], np.array(maps[f"conv{n}"][0])[found["filters"]])
        assert_allclose(found["pooled"], np.array(maps[f"pool{n}"][0])[found["filters"]])
    named = post("/vectors", **body)
    assert_allclose(inside["vector"], named["vectors"][0], atol=1e-9)
    for name in ("vectors", "probabilities"):
        assert_allclose(maps[name], named[name])
    assert_allclose(maps["scores"], post("/vectors", **body, layer="scores")["vectors"])
    assert_allclose(inside["place"], post("/sphere", **body, placed_only=True)["placed"][0])
    assert post("/digits/read", counts=counts, reader="conv")["inside"] is None


def test_a_neurons_weights_make_its_number(api, post, counts):
    read = post("/digits/read", counts=counts, reader="conv", inside=1)
    neuron = api.get("/digits/neurons/scores/8").json()
    total = np.dot(neuron["weights"][0], read["inside"]["vector"]) + neuron["bias"]
    assert total == pytest.approx(read["scores"][8], abs=1e-3)
    for layer, shape in {"conv1": (1, 9), "conv2": (64, 9), "vector": (64, 4)}.items():
        assert np.shape(api.get(f"/digits/neurons/{layer}/63").json()["weights"]) == shape


@pytest.mark.parametrize(
    "fields", [{"inside": 1}, {"reader": "conv", "inside": 0}, {"reader": "conv", "inside": 65}]
)
def test_an_inside_that_cannot_be_given_is_refused(api, counts, fields):
    refused = api.post("/digits/read", json={"counts": counts, **fields})
    assert refused.status_code == 422
    assert "inside" in refused.json()["detail"]


@pytest.mark.parametrize(("path", "status"), [("scores/10", 404), ("conv1/-1", 404), ("x/0", 422)])
def test_a_neuron_that_is_not_there_is_refused(api, path, status):
    assert api.get(f"/digits/neurons/{path}").status_code == status
