"""The three digit readers behind one face, and how each does on the supplied examples."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

import numpy as np

from ..arrays import Counts, CountTable, Floats
from ..datasets.fingerprints import Fingerprints
from ..datasets.labelled import Labelled
from ..datasets.splits import Examples
from ..encoders.model import Model
from ..encoders.preparation import Preparation
from ..nn.convnet import ConvNet
from ..space.neighbours import confusion
from ..space.sphere import Sphere
from .blocks import BLOCKS, as_point
from .conv import HYPERPARAMETERS, conv_reader, distorted_linear_reader
from .examples import examples
from .linear import DIGITS, linear_reader

ReaderName = Literal["linear", "conv", "linear-distorted"]
Reader = Callable[[Floats], Floats]  # from points, (digit, 64), to scores, (digit, 10)
KINDS = tuple(str(digit) for digit in range(DIGITS))


@dataclass
class Marks:
    """A reader's answers for the supplied examples."""

    right: int
    count: int
    labels: Counts
    answers: Counts
    confusion: CountTable  # a row for each true digit, a column for each answer


def reader(name: ReaderName) -> Reader:
    if name == "conv":
        return partial(_conv_scores, conv_reader())
    return (linear_reader() if name == "linear" else distorted_linear_reader()).scores


def _conv_scores(network: ConvNet, points: Floats) -> Floats:
    pictures = points.reshape(-1, BLOCKS, BLOCKS).astype(network.weights["conv1"].dtype)
    return network.read(pictures, "scores")[0]


def mark(read: Reader) -> Marks:
    counts, labels = examples()
    answers = read(as_point(counts)).argmax(axis=1)
    table = confusion(labels, answers, DIGITS)
    return Marks(int(table.trace()), len(labels), labels, answers, table)


@cache
def stored_marks(name: ReaderName) -> Marks:
    if name != "conv":
        return mark(reader(name))
    # A page waits for these. Only the best score counts, and single precision is twice as quick.
    single = conv_reader().astype(np.float32)
    return mark(partial(_conv_scores, single))


@cache
def example_pictures() -> Labelled:
    counts, labels = examples()
    return Labelled(as_point(counts).reshape(-1, BLOCKS, BLOCKS), labels, KINDS)


@cache
def conv_model() -> Model:
    """The convolutional reader as the vector lesson sees any network."""
    (vectors,) = conv_reader().read(example_pictures().pictures, "vector")
    preparation, sphere = Preparation(BLOCKS, standardise=False), Sphere.fit(vectors)
    # It has seen none of the supplied digits.
    seen = Fingerprints.none()
    return Model(conv_reader(), KINDS, preparation, HYPERPARAMETERS, "digits", sphere, seen)


def supplied_digits() -> Examples:
    """The supplied digits as a collection to train on."""
    digits = example_pictures()
    return Examples(digits.pictures, digits.names(), source="digits")
