"""Finding copies of a picture, even once they have been saved again, resized, mirrored or turned.

Like a perceptual hash, a signature keeps only the lowest frequencies of a picture's cosine
transform, which those changes hardly touch. The gap between two is 1 less their cosine.
"""

from hashlib import blake2b
from itertools import product

import numpy as np

from ..arrays import Floats, Ints
from ..space.cosines import blocks, directions
from .labelled import Labelled

FREQUENCIES = 8
SAME = 0.0005  # a gap that only rounding leaves
RESAVED = 0.012  # the most that JPEG or resizing leaves in an ordinary picture
RIVALS = 4
SAMPLE = 1000
DOUBT = 3  # a mirrored or turned likeness is more often chance, so its gap counts this many times


def signatures(pictures: Floats) -> Floats:
    """A row of length 1 for each picture, or of zeros for a flat one."""
    side = pictures.shape[1]
    frequencies = np.arange(FREQUENCIES)
    waves = np.cos(np.pi * np.outer(frequencies, np.arange(side) + 0.5) / side)
    waves[side:] = 0
    # Pictures of one kind share their broadest waves, so the finer ones are given more weight.
    weights = np.hypot(frequencies[:, None], frequencies)
    transform = waves @ (pictures - pictures[:, :1, :1]) @ waves.T * weights
    return np.nan_to_num(directions(transform.reshape(len(pictures), FREQUENCIES**2)))


def orientations(rows: Floats) -> Floats:
    """(8, row, number): the signatures as they are, and then under each mirroring and quarter turn.

    Mirroring only changes the sign of the odd waves, and a turn also swaps across with down.
    """
    tables = rows.reshape(-1, FREQUENCIES, FREQUENCIES)
    signs = np.ones(FREQUENCIES), (-1.0) ** np.arange(FREQUENCIES)
    ways = product((tables, tables.mT), signs, signs)
    turned = [table * np.outer(down, across) for table, down, across in ways]
    return np.reshape(turned, (8, *rows.shape))


def digests(pictures: Floats) -> list[bytes]:
    """Equal only for equal pictures. Sorting by them gives an order that no file name affects."""
    return [blake2b((picture + 0.0).tobytes(), digest_size=16).digest() for picture in pictures]


def reaches(rows: Floats, labels: Ints) -> Floats:
    """How wide a gap from each signature still means a copy.

    Among pairs of trousers it must be narrow. A picture that is like no other of its kind can
    be changed much more and still be known.
    """
    gaps = np.zeros(len(rows))
    for label in np.unique(labels):
        members = np.flatnonzero(labels == label)
        rivals = np.unique(rows[members], axis=0)
        rivals = rivals[:: -(-len(rivals) // SAMPLE)]
        rank = min(RIVALS, len(rivals) - 1)  # the nearest of them is the picture itself
        for block in blocks(len(members), len(rivals)):
            table = 1 - rows[members[block]] @ rivals.T
            gaps[members[block]] = np.partition(table, rank, axis=1)[:, rank]
    return np.clip(0.6 * gaps**3, RESAVED, 0.3)


def group_copies(collection: Labelled, share: float = 0.5) -> Ints:
    """For each picture, the place of one that stands for it and all its copies."""
    keys = list(zip(digests(collection.pictures), collection.names(), strict=True))
    order = np.array(sorted(range(len(keys)), key=keys.__getitem__), np.int64)
    rows, labels = signatures(collection.pictures[order]), collection.labels[order]
    earlier, gaps = _likeliest_originals(rows)
    for place in range(1, len(order)):
        if keys[order[place]][0] == keys[order[place - 1]][0]:  # flat pictures have no signature
            earlier[place], gaps[place] = place - 1, 0

    # Frames of a film each resemble the last. So that they do not all become one picture, the
    # closest are joined first, and a group stops growing at this `share` of its kind.
    largest = np.bincount(labels, minlength=1)[labels] * share
    groups, members = np.arange(len(order)), [[place] for place in range(len(order))]
    close = np.flatnonzero(gaps < reaches(rows, labels))
    for place in close[np.argsort(gaps[close], kind="stable")]:
        small, large = sorted(groups[[place, earlier[place]]], key=lambda at: len(members[at]))
        if gaps[place] < SAME or len(members[small]) + len(members[large]) <= largest[place]:
            groups[members[small]] = large
            members[large] += members[small]
    firsts = {group: order[min(members[group])] for group in set(groups.tolist())}
    return np.array([firsts[group] for group in groups[np.argsort(order)].tolist()], np.int64)


def _likeliest_originals(rows: Floats) -> tuple[Ints, Floats]:
    """Linking each row to its nearest among those before it joins every cluster into a tree."""
    # Searching in all eight orientations would be slow. The waves' sizes are the same in each,
    # but for swapping across with down, so they put one row forward to be tried in all.
    sizes = np.abs(rows).reshape(-1, FREQUENCIES, FREQUENCIES)
    unturned = np.where(
        np.tri(FREQUENCIES), np.maximum(sizes, sizes.mT), np.minimum(sizes, sizes.mT)
    )
    upright, turned = _nearest_earlier(rows), _nearest_earlier(unturned.reshape(rows.shape))
    as_it_is = 1 - np.vecdot(rows, rows[upright])
    any_way = DOUBT * (1 - np.vecdot(orientations(rows), rows[turned]).max(axis=0))
    gaps = np.minimum(as_it_is, any_way)
    gaps[:1] = np.inf  # none is before the first
    return np.where(any_way < as_it_is, turned, upright), gaps


def _nearest_earlier(rows: Floats) -> Ints:
    places, earlier = np.arange(len(rows)), np.zeros(len(rows), np.int64)
    for block in blocks(len(rows), len(rows)):
        table = rows[block] @ rows[: block.stop].T
        table[:, block.start :][places[block, None] <= places[block]] = -np.inf
        earlier[block] = table.argmax(axis=1)
    return earlier
