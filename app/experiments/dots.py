"""The contrastive loss on dots round a circle: vectors of two numbers, and no network at all."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, Numbers, NumberTable
from ..nn.contrastive import Contrastive

RATE = 0.6  # times the temperature, since the gradient grows as that falls


@dataclass
class Dots:
    angles: Numbers  # degrees, anticlockwise from the right
    loss: float
    cosines: NumberTable
    shares: NumberTable  # a row a dot: the probability that it picks each of the others
    slopes: Numbers  # of the loss, by each dot's angle in radians


def descend(angles: Floats, groups: Ints, temperature: float, steps: int) -> list[Dots]:
    """The dots as given, and after each step of gradient descent on their angles."""
    loss, path = Contrastive(temperature), []
    for _ in range(steps + 1):
        x, y = np.cos(np.radians(angles)), np.sin(np.radians(angles))
        vectors, along = np.column_stack([x, y]), np.column_stack([-y, x])
        slopes = np.vecdot(loss.backward(vectors, groups), along)
        now = loss.forward(vectors, groups)
        path.append(Dots(angles, now, vectors @ vectors.T, loss.shares(vectors), slopes))
        angles = (angles - np.degrees(RATE * temperature * slopes)) % 360
    return path
