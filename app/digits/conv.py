"""The convolutional reader, and the linear reader that it is fairly compared with."""

from functools import cache

import numpy as np

from ..encoders.recipe import Hyperparameters
from ..nn.convnet import ConvNet
from ..nn.linear import LinearReader
from ..store import stored_arrays
from .blocks import BLOCKS
from .linear import DIGITS

# What `fitting.py` trains it with. docs/handwriting.md says how these were chosen.
HYPERPARAMETERS = Hyperparameters(
    filters=(64, 64),
    width=128,
    activation="relu",
    epochs=400,
    rate=0.05,
    batch=64,
    momentum=0.9,
    decay=True,
)
DESIGN = HYPERPARAMETERS.design(BLOCKS, DIGITS)


@cache
def conv_reader() -> ConvNet:
    """Its pictures are `points.reshape(-1, 8, 8)`."""
    return ConvNet(DESIGN, stored_arrays("conv-reader")).astype(np.float64)


@cache
def distorted_linear_reader() -> LinearReader:
    """A linear reader trained on the same distorted digits as the convolutional one."""
    return LinearReader(**stored_arrays("linear-distorted"))
