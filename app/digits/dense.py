"""A digit reader with one hidden layer, small enough to train while someone watches.

It has only the supplied digits to learn from, so every third of them is kept back as a test set.
"""

from collections.abc import Iterator
from functools import cache
from threading import Lock
from typing import Annotated, NamedTuple

import numpy as np
from cachetools import LRUCache, cached
from pydantic import Field

from ..arrays import Floats, Ints
from ..nn.dense import dense_network
from ..nn.network import Network
from ..nn.training import Schedule, final, train
from ..strict import Seed, Strict, whole
from .blocks import as_point
from .examples import examples
from .linear import DIGITS

CACHE_BYTES = 4 << 20


class Digits(NamedTuple):
    points: Floats  # (digit, 64)
    labels: Ints
    numbers: Ints  # each one's place among the supplied examples


class DigitSplit(NamedTuple):
    training: Digits
    test: Digits


class DenseRecipe(Strict):
    """A network of 64 inputs, one hidden layer with ReLU, and ten scores."""

    hidden: Annotated[int, whole(1, 32)] = Field(default=8, description="Hidden neurons.")
    seed: Seed = Field(default=0, description="Seeds the starting weights.")
    epochs: Annotated[int, whole(0, 100)] = Field(
        default=30, description="Passes through the training digits; 0 leaves it untrained."
    )


@cache
def digit_split() -> DigitSplit:
    counts, labels = examples()
    is_test = np.arange(len(labels)) % 3 == 0
    parts = (np.flatnonzero(~is_test), np.flatnonzero(is_test))
    return DigitSplit(*(Digits(as_point(counts[at]), labels[at], at) for at in parts))


def untrained(hidden: int, seed: int) -> Network:
    """Its layers are "hidden1", the ReLU of the same name, and "scores"."""
    average = digit_split().training.points.mean(axis=0)
    network = dense_network(len(average), [hidden], DIGITS, "relu", seed)
    # Faint starting weights leave little noise in the stencils that grow from them.
    weights = {name: array / 4 for name, array in network.weights.items()}
    # A neuron that is silent for every digit never learns, so each starts on for the average one.
    weights["hidden1_bias"] = 0.3 - weights["hidden1"] @ average
    return network.with_weights(weights)


def epochs_of(recipe: DenseRecipe) -> Iterator[Network]:
    """The network before training, and after each epoch."""
    points, labels, _ = digit_split().training
    schedule = Schedule(recipe.epochs, rate=0.06, batch=64, momentum=0.9)
    yield (start := untrained(recipe.hidden, recipe.seed))
    yield from train(start, lambda _: points, labels, schedule)


def _size(network: Network) -> int:
    return sum(array.nbytes for array in network.weights.values()) + 4096


@cached(LRUCache(CACHE_BYTES, getsizeof=_size), lock=Lock())
def trained(recipe: DenseRecipe) -> Network:
    """Requests share it, so its weights are read-only: change a copy, with `with_weights`."""
    network = final(epochs_of(recipe))
    for array in network.weights.values():
        array.setflags(write=False)
    return network
