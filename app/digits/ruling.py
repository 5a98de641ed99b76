"""Rubbing out ruling, margins, form lines, boxes, creases and a page's edges.

A digit has straight strokes too, so a line goes only if something shows that no pen drew it. Where
ink crosses a line it is darker than the line in red, green or blue, and there it stays.
"""

import cv2
import numpy as np

from ..arrays import Bools
from .lines import Line, find_lines, paint, strip
from .regions import Levels, Pieces, as_grey, pieces, sample, smoothed

FAINT = 0.3 * 255  # a depth that creases and the shadows of edges stay under
PARALLEL, SQUARE = np.cos(np.radians(9)), np.cos(np.radians(75))


def without_ruling(colour: Levels) -> Levels:
    colour = _without_dark_lines(colour)
    if np.quantile(sample(colour), 0.75) < 100:  # a blackboard is ruled in a light colour
        colour = 255 - _without_dark_lines(255 - colour)
    return colour


def _without_dark_lines(colour: Levels) -> Levels:
    size = max(colour.shape[:2])
    smooth, reach = smoothed(colour), max(size // 100, 4)
    # Unlike `fill_dark`, this also paints over a line along the frame's very edge.
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((2 * reach + 1,) * 2, np.uint8))
    # As a share of the paper's brightness, a line is as deep in a shadow as out of it.
    depths = cv2.divide(paper - smooth, np.maximum(paper, 60), scale=255)
    depth = as_grey(depths)
    # Noise is measured where it is brightest, since a dark desk's would hide the page's ruling.
    brightness = as_grey(np.ascontiguousarray(sample(paper)))
    low, usual = np.quantile(sample(depth)[brightness >= np.median(brightness)], [0.2, 0.5])
    faintest = usual + max(4 * (usual - low), 6)
    lines = find_lines(depth, faintest)
    printed = _printed(lines, depth, faintest) if lines else []
    if not printed:
        return colour
    # Where two lines cross, their depths add up.
    ruling = np.zeros((2, *colour.shape), np.uint8)
    for line in printed:
        course = line.course if line.crosses_frame or line.depth < FAINT else line.points
        peaks = strip(depths, line.points, line.direction[::-1] * (-1, 1), np.arange(-1, 2))
        deepest = 1.35 * np.quantile(peaks.max(axis=1)[::4], 0.4, axis=0) + faintest
        crosswise = abs(line.direction @ printed[0].direction) < 0.7
        paint(ruling[int(crosswise)], course, deepest.clip(0, 255), 1.3 * line.width + 3)
    allowed = cv2.add(ruling[0], ruling[1])
    rubbed = (as_grey(allowed) > 0) & (as_grey(cv2.compare(depths, allowed, cv2.CMP_GT)) == 0)
    bare = cv2.subtract(paper, cv2.multiply(paper, np.full_like(paper, usual), scale=1 / 255))
    return cv2.copyTo(bare, rubbed.view(np.uint8), colour.copy())


def _printed(lines: list[Line], depth: Levels, faintest: float) -> list[Line]:
    """The lines that are no part of a digit."""
    directions = np.array([line.direction for line in lines])
    lengths = np.array([len(line.points) for line in lines])
    depths = np.array([line.depth for line in lines])
    cosines = np.abs(directions @ directions.T)
    # No digit has four strokes side by side, or a faint one as long and straight as a crease.
    alike = (cosines > PARALLEL) & (depths[:, None] < 1.5 * depths)
    ruled = (alike & (lengths[:, None] > 0.6 * lengths)).sum(axis=1) >= 4
    fine = lengths > 70 * np.array([line.width for line in lines])
    creases = fine & (depths < FAINT) & (lengths > 0.45 * min(depth.shape))
    # On ruled paper a pen's stroke often ends on a line, but that makes it no part of a box.
    joinable = (cosines < SQUARE) & (depths[:, None] < 1.4 * depths) & ~ruled
    printed = ruled | creases | _anchored(lines, joinable, depth.shape)
    # Nor has a digit a level stroke much longer than it is tall: that is a line to write on.
    marks = pieces(depth > faintest)
    tallest = (marks.last[0] - marks.first[0]).max()
    printed |= (np.abs(directions[:, 0]) > PARALLEL) & (lengths > 1.6 * tallest)
    strong = pieces(depth > max(depths.max() / 2, faintest))
    if not ruled.any() and len(strong.places) and _cropped(lines, strong, depth.shape):
        printed &= (depths < depths.max() / 2) | creases
    return [line for line, chosen in zip(lines, printed, strict=True) if chosen]


def _anchored(lines: list[Line], joinable: Bools, shape: tuple[int, ...]) -> Bools:
    """Lines with no loose end: each end leaves the frame, or meets another such line squarely."""
    near = 3 + max(shape) / 30
    ends = np.array([line.points[[0, -1]] for line in lines])
    leaves = np.array(
        [
            [
                line.crosses_frame or gap <= 2
                for gap in (line.span.start, len(line.seen) - line.span.stop)
            ]
            for line in lines
        ]
    )
    gaps = [np.abs(ends[:, :, None] - line.points[::4]).max(axis=3).min(axis=2) for line in lines]
    meets = (np.stack(gaps, axis=2) < near) & joinable[:, None]  # (line, end, other line)
    anchored = np.ones(len(lines), bool)
    for _ in lines:
        anchored = (leaves | (meets & anchored).any(axis=2)).all(axis=1)
    return anchored


def _cropped(lines: list[Line], marks: Pieces, shape: tuple[int, ...]) -> bool:
    """Whether the picture is cut so close round a digit that its strokes run from edge to edge."""
    rim = 2 + max(shape) // 30
    heights = marks.last[0] - marks.first[0]
    if heights.max() < shape[0] - 2 * rim:
        return False
    if ((heights < heights.max()) & (heights > shape[0] / 6) & ~marks.leave(shape)).any():
        return False  # the tallest mark is a box, with the digit inside it
    for line in lines:  # a plain 1, or the bar of a square 4
        central = np.abs(line.points.mean(axis=0) / shape[::-1] - 0.5).max() < 0.2
        alone = len(lines) == 1 and abs(line.direction[1]) > 0.7
        if central and (alone or len(line.points) < 30 * line.width):
            return True
    # A form's lines are level or upright. Does anything else that joins them reach the edge?
    rest = marks.mask(heights == heights.max(), shape).view(np.uint8)
    for line in lines:
        if np.abs(line.direction).max() > PARALLEL:
            paint(rest, line.course, 0, 2 * line.width + 3)
    others = pieces(rest.view(bool))
    rim += round(2 * max(line.width for line in lines))
    at_edge = (others.first[0] <= rim) & (others.first[1] <= rim)
    at_edge |= (others.first[0] <= 1) | (others.last[0] >= shape[0] - 1)
    return bool((at_edge & (others.extents > shape[0] / 4)).any())
