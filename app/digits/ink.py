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
from ..images.regions import boxes, fill_dark, grow, pieces

Levels = NDArray[np.int16]  # 0 to 255: whole numbers keep the many passes quick

REACHES = (1 / 100, 1 / 36, 1 / 12, 1 / 4)  # half the widest stroke, as shares of the frame
FAINTEST = 10  # levels below the paper
SHADOW = 0.62  # the most light that a shadow is expected to take away
EDGE = 0.42  # a stroke ends where it has faded to this share of its full strength


class Stroke(NamedTuple):
    clarity: float
    places: Ints  # flat
    depth: Floats  # the whole frame, as levels darker than the paper


def find_ink(grey: Floats) -> Bools | None:
    """Where the digit's ink is, or None if there is none."""
    levels = _smoothed(grey)
    best = None
    for dark in (levels, 255 - levels):
        slopes = _slopes(dark)
        for paper, flat in _papers(dark):
            stroke = _clearest(dark, slopes, paper, flat)
            # A wider reach takes in more shadow, so it has to do clearly better.
            if stroke and (not best or stroke.clarity > 1.05 * best.clarity):
                best = stroke
    return _whole_digit(best) if best else None


def _smoothed(grey: Floats) -> Levels:
    if max(grey.shape) > 200:  # a smaller image has no detail to spare
        grey = np.pad(grey, 1, mode="edge")
        grey = (grey[:-2] + 2 * grey[1:-1] + grey[2:]) / 4
        grey = (grey[:, :-2] + 2 * grey[:, 1:-1] + grey[:, 2:]) / 4
    return np.asarray((grey * 255).round(), np.int16)


def _papers(dark: Levels) -> Iterator[tuple[Levels, bool]]:
    """Guesses at the bare paper, and whether each is flat."""
    for reach in sorted({max(round(share * max(dark.shape)), 2) for share in REACHES}):
        yield fill_dark(dark.astype(np.uint8), reach).astype(np.int16), False
    # In a tight crop, strokes along the frame look like the edges of something larger.
    yield np.full_like(dark, np.quantile(dark[::2, ::2], 0.95)), True


def _slopes(levels: Levels) -> Levels:
    """The change to the next pixel down plus that to the next across."""
    slopes = np.zeros_like(levels)
    slopes[:-1] = np.abs(levels[1:] - levels[:-1])
    slopes[:, :-1] += np.abs(levels[:, 1:] - levels[:, :-1])
    return slopes


def _clearest(dark: Levels, slopes: Levels, paper: Levels, flat: bool) -> Stroke | None:
    """Of the marks on this paper, the one most like a pen's: long, narrow and sharp-edged."""
    depth = paper - dark
    stride = 1 + max(dark.shape) // 128
    low, usual = np.quantile(depth[::stride, ::stride], (0.05, 0.25))
    noise = usual - low  # about one standard deviation, even if ink covers most of the frame
    floor = int(usual + max(FAINTEST, 6 * noise))
    places, numbers = pieces(grow(depth > floor, 1))
    if not len(places):
        return None
    depths = (depth.ravel()[places] - usual).clip(0)
    peaks = np.zeros(numbers.max() + 1)
    np.maximum.at(peaks, numbers, depths)
    # Edges that the paper keeps belong to a shadow, or to a stroke too wide for this reach.
    steps = slopes.ravel()[places] - _slopes(paper).ravel()[places] - noise
    outline = np.bincount(numbers, steps).clip(1)
    width = 2 * np.bincount(numbers, depths) / outline + 1
    steepest = np.zeros_like(peaks)
    np.maximum.at(steepest, numbers, steps)

    frame, size = np.array(dark.shape)[:, None], max(dark.shape)
    first, last = boxes(places, numbers, dark.shape[1])
    extent = (last - first).max(axis=0)
    at_frame = ((first == 0) | (last == frame)).any(axis=0)
    middle = np.stack([np.bincount(numbers, at * depths) for at in np.divmod(places, frame[1])])
    centred = (np.abs(middle / np.bincount(numbers, depths) / frame - 0.5) < 0.2).all(axis=0)
    likely = (
        (extent >= max(7, size / 70))  # not a speck
        & (width < 0.42 * extent + 1)  # nor a blot
        & (steepest * (3 + size / 30) > peaks)  # nor a soft shadow
        & (~at_frame | (width < size / 16) | centred & (peaks > SHADOW * paper.max()))
    )
    if flat:
        inked = depth > usual + peaks.max() / 2
        rim = np.concatenate([inked[0], inked[-1], inked[:, 0], inked[:, -1]])
        likely &= centred & (extent > 0.8 * size) & (rim.mean() < 0.6)  # not a desk round a page
    clarity = likely * outline / np.sqrt(width) * np.where(at_frame & ~centred, 0.2, 1)
    best = clarity.argmax()
    if not likely[best]:
        return None
    # Ink in shadow is as dark as the rest only in proportion to its paper.
    light = np.maximum(paper, paper.max() / 2)
    return Stroke(clarity[best], places[numbers == best], (depth - usual) / light)


def _whole_digit(stroke: Stroke) -> Bools:
    """The strong part of the stroke, with the other strokes near it."""
    depths = stroke.depth.ravel()[stroke.places]
    full = np.median(depths[depths > np.quantile(depths, 0.995) / 2 - 1e-9])
    places, numbers = pieces(stroke.depth > EDGE * full)
    first, last = boxes(places, numbers, stroke.depth.shape[1])
    areas = np.bincount(numbers)
    main = np.bincount(numbers, np.isin(places, stroke.places)).argmax()
    kept = np.arange(len(areas)) == main
    extents = (last - first).max(axis=0)
    for _ in range(4):  # a broken line is picked up piece by piece
        low, high = first[:, kept].min(axis=1)[:, None], last[:, kept].max(axis=1)[:, None]
        size = (high - low).max()
        gaps = np.maximum(first - high, low - last).max(axis=0)
        substantial = (areas > 0.04 * areas[main]) & (extents > 0.15 * extents[main])
        kept |= substantial & (gaps < 0.3 * size) & (extents < 2 * size)
    ink = np.zeros(stroke.depth.shape, bool)
    ink.flat[places[kept[numbers]]] = True
    return ink
