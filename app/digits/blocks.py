"""From a 32×32 bitmap to the counts of its 4×4 blocks, and a plausible way back."""

import numpy as np

from ..arrays import Floats, Ints

SIDE = 32
BLOCK = 4
BLOCKS = SIDE // BLOCK
FULL = BLOCK * BLOCK


def count_blocks(bitmaps: Ints | Floats) -> Ints:
    """The ink in each block, in row order: (…, 32, 32) gives (…, 64)."""
    return np.asarray(_by_block(bitmaps).sum(axis=-1, dtype=np.int64))


def as_point(counts: Ints | Floats) -> Floats:
    return counts / FULL


def moved_right(points: Floats, blocks: int = 1) -> Floats:
    """Each of (digit, 64), slid sideways. Blank blocks come in at the edge."""
    padded = np.pad(points.reshape(-1, BLOCKS, BLOCKS), [(0, 0), (0, 0), (BLOCKS, BLOCKS)])
    return padded[:, :, BLOCKS - blocks : 2 * BLOCKS - blocks].reshape(points.shape)


def rebuild_bitmap(counts: Ints) -> Ints:
    """A bitmap with exactly these counts and smooth strokes. The original cannot be recovered.

    Blurring shows where in a block the ink probably was, and its count says how much to keep.
    """
    offsets = np.arange(SIDE)[:, None] - np.arange(SIDE)
    blur = np.exp(-(offsets**2) / (2 * 1.5**2))
    bitmap = np.kron(as_point(counts).reshape(BLOCKS, BLOCKS), np.ones((BLOCK, BLOCK)))
    for _ in range(8):
        blurred = _by_block((blur @ bitmap @ blur).round(9))  # so ties fall alike on every machine
        ranks = np.argsort(-blurred, kind="stable").argsort()
        inked = (ranks < counts[:, None]).reshape(BLOCKS, BLOCKS, BLOCK, BLOCK)
        bitmap = inked.swapaxes(1, 2).reshape(SIDE, SIDE).astype(float)
    return bitmap.astype(np.int64)


def _by_block(bitmaps: Ints | Floats) -> Ints | Floats:
    leading = bitmaps.shape[:-2]
    cut = bitmaps.reshape(*leading, BLOCKS, BLOCK, BLOCKS, BLOCK)
    return cut.swapaxes(-3, -2).reshape(*leading, BLOCKS * BLOCKS, FULL)
