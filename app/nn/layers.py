"""Layers, each with its forward rule and its backward rule.

Arrays have a row a picture. A layer turns `x` into `y`, and `d_x` is the gradient of the loss by
`x`: how fast the loss rises as each number in `x` does.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import sqrt
from typing import Any, Literal

import numpy as np

from ..arrays import Floats

Weights = dict[str, Floats]
Shape = tuple[int, ...]


@dataclass(frozen=True)
class Layer(ABC):
    """One step of a network. It holds no numbers, so any number of passes can share it.

    If it learns, it looks up `weights[name]` and `weights[name + "_bias"]`.
    """

    name: str

    @abstractmethod
    def forward(self, x: Floats, weights: Weights) -> tuple[Floats, Any]:
        """`y`, and whatever must be saved for `backward`."""

    @abstractmethod
    def backward(self, d_y: Floats, saved: Any, weights: Weights) -> tuple[Floats, Weights]:
        """`d_x`, and the gradients of this layer's weights."""

    def weight_gradients(self, d_y: Floats, saved: Any, weights: Weights) -> Weights:
        """`backward` without `d_x`. A layer overrides this if leaving it out saves much work."""
        return self.backward(d_y, saved, weights)[1]


class Dense(Layer):
    """Each output is a weighted sum of all the inputs, plus a bias. Weights are (output, input)."""

    def forward(self, x: Floats, weights: Weights) -> tuple[Floats, Floats]:
        return x @ weights[self.name].T + weights[self.name + "_bias"], x

    def backward(self, d_y: Floats, x: Floats, weights: Weights) -> tuple[Floats, Weights]:
        d_weights = {self.name: d_y.T @ x, self.name + "_bias": d_y.sum(axis=0)}
        return d_y @ weights[self.name], d_weights


class ReLU(Layer):
    """Negative numbers become zero, and pass no gradient back."""

    def forward(self, x: Floats, weights: Weights) -> tuple[Floats, Floats]:
        return np.maximum(x, 0.0), x

    def backward(self, d_y: Floats, x: Floats, weights: Weights) -> tuple[Floats, Weights]:
        return d_y * (x > 0), {}


class Tanh(Layer):
    """Squashes each number to between −1 and 1. Its slope is 1 − y²."""

    def forward(self, x: Floats, weights: Weights) -> tuple[Floats, Floats]:
        y = np.tanh(x)
        return y, y

    def backward(self, d_y: Floats, y: Floats, weights: Weights) -> tuple[Floats, Weights]:
        return d_y * (1 - y * y), {}


class Flatten(Layer):
    """Lays each picture's numbers out in one row."""

    def forward(self, x: Floats, weights: Weights) -> tuple[Floats, Shape]:
        return x.reshape(len(x), -1), x.shape

    def backward(self, d_y: Floats, shape: Shape, weights: Weights) -> tuple[Floats, Weights]:
        return d_y.reshape(shape), {}


Activation = Literal["tanh", "relu"]
ACTIVATIONS: dict[Activation, type[Layer]] = {"tanh": Tanh, "relu": ReLU}


def starting_weights(name: str, shape: Shape, rng: np.random.Generator) -> Weights:
    """Normal weights with a spread of √(2 / inputs), and zero biases: He initialisation."""
    outputs, *inputs = shape
    spread = sqrt(2 / np.prod(inputs))
    return {name: rng.normal(0, spread, shape), name + "_bias": np.zeros(outputs)}
