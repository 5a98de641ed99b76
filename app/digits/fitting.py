"""Training the convolutional reader, and a linear one on the same distorted digits.

docs/handwriting.md says how the settings were chosen.
"""

import numpy as np
from numpy.random import Generator

from ..arrays import Floats, Ints
from ..nn.convnet import ConvNet
from ..nn.layers import Weights
from ..nn.linear import LinearReader
from ..nn.training import final, train
from ..supervision import progress
from .blocks import BLOCKS, SIDE, as_point, count_blocks
from .conv import DESIGN, HYPERPARAMETERS

SCHEDULE = HYPERPARAMETERS.schedule()
LINEAR_EPOCHS = 10  # its fit is exact, and 650 numbers have no use for more digits than these

# Each pixel's place, measured from the middle of the bitmap.
ACROSS: Floats = (np.arange(SIDE) - (SIDE - 1) / 2).astype(np.float32)
DOWN = ACROSS[:, None]
USUAL_SPREAD = 4.9  # the standard deviation of an upright digit's ink, sideways


def fit_readers(bitmaps: Ints, labels: Ints) -> dict[str, Weights]:
    """The arrays of the two readers' files, by file name."""
    shown: list[Floats] = []

    def pictures(rng: Generator) -> Floats:
        points = as_point(count_blocks(rewrite(bitmaps, labels, rng)))
        if len(shown) < LINEAR_EPOCHS:
            shown.append(points)
        return _single(points).reshape(-1, BLOCKS, BLOCKS)

    start = ConvNet.untrained(DESIGN, HYPERPARAMETERS.seed).astype(np.float32)
    epochs = train(start, pictures, labels, SCHEDULE)
    weights = final(progress(epochs, "Digit readers", SCHEDULE.epochs)).weights
    linear = LinearReader.fit(np.concatenate(shown), np.tile(labels, len(shown)))
    return {"conv-reader": weights, "linear-distorted": vars(linear)}


def rewrite(bitmaps: Ints, labels: Ints, rng: Generator) -> Ints:
    """Each digit as another hand might have written it, with another pen."""
    ink = _single(bitmaps)
    # Few of the training set's writers stand a 1 on a foot, though many people do.
    footed = (labels == 1) & (rng.random(len(labels)) < 0.4)
    ink[footed] = _add_foot(ink[footed], rng)
    blur = np.exp(-((DOWN - ACROSS) ** 2) / (2 * 1.2**2))
    blur /= blur[SIDE // 2].sum()
    ink = blur @ ink @ blur
    bent = rng.random(len(labels)) < 0.8
    ink[bent] = _straighten(_bend(ink[bent], rng), rng)
    # Cutting the blurred ink at a lower level gives a thicker pen.
    return (ink > _uniform(ink, rng, 0.3, 0.75)).astype(np.int64)


def _add_foot(ink: Floats, rng: Generator) -> Floats:
    from_stem = ACROSS - _mean(ink * (DOWN > 8), ACROSS)
    left, right = _uniform(ink, rng, -13, -4), _uniform(ink, rng, 4, 13)
    foot = (left < from_stem) & (from_stem < right) & (_uniform(ink, rng, 10.5, 13) < DOWN)
    return np.maximum(ink, foot)


def _bend(ink: Floats, rng: Generator) -> Floats:
    """Move the pixels by a sum of slow random waves, which changes a digit's proportions."""
    angles, turns = np.pi * (DOWN / SIDE + 0.5), np.arange(4)
    free = _single(np.cos(angles * turns))
    pinned = _single(np.sin(angles * (turns + 1)))  # zero at both ends, so the height is kept

    def sizes(pixels: float, frequencies: Floats) -> Floats:
        return _single(rng.normal(0, pixels, (len(ink), 4, 4)) / np.maximum(frequencies, 1))

    down = pinned @ sizes(2.0, np.hypot(turns[:, None] + 1, turns)) @ free.T
    across = free @ sizes(1.5, np.hypot(turns[:, None], turns)) @ free.T
    tilt = _uniform(ink, rng, -0.22, 0.22)
    return _sample(ink, DOWN + down + tilt * ACROSS, ACROSS + across)


def _straighten(ink: Floats, rng: Generator) -> Floats:
    """Roughly upright, centred and of the usual width again, as every digit read will be."""
    y, x = DOWN - _mean(ink, DOWN), ACROSS - _mean(ink, ACROSS)
    slant = _mean(ink, x * y) / _mean(ink, y * y)
    spread = np.sqrt(_mean(ink, (x - slant * y) ** 2))
    # The root goes only half way to the usual width, so that a 1 stays narrow.
    width = np.sqrt(spread / USUAL_SPREAD) * _uniform(ink, rng, 0.8, 1.2)
    lean = slant + _uniform(ink, rng, -0.15, 0.15)
    across = _mean(ink, ACROSS) + lean * y + width * (ACROSS + _uniform(ink, rng, -1.5, 1.5))
    down = DOWN * _uniform(ink, rng, 0.95, 1.05) + _uniform(ink, rng, -0.7, 0.7)
    return _sample(ink, down, across)


def _sample(ink: Floats, down: Floats, across: Floats) -> Floats:
    """The pixel nearest to each place, with blank paper beyond the edge."""
    padded, side = np.pad(ink, ((0, 0), (1, 1), (1, 1))), SIDE + 2
    row, column = (np.clip(at + side / 2, 0, side - 1).astype(np.int32) for at in (down, across))
    digit = np.arange(len(ink), dtype=np.int32)[:, None, None]
    return padded.take((digit * side + row) * side + column)


def _mean(ink: Floats, values: Floats) -> Floats:
    """The mean of `values` over each digit's ink, as (digit, 1, 1)."""
    total = np.einsum("drc,drc->d", ink, np.broadcast_to(values, ink.shape))
    return np.asarray(total / ink.sum(axis=(1, 2)))[:, None, None]


def _uniform(ink: Floats, rng: Generator, low: float, high: float) -> Floats:
    """One random number a digit, as (digit, 1, 1)."""
    return _single(rng.uniform(low, high, (len(ink), 1, 1)))


def _single(array: Floats | Ints) -> Floats:
    """Single precision, which trains faster and halves the file."""
    return array.astype(np.float32)
