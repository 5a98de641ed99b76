"""The linear reader: ten dot products and ten biases."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ..arrays import Floats, Ints
from ..nn.loss import softmax
from ..store import stored_arrays

DIGITS = 10


@dataclass(frozen=True, eq=False)
class LinearReader:
    weights: Floats  # (10, 64)
    biases: Floats  # (10,)

    def scores(self, points: Floats) -> Floats:
        return points @ self.weights.T + self.biases

    @classmethod
    def fit(cls, points: Floats, labels: Ints) -> "LinearReader":
        """Minimise the summed cross-entropy plus half the squared length of all 650 numbers.

        That has one lowest point, which Newton's method reaches in about ten steps.
        """
        inputs = np.column_stack([points, np.ones(len(points))])  # a bias weighs a constant 1
        targets, stored = np.eye(DIGITS)[labels], np.zeros((DIGITS, inputs.shape[1]))
        for _ in range(50):
            shares = softmax(inputs @ stored.T)
            gradient = (shares - targets).T @ inputs + stored
            if np.abs(gradient).max() < 1e-8:
                return cls(stored[:, :-1].copy(), stored[:, -1].copy())
            weighted = shares[:, :, None] * inputs[:, None, :]
            flat = weighted.reshape(len(inputs), -1)
            curvature = np.eye(stored.size) - flat.T @ flat
            for digit, block in enumerate(np.split(np.arange(stored.size), DIGITS)):
                curvature[np.ix_(block, block)] += weighted[:, digit].T @ inputs
            stored -= np.linalg.solve(curvature, gradient.ravel()).reshape(stored.shape)
        raise ArithmeticError("The linear reader's fit did not settle.")


@cache
def linear_reader() -> LinearReader:
    return LinearReader(**stored_arrays("linear-reader"))
