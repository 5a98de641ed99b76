"""Where weights come from: a reader that starts at zero and learns from one digit at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..nn.loss import softmax
from .linear import DIGITS, LinearReader

# The first supplied examples may be learned from. The rest are only ever used for scoring.
POOL = 300


class Lesson(NamedTuple):
    probabilities: Floats  # what the reader said before it was corrected
    errors: Floats  # target − probability
    reader: LinearReader  # after the correction


def blank_reader() -> LinearReader:
    return LinearReader(np.zeros((DIGITS, 64)), np.zeros(DIGITS))


def learn(points: Floats, labels: Ints, rate: float) -> Iterator[Lesson]:
    """Each digit's weights gain rate × (target − probability) × image."""
    reader = blank_reader()
    for point, target in zip(points, np.eye(DIGITS)[labels], strict=True):
        probabilities = softmax(reader.scores(point))
        errors = target - probabilities
        reader = LinearReader(
            reader.weights + rate * np.outer(errors, point), reader.biases + rate * errors
        )
        yield Lesson(probabilities, errors, reader)
