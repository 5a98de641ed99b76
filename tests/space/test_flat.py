"""The map's few steps, held to a full run of another library's t-SNE."""

import numpy as np
import pytest
from sklearn.datasets import load_digits
from sklearn.manifold import TSNE

import picturespace as ps
from picturespace.space import flat


@pytest.fixture(scope="module")
def digits_and_kept():
    space = ps.explore(rows := load_digits().data[:400])
    return rows, flat.neighbours_kept(TSNE(max_iter=400).fit_transform(rows), space.neighbours)


@pytest.mark.parametrize("many", [flat.MANY, 0], ids=["tree", "grid"])
def test_the_map_keeps_as_many_neighbours_as_a_long_run(monkeypatch, digits_and_kept, many):
    monkeypatch.setattr(flat, "MANY", many)
    rows, kept = digits_and_kept
    assert ps.explore(rows).map_keeps > 0.95 * kept


def test_an_island_far_from_the_rest_does_not_spoil_their_map():
    rows = load_digits().data[:400]
    island = np.random.default_rng(0).normal(size=(12, 64)) - 100 * rows[0]
    alone, beside = ps.explore(rows), ps.explore(np.vstack([rows, island]))
    assert flat.neighbours_kept(beside.map[:400], alone.neighbours) > 0.95 * alone.map_keeps
