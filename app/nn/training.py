"""Gradient descent."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..errors import BadInput
from .network import Network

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
    start: Network,
    pictures: Callable[[np.random.Generator], Floats],
    labels: Ints,
    schedule: Schedule,
) -> Iterator[Network]:
    """The network after each epoch. `pictures` is called once an epoch, so it can distort them."""
    # The same batches whatever the starting weights, so that seeds differ in one thing only.
    order, distortions = np.random.default_rng(0), np.random.default_rng(1)
    weights = start.weights
    steps = {name: np.zeros_like(array) for name, array in weights.items()}
    for epoch in range(schedule.epochs):
        weights = {name: array.copy() for name, array in weights.items()}
        network = Network(start.design, weights)
        rate = schedule.rate * (1 - epoch / schedule.epochs if schedule.decay else 1)
        shown, shuffled = pictures(distortions), order.permutation(len(labels))
        with np.errstate(over="ignore", invalid="ignore"):
            for at in range(0, len(labels), schedule.batch):
                batch = shuffled[at : at + schedule.batch]
                for name, step in network.gradients(shown[batch], labels[batch]).items():
                    if schedule.momentum:
                        step = steps[name] = step + schedule.momentum * steps[name]
                    weights[name] -= rate * step
        if not all(np.abs(array).max() <= LARGEST_WEIGHT for array in weights.values()):
            raise Diverged(
                f"rate: training diverged in epoch {epoch + 1}. At {schedule.rate:g} each step "
                "overshoots further than the last, so the weights grew without limit. "
                "Use a lower rate or a larger batch."
            )
        yield network
