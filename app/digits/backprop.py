"""One step of training on one digit, with every number on the way there and back."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Floats, Numbers, NumberTable
from ..nn.layers import Weights
from ..nn.loss import CROSS_ENTROPY, cross_entropy, softmax
from ..nn.network import Network

RATE = 0.05
NUDGE = 1e-6
DenseLayer = Literal["hidden1", "scores"]


@dataclass
class Parameters:
    """A number for each weight and bias. A row of weights belongs to one neuron."""

    hidden1: NumberTable
    hidden1_bias: Numbers
    scores: NumberTable
    scores_bias: Numbers


@dataclass
class Forward:
    weights: Parameters
    sums: Numbers  # each hidden neuron's, before ReLU
    hidden: Numbers
    probabilities: Numbers
    loss: float


@dataclass
class Backward:
    """The gradient of the loss by each of these."""

    scores: Numbers
    hidden: Numbers
    sums: Numbers
    weights: Parameters


@dataclass
class TrainingStep:
    rate: float
    before: Forward
    gradients: Backward
    after: Forward


def training_step(network: Network, point: Floats, label: int) -> TrainingStep:
    gradients = network.gradients(point[None], np.array([label]), CROSS_ENTROPY)
    sums, hidden, scores = (gradients.values[depth][0] for depth in (1, 2, 3))
    return TrainingStep(
        RATE,
        _forward(network, point, label),
        Backward(scores, hidden, sums, Parameters(**gradients.weights)),
        _forward(_stepped(network, gradients.weights), point, label),
    )


def after_steps(network: Network, point: Floats, label: int, steps: int) -> Network:
    for _ in range(steps):
        gradients = network.gradients(point[None], np.array([label]), CROSS_ENTROPY)
        network = _stepped(network, gradients.weights)
    return network


@dataclass
class Nudged:
    by: float
    loss: float
    nudged_loss: float
    slope: float


def nudge(
    network: Network, point: Floats, label: int, layer: DenseLayer, at: tuple[int, int]
) -> Nudged:
    """One weight's gradient with no calculus: raise it a little, and run the network again."""
    raised = network.weights[layer].copy()
    raised[at] += NUDGE
    other = network.with_weights(network.weights | {layer: raised})
    before, after = (_forward(each, point, label).loss for each in (network, other))
    return Nudged(NUDGE, before, after, (after - before) / NUDGE)


def _forward(network: Network, point: Floats, label: int) -> Forward:
    _, sums, hidden, scores = network.forward(point[None]).values
    loss = cross_entropy(scores, np.array([label]))
    return Forward(Parameters(**network.weights), sums[0], hidden[0], softmax(scores[0]), loss)


def _stepped(network: Network, gradients: Weights) -> Network:
    return network.with_weights(
        {name: array - RATE * gradients[name] for name, array in network.weights.items()}
    )
