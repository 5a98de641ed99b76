"""A flat map that keeps neighbours together (t-SNE), and how well any view keeps them."""

import numpy as np

from ..arrays import Floats, Ints
from ..supervision import CORES, progress
from .graph import Graph, sample

PERPLEXITY = 8  # about how many neighbours each point tries to stay beside
GATHERING, SPREADING = 60, 160  # steps, first with the neighbours' pull exaggerated
A_TURN = 10  # steps
MANY = 4_000  # points, from which forces are quicker to sum on a grid than in a tree
CHECKED = 2_000


def flat_map(graph: Graph, start: Floats) -> Floats:
    """(point, 2), from −1 to 1. It sets out from `start`, so it is the same every time."""
    from openTSNE import TSNEEmbedding, affinity, nearest_neighbors  # a second to import

    count, k = graph.neighbours.shape
    distances = np.sqrt(2 - 2 * graph.cosines.astype(np.float64))
    known = nearest_neighbors.PrecomputedNeighbors(graph.neighbours, distances)
    pulls = affinity.PerplexityBasedNN(knn_index=known, perplexity=min(PERPLEXITY, k / 3))
    # Points that began in one place would never part.
    jitter = np.random.default_rng(0).normal(scale=1e-6, size=(count, 2))
    points = TSNEEmbedding(
        np.ascontiguousarray(1e-4 * start / (start[:, 0].std() or 1) + jitter),
        pulls,
        negative_gradient_method="fft" if count > MANY else "bh",
        n_jobs=CORES if count > MANY else 1,
        theta=0.8,
        ints_in_interval=2,
        min_num_intervals=20,
        max_step_norm=5,
    )
    for step in progress(range(0, GATHERING + SPREADING, A_TURN), "Drawing the map"):
        exaggeration = min(12, 1 + count / 20) if step < GATHERING else 1
        points.optimize(A_TURN, exaggeration=exaggeration, momentum=0.8, inplace=True)
    centred = np.asarray(points) - (points.min(axis=0) + points.max(axis=0)) / 2
    # Its shape means nothing, so a narrow map is widened somewhat, to use the room.
    reach = np.abs(centred).max(axis=0)
    return np.asarray(centred / np.maximum(reach, max(reach.max() / 1.6, 1e-12)))


def neighbours_kept(points: Floats, neighbours: Ints) -> float:
    """The share of each vector's true neighbours that are as many nearest to it in a view."""
    from scipy.spatial import KDTree

    rows, k = sample(len(points), CHECKED), neighbours.shape[1]
    places = np.nan_to_num(points)
    _, near = KDTree(places).query(places[rows], k + 1)
    # Among points in one place, a point need not be the first to find itself.
    others = np.take_along_axis(near, np.argsort(near == rows[:, None], stable=True)[:, :k], 1)
    return float((others[:, :, None] == neighbours[rows, None]).any(axis=1).mean())
