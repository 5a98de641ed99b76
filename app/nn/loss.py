"""Losses: one number for how wrong a network is, which training lowers."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints

# What each picture should have given: a label, or whatever else the loss compares with.
Targets = NDArray[Any]


class Loss(Protocol):
    @property
    def layer(self) -> str:
        """The name of the layer whose outputs it judges."""

    def forward(self, outputs: Floats, targets: Targets, /) -> float:
        """The loss of a batch."""

    def backward(self, outputs: Floats, targets: Targets, /) -> Floats:
        """Its gradient by each output."""


class CrossEntropy:
    """Asks that each picture's own kind be given all the probability."""

    layer = "scores"

    def forward(self, scores: Floats, labels: Ints) -> float:
        return cross_entropy(scores, labels)

    def backward(self, scores: Floats, labels: Ints) -> Floats:
        """(probability − target) for each score, shared out over the batch."""
        d_scores = softmax(scores)
        d_scores[np.arange(len(labels)), labels] -= 1
        return d_scores / len(labels)


CROSS_ENTROPY = CrossEntropy()


def cross_entropy(scores: Floats, labels: Ints) -> float:
    """The mean of −log(probability of the picture's own kind). Scores are (picture, kind)."""
    own = scores[np.arange(len(labels)), labels]
    return float(np.mean(np.logaddexp.reduce(scores, axis=1) - own))


def softmax(scores: Floats) -> Floats:
    # Taking the same amount off every score changes no share, and keeps exp from overflowing.
    exponentials = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = exponentials / exponentials.sum(axis=-1, keepdims=True)
    return shares
