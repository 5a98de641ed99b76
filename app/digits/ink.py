"""Gathering all the ink of one digit, starting from its clearest stroke."""

import numpy as np
from PIL import Image

from ..arrays import Bools, Floats, Ints
from .marks import CROP, Stroke, clearest_stroke, speck
from .regions import Levels, as_grey, fill_dark, grow, largest_near, pieces, smoothed
from .ruling import without_ruling

# Shares of the ink's full strength.
STRONG = 0.42  # ink wherever it lies
WEAK = 0.14  # ink only where it carries on from strong ink
PALE = 0.3  # of the paper's brightness: ruling takes away less, and a pencil more
BLUR = 3  # how many times smaller a second look is
SAME_COLOUR = np.cos(np.radians(14))


def find_ink(colour: Levels) -> Floats | None:
    """The digit's ink from 0 to 1, with a stroke's edge at a half. None if there is no ink."""
    colour = smoothed(without_ruling(colour))
    stroke = clearest_stroke(as_grey(colour))
    if not stroke and min(colour.shape[:2]) > 32 * BLUR:
        # A stroke that is out of focus has no sharp edge until it is seen from further off.
        colour = np.asarray(Image.fromarray(colour).reduce(BLUR))
        stroke = clearest_stroke(as_grey(colour))
        if stroke and not _is_bold(stroke):
            return None
    if not stroke:
        return None
    rows, columns = np.divmod(stroke.places, colour.shape[1])
    room = 2 * max(np.ptp(rows), np.ptp(columns)) + 2
    near = np.s_[
        max(rows.min() - room, 0) : rows.max() + room,
        max(columns.min() - room, 0) : columns.max() + room,
    ]
    ink = np.zeros(colour.shape[:2])
    ink[near] = _ink_near(stroke, near, 255 - colour[near] if stroke.light else colour[near])
    # A dot in a smudge can pass for a stroke, until the smudge is taken away.
    inked = np.argwhere(ink[near] > 0.5) + np.array([near[0].start, near[1].start])
    if not len(inked) or np.ptp(inked, axis=0).max() + 4 < speck(max(ink.shape)):
        return None
    return None if _is_background(stroke, inked, colour) else ink


def _is_background(stroke: Stroke, inked: Ints, colour: Levels) -> bool:
    """Whether all that was gathered is ruling, a desk's grain or a patch of light."""
    frame, extent, at = stroke.depth.shape, np.ptp(inked, axis=0).max(), tuple(inked.T)
    ground = np.median(255 - stroke.paper[at] if stroke.light else stroke.paper[at])
    contrast = np.quantile(stroke.depth[at], 0.9) / max(ground, 20)
    if stroke.light:  # chalk is at least twice as bright as its board, and a lit page is not
        return bool(contrast < 1 and extent > 0.9 * max(frame) and max(frame) >= CROP)
    leaves = inked.min() == 0 or (inked.max(axis=0) + 1 == frame).any()
    is_vivid = np.median(colour[at].min(axis=1)) < PALE * ground  # yellow ink is pale only in grey
    return bool(leaves and contrast < PALE and not is_vivid and stroke.width < extent / 12)


def _is_bold(stroke: Stroke) -> bool:
    """Whether it is darker than a crease, narrower than a shadow, and wholly in view."""
    rows, columns = np.divmod(stroke.places, stroke.depth.shape[1])
    within = (np.min([rows, columns]) > 0) & (np.max([rows, columns], 1) + 1 < stroke.depth.shape)
    is_dark = stroke.depth.flat[stroke.places].max() > 0.25 * stroke.paper.max()
    return bool(is_dark and within.all() and stroke.width < np.ptp(rows) / 6)


def _ink_near(stroke: Stroke, near: tuple[slice, slice], colour: Levels) -> Floats:
    own = np.zeros(stroke.depth.shape, bool)
    own.flat[stroke.places] = True
    own = own[near]
    # A shadow dims ink and paper alike, so only their ratio is the same all along a stroke.
    lighting = 255 - stroke.paper[near] if stroke.light else stroke.paper[near]
    lighting = lighting.clip(max(lighting.max() // 2, 20)).astype(np.float32)
    depth = stroke.depth[near] / lighting
    full = np.median(depth[own][depth[own] > np.quantile(depth[own], 0.995) / 2 - 1e-6])
    strong = depth > STRONG * full

    # A faint stroke's edge is at half of its own depth, not at half of the ink's full strength.
    reach = int(stroke.width) + 1
    weakest = np.maximum(WEAK * full, max(4 * stroke.noise, 10) / lighting)
    weak = (depth > weakest) & _like_the_ink(colour, strong & own, reach, weakest * lighting)
    # Whatever is faint and runs out of the frame is ruling.
    faint = pieces(weak & ~grow(strong, reach // 2 + 1))
    weak &= ~faint.mask(faint.leave(weak.shape), weak.shape)
    cover = depth / np.minimum(largest_near(depth, reach), 2 * STRONG * full).clip(1e-3)
    digit = _digit(strong, strong | weak, own)
    return np.asarray(cover.clip(0, 1) * grow(digit & (cover > 0.5), 1), np.float64)


def _like_the_ink(colour: Levels, ink: Bools, reach: int, weakest: Levels) -> Bools:
    """Where there is a mark of the ink's colour and no wider than its pen."""
    depths = fill_dark(colour, reach + 1) - colour
    own = depths[ink].mean(axis=0, dtype=np.float32) + 1
    shades = depths.astype(np.float32)
    lengths = np.sqrt(np.einsum("ijk,ijk->ij", shades, shades))
    same = shades @ (own / np.linalg.norm(own)) > SAME_COLOUR * lengths
    return np.asarray(same & (as_grey(depths) > weakest))


def _digit(strong: Bools, possible: Bools, own: Bools) -> Bools:
    """The stroke with its faint parts (hysteresis), and with the other strokes near it."""
    found = pieces(possible)
    areas, extents = np.bincount(found.numbers), found.extents
    seeded = np.bincount(found.numbers, strong.ravel()[found.places])
    main = np.bincount(found.numbers, (strong & own).ravel()[found.places]).argmax()
    leaves = found.leave(strong.shape)
    worthy = (areas > 0.04 * areas[main]) & (extents > 0.15 * extents[main])
    worthy &= ~leaves | leaves[main]  # or it is a form's line, or a neighbour that the frame cuts
    kept = np.arange(len(areas)) == main
    for _ in range(min((worthy & ~kept).sum(), 4)):  # a broken line is picked up piece by piece
        low = found.first[:, kept].min(axis=1, keepdims=True)
        high = found.last[:, kept].max(axis=1, keepdims=True)
        size = (high - low).max()
        gaps = np.maximum(found.first - high, low - found.last).max(axis=0)
        kept |= worthy & (seeded > 0) & (gaps < 0.3 * size) & (extents < 2 * size)
        # A piece that is faint throughout must all but touch.
        touching = grow(found.mask(kept, strong.shape), 1 + size // 16).ravel()[found.places]
        kept |= worthy & (np.bincount(found.numbers, touching) > 0) & (extents < 2 * size)
    return found.mask(kept, strong.shape)
