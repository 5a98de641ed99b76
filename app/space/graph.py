"""Every vector's nearest others by angle, found once so that browsing is only looking up."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Ints, Singles
from ..supervision import on_every_core, progress

FEW = 6_000  # vectors; up to here, comparing every pair is as quick as building an index
ENOUGH = 0.97  # of the true neighbours; an index that finds fewer is not used
CHECKED, TOP = 400, 10  # vectors on which an index is checked, and neighbours of each
A_BLOCK = 256  # rows
SPARE = 4  # candidates: the vector itself, and those that the index's rounding may have swapped
ROUNDING = 2e-6  # of a cosine in single precision


@dataclass(frozen=True, eq=False)
class Graph:
    neighbours: Ints  # (vector, k), nearest first, and never the vector itself
    cosines: Singles
    recall: float = 1  # the share of the true neighbours that it holds


def neighbour_graph(units: Singles, k: int) -> Graph:
    """For vectors of length 1. `k` must be less than their number."""
    everyone = np.arange(len(units))
    graph = _by_index(units, k) if len(units) > FEW else None
    return graph or exact_graph(units, everyone, k)


def exact_graph(units: Singles, rows: Ints, k: int) -> Graph:
    """The true neighbours of these rows, from their cosines to every vector."""

    def candidates(some: Ints) -> Ints:
        cosines = units[some] @ units.T
        cosines[np.arange(len(some)), some] = -np.inf
        return _largest(cosines, k)

    return _ranked(units, rows, k, candidates)


def sample(count: int, size: int) -> Ints:
    """Up to `size` rows, the same ones every time."""
    return np.sort(np.random.default_rng(0).permutation(count)[:size])


def _largest(table: Singles, k: int) -> Ints:
    """The columns of each row's `k` largest values, in no order.

    They must lie in the `k` groups of columns with the largest maxima, and finding a maximum is
    many times quicker than ranking.
    """
    rows, size = len(table), 16
    groups = table.shape[1] // size
    if groups <= 2 * k:
        return np.argpartition(table, -k)[:, -k:]
    maxima = table[:, : size * groups].reshape(rows, size, groups).max(axis=1)
    best = np.argpartition(maxima, -k)[:, -k:]
    members = (best[:, :, None] + groups * np.arange(size)).reshape(rows, -1)
    columns = np.hstack([members, np.tile(np.arange(size * groups, table.shape[1]), (rows, 1))])
    largest = np.argpartition(np.take_along_axis(table, columns, 1), -k)[:, -k:]
    return np.take_along_axis(columns, largest, 1)


def _ranked(units: Singles, rows: Ints, k: int, candidates: Callable[[Ints], Ints]) -> Graph:
    """The best `k` of each row's candidates, by their true cosines."""

    def rank(some: Ints) -> tuple[Ints, Singles]:
        found = candidates(some)
        cosines = (units[found] @ units[some, :, None])[:, :, 0].clip(-1, 1)
        cosines[found == some[:, None]] = -np.inf
        order = np.lexsort((found, -cosines))[:, :k]
        return np.take_along_axis(found, order, 1), np.take_along_axis(cosines, order, 1)

    blocks = np.array_split(rows, -(-len(rows) // A_BLOCK))
    ranked = list(progress(on_every_core(rank, blocks), "Finding neighbours", len(blocks)))
    return Graph(np.vstack([at[0] for at in ranked]), np.vstack([at[1] for at in ranked]))


def _by_index(units: Singles, k: int) -> Graph | None:
    """By USearch's graph index, searching harder until it passes a check. None if it never does."""
    index, packed = _index_of(units)

    def candidates(some: Ints) -> Ints:
        matches = index.search(packed[some], k + SPARE, threads=1)
        found = np.asarray(matches.keys, np.int64)
        short = matches.counts < k + SPARE  # as it can be among many identical vectors
        if short.any():
            found[short] = _largest(units[some[short]] @ units.T, k + SPARE)
        return found

    checked = sample(len(units), CHECKED)
    least = exact_graph(units, checked, TOP).cosines[:, -1:] - ROUNDING
    effort = 32
    while effort <= max(len(units) / 200, 32):  # beyond that, comparing every pair is quicker
        index.expansion_search = effort
        recall = float((_ranked(units, checked, TOP, candidates).cosines >= least).mean())
        if recall >= ENOUGH:
            graph = _ranked(units, np.arange(len(units)), k, candidates)
            return Graph(graph.neighbours, graph.cosines, recall)
        effort *= 2
    return None


def _index_of(units: Singles) -> tuple[Any, Any]:
    """Between vectors of length 1, distance ranks as the cosine does, and it survives centring.

    Centred, they make the most of a byte a number.
    """
    from usearch.index import Index

    centred = units - units.mean(axis=0)
    centred *= 127 / max(np.quantile(np.abs(centred[:2000]).max(axis=1), 0.9), 1e-9)
    packed = np.rint(centred, out=centred).clip(-127, 127, out=centred).astype(np.int8)
    index = Index(ndim=units.shape[1], metric="l2sq", dtype="i8", connectivity=12, expansion_add=48)
    # In no order of the file's, and on one thread, so that the result is the same every time.
    order = np.random.default_rng(0).permutation(len(units))
    for some in progress(np.array_split(order, len(units) // 500), "Indexing"):
        index.add(some, packed[some], threads=1)
    return index, packed
