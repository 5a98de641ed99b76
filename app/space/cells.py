"""Vectors gathered into cells by k-means, so that a search can begin with the likeliest."""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Singles
from ..supervision import checkpoint, on_every_core

A_CELL, MOST_CELLS = 100, 256  # vectors; and few enough cells for a rank to fit in a byte
SAMPLED, ROUNDS = 25, 3  # vectors a cell that its centre is fitted to, and how many times
A_BLOCK = 2_000  # rows


def cell_ranks(units: Singles) -> NDArray[np.uint8]:
    """(cell, vector): 0 for the cell that a vector lies in, 1 for the next nearest, and so on."""
    cells = min(len(units) // A_CELL, MOST_CELLS)
    # Not the seed of the rows that a search is checked on: as centres they would flatter it.
    some = units[np.random.default_rng(1).permutation(len(units))[: cells * SAMPLED]]
    middle = some.mean(axis=0)  # embeddings often share a direction, which tells none apart
    centres = _centres(some - middle, cells)

    def rank(block: Singles) -> NDArray[np.uint8]:
        order = np.argsort((middle - block) @ centres.T)
        ranks = np.empty(order.shape, np.uint8)
        np.put_along_axis(ranks, order, np.arange(cells, dtype=np.uint8), 1)
        return ranks

    blocks = np.array_split(units, -(-len(units) // A_BLOCK))
    return np.ascontiguousarray(np.vstack(list(on_every_core(rank, blocks))).T)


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
