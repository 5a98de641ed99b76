"""One 3×3 filter on a bitmap, a stage at a time."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Numbers
from ..nn.convolution import ConvolveAndPool, convolve
from ..nn.layers import ReLU

# Sliding this filter changes nothing, which leaves `ConvolveAndPool` only its pooling to do.
COPYING = {"pool": np.pad([[1.0]], 1)[None, None], "pool_bias": np.zeros(1)}


@dataclass
class Filtered:
    """Each is a square, in row order."""

    map: Numbers
    relu: Numbers
    pooled: Numbers
    pooled_twice: Numbers


def apply_filter(bitmap: Floats, weights: Floats) -> Filtered:
    sums = convolve(bitmap[None], weights.reshape(1, 1, 3, 3), np.zeros(1))
    kept, _ = ReLU("relu").forward(sums, {})
    once, _ = ConvolveAndPool("pool").forward(kept, COPYING)
    twice, _ = ConvolveAndPool("pool").forward(once, COPYING)
    return Filtered(sums.ravel(), kept.ravel(), once.ravel(), twice.ravel())
