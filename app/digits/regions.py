"""Neighbourhoods and connected pieces of an image."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools, Ints

Value = TypeVar("Value", bound=np.generic)


def fill_dark(grey: NDArray[Value], reach: int) -> NDArray[Value]:
    """Paint over whatever is dark and at most 2 × `reach` wide. Wider shapes keep their edges.

    This is morphological closing. Beyond the frame, the frame's edge continues.
    """
    widened = _sweep(np.pad(grey, 2 * reach, mode="edge"), 2 * reach + 1, np.maximum)
    return _sweep(widened, 2 * reach + 1, np.minimum)


def grow(mask: Bools, reach: int) -> Bools:
    return _sweep(np.pad(mask, reach), 2 * reach + 1, np.maximum)


def pieces(mask: Bools) -> tuple[Ints, Ints]:
    """The flat place of each set pixel, and the number, from 0, of the piece it belongs to."""
    places = np.flatnonzero(mask)
    if not len(places):
        return places, places
    # Work on runs along rows. A spare column stops a run from wrapping into the next row.
    width = mask.shape[1] + 1
    spaced = places + places // mask.shape[1]
    firsts = np.flatnonzero(np.diff(spaced, prepend=-2) > 1)
    lengths = np.diff(firsts, append=len(places))
    starts, ends = spaced[firsts], spaced[firsts] + lengths
    # Of two runs that touch across rows, one is always the first that the other touches.
    runs, pairs = np.arange(len(starts)), []
    for step in (-width, width):
        first = np.searchsorted(ends, starts + step).clip(max=len(runs) - 1)
        touches = (starts[first] <= ends + step) & (ends[first] >= starts + step)
        pairs.append(np.stack([runs, first])[:, touches])
    joined, roots = np.hstack(pairs), runs.copy()
    while (roots[joined[0]] != roots[joined[1]]).any():
        np.minimum.at(roots, roots[joined].max(axis=0), roots[joined].min(axis=0))
        while (roots != roots[roots]).any():
            roots = roots[roots]
    return places, np.repeat(np.unique(roots, return_inverse=True)[1], lengths)


def boxes(places: Ints, numbers: Ints, width: int) -> tuple[Ints, Ints]:
    """Each piece's first (row, column), and the one just past its last: both are (2, piece)."""
    count = int(numbers.max()) + 1
    low, high = np.full((2, count), np.iinfo(np.int64).max), np.zeros((2, count), np.int64)
    for axis, along in enumerate(np.divmod(places, width)):
        np.minimum.at(low[axis], numbers, along)
        np.maximum.at(high[axis], numbers, along + 1)
    return low, high


def _sweep(values: NDArray[Value], window: int, pick: np.ufunc) -> NDArray[Value]:
    """The largest or smallest in each square window that fits. Each pass doubles the cover."""
    covered = 1
    while covered < window:
        step = min(covered, window - covered)
        values = pick(values[step:], values[:-step])
        values = pick(values[:, step:], values[:, :-step])
        covered += step
    return values
