"""How a network does on the digits that it studies, and on those that it has never seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from ..arrays import Counts, CountTable, Floats, Ints
from ..datasets.distortion import distort
from ..digits.blocks import BLOCKS, FULL, moved_right
from ..digits.dense import Digits, digit_split, untrained
from ..nn.network import Network
from ..nn.training import Schedule, train
from ..strict import Seed, Strict, whole
from .hidden_layer import answers
from .square import spaced

HIDDEN, EPOCHS, FRAMES = 32, 120, 48
BATCHES = 4  # an epoch, so that every training takes as many steps, whatever it studies
TRAINING, VALIDATION = len(digit_split().training.labels), 300
SAMPLE = 20


class Course(Strict):
    """What a network with 32 hidden neurons is given to study."""

    examples: Annotated[int, whole(10, TRAINING)] = Field(
        default=20, description="How many of the training digits, taking 0 to 9 in turn."
    )
    shuffled: float = Field(
        default=0, ge=0, le=1, description="The share of them whose labels are shuffled."
    )
    distort: float = Field(
        default=0, ge=0, le=1, description="How far each is bent and shifted, afresh every epoch."
    )
    seed: Seed = Field(default=0, description="Chooses the digits and the starting weights.")


@dataclass
class Sample:
    """The first few digits of a set, to look at."""

    counts: CountTable
    labels: Counts  # as the network is told them
    true_labels: Counts


@dataclass
class Mark:
    right: int
    count: int
    answers: Counts  # for the sample


@dataclass
class MarkedEpoch:
    epoch: int
    training: Mark  # against the labels that it is told, and undistorted
    validation: Mark | None  # training digits that it does not study; null if too few are left
    test: Mark
    moved: Mark  # the test digits, one block to the right
    samples: dict[str, Sample] | None  # "training" and "test", in the first line only
    distorted: CountTable | None  # the first few training digits, as this epoch showed them
    answer: int | None  # for your own digit
    last: bool


def study_and_mark(course: Course, yours: Floats | None = None) -> Iterator[MarkedEpoch]:
    rng = np.random.default_rng(course.seed)
    (points, true_labels, _), validation = choose_examples(course.examples, rng)
    labels = true_labels.copy()
    mixed = rng.permutation(len(labels))[: round(course.shuffled * len(labels))]
    labels[mixed] = labels[np.roll(mixed, 1)]
    test = _in_turn(digit_split().test)
    moved = moved_right(test.points)
    shown = points

    def inputs(distortions: np.random.Generator) -> Floats:
        nonlocal shown
        if course.distort:
            shown = distort(_grids(points), distortions, course.distort).reshape(points.shape)
        return shown

    def report(epoch: int, network: Network, samples: dict[str, Sample] | None) -> MarkedEpoch:
        return MarkedEpoch(
            epoch,
            _mark(network, points, labels),
            _mark(network, validation.points, validation.labels) if validation else None,
            _mark(network, test.points, test.labels),
            _mark(network, moved, test.labels),
            samples,
            _counts(shown[: SAMPLE // 2]) if course.distort else None,
            None if yours is None else int(answers(network, yours[None])[0]),
            epoch == EPOCHS,
        )

    start, reported = untrained(HIDDEN, course.seed), spaced(EPOCHS, FRAMES)
    samples = {
        "training": Sample(_counts(points[:SAMPLE]), labels[:SAMPLE], true_labels[:SAMPLE]),
        "test": Sample(_counts(test.points[:SAMPLE]), test.labels[:SAMPLE], test.labels[:SAMPLE]),
    }
    yield report(0, start, samples)
    schedule = Schedule(EPOCHS, 0.1, -(-len(labels) // BATCHES), momentum=0.9, decay=True)
    for epoch, network in enumerate(train(start, inputs, labels, schedule), start=1):
        if epoch in reported:
            yield report(epoch, network, None)


def choose_examples(count: int, rng: np.random.Generator) -> tuple[Digits, Digits | None]:
    """Training digits to study, and a validation set of others if there are enough."""
    training = digit_split().training
    order = rng.permutation(TRAINING)
    if count > TRAINING - VALIDATION:
        return _take(_in_turn(_take(training, order)), np.arange(count)), None
    rest = _in_turn(_take(training, order[VALIDATION:]))
    return _take(rest, np.arange(count)), _take(training, order[:VALIDATION])


def _take(digits: Digits, places: Ints) -> Digits:
    return Digits(digits.points[places], digits.labels[places], digits.numbers[places])


def _in_turn(digits: Digits) -> Digits:
    """The first 0, the first 1 and so on, then the second of each."""
    alike_so_far = (digits.labels[:, None] == np.unique(digits.labels)).cumsum(axis=0)
    turn = alike_so_far[np.arange(len(digits.labels)), digits.labels]
    return _take(digits, np.lexsort([digits.labels, turn]))


def _grids(points: Floats) -> Floats:
    return points.reshape(-1, BLOCKS, BLOCKS)


def _counts(points: Floats) -> Ints:
    return np.rint(FULL * points).astype(np.int64)


def _mark(network: Network, points: Floats, labels: Ints) -> Mark:
    given = answers(network, points)
    return Mark(int((given == labels).sum()), len(labels), given[:SAMPLE])
