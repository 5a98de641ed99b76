"""The loss as a landscape over one or two weights, and gradient descent across it."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product

import numpy as np

from ..arrays import Counts, Floats, Ints, Numbers, NumberTable
from ..nn.loss import CROSS_ENTROPY, cross_entropy, softmax
from ..nn.network import Network
from .dense import DenseRecipe, digit_split, epochs_of
from .linear import DIGITS

YOUNG = DenseRecipe(epochs=2)  # it has begun to learn, and has far to go
WATCHED = DenseRecipe(epochs=12)
EACH_OTHER = 2  # how many of each other digit a batch holds; as many again are of its own kind
BATCH = 2 * EACH_OTHER * (DIGITS - 1)
AXIS = np.linspace(-3, 4, 57)  # the values that a weight is tried at


@dataclass
class Losses:
    """By epoch, from 0."""

    probabilities: NumberTable
    losses: Numbers


def loss_by_epoch(point: Floats, label: int) -> Losses:
    """How wrong a network is about one digit, as it trains on others."""
    scores = np.array([network.read(point[None], "scores")[0] for network in _growing_up()])
    losses = [cross_entropy(each, np.array([label])) for each in scores]
    return Losses(softmax(scores[:, 0]), np.array(losses))


@cache
def _growing_up() -> list[Network]:
    return list(epochs_of(WATCHED))


@dataclass
class Landscape:
    neurons: Counts  # the weights that vary lead from these hidden neurons to the label's score
    axis: Numbers
    losses: Numbers  # at each value of the axis, or each pair in row order
    points: NumberTable  # the batch, with the given digit first
    labels: Counts


@dataclass
class Descent:
    """At the start, and after each step."""

    path: NumberTable
    losses: Numbers
    gradients: NumberTable
    digit_losses: Numbers  # of each digit in the batch, at the end


class Valley:
    """A network's loss on a batch, with all but `count` of its weights held still."""

    def __init__(self, network: Network, point: Floats, label: int, count: int) -> None:
        supplied, labels = _companions(label)
        self.neurons = np.array(_deepest_bowl(network, label)[:count])
        self.network, self.label = network, label
        self.points, self.labels = np.vstack([point, supplied]), np.append(label, labels)

    def landscape(self) -> Landscape:
        losses = _losses(self.network, self.points, self.labels, self.neurons, AXIS)
        return Landscape(self.neurons, AXIS, losses, self.points, self.labels)

    def descend(self, start: Floats, rate: float, steps: int) -> Descent:
        path, losses, slopes, place = [], [], [], start
        for _ in range(steps + 1):
            network = self.at(place)
            passed = network.forward(self.points)
            scores = passed.values[-1]
            gradients = network.backward(passed, CROSS_ENTROPY.backward(scores, self.labels))
            slope = gradients.weights["scores"][self.label, self.neurons]
            path.append(place)
            losses.append(cross_entropy(scores, self.labels))
            slopes.append(slope)
            place = place - rate * slope
        each = np.logaddexp.reduce(scores, axis=1) - _own(scores, self.labels)
        return Descent(np.array(path), np.array(losses), np.array(slopes), each)

    def at(self, place: Floats) -> Network:
        """The network with these values for the weights that vary."""
        changed = self.network.weights["scores"].copy()
        changed[self.label, self.neurons] = place
        return self.network.with_weights(self.network.weights | {"scores": changed})


def _losses(network: Network, points: Floats, labels: Ints, neurons: Ints, axis: Floats) -> Floats:
    """The batch's loss as the weights from `neurons` to its first digit's score run along `axis`.

    They reach only that score, so the rest of the forward pass need not be done again.
    """
    (hidden, scores), label = network.read(points, "hidden1", "scores"), labels[0]
    places = np.array(list(product(axis, repeat=len(neurons))))
    changes = places - network.weights["scores"][label, neurons]
    moved = scores[:, label] + changes @ hidden[:, neurons].T
    rivals = np.logaddexp.reduce(np.delete(scores, label, axis=1), axis=1)
    own = np.where(labels == label, moved, _own(scores, labels))
    losses: Floats = (np.logaddexp(moved, rivals) - own).mean(axis=1)
    return losses


def _own(scores: Floats, labels: Ints) -> Floats:
    return scores[np.arange(len(labels)), labels]


@lru_cache(maxsize=64)
def _deepest_bowl(network: Network, label: int) -> list[int]:
    """The two neurons whose landscape has the highest rim, so that its bottom is in view.

    The one that this kind of digit excites more comes first.
    """
    (points, labels), coarse = _companions(label), AXIS[::4]
    (hidden,) = network.read(points, "hidden1")
    liveliest = np.argsort(-hidden[labels == label].mean(axis=0), kind="stable")

    def rim(pair: tuple[int, ...]) -> float:
        losses = _losses(network, points, labels, np.array(pair), coarse).reshape(len(coarse), -1)
        return float(min(losses[[0, -1]].min(), losses[:, [0, -1]].min()) - losses.min())

    return list(max(combinations(liveliest.tolist(), 2), key=rim, default=[0]))


def _companions(label: int) -> tuple[Floats, Ints]:
    """Training digits that make a batch with one more of `label`: half that kind, half others."""
    points, labels, _ = digit_split().training
    alike = np.flatnonzero(labels == label)[: BATCH // 2 - 1]
    others = [np.flatnonzero(labels == n)[:EACH_OTHER] for n in range(DIGITS) if n != label]
    chosen = np.concatenate([alike, *others])
    return points[chosen], labels[chosen]
