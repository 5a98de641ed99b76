"""3×3 convolution and 2×2 max-pooling, done as one layer because that is much faster.

Maps enter and leave this file as (picture, channel, row, column). Inside it they are laid out for
speed. Every 3×3 patch is copied into a column of a matrix ("im2col"), so that sliding the filters
is a matrix product. There are four such matrices, one for each corner of a pooling window, so that
pooling is a maximum over the first axis. And a matrix's columns run through (window row, window
column, picture), with the picture last so that NumPy always moves long runs of numbers.
`tests/nn/plain.py` does the same thing with plain loops.
"""

from functools import lru_cache
from math import prod

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..arrays import Bools, Floats, Ints
from .layers import Layer, Shape, Weights

CORNERS = 4

# The input's shape, its patches, their sums, and the largest sum in each window.
Saved = tuple[Shape, Floats, Floats, Floats]


class ConvolveAndPool(Layer):
    """Slides each filter over the maps, and keeps the largest sum in each 2×2 window.

    Filters are (filter, channel, 3, 3), and see zeros beyond the edge. Grey pictures may leave out
    the channel axis. An odd last row or column is in no window, so it has no sums.
    """

    def forward(self, x: Floats, weights: Weights) -> tuple[Floats, Saved]:
        filters, (rows, columns) = weights[self.name], x.shape[-2:]
        patches = _patches(x)
        sums = filters.reshape(len(filters), -1) @ patches
        largest = np.maximum.reduce(sums)
        # A bias never changes which sum is largest, so it can wait until after pooling.
        y = largest + weights[self.name + "_bias"][:, None]
        maps = y.reshape(len(filters), rows // 2, columns // 2, len(x)).transpose(3, 0, 1, 2)
        return maps, (x.shape, patches, sums, largest)

    def backward(self, d_y: Floats, saved: Saved, weights: Weights) -> tuple[Floats, Weights]:
        d_sums, d_weights = self._back_to_sums(d_y, saved)
        return _input_gradient(d_sums, weights[self.name], shape=saved[0]), d_weights

    def weight_gradients(self, d_y: Floats, saved: Saved, weights: Weights) -> Weights:
        return self._back_to_sums(d_y, saved)[1]

    def _back_to_sums(self, d_y: Floats, saved: Saved) -> tuple[Floats, Weights]:
        _, patches, sums, largest = saved
        d_largest = np.ascontiguousarray(d_y.transpose(1, 2, 3, 0)).reshape(largest.shape)
        d_sums = _winners(sums, largest) * d_largest
        # A weight's gradient adds up (gradient of a sum) × (the pixel that the weight met there).
        d_filters = (d_sums @ patches.mT).sum(axis=0).reshape(len(largest), -1, 3, 3)
        return d_sums, {self.name: d_filters, self.name + "_bias": d_largest.sum(axis=1)}


def convolve(x: Floats, filters: Floats, biases: Floats) -> Floats:
    """The maps that `ConvolveAndPool` would have before its pooling, for looking at."""
    count, down, across = len(filters), x.shape[-2] // 2, x.shape[-1] // 2
    sums = filters.reshape(count, -1) @ _patches(x) + biases[:, None]
    windows = sums.reshape(2, 2, count, down, across, len(x)).transpose(5, 2, 3, 0, 4, 1)
    return windows.reshape(len(x), count, 2 * down, 2 * across)


def _patches(x: Floats) -> Floats:
    """(corner, place in the patch, window and picture)."""
    pixels = x.reshape(len(x), -1).T
    index = _patch_pixels(x.shape[1:])
    # The index one past the last pixel stands for the border, so a row of zeros goes there.
    bordered = np.empty((len(pixels) + 1, len(x)), x.dtype)
    bordered[:-1], bordered[-1] = pixels, 0
    return bordered.take(index, axis=0).reshape(CORNERS, index.shape[1], -1)


def _winners(sums: Floats, largest: Floats) -> Bools:
    """The one corner of each window that takes its gradient: in a tie, the first."""
    won: Bools = sums == largest
    if np.count_nonzero(won) > largest.size:
        taken = won[0]
        for corner in won[1:]:
            corner &= ~taken
            taken = taken | corner
    return won


def _input_gradient(d_sums: Floats, filters: Floats, shape: Shape) -> Floats:
    """A pixel's gradient adds up (gradient of a sum) × (the weight that the pixel met there)."""
    by_place, copies = filters.reshape(len(filters), -1).T, _patch_pixels(shape[1:]).size
    # Written straight into an array with a last row of zeros, for the uses that a pixel lacks.
    d_patches = np.empty((copies + 1, shape[0]), d_sums.dtype)
    d_patches[-1] = 0
    np.matmul(by_place, d_sums, out=d_patches[:-1].reshape(CORNERS, len(by_place), -1))
    d_pixels: Floats = d_patches.take(_pixel_uses(shape[1:]), axis=0).sum(axis=0)
    return d_pixels.T.reshape(shape)


@lru_cache(maxsize=16)
def _patch_pixels(shape: Shape) -> Ints:
    """Which of one picture's pixels each patch reads: (corner, place in the patch, window)."""
    pixels = np.arange(prod(shape)).reshape(-1, *shape[-2:])
    channels, down, across = len(pixels), shape[-2] // 2, shape[-1] // 2
    bordered = np.pad(pixels, ((0, 0), (1, 1), (1, 1)), constant_values=pixels.size)
    patches = sliding_window_view(bordered, (3, 3), axis=(1, 2))[:, : 2 * down, : 2 * across]
    windows = patches.reshape(channels, down, 2, across, 2, 9).transpose(2, 4, 0, 5, 1, 3)
    return np.ascontiguousarray(windows).reshape(CORNERS, channels * 9, down * across)


@lru_cache(maxsize=16)
def _pixel_uses(shape: Shape) -> Ints:
    """The reverse of `_patch_pixels`: where each pixel was copied to, nine places at most."""
    pixels = _patch_pixels(shape)
    place = np.indices(pixels.shape)[1] % 9
    uses = np.full((9, prod(shape) + 1), pixels.size)
    uses[place, pixels] = np.arange(pixels.size).reshape(pixels.shape)
    return np.ascontiguousarray(uses[:, :-1])
