"""Copies of pictures, where the vectors alone would miss them."""

import numpy as np

from picturespace.space.copies import closest_pairs, closest_pictures
from picturespace.space.cosines import directions
from picturespace.space.graph import neighbour_graph


def test_a_layout_finds_the_copies_that_the_vectors_do_not():
    rng = np.random.default_rng(0)
    units = directions(rng.normal(size=(200, 12))).astype(np.float32)
    pictures = rng.random((200, 16, 16, 3), np.float32)
    pictures[100], pictures[101], pictures[50] = 0.6 * pictures[0], pictures[1, :, ::-1], 0
    units[102] = units[2]  # as after a crop, which only the vectors see through
    graph = neighbour_graph(units, 10)
    pairs, cosines = closest_pictures(units, graph, pictures, 50)
    assert sorted(pairs[:3].tolist()) == [[0, 100], [1, 101], [2, 102]]
    assert [0, 100] not in closest_pairs(graph, 50)[0].tolist()
    assert len(np.unique(pairs, axis=0)) == 50
    np.testing.assert_allclose(cosines, (units @ units.T)[*pairs.T], atol=1e-6)
