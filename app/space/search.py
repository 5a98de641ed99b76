"""Searching a set of vectors, with everything that a person would want to see of the result."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Counts, Floats, Ints, Numbers, RealTable
from .cosines import kind_means, lengths, paired_cosines
from .neighbours import Measure, nearest
from .vectors import NOBODY, Vectors


@dataclass
class Neighbours:
    """Per query, nearest first. Neighbours are places in the set searched."""

    kinds: list[str]
    kind_cosines: RealTable  # the mean cosine to each of `kinds`
    by_vector: list[Counts]  # empty for a zero vector, which has no angle to anything
    vector_labels: list[list[str]]
    cosines: list[Numbers]
    by_pixels: list[Counts] | None = None  # null unless both sides have pictures
    pixel_labels: list[list[str]] | None = None
    distances: list[Numbers] | None = None


def search(
    queries: Floats,
    among: Vectors,
    k: int,
    identities: tuple[Ints, Ints] | None = None,
    pixels: tuple[Floats, Floats] | None = None,
) -> Neighbours:
    """By angle and, given both sides' rows of `pixels`, by distance too."""
    names = np.array(among.names(), object)

    def find(rows: Floats, others: Floats, by: Measure) -> tuple[list[Ints], list[list[str]]]:
        found = [row[row != NOBODY] for row in nearest(rows, others, by, k, identities)]
        return found, [names[places].tolist() for places in found]

    near, labels = find(queries, among.rows, "angle")
    cosines = [paired_cosines(among.rows[at], row) for at, row in zip(near, queries, strict=True)]
    found = Neighbours(list(among.kinds), kind_means(queries, among), near, labels, cosines)
    if pixels:
        rows, others = pixels
        found.by_pixels, found.pixel_labels = near, _ = find(rows, others, "distance")
        found.distances = [lengths(others[at] - row) for at, row in zip(near, rows, strict=True)]
    return found
