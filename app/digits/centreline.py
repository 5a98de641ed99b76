"""From ink back to the path of the pen that left it."""

from functools import cache

import cv2
import numpy as np

from ..arrays import Bools, Floats
from ..files.decoding import fitted

TRACED = 96  # pixels along the digit's longer side
# A pixel's eight neighbours, clockwise from the one above, as the bits of one number.
BITS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)


def centre_lines(ink: Floats) -> list[Floats]:
    """Strokes of (x, y) along the middle of the ink, whose edge is where it falls to a half."""
    mask = _resampled(ink)
    depths = cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5)
    radius = np.median(depths[thin(mask, TRACED)])
    # Peeling no deeper than the pen's radius leaves a loop that filled with ink as a loop.
    lines = thin(mask, int(radius) + 1).astype(np.uint8)
    # A contour runs along each side of a line, so all lines are traced twice, and count alike.
    contours, _ = cv2.findContours(lines, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    corners = [cv2.approxPolyDP(contour, 0.8, closed=True)[:, 0] for contour in contours]
    return [np.vstack([points, points[:1]]).astype(float) for points in corners]


def thin(mask: Bools, passes: int) -> Bools:
    """Peel the ink from alternate sides, but never part a line (Guo and Hall's method)."""
    mask = mask.copy()
    for _ in range(passes):
        before = mask.sum()
        for removable in _removable():
            around = cv2.filter2D(mask.view(np.uint8), -1, BITS, borderType=cv2.BORDER_CONSTANT)
            mask &= ~removable.take(np.asarray(around, np.uint8))
        if mask.sum() == before:
            break
    return mask


@cache
def _removable() -> tuple[Bools, Bools]:
    """For each of the 256 neighbourhoods, whether its middle may go: a table for either side."""
    bits = (np.arange(256) >> np.arange(8)[:, None]) & 1 > 0
    sides, corners, next_sides = bits[::2], bits[1::2], np.roll(bits[::2], -1, axis=0)
    joins_nothing = (~sides & (corners | next_sides)).sum(axis=0) == 1
    neighbours = np.minimum((sides | corners).sum(axis=0), (corners | next_sides).sum(axis=0))
    spare = joins_nothing & (neighbours >= 2) & (neighbours <= 3)  # and so not a line's end
    n, ne, e, se, s, sw, w, nw = bits
    return spare & ~((s | sw | ~nw) & w), spare & ~((n | ne | ~se) & e)


def _resampled(ink: Floats) -> Bools:
    """The ink's own box at one size, so that thinning treats every image alike."""
    rows, columns = np.nonzero(ink)
    ink = np.pad(ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1], 1)
    size = fitted((ink.shape[1], ink.shape[0]), TRACED)
    reducing = max(ink.shape) > TRACED
    cover = cv2.resize(ink, size, interpolation=cv2.INTER_AREA if reducing else cv2.INTER_CUBIC)
    # Reducing must not break a thin line.
    edge = 0.5 * min(TRACED / max(ink.shape), 1) * min(cover.max(), 1)
    return np.pad(cover > edge, 1)
