"""The search by cells, held to the whole table of cosines."""

import numpy as np
import pytest

from picturespace.space import graph
from picturespace.space.cells import into_cells
from picturespace.space.cosines import directions
from tests.exploring.samples import cosines_of

COUNT, K = 2_000, 10


def units_of(width, identical=0):
    rows = np.random.default_rng(0).normal(size=(COUNT, width))
    rows[:identical] = rows[0]
    return directions(rows).astype(np.float32)


def true_share(found, table):
    """Also checks that each row lists others, once each, nearest first, with their cosines."""
    cosines = np.take_along_axis(table, found.neighbours, 1)
    np.testing.assert_allclose(found.cosines, cosines, atol=1e-5)
    assert (np.diff(found.cosines) <= 0).all()
    assert (np.diff(np.sort(np.c_[found.neighbours, :COUNT])) > 0).all()
    return (cosines >= np.sort(table)[:, [-K]] - 1e-5).mean()


@pytest.mark.parametrize(("width", "identical"), [(1, 0), (8, 60), (200, 0), (30, 900), (5, COUNT)])
def test_a_search_reaches_far_enough_and_says_how_much(monkeypatch, width, identical):
    monkeypatch.setattr(graph, "FEW", 1000)
    units = units_of(width, identical)
    found = graph.neighbour_graph(units, K)
    share = true_share(found, cosines_of(units))
    assert share >= 0.96
    assert found.recall == pytest.approx(share, abs=0.01)
    assert (graph.neighbour_graph(units, K).neighbours == found.neighbours).all()


def test_recall_is_not_measured_on_the_rows_that_set_the_reach(monkeypatch):
    monkeypatch.setattr(graph, "FEW", 1000)
    asked, exact = [], graph.exact_graph
    monkeypatch.setattr(graph, "exact_graph", lambda *given: asked.append(given) or exact(*given))
    units = units_of(20)
    found = graph.neighbour_graph(units, K)
    (_, guides, _), (_, checked, _) = asked
    assert set(guides).isdisjoint(checked)
    true = exact(units, checked, K).neighbours
    shared = (found.neighbours[checked, :, None] == true[:, None]).any(axis=2)
    assert found.recall == pytest.approx(shared.mean(), abs=1e-3)


def test_the_widest_search_is_exact_and_even_the_narrowest_finds_copies():
    units = units_of(100)
    units[:100] = directions(units[100:200] + 0.1 * units[200:300])
    first, last = (graph._search(units, K, *into_cells(units), reach) for reach in (0, np.inf))
    table = cosines_of(units)
    assert true_share(first, table) < true_share(last, table) == 1
    assert first.neighbours[:100, 0].tolist() == list(range(100, 200))


def test_identical_vectors_do_not_each_become_everybodys_candidate():
    units = units_of(30, identical=1000)
    nothing_yet = graph.Graph(np.zeros((COUNT, K), int), np.full((COUNT, K), -1, np.float32))
    both = graph._closer(units, nothing_yet, (np.arange(200), np.arange(1000, COUNT)))
    assert [len(rows) for rows, _, _ in both] == [200 * K, 1000 * K]
