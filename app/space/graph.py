"""Every vector's nearest others by angle, found once so that browsing is only looking up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import numpy as np

from ..arrays import Bools, Ints, Singles
from ..supervision import on_every_core, progress
from .cells import into_cells

FEW = 6_000  # vectors; up to here, comparing every pair is about as quick as searching by cells
ENOUGH = 0.975  # of the true neighbours; a search reaches far enough to find as many
CHECKED, TOP = 400, 10  # vectors that guide a search or check it, and neighbours of each
# Cells that a vector visits, on average: in the first round, at least, and by further rounds.
VISITS = (3, 8, 25, 75)
A_BLOCK = 256  # rows
ROUNDING = 2e-6  # of a cosine in single precision

T = TypeVar("T")
Meeting = tuple[Ints, Ints]  # some rows, and the rows to compare them with
Links = tuple[Ints, Ints, Singles]  # rows, a neighbour of each, and its cosine


@dataclass(frozen=True, eq=False)
class Graph:
    neighbours: Ints  # (vector, k), nearest first, and never the vector itself
    cosines: Singles
    recall: float = 1  # the share of the true neighbours that it holds


def neighbour_graph(units: Singles, k: int) -> Graph:
    """For vectors of length 1. `k` must be less than their number."""
    if len(units) <= FEW:
        return exact_graph(units, np.arange(len(units)), k)
    # The rows that set the reach would flatter the search, so it is checked on others.
    both, top = sample(len(units), 2 * CHECKED), min(k, TOP)
    guides, checked = both[::2], both[1::2]
    homes, gaps = into_cells(units)
    # Two vectors meet if either visits the other's cell, so the guides show how far to go.
    rows, others = guides[:, None], exact_graph(units, guides, top).neighbours
    needed = np.minimum(gaps[homes[others], rows], gaps[homes[rows], others])
    graph = _search(units, k, homes, gaps, np.quantile(needed, ENOUGH, method="higher"))
    true = exact_graph(units, checked, top)
    found = graph.cosines[checked, :top] >= true.cosines[:, -1:] - ROUNDING
    return replace(graph, recall=float(found.mean()))


def exact_graph(units: Singles, rows: Ints, k: int) -> Graph:
    """The true neighbours of these rows, from their cosines to every vector."""
    found = _each(lambda some: _nearest(units[some] @ units.T, some, k), _split(rows))
    return Graph(np.vstack([at[0] for at in found]), np.vstack([at[1] for at in found]))


def sample(count: int, size: int) -> Ints:
    """Up to `size` rows, the same ones every time."""
    return np.sort(np.random.default_rng(0).permutation(count)[:size])


def _search(units: Singles, k: int, homes: Ints, gaps: Singles, reach: float) -> Graph:
    """Each vector visits the cells whose gaps are within `reach` (an inverted file).

    It goes in widening rounds, since the better a graph is, the fewer pairs can beat it.
    """
    members = [np.flatnonzero(homes == cell) for cell in range(len(gaps))]

    def meetings(visits: Bools) -> list[Meeting]:
        """The vectors of each cell, and its visitors."""
        pairs = zip(members, map(np.flatnonzero, visits), strict=True)
        return [(some, others) for own, others in pairs for some in _split(own) if len(others)]

    shares = np.minimum(np.array(VISITS) / len(gaps), 1)
    first, least, *wider = np.quantile(gaps[:, sample(len(units), CHECKED)], shares).tolist()
    graph = _first_graph(units, meetings(gaps <= first), k)
    # Only hosts have gained so far, so all meet again, but for those of one cell.
    cells = np.arange(len(gaps))[:, None]
    met = homes == cells
    if (gaps <= reach).mean() > 0.5:  # then it is less work for every pair to meet, but only once
        met, reach = homes >= cells, np.inf
    for bound in [*(at for at in wider if at < reach), max(reach, least)]:
        visits = gaps <= bound
        found = _each(partial(_closer, units, graph), meetings(visits & ~met))
        graph, met = _merged(graph, [links for both in found for links in both]), met | visits
    return graph


def _first_graph(units: Singles, meetings: list[Meeting], k: int) -> Graph:
    """Each row is in one meeting, and is among those that it meets there."""
    neighbours, cosines = np.empty((len(units), k), np.int64), np.empty((len(units), k), np.float32)

    def meet(meeting: Meeting) -> None:
        some, others = meeting
        if len(others) <= k:
            others = np.union1d(others, np.arange(k + 1))
        table = units[some] @ units[others].T
        columns, cosines[some] = _nearest(table, others.searchsorted(some), k)
        neighbours[some] = others[columns]

    _each(meet, meetings)
    return Graph(neighbours, cosines)


def _closer(units: Singles, graph: Graph, meeting: Meeting) -> tuple[Links, Links]:
    """The pairs that beat a neighbour found so far. One product serves both sides."""
    some, others = meeting
    table, k = units[some] @ units[others].T, graph.cosines.shape[1]
    hosts_gain = table > graph.cosines[some, -1:] + ROUNDING
    visitors_gain = table > graph.cosines[others, -1] + ROUNDING
    _thin_out(hosts_gain, table, k)
    _thin_out(visitors_gain.T, table.T, k)

    def links(gain: Bools) -> Links:
        rows, columns = np.divmod(np.flatnonzero(gain), len(others))
        return some[rows], others[columns], table[rows, columns].clip(-1, 1)

    hosts, visitors, cosines = links(visitors_gain)
    return links(hosts_gain), (visitors, hosts, cosines)


def _thin_out(chosen: Bools, table: Singles, k: int) -> None:
    """Where a great many are chosen, as among identical vectors, keep only each row's best."""
    if np.count_nonzero(chosen) > 2 * k * len(table):
        best = np.zeros_like(chosen)
        np.put_along_axis(best, _largest(table, k), True, 1)
        chosen &= best


def _merged(graph: Graph, found: list[Links]) -> Graph:
    """Each row's best, of the neighbours that it had and those found since."""
    count, k = graph.neighbours.shape
    had = np.arange(count).repeat(k), graph.neighbours.ravel(), graph.cosines.ravel()
    rows, others, cosines = map(np.concatenate, zip(had, *found, strict=True))
    by_pair = np.argsort(pairs := rows * count + others)
    once = by_pair[np.diff(pairs[by_pair], prepend=-1) > 0]
    order = once[np.argsort(4.0 * rows[once] - cosines[once], stable=True)]  # by row, then cosine
    best = order[rows[order].searchsorted(np.arange(count))[:, None] + np.arange(k)]
    return Graph(others[best], cosines[best])


def _nearest(table: Singles, own: Ints, k: int) -> tuple[Ints, Singles]:
    """Each row's `k` best columns but its own, and their cosines. In a tie the earlier is first."""
    table[np.arange(len(table)), own] = -np.inf
    found = _largest(table, k)
    cosines = np.take_along_axis(table, found, 1).clip(-1, 1)
    order = np.lexsort((found, -cosines))
    return np.take_along_axis(found, order, 1), np.take_along_axis(cosines, order, 1)


def _largest(table: Singles, k: int) -> Ints:
    """The columns of each row's `k` largest values, in no order.

    They must lie in the `k` groups of columns with the largest maxima, and finding a maximum is
    many times quicker than ranking.
    """
    rows, size = len(table), 16
    groups = table.shape[1] // size
    if groups <= 4 * k:
        return np.argpartition(table, -k)[:, -k:]
    maxima = table[:, : size * groups].reshape(rows, size, groups).max(axis=1)
    best = np.argpartition(maxima, -k)[:, -k:]
    members = (best[:, :, None] + groups * np.arange(size)).reshape(rows, k * size)
    columns = np.hstack([members, np.tile(np.arange(size * groups, table.shape[1]), (rows, 1))])
    largest = np.argpartition(np.take_along_axis(table, columns, 1), -k)[:, -k:]
    return np.take_along_axis(columns, largest, 1)


def _split(rows: Ints) -> list[Ints]:
    return np.array_split(rows, -(-len(rows) // A_BLOCK)) if len(rows) else []


def _each(work: Callable[..., T], blocks: list[Ints] | list[Meeting]) -> list[T]:
    return list(progress(on_every_core(work, blocks), "Finding neighbours", len(blocks)))
