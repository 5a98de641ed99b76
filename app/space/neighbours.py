"""Nearest neighbours, by angle or by distance."""

from typing import Literal

import numpy as np

from ..arrays import Floats, Ints
from ..supervision import checkpoint
from .cosines import blocks, directions, lengths
from .vectors import NOBODY

Measure = Literal["angle", "distance"]
# A matrix product rounds equal pairs differently by position, so this close counts as a tie.
TIE = 1e-13


def nearest(
    queries: Floats,
    among: Floats,
    by: Measure,
    k: int = 1,
    identities: tuple[Ints, Ints] | None = None,
) -> Ints:
    """The rows of `among` nearest each query, (query, k), nearest first and in a tie the earlier.

    `identities` numbers the queries and the rows, and no query finds a row of its own number.
    NOBODY fills the places with no answer: a zero vector has no angle, and `among` may be small.
    """
    if by == "angle":
        queries, among = directions(queries), directions(among)
        offset = np.where(np.isnan(among[:, 0]), -np.inf, 0)
        among = np.nan_to_num(among)
        tolerance = np.full(len(queries), TIE)
    else:
        # |q − a|² = |q|² − 2(q·a − |a|²/2), so the nearest has the largest q·a − |a|²/2.
        offset = -(lengths(among) ** 2) / 2
        tolerance = TIE * lengths(queries) ** 2
    found = np.empty((len(queries), k), dtype=np.int64)
    for block in blocks(len(queries), len(among)):
        closeness = queries[block] @ among.T
        closeness += offset
        rows = np.arange(len(closeness))
        if identities is not None:
            closeness[identities[0][block, None] == identities[1]] = -np.inf
        for place in range(k):
            checkpoint()
            best = closeness.max(axis=1)
            first = (closeness >= (best - tolerance[block])[:, None]).argmax(axis=1)
            found[block, place] = np.where(best > -np.inf, first, NOBODY)
            closeness[rows, first] = -np.inf
    return found


def nearest_other(vectors: Floats, by: Measure, start: int = 0, groups: Ints | None = None) -> Ints:
    """The nearest neighbour of each row from `start` on, among those of other `groups`."""
    places = np.arange(len(vectors)) if groups is None else groups[: len(vectors)]
    return nearest(vectors[start:], vectors, by, 1, (places[start:], places))[:, 0]


def confusion(actual: Ints, answered: Ints, kinds: int) -> Ints:
    """How many of each kind (row) got each answer (column)."""
    cells = (actual * kinds + answered)[(actual != NOBODY) & (answered != NOBODY)]
    return np.bincount(cells, minlength=kinds * kinds).reshape(kinds, kinds)


def labels_of(found: Ints, labels: Ints) -> Ints:
    return np.where(found == NOBODY, NOBODY, labels[found])


def listed(found: Ints) -> list[int | None]:
    return [None if place == NOBODY else place for place in found.tolist()]
