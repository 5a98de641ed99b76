"""The contrastive loss: each vector must pick out its partners from the rest of its batch."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from .loss import softmax

TINY = 1e-12  # added to a squared length, so that a zero vector has cosines of 0


@dataclass(frozen=True)
class Contrastive:
    """Vectors with the same group number are partners. One with no partner is only a rival."""

    temperature: float = 0.3  # the lower, the more the nearest rivals count
    across: bool = False  # whether each half of the batch picks only from the other, as in CLIP
    layer = "vector"

    def shares(self, vectors: Floats) -> Floats:
        """A row a vector: the probability that it picks each of the others."""
        return softmax(self._scores(vectors / _lengths(vectors)))

    def forward(self, vectors: Floats, groups: Ints) -> float:
        """The cross-entropy of picking a partner, averaged over the vectors that have one."""
        scores, targets = self._scores(vectors / _lengths(vectors)), self._targets(groups)
        surprise = np.logaddexp.reduce(scores, axis=1, keepdims=True) - scores
        return float(targets[targets > 0] @ surprise[targets > 0])

    def backward(self, vectors: Floats, groups: Ints) -> Floats:
        lengths, targets = _lengths(vectors), self._targets(groups)
        units = vectors / lengths
        # As in naming, a score's gradient is (probability − target).
        d_scores = softmax(self._scores(units)) * targets.sum(axis=1, keepdims=True) - targets
        # Each cosine is used twice: once by each of its two vectors.
        d_units = (d_scores + d_scores.T) @ units / self.temperature
        # Length makes no difference, so only the part across the vector is left.
        return np.asarray((d_units - units * np.vecdot(d_units, units)[:, None]) / lengths)

    def _scores(self, units: Floats) -> Floats:
        """Cosines over the temperature. What cannot be picked scores far below everything."""
        return np.where(self._choices(len(units)), units @ units.T / self.temperature, -1e9)

    def _targets(self, groups: Ints) -> Floats:
        """A vector's partners share its target equally, and all the targets add up to 1."""
        partners = (groups[:, None] == groups) & self._choices(len(groups))
        counts = partners.sum(axis=1, keepdims=True)
        return np.asarray(partners / np.maximum(counts * np.count_nonzero(counts), 1))

    def _choices(self, count: int) -> Bools:
        sides = np.arange(count) >= count / 2 if self.across else np.arange(count)
        return np.asarray(sides[:, None] != sides)


def _lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.vecdot(vectors, vectors) + TINY)[:, None])
