"""Small random changes of pose, so that training never sees quite the same picture twice."""

import numpy as np

from ..arrays import Floats
from ..space.cosines import blocks

# At strength 1: the largest stretch or shear, and the largest shift, as shares of the side.
WARP = 0.3
SHIFT = 0.12


def distort(pictures: Floats, rng: np.random.Generator, strength: float) -> Floats:
    """Each picture through an affine map of its own. Beyond the edge, the edge continues."""
    count, side, _ = pictures.shape
    maps = np.eye(2, 3) + strength * rng.uniform(-1, 1, (count, 2, 3)) * (WARP, WARP, SHIFT * side)
    distorted = np.empty_like(pictures)
    for block in blocks(count, 32 * side**2):  # each pixel takes many working numbers
        distorted[block] = _warp(pictures[block], maps[block])
    return distorted


def _warp(pictures: Floats, maps: Floats) -> Floats:
    count, side, _ = pictures.shape
    middle = (side - 1) / 2
    grid = np.vstack([np.indices((side, side)).reshape(2, -1) - middle, np.ones(side * side)])
    source = np.clip(maps @ grid + middle, 0, side - 1 - 1e-9)
    whole = source.astype(np.intp)
    down, across = (source - whole).astype(pictures.dtype).transpose(1, 0, 2)
    at = (np.arange(count)[:, None] * side + whole[:, 0]) * side + whole[:, 1]
    flat = pictures.ravel()
    upper = flat[at] * (1 - across) + flat[at + 1] * across
    lower = flat[at + side] * (1 - across) + flat[at + side + 1] * across
    return np.asarray(upper * (1 - down) + lower * down).reshape(pictures.shape)
