"""Finding the ink of one digit in a photograph, among shadows, noise and specks.

The paper is whatever remains when marks up to some width are painted over, and that keeps a
shadow's edge. Neither the pen's width nor whether it is dark or light is known, so each is tried,
and the attempt that uncovers the clearest stroke wins.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools, Floats, Ints
from .regions import boxes, fill_dark, grow, pieces

Levels = NDArray[np.int16]  # 0 to 255: whole numbers keep the many passes quick

REACHES = (1 / 100, 1 / 36, 1 / 12, 1 / 4)  # half the widest stroke, as shares of the frame
FAINTEST = 10  # levels below the paper
SHADOW = 0.62  # the most light that a shadow is expected to take away
EDGE = 0.42  # a stroke ends where it has faded to this share of its full strength


class Stroke(NamedTuple):
    clarity: float
    places: Ints  # flat
    depth: Levels  # over the whole frame: how much darker than the paper


class Marks(NamedTuple):
    """Measurements of the separate marks on a paper, an entry a mark."""

    peak: Floats  # its greatest depth
    body: Floats  # the depth of most of it, whatever specks it holds
    steepest: Floats  # its greatest change between neighbouring pixels
    outline: Floats  # all such changes: about the length of its edge × its depth
    width: Floats  # of the pen that would have made it
    extent: Ints  # the longer side of its box
    solid: Bools  # whether it fills most of that box
    aside: Bools  # whether it lies off-centre and runs out of the frame


def find_ink(grey: Floats) -> Floats | None:
    """The digit's ink from 0 to 1, with a stroke's edge at a half. None if there is no ink."""
    levels = _smoothed(grey)
    best, lighting = None, levels
    for inverted, dark in enumerate((levels, 255 - levels)):
        slopes = _slopes(dark)
        for paper, reach in _papers(dark):
            stroke = _clearest(dark, slopes, paper, reach)
            # A wider reach takes in more shadow, so it has to do clearly better.
            if stroke and (not best or stroke.clarity > 1.05 * best.clarity):
                best, lighting = stroke, 255 - paper if inverted else paper
    if not best:
        return None
    # A shadow dims ink and paper alike, so only their ratio is the same all along a stroke.
    return _whole_digit(best.places, best.depth / lighting.clip(max(lighting.max() // 2, 20)))


def _smoothed(grey: Floats) -> Levels:
    if max(grey.shape) > 64:  # a smaller image has no detail to spare
        grey = np.pad(grey, 1, mode="edge")
        grey = (grey[:-2] + 2 * grey[1:-1] + grey[2:]) / 4
        grey = (grey[:, :-2] + 2 * grey[:, 1:-1] + grey[:, 2:]) / 4
    return np.asarray((grey * 255).round(), np.int16)


def _papers(dark: Levels) -> Iterator[tuple[Levels, float]]:
    """Guesses at the bare paper, each with the reach of what it paints over."""
    for reach in sorted({max(round(share * max(dark.shape)), 2) for share in REACHES}):
        yield fill_dark(dark.astype(np.uint8), reach).astype(np.int16), reach
    # In a tight crop, strokes along the frame look like the edges of something larger.
    yield np.full_like(dark, np.quantile(dark[::2, ::2], 0.995)), np.inf


def _slopes(levels: Levels) -> Levels:
    """The change to the next pixel down plus that to the next across."""
    slopes = np.zeros_like(levels)
    slopes[:-1] = np.abs(levels[1:] - levels[:-1])
    slopes[:, :-1] += np.abs(levels[:, 1:] - levels[:, :-1])
    return slopes


def _clearest(dark: Levels, slopes: Levels, paper: Levels, reach: float) -> Stroke | None:
    """Of the marks on this paper, the one most like a pen's: long, narrow and sharp-edged."""
    depth = _depth(dark, paper, reach)
    # About the mean slope of bare paper. Whole levels hide noise of less than one.
    noise = 1.6 * max(float(np.quantile(_sample(slopes), 0.25)), 1)
    places, numbers = pieces(grow(depth > max(FAINTEST, 4.5 * noise), 1))
    if not len(places):
        return None
    # Edges that the paper keeps belong to a shadow, or to a stroke too wide for this reach.
    borrowed = _slopes(paper).ravel()[places]
    steps = slopes.ravel()[places].astype(float)
    steps[steps <= 3 * noise + 1] = 0  # or the grain of a large shadow would add up to an outline
    marks = _measure(depth, places, numbers, steps - borrowed)
    size = max(dark.shape)
    # A broad mark could be a shadow, unless it is too dark for one or winds as a stroke does.
    inky = (marks.body > SHADOW * paper.max()) | (marks.outline > 8 * marks.width * marks.peak)
    likely = (
        (marks.extent >= max(min(17, size / 3), size / 50))  # not a speck
        & (marks.width < 0.42 * marks.extent + 1)  # nor a blot
        & (marks.steepest * (3 + size / 30) > marks.peak)  # nor a soft shadow
        & (marks.outline > np.bincount(numbers, borrowed))  # nor the fringe of a hard one
        & ((marks.width < size / 16) | inky & ~marks.aside)
    )
    if reach == np.inf:
        likely &= ~marks.aside & (marks.extent > 0.8 * size) & ~_frames(depth > depth.max() / 2)
    clarity = likely * marks.outline / (marks.width + size / 100)
    clarity[marks.aside] *= 0.2  # more often something beside the page
    clarity[marks.solid & (marks.width > size / 8)] *= 0.2  # more often the page, on a dark desk
    clarity[marks.width > 1.2 * reach] *= 0.7  # its thickest parts may have been missed
    best = clarity.argmax()
    return Stroke(clarity[best], places[numbers == best], depth) if likely[best] else None


def _depth(dark: Levels, paper: Levels, reach: float) -> Levels:
    """How much darker each pixel is than bare paper, which noise keeps a little below `paper`."""
    depth = paper - dark
    sample = _sample(depth)
    if reach == np.inf:  # ink can cover nearly all of a tight crop
        sample = sample[sample <= (sample.min() + sample.max()) / 2]
    return depth - round(float(np.quantile(sample, 0.25)))


def _sample(levels: Levels) -> Levels:
    stride = 1 + min(levels.shape) // 96
    return levels[::stride, ::stride]


def _measure(depth: Levels, places: Ints, numbers: Ints, steps: Floats) -> Marks:
    depths = depth.ravel()[places].clip(0).astype(float)
    mass, outline = np.bincount(numbers, depths), np.bincount(numbers, steps).clip(1)
    peak, steepest = np.zeros((2, len(mass)))
    np.maximum.at(peak, numbers, depths)
    np.maximum.at(steepest, numbers, steps)
    frame = np.array(depth.shape)[:, None]
    first, last = boxes(places, numbers, depth.shape[1])
    middle = [np.bincount(numbers, at * depths) / mass for at in np.divmod(places, frame[1])]
    off_centre = (np.abs((np.stack(middle) + 0.5) / frame - 0.5) > 0.25).any(axis=0)
    return Marks(
        peak=peak,
        body=np.bincount(numbers, depths**2) / mass,
        steepest=steepest,
        outline=outline,
        width=2 * mass / outline + 1,
        extent=(last - first).max(axis=0),
        solid=mass > 0.65 * peak * (last - first).prod(axis=0),
        aside=off_centre & ((first == 0) | (last == frame)).any(axis=0),
    )


def _frames(inked: Bools) -> np.bool_:
    """Whether it runs round the frame, corners and all, as a desk does round a page."""
    rim = np.concatenate([inked[0], inked[-1], inked[:, 0], inked[:, -1]])
    corners = inked[[0, 0, -1, -1], [0, -1, 0, -1]]
    return np.bool_(rim.mean() > 0.6 and corners.sum() >= 2)


def _whole_digit(stroke: Ints, depth: Floats) -> Floats:
    """The strong part of the stroke, with the other strokes near it."""
    depths = depth.ravel()[stroke]
    full = np.median(depths[depths > np.quantile(depths, 0.995) / 2 - 1e-9])
    places, numbers = pieces(depth > EDGE * full)
    first, last = boxes(places, numbers, depth.shape[1])
    areas = np.bincount(numbers)
    main = np.bincount(numbers, np.isin(places, stroke)).argmax()
    kept = np.arange(len(areas)) == main
    extents = (last - first).max(axis=0)
    for _ in range(4):  # a broken line is picked up piece by piece
        low, high = first[:, kept].min(axis=1)[:, None], last[:, kept].max(axis=1)[:, None]
        size = (high - low).max()
        gaps = np.maximum(first - high, low - last).max(axis=0)
        substantial = (areas > 0.04 * areas[main]) & (extents > 0.15 * extents[main])
        kept |= substantial & (gaps < 0.3 * size) & (extents < 2 * size)
    ink = np.zeros(depth.shape, bool)
    ink.flat[places[kept[numbers]]] = True
    return np.asarray((depth / (2 * EDGE * full)).clip(0, 1) * grow(ink, 1))
