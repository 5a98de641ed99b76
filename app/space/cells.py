"""Vectors gathered into cells by k-means, so that a search can begin with the likeliest."""

import numpy as np

from ..arrays import Ints, Singles
from ..supervision import checkpoint, on_every_core

A_CELL, MOST_CELLS = 100, 256  # vectors; and few enough cells for their gaps to fit in memory
SAMPLED, ROUNDS = 25, 3  # vectors a cell that its centre is fitted to, and how many times
A_BLOCK = 2_000  # rows


def into_cells(units: Singles) -> tuple[Ints, Singles]:
    """Each vector's cell, and (cell, vector) gaps: how much further each centre is than its own.

    A vector deep inside its cell has wide gaps to the others, and need not look there.
    """
    cells = min(len(units) // A_CELL, MOST_CELLS)
    # Not the seed of the rows that a search is checked on: as centres they would flatter it.
    some = units[np.random.default_rng(1).permutation(len(units))[: cells * SAMPLED]]
    middle = some.mean(axis=0)  # embeddings often share a direction, which tells none apart
    centres = _centres(some - middle, cells)
    homes, gaps = np.empty(len(units), np.int64), np.empty((cells, len(units)), np.float32)

    def place(block: slice) -> None:
        nearness = (units[block] - middle) @ centres.T
        homes[block] = nearness.argmax(axis=1)
        gaps[:, block] = nearness.max(axis=1) - nearness.T

    list(on_every_core(place, [slice(n, n + A_BLOCK) for n in range(0, len(units), A_BLOCK)]))
    return homes, gaps


def _centres(rows: Singles, cells: int) -> Singles:
    """Each is the mean direction of the rows that are nearest to it."""
    centres = _scaled(rows[:cells])
    for _ in range(ROUNDS):
        checkpoint()
        nearest = (rows @ centres.T).argmax(axis=1)
        centres = _scaled(np.array([rows[nearest == cell].sum(axis=0) for cell in range(cells)]))
    return centres


def _scaled(rows: Singles) -> Singles:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-12))
