"""The convolutional reader, and the linear reader that it is fairly compared with."""

from functools import cache

import numpy as np

from ..nn.convnet import ConvNet, Design
from ..store import stored_arrays
from .blocks import BLOCKS
from .linear import DIGITS, LinearReader

DESIGN = Design(side=BLOCKS, filters=(64, 64), width=128, activation="relu", kinds=DIGITS)


@cache
def conv_reader() -> ConvNet:
    """Its pictures are `points.reshape(-1, 8, 8)`."""
    stored = stored_arrays("conv-reader")
    return ConvNet(DESIGN, {name: array.astype(np.float64) for name, array in stored.items()})


@cache
def distorted_linear_reader() -> LinearReader:
    """A linear reader trained on the same distorted digits as the convolutional one."""
    return LinearReader(**stored_arrays("linear-distorted"))
