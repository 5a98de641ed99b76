"""A flat map that keeps neighbours together (t-SNE), and how well any view keeps them."""

from typing import Any

import numpy as np

from ..arrays import Floats, Ints
from ..supervision import checkpoint, progress
from .graph import Graph, sample

PERPLEXITY = 8  # about how many neighbours each point tries to stay beside
AVERAGINGS = 50
REACH = 10  # of the start, in t-SNE's units, in which neighbours end up about 1 apart
A_TURN = 10  # steps
GATHERING = 4  # how much the first turns exaggerate the neighbours' pull
MANY = 4_000  # points, from which forces are quicker to sum on a grid than in a tree
CHECKED = 2_000


def flat_map(graph: Graph, start: Floats) -> Floats:
    """(point, 2), from −1 to 1. It sets out from `start`, so it is the same every time."""
    from openTSNE import TSNEEmbedding, affinity, nearest_neighbors  # a second to import

    count = len(start)
    perplexity = min(PERPLEXITY, (count - 1) / 3)
    distances = np.sqrt(2 - 2 * graph.cosines.astype(np.float64))
    known = nearest_neighbors.PrecomputedNeighbors(graph.neighbours, distances)
    pulls = affinity.PerplexityBasedNN(knn_index=known, perplexity=perplexity)
    points = TSNEEmbedding(
        _gathered(start, pulls.P),
        pulls,
        negative_gradient_method="fft" if count > MANY else "bh",
        n_jobs=1,  # a second saves little, and on a busy computer makes it three times slower
        theta=0.8,
        n_interpolation_points=2,
        ints_in_interval=1.25,
        min_num_intervals=10,
        max_step_norm=5,
    )
    for exaggeration in progress(_turns(count), "Drawing the map"):
        points.optimize(A_TURN, exaggeration=exaggeration, momentum=0.8, inplace=True)
    centred = np.asarray(points) - (points.min(axis=0) + points.max(axis=0)) / 2
    # Its shape means nothing, so a narrow map is widened somewhat, to use the room.
    reach = np.abs(centred).max(axis=0)
    return np.asarray(centred / np.maximum(reach, max(reach.max() / 1.6, 1e-12)))


def _turns(count: int) -> list[int]:
    """Each turn's exaggeration. More points have further to spread, and a few can afford extra."""
    if count <= MANY:
        return [GATHERING] * 2 + [1] * 5
    return [GATHERING] * (1 + count // 50_000) + [1] * min(max(count // 5_000, 4), 20)


def _gathered(start: Floats, pulls: Any) -> Floats:
    """Each point moved to the mean of its neighbours, many times over.

    That is what t-SNE's many early steps come to, at a small part of their cost.
    """
    totals = np.asarray(pulls.sum(axis=1))
    for _ in range(AVERAGINGS):
        checkpoint()
        start = np.stack([pulls @ axis for axis in start.T]).T / totals  # twice as quick apart
    start = start - start.mean(axis=0)
    # Points that began in one place would never part.
    jitter = np.random.default_rng(0).normal(scale=1e-4, size=start.shape)
    return np.asarray(REACH * start / (np.abs(start).max() or 1) + jitter)


def neighbours_kept(points: Floats, neighbours: Ints) -> float:
    """The share of each vector's true neighbours that are as many nearest to it in a view."""
    from scipy.spatial import KDTree

    rows, k = sample(len(points), CHECKED), neighbours.shape[1]
    places = np.nan_to_num(points)
    _, near = KDTree(places).query(places[rows], k + 1)
    # Among points in one place, a point need not be the first to find itself.
    others = np.take_along_axis(near, np.argsort(near == rows[:, None], stable=True)[:, :k], 1)
    return float((others[:, :, None] == neighbours[rows, None]).any(axis=1).mean())
