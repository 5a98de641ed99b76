"""Finding the mark most like a pen's stroke, among shadows, noise and specks.

The paper is whatever remains when marks up to some width are painted over, and that keeps a
shadow's edge. Neither the pen's width nor whether it is dark or light is known, so each is tried,
and the attempt that uncovers the clearest stroke wins.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from ..arrays import Bools, Floats, Ints
from .regions import Levels, Pieces, fill_dark, grow, pieces, sample

REACHES = (1 / 100, 1 / 36, 1 / 12, 1 / 4)  # half the widest stroke, as shares of the frame
FAINTEST = 10  # levels below the paper
FAINTEST_LIGHT = 24  # and above it, where the ridge of a crease is likelier than chalk
CROP = 400  # pixels: in a larger picture, a broad pale mark that leaves the frame is a shadow
SHADOW = 0.62  # the most light that a shadow is expected to take away


class Stroke(NamedTuple):
    clarity: float
    places: Ints  # flat
    width: float
    noise: float
    light: bool  # whether it is lighter than the paper
    paper: Levels  # over the whole frame
    depth: Levels  # the same: how far each pixel is from the paper


class Marks(NamedTuple):
    """Measurements of the separate marks on a paper, an entry a mark."""

    peak: Floats  # its greatest depth
    body: Floats  # the depth of most of it, whatever specks it holds
    steepest: Floats  # its greatest change between neighbouring pixels
    outline: Floats  # all such changes: about the length of its edge × its depth
    width: Floats  # of the pen that would have made it
    solid: Bools  # whether it fills most of its box
    leaves: Bools  # whether it runs out of the frame
    aside: Bools  # whether it does so and lies off-centre too


def clearest_stroke(grey: Levels) -> Stroke | None:
    best, slopes = None, _slopes(grey)
    # About the mean slope of bare paper. Whole levels hide noise of less than one.
    noise = 1.6 * max(float(np.quantile(sample(slopes), 0.25)), 1)
    for light, dark in ((False, grey), (True, 255 - grey)):
        for paper, reach in _papers(dark):
            stroke = _clearest(dark, slopes, noise, light, paper, reach)
            # A wider reach takes in more shadow, so it has to do clearly better.
            if stroke and (not best or stroke.clarity > 1.05 * best.clarity):
                best = stroke
    return best


def speck(size: int) -> float:
    """The extent under which a mark is too small for a digit, in a frame of this size."""
    return max(min(17, size / 3), size / 50)


def _papers(dark: Levels) -> Iterator[tuple[Levels, float]]:
    """Guesses at the bare paper, each with the reach of what it paints over."""
    for reach in sorted({max(round(share * max(dark.shape)), 2) for share in REACHES}):
        yield fill_dark(dark, reach), reach
    # In a tight crop, strokes along the frame look like the edges of something larger.
    yield np.full_like(dark, np.quantile(sample(dark), 0.995)), np.inf


def _slopes(levels: Levels) -> Levels:
    """The change to the next pixel down plus that to the next across."""
    levels = cv2.copyMakeBorder(levels, 0, 1, 0, 1, cv2.BORDER_REPLICATE)
    here, below, beside = levels[:-1, :-1], levels[1:, :-1], levels[:-1, 1:]
    return cv2.absdiff(here, below).astype(np.int16) + cv2.absdiff(here, beside)


def _clearest(
    dark: Levels, slopes: Levels, noise: float, light: bool, paper: Levels, reach: float
) -> Stroke | None:
    """Of the marks on this paper, the one most like a pen's: long, narrow and sharp-edged."""
    depth = _depth(dark, paper, reach)
    marked = grow(depth > int(max(FAINTEST_LIGHT if light else FAINTEST, 4.5 * noise)), 1)
    size, share = max(dark.shape), np.count_nonzero(marked) / marked.size
    if share == 0 or (share > 0.6 and size > CROP):  # bare, or drowned in shadow
        return None
    found = pieces(marked)
    # Edges that the paper keeps belong to a shadow, or to a stroke too wide for this reach.
    borrowed = _slopes(paper).ravel()[found.places]
    steps = slopes.ravel()[found.places].astype(float)
    steps[steps <= 3 * noise + 1] = 0  # or the grain of a large shadow would add up to an outline
    marks = _measure(depth, found, steps - borrowed)
    # A broad mark could be a shadow, unless it is too dark for one or winds as a stroke does.
    winds = (marks.outline > 8 * marks.width * marks.peak) & (marks.body > 0.5 * marks.peak)
    inky = (marks.body > SHADOW * paper.max()) | winds & (~marks.leaves | (size <= CROP))
    likely = (
        (found.extents >= speck(size))  # not a speck
        & (marks.width < 0.42 * found.extents + 1)  # nor a blot
        & ~_is_litter(marks, found, dark.shape, float(paper.max()))
        & (marks.steepest * (3 + size / 30) > marks.peak)  # nor a soft shadow
        & (marks.outline > np.bincount(found.numbers, borrowed))  # nor the fringe of a hard one
        & ((marks.width < size / 16) | inky & ~marks.aside)
    )
    if reach == np.inf:
        likely &= ~marks.aside & (found.extents > 0.8 * size) & ~_frames(depth > depth.max() / 2)
    clarity = likely * marks.outline / (marks.width + size / 100)
    clarity[marks.aside] *= 0.2  # more often something beside the page
    clarity[marks.solid & (marks.width > size / 8)] *= 0.2  # more often the page, on a dark desk
    clarity[marks.width > 1.2 * reach] *= 0.7  # its thickest parts may have been missed
    if reach == np.inf:
        clarity[marks.leaves] *= 1.25  # the frame has cut off some of its outline
    for n in np.argsort(-clarity)[: min(likely.sum(), 6)]:
        stroke = Stroke(
            clarity[n], found.places[found.numbers == n], marks.width[n], noise, light, paper, depth
        )
        if not _is_sheet(stroke, marks.body[n], found.extents[n]) and _stands_out(
            stroke, marks.body[n], found.first[:, n], found.last[:, n]
        ):
            return stroke
    return None


def _is_litter(marks: Marks, found: Pieces, shape: tuple[int, ...], paper: float) -> Bools:
    """Whether each is a printed dot, a scrap of ruling or desk, or a speckled shadow."""
    size, areas, sides = max(shape), np.bincount(found.numbers), found.last - found.first
    pale, rim = marks.body < SHADOW / 2 * paper, np.array(shape)[:, None] / 8
    dot = (found.extents < size / 20) & (areas > 0.62 * found.extents**2)
    straight = sides.min(axis=0) < 4 * marks.width
    off_centre = ((found.last < 2 * rim) | (found.first > 6 * rim)).any(axis=0)
    stub = straight & off_centre & (found.extents < size / 10)
    dash = pale & (stub | (sides[1] > 2.5 * sides[0]))
    marginal = ((found.last < rim) | (found.first > 7 * rim)).any(axis=0)
    broad = (areas > found.extents * size / 10) & (marks.body < SHADOW * paper) & (size > CROP)
    shadow = broad & (marks.leaves | pale & (marks.body < 0.6 * marks.peak))
    return np.asarray(
        dot | dash | straight & marks.aside | marginal & (marks.leaves | pale) | shadow
    )


def _depth(dark: Levels, paper: Levels, reach: float) -> Levels:
    """How much darker each pixel is than bare paper, which noise keeps a little below `paper`."""
    depth = paper.astype(np.int16) - dark
    some = sample(depth)
    if reach == np.inf:  # ink can cover nearly all of a tight crop
        some = some[some <= (some.min() + some.max()) / 2]
    return depth - round(float(np.quantile(some, 0.25)))


def _measure(depth: Levels, found: Pieces, steps: Floats) -> Marks:
    places, numbers, first, last = found
    depths = depth.ravel()[places].clip(0).astype(float)
    mass, outline = np.bincount(numbers, depths), np.bincount(numbers, steps).clip(1)
    peak, steepest = np.zeros((2, len(mass)))
    np.maximum.at(peak, numbers, depths)
    np.maximum.at(steepest, numbers, steps)
    frame = np.array(depth.shape)[:, None]
    middle = [np.bincount(numbers, at * depths) / mass for at in np.divmod(places, frame[1])]
    off_centre = (np.abs((np.stack(middle) + 0.5) / frame - 0.5) > 0.25).any(axis=0)
    leaves = found.leave(depth.shape)
    return Marks(
        peak=peak,
        body=np.bincount(numbers, depths**2) / mass,
        steepest=steepest,
        outline=outline,
        width=2 * mass / outline + 1,
        solid=mass > 0.65 * peak * (last - first).prod(axis=0),
        leaves=leaves,
        aside=leaves & off_centre,
    )


def _frames(inked: Bools) -> np.bool_:
    """Whether it runs round the frame, corners and all, as a desk does round a page."""
    rim = np.concatenate([inked[0], inked[-1], inked[:, 0], inked[:, -1]])
    corners = inked[[0, 0, -1, -1], [0, -1, 0, -1]]
    return np.bool_(rim.mean() > 0.6 and corners.sum() >= 2)


def _is_sheet(stroke: Stroke, body: float, extent: int) -> bool:
    """Whether there is room in it for a disc half its size, as there is in a page on a desk."""
    if len(stroke.places) < extent**2 / 5 or extent < 64:
        return False
    inside = np.zeros(stroke.depth.shape, np.uint8)
    inside.flat[stroke.places] = stroke.depth.ravel()[stroke.places] > body / 3
    return bool(cv2.distanceTransform(np.pad(inside, 1), cv2.DIST_L2, 3).max() > extent / 4)


def _stands_out(stroke: Stroke, body: float, first: Ints, last: Ints) -> bool:
    """Whether it has clear paper round it, which the grain of a desk has not."""
    room = (last - first).max() // 3
    (top, left), (bottom, right) = (first - room).clip(0), last + room
    bare = np.ones(stroke.depth.shape, bool)
    bare.flat[stroke.places] = False
    around = sample(stroke.depth[top:bottom, left:right])[sample(bare[top:bottom, left:right])]
    return not len(around) or bool(body > 2.5 * np.quantile(around, 0.88))
