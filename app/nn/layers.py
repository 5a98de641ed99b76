"""Dense layers and activations, each with the rule that carries a gradient back.

Inputs are (number, picture): a column a picture. `d_x` is the gradient of the loss by `x`.
"""

from typing import Literal

import numpy as np

from ..arrays import Floats

Activation = Literal["tanh", "relu"]


def dense(x: Floats, weights: Floats, biases: Floats) -> Floats:
    return weights @ x + biases[:, None]


def dense_gradients(d_y: Floats, x: Floats, weights: Floats) -> tuple[Floats, Floats, Floats]:
    """The gradients by the input, the weights and the biases."""
    return weights.T @ d_y, d_y @ x.T, d_y.sum(axis=1)


def activate(x: Floats, activation: Activation) -> Floats:
    return np.tanh(x) if activation == "tanh" else np.maximum(x, 0.0)


def activation_gradient(d_y: Floats, y: Floats, activation: Activation) -> Floats:
    """Both slopes can be read off the output: 1 − y² for tanh, and 0 or 1 for ReLU."""
    return d_y * (1 - y * y if activation == "tanh" else y > 0)
