"""Neighbourhoods and connected pieces of an image."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools, Ints

Levels = NDArray[Any]  # from 0 to 255, in small integer types that keep the many passes quick


class Pieces(NamedTuple):
    """The connected pieces of a mask, numbered from 0."""

    places: Ints  # each set pixel's place in the flattened image
    numbers: Ints  # and the piece that it belongs to
    first: Ints  # (2, piece): the first row and column of each piece's box
    last: Ints  # the row and column just past it

    @property
    def extents(self) -> Ints:
        """The longer side of each box."""
        return np.asarray((self.last - self.first).max(axis=0))

    def leave(self, shape: tuple[int, ...]) -> Bools:
        """Whether each runs out of a frame of this shape."""
        return np.asarray(((self.first == 0) | (self.last == np.array(shape)[:, None])).any(axis=0))

    def mask(self, chosen: Bools, shape: tuple[int, ...]) -> Bools:
        mask = np.zeros(shape, bool)
        mask.flat[self.places[chosen[self.numbers]]] = True
        return mask


def pieces(mask: Bools) -> Pieces:
    count, labels = cv2.connectedComponents(mask.view(np.uint8))
    places = np.flatnonzero(mask)
    numbers = labels.ravel()[places].astype(np.int64) - 1
    first, last = np.full((2, count - 1), max(mask.shape)), np.zeros((2, count - 1), np.int64)
    for axis, along in enumerate(np.divmod(places, mask.shape[1])):
        np.minimum.at(first[axis], numbers, along)
        np.maximum.at(last[axis], numbers, along + 1)
    return Pieces(places, numbers, first, last)


def largest_near(levels: Levels, reach: int) -> Levels:
    return cv2.dilate(levels, np.ones((2 * reach + 1, 2 * reach + 1), np.uint8))


def grow(mask: Bools, reach: int) -> Bools:
    return largest_near(mask.view(np.uint8), reach).view(bool)


def fill_dark(levels: Levels, reach: int) -> Levels:
    """Paint over whatever is dark and at most 2 × `reach` wide. Wider shapes keep their edges.

    This is morphological closing. Beyond the frame, the frame's edge continues.
    """
    rim = 2 * reach
    padded = cv2.copyMakeBorder(levels, rim, rim, rim, rim, cv2.BORDER_REPLICATE)
    return _sweep(_sweep(padded, 2 * reach + 1, np.maximum), 2 * reach + 1, np.minimum)


def _sweep(levels: Levels, window: int, pick: np.ufunc) -> Levels:
    """The largest or smallest in each square window that fits.

    Each pass doubles the cover, which for wide windows is many times quicker than OpenCV's way.
    """
    covered = 1
    while covered < window:
        step = min(covered, window - covered)
        levels = pick(levels[step:], levels[:-step])
        levels = pick(levels[:, step:], levels[:, :-step])
        covered += step
    return levels


def smoothed(levels: Levels) -> Levels:
    """With less noise, unless the image is so small that it has no detail to spare."""
    return cv2.GaussianBlur(levels, (3, 3), 0) if max(levels.shape[:2]) > 64 else levels


def as_grey(colour: Levels) -> Levels:
    return cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY)


def sample(levels: Levels) -> Levels:
    """Enough of the pixels to take a quantile from."""
    stride = 1 + min(levels.shape[:2]) // 96
    return levels[::stride, ::stride]
