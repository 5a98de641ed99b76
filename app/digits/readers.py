"""The three digit readers behind one face, and how each does on the supplied examples."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from ..arrays import Counts, CountTable, Floats
from ..datasets.fingerprints import Fingerprints
from ..datasets.labelled import Labelled
from ..datasets.splits import Examples
from ..encoders.model import Model
from ..encoders.preparation import Preparation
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
        return lambda points: conv_reader().read(points.reshape(-1, BLOCKS, BLOCKS), "scores")[0]
    return (linear_reader() if name == "linear" else distorted_linear_reader()).scores


def mark(read: Reader) -> Marks:
    counts, labels = examples()
    answers = read(as_point(counts)).argmax(axis=1)
    table = confusion(labels, answers, DIGITS)
    return Marks(int(table.trace()), len(labels), labels, answers, table)


@cache
def stored_marks(name: ReaderName) -> Marks:
    return mark(reader(name))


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
