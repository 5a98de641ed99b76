"""Why a test that has been used to choose a network no longer gives its true mark."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ..arrays import Bools, Counts
from ..digits.dense import digit_split, untrained
from ..nn.training import Schedule, final, train
from .hidden_layer import answers
from .overfitting import choose_examples

CANDIDATES, EXAMPLES, QUIZ = 40, 30, 20


@dataclass
class Contest:
    quiz: Counts  # the supplied examples that make up a small test set
    quiz_right: Counts  # for each network
    fresh_right: Counts  # of the other test digits
    fresh_count: int


def contest(seed: int) -> Contest:
    """The same networks every time. The seed draws the quiz."""
    right = np.array([_right(candidate) for candidate in range(CANDIDATES)])
    quiz, fresh = np.split(np.random.default_rng(seed).permutation(right.shape[1]), [QUIZ])
    marks = (right[:, digits].sum(axis=1) for digits in (quiz, fresh))
    return Contest(digit_split().test.numbers[quiz], next(marks), next(marks), len(fresh))


@cache
def _right(candidate: int) -> Bools:
    """Which test digits one network reads right. Each studies a few digits of its own."""
    (points, labels, _), _ = choose_examples(EXAMPLES, np.random.default_rng(candidate))
    schedule = Schedule(epochs=30, rate=0.3, batch=EXAMPLES, momentum=0.8)
    network = final(train(untrained(16, candidate), lambda _: points, labels, schedule))
    test = digit_split().test
    return np.asarray(answers(network, test.points) == test.labels)
