"""The plain dense network, or multilayer perceptron."""

from collections.abc import Sequence

import numpy as np

from .layers import ACTIVATIONS, Activation, Dense, Layer, Weights, starting_weights
from .network import Network


def dense_network(
    inputs: int, hidden: Sequence[int], kinds: int, activation: Activation | None, seed: int
) -> Network:
    """An untrained network with the layers "hidden1", "hidden2" and so on, and then "scores".

    `hidden` gives each hidden layer's width. With no activation, however many there are, the
    network can do no more than one dense layer could.
    """
    rng = np.random.default_rng(seed)
    layers: list[Layer] = []
    weights: Weights = {}
    for number, width in enumerate(hidden, start=1):
        name = f"hidden{number}"
        layers.append(Dense(name))
        if activation:
            layers.append(ACTIVATIONS[activation](name))
        weights |= starting_weights(name, (width, inputs), rng)
        inputs = width
    layers.append(Dense("scores"))
    weights |= starting_weights("scores", (kinds, inputs), rng)
    return Network(layers, weights)
