"""What the convolutional reader works out on the way to its answer."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from ..arrays import Counts, Floats, Ints, Numbers, NumberTable, NumberTables
from .blocks import BLOCKS
from .conv import conv_reader
from .readers import conv_model, example_pictures

Learner = Literal["conv1", "conv2", "vector", "scores"]
SAMPLE = 300  # test digits, which is enough to tell a lively filter from an idle one


@dataclass
class Round:
    """One round of convolution and pooling, for some of its filters."""

    filters: Counts  # which ones, counted from 0
    count: int  # how many the round has in all
    maps: NumberTables  # each one's sums, with its bias
    pooled: NumberTables  # what pooling and ReLU leave of them


@dataclass
class Inside:
    rounds: list[Round]
    vector: Numbers
    place: Numbers | None  # the vector's, on the sphere of the test digits


@dataclass
class Neuron:
    weights: NumberTable  # a row for each map that it reads; the vector counts as one map
    bias: float


def look_inside(point: Floats, filters: int) -> Inside:
    """One digit's maps for the liveliest `filters` of each round, and its vector."""
    model, picture = conv_model(), point.reshape(1, BLOCKS, BLOCKS)
    maps, (vectors,) = model.feature_maps(picture), model.read(picture, "vector")
    rounds = []
    for number, order in enumerate(_liveliest_first(), start=1):
        sums, pooled, shown = maps[f"conv{number}"][0], maps[f"pool{number}"][0], order[:filters]
        rounds.append(Round(shown, len(order), sums[shown], pooled[shown]))
    (place,) = model.sphere.place(vectors)
    return Inside(rounds, vectors[0], None if np.isnan(place).any() else place)


def neurons(layer: Learner) -> int:
    return len(conv_reader().weights[layer])


def neuron(layer: Learner, number: int) -> Neuron:
    """What one filter, one number of the vector or one score has learned."""
    network = conv_reader()
    first, second = network.design.filters
    maps = {"conv1": 1, "conv2": first, "vector": second, "scores": 1}[layer]
    weights, biases = network.weights[layer], network.weights[f"{layer}_bias"]
    return Neuron(weights[number].reshape(maps, -1), float(biases[number]))


@cache
def _liveliest_first() -> list[Ints]:
    """Each round's filters, by how much their pooled maps differ from one digit to another."""
    rounds = conv_reader().read(example_pictures().pictures[:SAMPLE], "conv1", "conv2")
    return [np.argsort(-pooled.std(axis=0).mean(axis=(1, 2)), kind="stable") for pooled in rounds]
