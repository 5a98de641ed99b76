"""Augmentation: random changes that leave a picture's kind alone. A changed copy is a view."""

import numpy as np

from ..arrays import Floats, Ints
from .distortion import distort
from .selection import Changes

# Relighting multiplies every pixel by a gain, and then adds an offset.
GAINS, OFFSETS = (0.25, 1.5), (-0.15, 0.15)


def view(pictures: Floats, rng: np.random.Generator, changes: Changes) -> Floats:
    """Each picture changed in its own way, by whichever changes are asked for."""
    each = (len(pictures), 1, 1)
    if changes.distort:
        pictures = distort(pictures, rng, changes.distort)
    if most := changes.shift:
        pictures = moved(pictures, rng.integers(-most, most + 1, (len(pictures), 2)))
    if changes.invert:
        pictures = np.where(rng.random(each) < 0.5, negative(pictures), pictures)
    if changes.relight:
        pictures = pictures * rng.uniform(*GAINS, each) + rng.uniform(*OFFSETS, each)
    return pictures


def moved(pictures: Floats, steps: Ints) -> Floats:
    """`steps` are (down, right) for each picture. Beyond the edge, the edge continues."""
    count, side, _ = pictures.shape
    rows, columns = np.clip(np.arange(side) - steps.T[:, :, None], 0, side - 1)
    starts = (np.arange(count)[:, None] * side + rows) * side
    return pictures.take(starts[:, :, None] + columns[:, None, :])


def negative(pictures: Floats) -> Floats:
    """Each picture's darkest and lightest swap places."""
    ends = pictures.min(axis=(1, 2), keepdims=True) + pictures.max(axis=(1, 2), keepdims=True)
    return np.asarray(ends - pictures)
