"""Vectors of any width, with no network and no pictures."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

RNG = np.random.default_rng(0)
LABELS = RNG.integers(0, 3, 90)
ROWS = 0.2 * RNG.normal(size=(3, 512))[LABELS] + RNG.normal(size=(90, 512))
UNITS = ROWS / np.linalg.norm(ROWS, axis=1, keepdims=True)
COSINES = UNITS @ UNITS.T
NEAREST = (COSINES - 2 * np.eye(90)).argmax(axis=1)
FOUND = (LABELS[NEAREST] == LABELS).sum()
BARE = {"vectors": ROWS.tolist()}
LABELLED = BARE | {"labels": LABELS.tolist()}


@pytest.mark.parametrize("among", [BARE, LABELLED], ids=["bare", "labelled"])
def test_the_sphere_and_the_neighbours_take_a_vector_as_the_query(post, among):
    query = (3 * ROWS[7:8]).tolist()
    drawn = post("/sphere", among=among, vectors=query)
    spreads = np.linalg.svd(UNITS - UNITS.mean(axis=0), compute_uv=False) ** 2
    assert drawn["kept"] == pytest.approx(spreads[:3].sum() / spreads.sum())
    assert_allclose(drawn["placed"][0], drawn["points"][7])
    assert drawn["labels"][7] == ("" if among is BARE else str(LABELS[7]))

    found = post("/neighbours", among=among, vectors=query, k=4)
    assert found["by_vector"] == [np.argsort(-COSINES[7])[:4].tolist()]
    assert_allclose(found["cosines"][0], np.sort(COSINES[7])[:-5:-1])
    assert found["by_pixels"] is None


def test_a_vector_can_search_a_networks_own_pictures(post):
    vectors = post("/vectors", pictures=["rings/3"])["vectors"]
    by_picture, by_vector = (
        post("/neighbours", pictures=["rings/3"]),
        post("/neighbours", vectors=vectors),
    )
    assert by_vector["by_vector"] == by_picture["by_vector"]


def test_a_study_gives_what_applies_and_null_for_the_rest(post):
    study = post("/study", among=LABELLED)
    assert list(study["rulers"]) == ["vector", "vector_distance"]
    assert (study["rulers"]["vector"]["found"], study["accuracy"], study["cost"]) == (
        FOUND,
        None,
        None,
    )
    bare = post("/study", among=BARE)["rulers"]["vector"]
    assert (bare["nearest"], bare["found"], bare["gap"]) == (NEAREST.tolist(), None, None)
    more = {"vectors": (-ROWS[:1] + 0.01 * ROWS[:4]).tolist(), "labels": ["new"] * 4}
    assert (
        post("/study", among=LABELLED, withheld=more)["withheld"]["rulers"]["vector"]["found"] == 4
    )


def test_the_spread_counts_every_pair_and_sorts_those_with_labels(post):
    pairs = np.triu_indices(90, 1)
    same = (LABELS[:, None] == LABELS)[pairs]
    spread, bare = (post("/cosine-spread", among=among, bins=50) for among in (LABELLED, BARE))
    assert spread["within"] == np.histogram(COSINES[pairs][same], 50, (-1, 1))[0].tolist()
    assert bare["pairs"] == spread["pairs"] == np.histogram(COSINES[pairs], 50, (-1, 1))[0].tolist()
    assert (sum(bare["within"] + bare["across"]), bare["mean_within"]) == (0, None)


@pytest.mark.parametrize("network", [{}, {"network": {"seed": 1, "width": 128, "epochs": 0}}])
def test_vectors_that_come_with_pictures_are_the_ones_measured(post, network):
    rows, pictures = ROWS[:, :128], [f"held-out/{n}" for n in range(90)]
    among = {"vectors": rows.tolist(), "labels": LABELS.tolist()}
    alone = post("/study", among=among)["rulers"]["vector"]
    among["pictures"] = pictures
    study = post("/study", among=among, **network)
    assert study["rulers"]["vector"] == alone
    assert "pixel_distance" in study["rulers"]
    assert post("/agreement", among=among, other={}, **network)["nearest"][0] == alone["nearest"]
