"""Where weights come from: a reader that starts at zero and learns from one digit at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints, Numbers, NumberTable
from ..nn.linear import LinearReader
from ..nn.loss import softmax
from .blocks import as_point
from .examples import examples
from .linear import DIGITS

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


@dataclass
class Step:
    label: int
    point: Numbers
    probabilities: Numbers  # before the update
    errors: Numbers  # target − probability


@dataclass
class Learned:
    weights: NumberTable
    biases: Numbers
    step: Step | None  # the last one
    right: list[int]  # after the last step; with `curve`, at the start and after each
    count: int


def learn_and_score(points: Floats, labels: Ints, rate: float, curve: bool) -> Learned:
    """The score is on the supplied examples that can never be learned from."""
    lessons = list(learn(points, labels, rate))
    readers = [blank_reader(), *(lesson.reader for lesson in lessons)]
    rest, answers = as_point(examples().counts[POOL:]), examples().labels[POOL:]
    right = [
        int((each.scores(rest).argmax(axis=1) == answers).sum())
        for each in (readers if curve else readers[-1:])
    ]
    step = Step(int(labels[-1]), points[-1], *lessons[-1][:2]) if lessons else None
    return Learned(readers[-1].weights, readers[-1].biases, step, right, len(rest))
