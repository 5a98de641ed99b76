"""3×3 convolution and 2×2 max-pooling, each with the rule that carries a gradient back.

The layout is chosen for speed. The batch is the last axis, so maps are (channel, row, column,
picture) and NumPy always moves long runs of numbers. The four 3×3 patches under one pooling window
all lie within one 4×4 tile. So we cut out the tiles, place each filter at the tile's four corners,
and get every sum from one matrix product, shaped (corner, filter, row, column, picture). Pooling is
then a maximum over the first axis. `tests/nn/plain.py` does the same thing with plain loops.
"""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..arrays import Floats, Ints

CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))


def convolve(maps: Floats, filters: Floats) -> tuple[Floats, Floats]:
    """Each filter's weighted sum at every position, and the tiles that the sums were made from."""
    channels, side, _, batch = maps.shape
    tiles = _gather(maps.reshape(-1, batch), _tile_cells(channels, side)).reshape(channels * 16, -1)
    sums = _at_corners(filters) @ tiles
    return sums.reshape(4, len(filters), side // 2, side // 2, batch), tiles


def filter_gradient(d_sums: Floats, tiles: Floats) -> Floats:
    """A weight's gradient adds up (gradient of a sum) × (the pixel that the weight met there)."""
    count, channels = d_sums.shape[1], len(tiles) // 16
    d_placed = d_sums.reshape(4 * count, -1) @ tiles.T
    d_filters: Floats = d_placed.take(_corner_places(count, channels)).sum(axis=0)
    return d_filters


def map_gradient(d_sums: Floats, filters: Floats, side: int) -> Floats:
    """A pixel's gradient adds up (gradient of a sum) × (the weight that the pixel met there)."""
    count, channels = filters.shape[:2]
    batch = d_sums.shape[-1]
    d_tiles = _at_corners(filters).T @ d_sums.reshape(4 * count, -1)
    d_maps: Floats = _gather(d_tiles.reshape(-1, batch), _cell_uses(channels, side)).sum(axis=0)
    return d_maps.reshape(channels, side, side, batch)


def pool(sums: Floats) -> Floats:
    """The largest of each window's four sums."""
    largest: Floats = np.maximum.reduce(sums)
    return largest


def pool_gradient(d_largest: Floats, sums: Floats, largest: Floats) -> Floats:
    """The whole gradient goes to the corner that won, and in a tie to the first of them."""
    won = sums == largest
    taken = won[0]
    for corner in won[1:]:
        corner &= ~taken
        taken = taken | corner
    d_sums: Floats = won.astype(sums.dtype)
    d_sums *= d_largest
    return d_sums


def as_maps(sums: Floats) -> Floats:
    """The sums in their ordinary order, (picture, filter, row, column), for looking at."""
    _, count, half, _, batch = sums.shape
    windows = sums.reshape(2, 2, count, half, half, batch)
    return windows.transpose(5, 2, 3, 0, 4, 1).reshape(batch, count, 2 * half, 2 * half)


def _gather(rows: Floats, index: Ints) -> Floats:
    """`rows[index]`, where the index one past the end gives zeros, such as a picture's border."""
    extended = np.zeros((len(rows) + 1, *rows.shape[1:]), rows.dtype)
    extended[:-1] = rows
    return extended.take(index, axis=0)


def _at_corners(filters: Floats) -> Floats:
    """A row for each corner and filter: a tile of zeros with the filter laid on that corner."""
    count, channels = filters.shape[:2]
    return _gather(filters.ravel(), _corner_weights(count, channels))


@lru_cache(maxsize=16)
def _corner_places(count: int, channels: int) -> Ints:
    """Where each weight goes in `_at_corners`: (corner, filter, channel, 3, 3)."""
    places = np.arange(4 * count * channels * 16).reshape(4, count, channels, 4, 4)
    return np.stack([places[i, ..., r : r + 3, c : c + 3] for i, (r, c) in enumerate(CORNERS)])


@lru_cache(maxsize=16)
def _corner_weights(count: int, channels: int) -> Ints:
    """The reverse of `_corner_places`: which weight each place holds."""
    weights = np.arange(count * channels * 9).reshape(count, channels, 3, 3)
    holds = np.full(4 * count * channels * 16, weights.size)
    holds[_corner_places(count, channels)] = weights
    return holds.reshape(4 * count, channels * 16)


@lru_cache(maxsize=16)
def _tile_cells(channels: int, side: int) -> Ints:
    """Which cell each place of each tile reads: (channel, 4, 4, tile row, tile column)."""
    cells = np.arange(channels * side * side).reshape(channels, side, side)
    bordered = np.pad(cells, ((0, 0), (1, 1), (1, 1)), constant_values=cells.size)
    tiles = sliding_window_view(bordered, (4, 4), axis=(1, 2))[:, ::2, ::2]
    return np.ascontiguousarray(tiles.transpose(0, 3, 4, 1, 2))


@lru_cache(maxsize=16)
def _cell_uses(channels: int, side: int) -> Ints:
    """The reverse of `_tile_cells`: the places, at most four, that read each cell."""
    cells = _tile_cells(channels, side)
    _, row, column, _, _ = np.indices(cells.shape)
    uses = np.full((2, 2, channels * side * side + 1), cells.size)
    # Tiles step by two, so a cell meets each quarter of a tile at most once.
    uses[row // 2, column // 2, cells] = np.arange(cells.size).reshape(cells.shape)
    return np.ascontiguousarray(uses.reshape(4, -1)[:, :-1])
