"""The gradient by the picture itself, and the adversarial examples that following it makes."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Numbers, NumberTable
from ..nn.loss import CROSS_ENTROPY, softmax
from ..nn.network import Network
from ..supervision import checkpoint
from .backprop import NUDGE
from .blocks import BLOCKS
from .conv import conv_reader
from .linear import DIGITS

STRIDE = 0.05  # how far the point moves in a step
MOST_STEPS = 120
SURE = 0.9  # the goal's probability at which the walk ends


@dataclass
class InkGradients:
    """A row for each digit that the picture might be meant as, and in it a number a block."""

    gradients: NumberTable  # of the loss, by backpropagation
    nudged: NumberTable  # the same, found by adding a millionth of ink to each block in turn
    probabilities: Numbers


def ink_gradients(network: Network, point: Floats) -> InkGradients:
    # A batch's loss is a mean, so each of the ten copies has a tenth of its own gradient.
    copies, goals = np.tile(point, (DIGITS, 1)), np.arange(DIGITS)
    gradients = DIGITS * network.gradients(copies, goals, CROSS_ENTROPY).values[0]
    (scores,) = network.read(np.vstack([point, point + NUDGE * np.eye(len(point))]), "scores")
    losses = np.logaddexp.reduce(scores, axis=1, keepdims=True) - scores
    return InkGradients(gradients, (losses[1:] - losses[0]).T / NUDGE, softmax(scores[0]))


@dataclass
class Altered:
    """At the start, and after each step."""

    points: NumberTable
    probabilities: NumberTable
    ink: Numbers  # added or rubbed out so far, in full blocks


@dataclass
class Fooling:
    aimed: Altered
    scattered: Altered  # changes of the same sizes, in blocks chosen at random


def fool(point: Floats, goal: int) -> Fooling:
    """Gradient descent on the ink, until the convolutional reader is sure of `goal`."""
    network, path = conv_reader(), [point]
    for _ in range(MOST_STEPS):
        checkpoint()
        passed = network.forward(path[-1].reshape(1, BLOCKS, BLOCKS))
        if softmax(passed.values[-1])[0, goal] >= SURE:
            break
        d_scores = CROSS_ENTROPY.backward(passed.values[-1], np.array([goal]))
        downhill = -network.backward(passed, d_scores).values[0].ravel()
        # An empty block has no ink to lose, and a full one no room for more.
        downhill[np.where(downhill < 0, path[-1] <= 0, path[-1] >= 1)] = 0
        if not downhill.any():
            break
        path.append((path[-1] + STRIDE * downhill / np.linalg.norm(downhill)).clip(0, 1))
    aimed = np.array(path)
    sizes = np.abs(aimed - point)[:, np.random.default_rng(0).permutation(len(point))]
    scattered = (point + np.where(point > 0.5, -sizes, sizes)).clip(0, 1)
    return Fooling(_read(aimed), _read(scattered))


def _read(points: Floats) -> Altered:
    (scores,) = conv_reader().read(points.reshape(-1, BLOCKS, BLOCKS), "scores")
    return Altered(points, softmax(scores), np.abs(points - points[0]).sum(axis=1))
