"""Networks that sort two-pixel pictures into two classes, small enough to draw whole."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import numpy as np

from ..arrays import Bools, Counts, Floats, Ints, Numbers, NumberTable
from ..nn.dense import Neurons, dense_network, from_layers, to_layers
from ..nn.network import Network
from ..nn.training import Schedule, train

PatternName = Literal["brighter", "alike", "stripes", "ring", "corners", "wave", "spiral"]
SHADES = 60  # the page keeps a point as two whole numbers up to this
FRAMES = 60
SCHEDULE = Schedule(epochs=500, rate=0.1, batch=1000, momentum=0.9)
# Descent goes far faster when the inputs spread out evenly on both sides of zero.
MIDDLE, STRETCH = 0.5, 4


@dataclass
class Pattern:
    points: NumberTable  # each is the ink in two pixels
    labels: Counts  # 1 where the score should be above zero, and otherwise 0


@dataclass
class Sorting:
    scores: Numbers
    wrong: Counts  # the places of the points on the wrong side of zero
    right: int


@dataclass
class SquareEpoch:
    epoch: int
    layers: list[Neurons]
    wrong: Counts
    right: int
    last: bool


@cache
def patterns() -> dict[PatternName, Pattern]:
    grid = np.indices((5, 5)).reshape(2, -1).T / 4
    # A sunflower's seeds cover a disc evenly, with no rows for a line to run along.
    turn = np.arange(110) * np.pi * (3 - np.sqrt(5))
    radius = np.sqrt((np.arange(110) + 0.5) / 110)
    seeds = _polar(0.46 * radius, turn)
    x, y = (seeds - MIDDLE).T
    along = np.tile(np.linspace(0.14, 1, 40), 2)
    arm = np.repeat([0, 1], 40)

    def parted(side: Floats, gap: float) -> Pattern:
        return _pattern(seeds[np.abs(side) > gap], side[np.abs(side) > gap] > 0)

    return {
        "brighter": _pattern(grid, grid[:, 0] > grid[:, 1]),
        "alike": _pattern(grid, np.abs(grid[:, 0] - grid[:, 1]) > 0.25),
        "stripes": _pattern(grid, np.isin(grid.sum(axis=1), (0.5, 0.75, 1.75, 2))),
        "ring": parted(radius - 0.6, 0.16),
        "corners": parted(np.sign(x * y) * np.minimum(np.abs(x), np.abs(y)), 0.04),
        "wave": parted(y - 0.2 * np.sin(9 * x), 0.06),
        "spiral": _pattern(_polar(0.46 * along, np.pi * (2.2 * along + arm)), arm),
    }


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([MIDDLE + radius * np.cos(angle), MIDDLE + radius * np.sin(angle)])


def _pattern(points: Floats, labels: Ints | Bools) -> Pattern:
    return Pattern(np.rint(SHADES * points) / SHADES, labels.astype(np.int64))


def sort_points(layers: Sequence[Neurons], relu: bool, pattern: Pattern) -> Sorting:
    """The last layer is one neuron, whose sum is the score."""
    scores = from_layers(layers, "relu" if relu else None).forward(pattern.points).values[-1][:, 0]
    wrong = np.flatnonzero((scores > 0) != pattern.labels)
    return Sorting(scores, wrong, len(scores) - len(wrong))


def best_line(pattern: Pattern) -> int:
    """The most points that one neuron can get right, trying a direction every degree or so."""
    angles = np.linspace(0, 2 * np.pi, 360, endpoint=False) + 0.001  # along no row of points
    along = np.column_stack([np.cos(angles), np.sin(angles)]) @ pattern.points.T
    gains = np.where(pattern.labels[np.argsort(along)], 1, -1).cumsum(axis=1)
    return int((pattern.labels == 0).sum() + max(gains.max(), 0))


def learn_points(
    pattern: Pattern, hidden: Sequence[int], relu: bool, seed: int
) -> Iterator[SquareEpoch]:
    """The network before training, and then at epochs that are closest together early on."""
    start = dense_network(2, hidden, 2, "relu" if relu else None, seed)
    # So that the lines start scattered, and the score nearly flat.
    if hidden:
        start.weights["hidden1_bias"] = np.random.default_rng([seed, 1]).uniform(0, 0.6, hidden[0])
    start.weights["scores"] /= 4
    inputs, shown = STRETCH * (pattern.points - MIDDLE), spaced(SCHEDULE.epochs, FRAMES)

    def report(epoch: int, network: Network) -> SquareEpoch:
        layers = _as_drawn(network)
        found = sort_points(layers, relu, pattern)
        return SquareEpoch(epoch, layers, found.wrong, found.right, epoch == SCHEDULE.epochs)

    # Two layers with no ReLU to silence any neuron can overshoot without limit at the usual rate.
    schedule = SCHEDULE if relu or len(hidden) < 2 else replace(SCHEDULE, rate=SCHEDULE.rate / 4)
    yield report(0, start)
    for epoch, network in enumerate(train(start, lambda _: inputs, pattern.labels, schedule), 1):
        if epoch in shown:
            yield report(epoch, network)


def spaced(epochs: int, frames: int) -> list[int]:
    """That many different epochs, ending on the last, with ever wider gaps."""
    steps = np.arange(1, frames + 1)
    return [int(epoch) for epoch in steps + (epochs - frames) * (steps / frames) ** 3]


def _as_drawn(network: Network) -> list[Neurons]:
    """The same function, taking plain ink and giving one score: class 1's less class 0's."""
    layers = to_layers(network)
    first = STRETCH * layers[0].weights
    layers[0] = Neurons(first, layers[0].biases - MIDDLE * first.sum(axis=1))
    layers[-1] = Neurons(np.diff(layers[-1].weights, axis=0), np.diff(layers[-1].biases))
    return layers
