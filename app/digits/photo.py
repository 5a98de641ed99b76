"""From an image of a digit to a bitmap like those that the readers were trained on."""

import numpy as np
from PIL import Image

from ..arrays import Bools, Floats, Ints
from ..errors import BadInput
from ..files.decoding import fitted, read_grey
from .blocks import SIDE
from .ink import find_ink
from .regions import grow

SEARCHED = 1000  # pixels along the longer side: an eighth of a 48-megapixel picture's
TRACED = 96  # the same, for the digit once it is found

WIDTH = 21.0  # the usual width of a training bitmap's ink
STRETCH = 1.5  # the most that the width is stretched, so that a plain 1 stays a line
INK = 314  # pixels, the training bitmaps' median
THINNEST, THICKEST = -1.0, 4.0  # how far a stroke's edges may move outwards, in bitmap pixels


def bitmap_from_image(data: bytes) -> Ints:
    """32×32 of 0 and 1: upright, as tall as the frame, of the usual width and amount of ink."""
    ink = find_ink(read_grey(data, SEARCHED))
    if ink is None:
        raise BadInput(
            "No ink was found in the image. Use a picture of one digit that stands out "
            "from its background."
        )
    as_it_is = _resized(ink, (SIDE, SIDE), Image.Resampling.BOX) >= 0.5
    if ink.shape[0] == ink.shape[1] and _is_prepared(as_it_is):
        return as_it_is.astype(np.int64)
    return _prepare(ink).astype(np.int64)


def _is_prepared(bitmap: Bools) -> bool:
    """Whether it could be a training bitmap already, which preparing again would only disturb."""
    height, width = bitmap.any(axis=1).sum(), bitmap.any(axis=0).sum()
    return bool(height >= SIDE - 2 and width <= SIDE - 4 and 180 <= bitmap.sum() <= 450)


def _prepare(found: Floats) -> Bools:
    rows, columns = np.nonzero(found)
    found = found[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    size = fitted((found.shape[1], found.shape[0]), TRACED)
    cover = _resized(found, size, Image.Resampling.BILINEAR)
    # Reducing must not break a thin line, and enlarging must not fatten a thick one.
    ink = np.pad(cover > cover.max() * (0.25 if max(found.shape) > TRACED else 0.45), 1)
    spread = np.cov(np.nonzero(ink))
    slant = np.clip(spread[0, 1] / max(spread[0, 0], 1), -1, 1)
    upright = np.array([[1, 0], [-slant, 1]])
    # Thickening enlarges the digit, so the room left for it and the thickening are found in turn.
    growth = 1.0
    for _ in range(3):
        distances = _distances(ink, upright, growth)
        growth = float(np.clip(np.sort(distances)[INK], THINNEST, THICKEST))
    return (distances <= max(growth, distances.min())).reshape(SIDE, SIDE)


def _distances(ink: Bools, upright: Floats, margin: float) -> Floats:
    """How far each bitmap pixel lies outside the ink, once that is fitted to the usual box."""
    outline = np.argwhere(ink & grow(~ink, 1)) @ upright.T
    low, high = outline.min(axis=0), outline.max(axis=0)
    down, across = (np.array([SIDE, WIDTH]) - 2 * margin) / np.maximum(high - low, 1)
    scale = np.array([min(down, 3 * across), min(across, STRETCH * down)])
    centre = (low + high) / 2
    pixels = np.indices((SIDE, SIDE)).reshape(2, -1).T - (SIDE - 1) / 2
    outline = (outline - centre) * scale
    squares = ((outline**2).sum(axis=1) - 2 * pixels @ outline.T).min(axis=1)
    distances = np.sqrt((squares + (pixels**2).sum(axis=1)).clip(0))
    sources = ((pixels / scale + centre) @ np.linalg.inv(upright).T).round().astype(int)
    rows, columns = sources.clip(0, np.array(ink.shape) - 1).T
    return np.asarray(np.where(ink[rows, columns], -distances, distances))


def _resized(ink: Floats, size: tuple[int, int], method: Image.Resampling) -> Floats:
    return np.asarray(Image.fromarray(ink.astype(np.float32)).resize(size, method), np.float64)
