"""Pairs that may be copies of one another."""

import numpy as np

from ..arrays import Ints, Singles
from .cosines import blocks
from .graph import Graph, neighbour_graph

ALIKE = 3  # others that each picture's layout puts forward
NOISE = 1e-3  # in a cosine, as from saving a picture again


def closest_pairs(graph: Graph, most: int) -> tuple[Ints, Singles]:
    """Pairs of rows, the earlier first, with their cosines, most alike first."""
    count, k = graph.neighbours.shape
    cosines = graph.cosines.ravel()
    best = np.argsort(-cosines, stable=True)[: 2 * most]  # a pair may be there from both ends
    pairs = np.sort(np.c_[best // k, graph.neighbours.ravel()[best]])
    once = np.sort(np.unique(pairs @ [count, 1], return_index=True)[1])[:most]
    return pairs[once], cosines[best[once]]


def closest_pictures(
    units: Singles, graph: Graph, pictures: Singles, most: int
) -> tuple[Ints, Singles]:
    """As `closest_pairs`, but the order also heeds small `pictures`: (picture, y, x, colour).

    To a network, two things of a sort can be closer than a picture and its blurred copy. Their
    layouts are not, and those in turn are upset by a crop, which the network sees through.
    """
    layouts = _scaled(pictures - pictures.mean(axis=(1, 2), keepdims=True))
    either_way = _scaled(layouts + layouts[:, :, ::-1]).reshape(len(units), -1)
    by_layout = neighbour_graph(either_way, min(ALIKE, len(units) - 1))
    pairs = np.unique(np.vstack([closest_pairs(at, most)[0] for at in (graph, by_layout)]), axis=0)
    cosines = _paired(units, units, pairs)
    laid_out = np.maximum(*(_paired(layouts, at, pairs) for at in (layouts, layouts[:, :, ::-1])))
    order = np.argsort((1 + NOISE - cosines) * (1 + NOISE - laid_out), stable=True)[:most]
    return pairs[order], cosines[order]


def _scaled(pictures: Singles) -> Singles:
    """To length 1, unless blank."""
    return np.asarray(pictures / np.sqrt((pictures**2).sum((1, 2, 3), keepdims=True)).clip(1e-6))


def _paired(these: Singles, those: Singles, pairs: Ints) -> Singles:
    """The dot product of each pair's first among these and its second among those."""
    products = (
        these[pairs[at, 0]] * those[pairs[at, 1]] for at in blocks(len(pairs), these[0].size)
    )
    return np.concatenate([at.reshape(len(at), -1).sum(axis=1) for at in products]).clip(-1, 1)
