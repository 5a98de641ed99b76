"""Softmax, and the loss that training lowers. Scores are (picture, kind)."""

import numpy as np

from ..arrays import Floats, Ints


def softmax(scores: Floats) -> Floats:
    # Taking the same amount off every score changes no share, and keeps exp from overflowing.
    exponentials = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = exponentials / exponentials.sum(axis=-1, keepdims=True)
    return shares


def cross_entropy(scores: Floats, labels: Ints) -> float:
    """The mean of −log(probability of the picture's own kind)."""
    own = scores[np.arange(len(labels)), labels]
    return float(np.mean(np.logaddexp.reduce(scores, axis=1) - own))


def cross_entropy_gradient(scores: Floats, labels: Ints) -> Floats:
    """(probability − target) for each score, shared out over the batch."""
    d_scores = softmax(scores)
    d_scores[np.arange(len(labels)), labels] -= 1
    return d_scores / len(labels)
