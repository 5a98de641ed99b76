"""The linear reader: a dot product and a bias for each kind."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import Floats, Ints
from ..supervision import checkpoint
from .loss import cross_entropy, softmax


@dataclass(frozen=True, eq=False)
class LinearReader:
    weights: Floats  # (kind, number)
    biases: Floats  # (kind,)

    def scores(self, points: Floats) -> Floats:
        return points @ self.weights.T + self.biases

    @classmethod
    def fit(
        cls, points: Floats, labels: Ints, kinds: int = 10, tolerance: float = 1e-9
    ) -> "LinearReader":
        """Minimise the summed cross-entropy plus half the squared length of all its numbers.

        That has one lowest point, which Newton's method reaches in about ten steps. It stops once
        no number's gradient is above `tolerance`.
        """
        inputs = np.column_stack([points, np.ones_like(points[:, 0])])  # a bias weighs a constant 1
        targets = np.eye(kinds, dtype=inputs.dtype)[labels]
        stored = np.zeros((kinds, inputs.shape[1]), inputs.dtype)

        def objective(numbers: Floats) -> float:
            mistakes = len(labels) * cross_entropy(inputs @ numbers.T, labels)
            return mistakes + float(np.vdot(numbers, numbers)) / 2

        for _ in range(100):
            shares = softmax(inputs @ stored.T)
            gradient = (shares - targets).T @ inputs + stored
            if np.abs(gradient).max() < tolerance:
                break
            step, before = _solve(partial(_curvature, inputs, shares), gradient), objective(stored)
            while objective(stored - step) > 1.0001 * before:  # a whole step can overshoot
                step /= 2
            stored -= step
        return cls(stored[:, :-1].copy(), stored[:, -1].copy())


def _curvature(inputs: Floats, shares: Floats, move: Floats) -> Floats:
    """How the gradient changes along a move of the stored numbers."""
    d_scores = inputs @ move.T
    d_shares = shares * (d_scores - (shares * d_scores).sum(axis=1, keepdims=True))
    return np.asarray(d_shares.T @ inputs + move)


def _solve(curvature: Callable[[Floats], Floats], gradient: Floats) -> Floats:
    """The move that would cancel the gradient, to within a tenth, by conjugate gradients.

    As a matrix, the curvature of ten kinds of 1,664 numbers would take 2 GB. This never makes it.
    """
    move, left, direction = np.zeros_like(gradient), gradient.copy(), gradient.copy()
    first = size = np.vdot(left, left)
    while size > 0.1**2 * first:
        checkpoint()
        change = curvature(direction)
        length = size / np.vdot(direction, change)
        move += length * direction
        left -= length * change
        size, before = np.vdot(left, left), size
        direction = left + size / before * direction
    return move
