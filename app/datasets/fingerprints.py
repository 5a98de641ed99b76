"""What a saved network remembers of its pictures: enough to know them, too little to draw them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools, Floats
from ..space.cosines import lengths
from ..space.neighbours import nearest
from .copies import DOUBT, FREQUENCIES, orientations, reaches, signatures
from .labelled import Labelled

WIDTH = 16
# Scrambled directions from a formula, since NumPy does not promise its random numbers for ever.
DIRECTIONS = np.sqrt(2 / WIDTH) * np.cos(
    np.outer(np.arange(FREQUENCIES**2) ** 2, np.sqrt(np.arange(WIDTH) + 2.5))
)
STEPS = 128  # a byte's steps in one unit
WIDEST = 48  # steps; in so few directions, a wider radius takes in other pictures by chance

Bytes = NDArray[np.int8]


@dataclass(frozen=True, eq=False)
class Fingerprints:
    """A row a picture: 16 bytes of its signature, then how near to them a copy comes."""

    training: Bytes
    held_out: Bytes

    @classmethod
    def of(cls, training: Labelled, held_out: Labelled) -> "Fingerprints":
        both = training.plus(held_out)
        rows = signatures(both.pictures)
        # Two rows of length 1 are √(2 × gap) apart.
        radii = _as_bytes(np.sqrt(2 * reaches(rows, both.labels)))
        table = np.column_stack([_as_bytes(rows @ DIRECTIONS), radii])
        return cls(*(np.unique(part, axis=0) for part in np.split(table, [len(training)])))

    @classmethod
    def none(cls) -> "Fingerprints":
        return cls(*np.empty((2, 0, WIDTH + 1), np.int8))

    def trained_on(self, pictures: Floats) -> Bools:
        """Whether each is a training picture, or a copy of one."""
        if not len(self.training):
            return np.zeros(len(pictures), bool)
        known = np.vstack([self.held_out, self.training]).astype(float)
        radii = known[:, -1].clip(max=WIDEST)
        found, apart = np.zeros(len(pictures), np.int64), np.full(len(pictures), np.inf)
        for way, rows in enumerate(orientations(signatures(pictures))):
            unsure = np.flatnonzero(apart > 0)
            given = _as_bytes(rows[unsure] @ DIRECTIONS).astype(float)
            near = nearest(given, known[:, :-1], "distance")[:, 0]
            distance = lengths(given - known[near, :-1]) * np.sqrt(DOUBT if way else 1)
            closer = (distance <= radii[near]) & (distance < apart[unsure])
            found[unsure[closer]], apart[unsure[closer]] = near[closer], distance[closer]
        return np.asarray(np.isfinite(apart) & (found >= len(self.held_out)))


def _as_bytes(values: Floats) -> Bytes:
    return np.asarray(np.rint(STEPS * values).clip(-127, 127), np.int8)
