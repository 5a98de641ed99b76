"""The lesson's score: how often a vector's nearest neighbour is of its own kind."""

from dataclasses import dataclass

import numpy as np

from ..arrays import CountTable, Ints
from .neighbours import confusion
from .vectors import NOBODY

MOST_CONFUSED = 200  # kinds that a confusion table is made for


@dataclass(frozen=True, eq=False)
class Score:
    tested: int  # those with a label, and a labelled one among their neighbours
    right: int
    accuracy: float
    chance: float  # if the neighbour were any other, at random
    confusion: CountTable | None  # rows are kinds, and columns their neighbours' kinds


def score(neighbours: Ints, labels: Ints, kinds: int) -> Score | None:
    """Neighbours with no label are passed over. None without two kinds to tell apart."""
    theirs = np.where(neighbours == NOBODY, NOBODY, labels[neighbours])
    named = theirs[np.arange(len(labels)), (theirs != NOBODY).argmax(axis=1)]
    tested = (labels != NOBODY) & (named != NOBODY)
    sizes = np.bincount(labels[tested])
    if np.count_nonzero(sizes) < 2:
        return None
    count, right = int(tested.sum()), int((named == labels)[tested].sum())
    chance = float(sizes @ (sizes - 1) / (count * (count - 1)))
    table = confusion(labels, named, kinds) if kinds <= MOST_CONFUSED else None
    return Score(count, right, right / count, chance, table)


def shared_neighbours(one: Ints, other: Ints) -> Ints:
    """For each row, how many of its neighbours two sets of vectors agree on."""
    return np.asarray(((one[:, :, None] == other[:, None]).any(axis=2) & (one != NOBODY)).sum(1))
