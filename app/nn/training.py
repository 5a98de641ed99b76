"""Gradient descent."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from ..arrays import Floats, Ints
from ..errors import BadInput
from ..supervision import checkpoint
from .layers import Weights
from .loss import CROSS_ENTROPY, Loss, Targets
from .network import Network

AnyNetwork = TypeVar("AnyNetwork", bound=Network)

# No useful network has a weight this large, and below it no sum can overflow.
LARGEST_WEIGHT = 1e6


class Diverged(BadInput):
    """Training threw the weights further out with every step."""


@dataclass(frozen=True)
class Schedule:
    epochs: int = 40
    rate: float = 0.1
    batch: int = 16
    momentum: float = 0.0  # the share of the last step that carries into the next
    decay: bool = False  # whether the rate falls evenly to zero


def train(
    start: AnyNetwork,
    inputs: Callable[[np.random.Generator], Floats],
    targets: Targets,
    schedule: Schedule,
    loss: Loss = CROSS_ENTROPY,
) -> Iterator[AnyNetwork]:
    """The network after each epoch. `inputs` is called once an epoch, so it can distort them.

    It may give a second view of every input after the first, and a batch then holds both.
    """
    # The same batches whatever the starting weights, so that seeds differ in one thing only.
    order, distortions = np.random.default_rng(0), np.random.default_rng(1)
    # With all the weights in one long vector, a step downhill is one subtraction.
    weights = _join(start.weights)
    step = np.zeros_like(weights)
    for epoch in range(schedule.epochs):
        weights = weights.copy()  # the last epoch's network keeps its own
        network = start.with_weights(_split(weights, like=start.weights))
        rate = schedule.rate * (1 - epoch / schedule.epochs if schedule.decay else 1)
        shown, shuffled = inputs(distortions), order.permutation(len(targets))
        with np.errstate(over="ignore", invalid="ignore"):
            np.setbufsize(1024)  # until this block ends: NumPy's scratch arrays then stay in cache
            for at in range(0, len(targets), schedule.batch):
                checkpoint()
                batch = shuffled[at : at + schedule.batch]
                gradients = network.gradients(*batch_of(shown, targets, batch), loss, False)
                gradient = _join(gradients.weights)
                step = gradient + schedule.momentum * step if schedule.momentum else gradient
                weights -= rate * step
        if not np.abs(weights).max() <= LARGEST_WEIGHT:  # written so that NaN fails too
            raise Diverged(
                f"rate: training diverged in epoch {epoch + 1}. At {schedule.rate:g} each step "
                "overshoots further than the last, so the weights grew without limit. "
                "Use a lower rate or a larger batch."
            )
        yield network


def final(epochs: Iterable[AnyNetwork]) -> AnyNetwork:
    """The network that a training ends with."""
    return deque(epochs, maxlen=1).pop()


def batch_of(shown: Floats, targets: Targets, batch: Ints) -> tuple[Floats, Targets]:
    """The inputs at these places, with their second views if there are any, and their targets."""
    if len(shown) == len(targets):
        return shown[batch], targets[batch]
    both = np.concatenate([batch, batch + len(targets)])
    return shown[both], targets[both % len(targets)]


def _join(arrays: Weights) -> Floats:
    return np.concatenate([array.ravel() for array in arrays.values()])


def _split(joined: Floats, like: Weights) -> Weights:
    """The reverse of `_join`. The arrays are views, so they change when `joined` does."""
    arrays, at = {}, 0
    for name, array in like.items():
        arrays[name] = joined[at : at + array.size].reshape(array.shape)
        at += array.size
    return arrays
