"""Angles and distances between vectors, a row each. An undefined cosine is NaN."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Counts, Floats, Real
from ..supervision import checkpoint
from .vectors import NOBODY, Vectors

# Tables of pairs are worked a block of rows at a time, so memory never grows as the square.
BLOCK_CELLS = 1 << 19


def blocks(rows: int, columns: int) -> Iterator[slice]:
    size = max(BLOCK_CELLS // max(columns, 1), 1)
    for start in range(0, rows, size):
        checkpoint()
        yield slice(start, start + size)


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.vecdot(vectors, vectors)))


def directions(vectors: Floats) -> Floats:
    """Each vector scaled to length 1. A zero vector has no direction."""
    length = lengths(vectors)[..., None]
    return vectors / np.where(length > 0, length, np.nan)


def cosines(a: Floats, b: Floats) -> Floats:
    """The cosine of every row of `a` to every row of `b`."""
    return np.clip(directions(a) @ directions(b).T, -1, 1)


def paired_cosines(a: Floats, b: Floats) -> Floats:
    """The cosine of each row of `a` to the matching row of `b`."""
    return np.asarray(np.clip((directions(a) * directions(b)).sum(axis=-1), -1, 1))


def distances(a: Floats, b: Floats) -> Floats:
    """The straight-line distance from every row of `a` to every row of `b`."""
    return np.vstack([lengths(b - a[block, None]) for block in blocks(len(a), b.size)])


def mean_angle(vectors: Floats) -> float:
    """The mean, in degrees, over all pairs that have an angle."""
    vectors = vectors[lengths(vectors) > 0]
    count = len(vectors)
    total = sum(np.arccos(cosines(vectors[block], vectors)).sum() for block in blocks(count, count))
    return float(np.degrees(total / (count * (count - 1)))) if count > 1 else np.nan


def defined_mean(values: Floats) -> float:
    """The mean of the values that are not NaN, and NaN where there are none."""
    defined = values[~np.isnan(values)]
    return float(defined.mean()) if len(defined) else np.nan


class KindCosines:
    """Mean cosines within and between kinds, leaving out each vector's pair with itself.

    The cosines between two kinds add up to the dot product of their summed directions, so no table
    of pairs is needed.
    """

    def __init__(self, vectors: Vectors) -> None:
        sums, counts = _summed_directions(vectors)
        self._totals = sums @ sums.T - np.diag(counts)
        self._pairs = np.outer(counts, counts) - np.diag(counts)
        self._same = np.eye(len(vectors.kinds), dtype=bool)

    def table(self) -> Floats:
        return np.asarray(self._totals / np.where(self._pairs > 0, self._pairs, np.nan))

    def within(self) -> float:
        return _ratio(self._totals[self._same], self._pairs[self._same])

    def across(self) -> float:
        return _ratio(self._totals[~self._same], self._pairs[~self._same])


def kind_means(queries: Floats, vectors: Vectors) -> Floats:
    """The mean cosine from each query to the vectors of each kind."""
    sums, counts = _summed_directions(vectors)
    return np.asarray(directions(queries) @ sums.T / np.where(counts > 0, counts, np.nan))


@dataclass
class Spread:
    """Pairs counted in equal steps of cosine from −1 to 1, and their means."""

    within: Counts  # pairs of one kind
    across: Counts  # of two
    pairs: Counts  # all of them, with labels or without
    mean_within: Real
    mean_across: Real


def spread(vectors: Vectors, bins: int) -> Spread:
    counts = np.zeros((3, bins), dtype=np.int64)
    units, labels, order = directions(vectors.rows), vectors.labels, np.arange(len(vectors))
    for block in blocks(len(vectors), len(vectors)):
        later = slice(block.start, None)
        table = np.clip(units[block] @ units[later].T, -1, 1)
        once, same = order[block, None] < order[later], labels[block, None] == labels[later]
        known = (labels[block, None] != NOBODY) & (labels[later] != NOBODY)
        for row, pairs in zip(counts, (known & same, known & ~same, ~known), strict=True):
            row += np.histogram(table[once & pairs], bins, (-1, 1))[0]
    means = KindCosines(vectors)
    return Spread(counts[0], counts[1], counts.sum(axis=0), means.within(), means.across())


def _summed_directions(vectors: Vectors) -> tuple[Floats, Floats]:
    """For each kind, the sum of its vectors' directions and how many have one."""
    length = lengths(vectors.rows)
    members = (vectors.labels == np.arange(len(vectors.kinds))[:, None]) & (length > 0)
    sums = (members / np.where(length > 0, length, 1)) @ vectors.rows
    return sums, members.sum(axis=1, dtype=float)


def _ratio(totals: Floats, pairs: Floats) -> float:
    return float(totals.sum() / pairs.sum()) if pairs.sum() else np.nan
