"""The plain dense network, or multilayer perceptron."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Numbers, NumberTable
from .layers import ACTIVATIONS, Activation, Dense, Layer, Weights, starting_weights
from .network import Network


@dataclass
class Neurons:
    """One dense layer's numbers."""

    weights: NumberTable  # a row for each neuron
    biases: Numbers


def dense_network(
    inputs: int, hidden: Sequence[int], kinds: int, activation: Activation | None, seed: int
) -> Network:
    """An untrained network with the layers "hidden1", "hidden2" and so on, and then "scores".

    `hidden` gives each hidden layer's width. With no activation, however many there are, the
    network can do no more than one dense layer could.
    """
    rng = np.random.default_rng(seed)
    shapes = zip([*hidden, kinds], [inputs, *hidden], strict=True)
    layers = [Neurons(*starting_weights("", shape, rng).values()) for shape in shapes]
    return from_layers(layers, activation)


def from_layers(given: Sequence[Neurons], activation: Activation | None) -> Network:
    """The last layer gives the scores, and an activation follows each of the others."""
    names = [*(f"hidden{number}" for number in range(1, len(given))), "scores"]
    layers: list[Layer] = []
    weights: Weights = {}
    for name, neurons in zip(names, given, strict=True):
        layers.append(Dense(name))
        if activation and name != "scores":
            layers.append(ACTIVATIONS[activation](name))
        weights |= {name: neurons.weights, name + "_bias": neurons.biases}
    return Network(layers, weights)


def to_layers(network: Network) -> list[Neurons]:
    """The reverse of `from_layers`."""
    weights = network.weights
    return [Neurons(weights[name], weights[name + "_bias"]) for name in network.depths]
