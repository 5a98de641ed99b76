"""Looking into the digit network's hidden layer, and switching its neurons off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Counts, Floats, Ints, Numbers
from ..digits.dense import DenseRecipe, digit_split, epochs_of
from ..digits.linear import DIGITS
from ..nn.dense import Neurons, to_layers
from ..nn.loss import softmax
from ..nn.network import Network


@dataclass
class Flowing:
    layers: list[Neurons]  # the hidden layer, and then the scores
    sums: Numbers  # each hidden neuron's, before ReLU
    activations: Numbers
    scores: Numbers
    probabilities: Numbers


@dataclass
class Damage:
    """Marks on the test digits. The first three have an entry for each of the ten digits."""

    count: Counts
    before: Counts  # read right with every neuron on
    right: Counts
    lost: Counts  # the supplied examples that it read right before, and now misreads
    lost_labels: Counts
    lost_answers: Counts


@dataclass
class DigitEpoch:
    epoch: int
    layers: list[Neurons]
    right: int  # of the test digits
    count: int
    last: bool


def answers(network: Network, points: Floats) -> Ints:
    return np.asarray(network.forward(points).values[-1].argmax(axis=1))


def flow_through(network: Network, point: Floats) -> Flowing:
    _, sums, activations, scores = (values[0] for values in network.forward(point[None]).values)
    return Flowing(to_layers(network), sums, activations, scores, softmax(scores))


def switch_off(network: Network, off: Sequence[int]) -> Damage:
    """A neuron is off when the wires that leave it have no weight."""
    points, labels, numbers = digit_split().test
    leaving = network.weights["scores"].copy()
    leaving[:, list(off)] = 0
    before = answers(network, points)
    after = answers(network.with_weights(network.weights | {"scores": leaving}), points)
    count, was, now = (
        np.bincount(labels[given == labels], minlength=DIGITS) for given in (labels, before, after)
    )
    lost = (before == labels) & (after != labels)
    return Damage(count, was, now, numbers[lost], labels[lost], after[lost])


def learn_digits(recipe: DenseRecipe) -> Iterator[DigitEpoch]:
    points, labels, _ = digit_split().test
    for epoch, network in enumerate(epochs_of(recipe)):
        right = int((answers(network, points) == labels).sum())
        yield DigitEpoch(epoch, to_layers(network), right, len(labels), epoch == recipe.epochs)
