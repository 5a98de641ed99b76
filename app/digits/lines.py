"""Finding the long, thin, nearly straight lines in an image, whoever drew them."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..arrays import Bools, Floats
from .regions import Levels, grow, pieces

MOST_LINES = 200  # followed, so that a busy picture takes no longer than squared paper
ACROSS = np.arange(-3, 4)  # pixels either side in which a line is looked for
GAP = 6  # coarse pixels: the Hough transform uses up each crossing for only one of its lines
SLENDER = 15  # the least that a line's length is of its width
BOW = 0.025  # the most that it curves, as a share of its length: a page is seldom quite flat


@dataclass(frozen=True, eq=False)
class Line:
    course: Floats  # (x, y) a pixel apart, carried on to the frame's edges
    seen: Bools  # at which of those there is a mark
    span: slice  # the unbroken part
    width: float
    depth: float

    @property
    def points(self) -> Floats:
        return self.course[self.span]

    @property
    def direction(self) -> Floats:
        chord = self.points[-1] - self.points[0]
        return np.asarray(chord / np.hypot(*chord))

    @property
    def crosses_frame(self) -> bool:
        end = max(len(self.seen) // 25, 2)
        ends = min(self.seen[:end].mean(), self.seen[-end:].mean())
        return bool(ends > 0.5 and self.seen.mean() > 0.75)


def find_lines(depth: Levels, faintest: float) -> list[Line]:
    """`depth` is how much darker than the paper each pixel is, and `faintest` is above noise."""
    shortest = max(min(depth.shape) // 4, 20)
    parts = pieces(depth > faintest)
    marked = parts.mask(parts.extents > shortest / 4, depth.shape)
    # The Hough transform need only suggest where to start, so it is given a coarse picture.
    step = 1 + max(depth.shape) // 340
    coarse = np.ascontiguousarray(grow(marked, step // 2)[::step, ::step]).view(np.uint8)
    length = shortest // step
    found = cv2.HoughLinesP(coarse, 1, np.pi / 180, length // 3, None, length * 0.7, GAP)
    starts = [] if found is None else list(found.reshape(-1, 2, 2) * float(step))
    starts.sort(key=lambda ends: -np.hypot(*(ends[1] - ends[0])))
    # Level and upright lines are ticked off apart, or close ruling would hide a margin.
    lines, ticked, tried = [], np.zeros((2, *depth.shape), np.uint8), 0
    for start, end in starts:
        taken = ticked[np.abs(end - start).argmax()]
        if tried == MOST_LINES or along(taken, np.linspace(start, end, 16)).mean() > 0.8:
            continue
        tried += 1
        line = _follow(depth, faintest, start, end)
        if not line or len(line.points) < shortest:
            continue
        taken = ticked[np.abs(line.direction).argmax()]
        if along(taken, line.points).mean() < 0.7:  # two starts can lead to the same line
            lines.append(line)
        paint(taken, line.points, 1, line.width + 2 * step)
    return lines


def along(levels: Levels, points: Floats) -> Levels:
    """The pixels nearest to these (x, y), in an array of any shape."""
    x, y = (points[..., axis].round().astype(int) for axis in (0, 1))
    return np.asarray(levels[y.clip(0, levels.shape[0] - 1), x.clip(0, levels.shape[1] - 1)])


def strip(levels: Levels, course: Floats, normal: Floats, offsets: Levels) -> Levels:
    """The image straightened along a course: a row for each point, a column for each offset."""
    x, y = ((course[:, [k]] + offsets * normal[k]).astype(np.float32) for k in (0, 1))
    return cv2.remap(levels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_CONSTANT)


def paint(canvas: Levels, points: Floats, value: float | Floats, width: float) -> None:
    corners = np.vstack([points[::16], points[-1:]]).round().astype(np.int32)
    cv2.polylines(canvas, [corners], False, np.atleast_1d(value).tolist(), max(round(width), 1))


def _follow(depth: Levels, faintest: float, start: Floats, end: Floats) -> Line | None:
    """Fit a parabola to the mark between two points, and follow it both ways while it lasts."""
    middle, half = (start + end) / 2, np.hypot(*(end - start)) / 2
    direction = (end - middle) / half
    normal = direction[::-1] * (-1, 1)
    distance = np.arange(-sum(depth.shape), sum(depth.shape))
    straight = middle + distance[:, None] * direction
    inside = ((straight > -8) & (straight < np.add(depth.shape[::-1], 8))).all(axis=1)
    distance, straight = distance[inside], straight[inside]
    aside, fitting, gap = np.zeros(len(distance)), np.abs(distance) <= half, max(depth.shape) // 50
    for _ in range(4):
        profiles = strip(depth, straight + aside[:, None] * normal, normal, ACROSS)
        seen = profiles.max(axis=1) > faintest
        fitting = fitting & seen
        if fitting.sum() < 12:
            return None
        weights = profiles[fitting].astype(float) ** 2
        centres = aside[fitting] + weights @ ACROSS / weights.sum(axis=1)
        basis = np.vander(distance / half, 3 if fitting.sum() > max(depth.shape) / 2 else 2)
        aside = basis @ np.linalg.lstsq(basis[fitting], centres)[0]
        fitting = _unbroken(seen, np.abs(distance).argmin(), gap)
    course = straight + aside[:, None] * normal
    framed = ((course > -1) & (course < depth.shape[::-1])).all(axis=1)
    return _measured(depth, faintest, course[framed], normal, distance[framed], gap)


def _measured(
    depth: Levels, faintest: float, course: Floats, normal: Floats, distance: Levels, gap: int
) -> Line | None:
    if len(course) < SLENDER:
        return None
    offsets = np.arange(-10, 11)
    profiles = strip(depth, course, normal, offsets)
    peaks = profiles[:, np.abs(offsets) <= 1].max(axis=1)
    middle = np.abs(distance).argmin()
    roughly = _unbroken(peaks > faintest, middle, gap)
    # Judged against its own depth, a dark line is not carried on by noise.
    seen = peaks > max(faintest, 0.4 * np.median(peaks[roughly]) if roughly.any() else 0)
    run = np.flatnonzero(_unbroken(seen, middle, gap))
    if len(run) < SLENDER:
        return None
    profile = np.sort(profiles[run], axis=0)[len(run) // 2]
    width = profile.sum() / max(profile.max(), 1)
    bow = abs(((course[run[0]] + course[run[-1]]) / 2 - course[run[len(run) // 2]]) @ normal)
    if len(run) < SLENDER * width or bow > BOW * len(run) or seen[run].mean() < 0.7:
        return None
    return Line(course, seen, slice(run[0], run[-1] + 1), float(width), float(profile.max()))


def _unbroken(seen: Bools, at: np.intp, gap: int) -> Bools:
    """The stretch round `at` in which the mark is never lost for more than `gap` pixels."""
    places, run = np.flatnonzero(seen), np.zeros(len(seen), bool)
    if len(places):
        groups = np.append(0, np.diff(places) > gap + 1).cumsum()
        own = places[groups == groups[np.abs(places - at).argmin()]]
        run[own[0] : own[-1] + 1] = True
    return run
