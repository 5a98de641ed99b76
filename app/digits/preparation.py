"""From a pen's path to a bitmap like those that the readers were trained on.

The pad does the same in static/js/ui/pad/prepare.js, with the constants that it is handed from
here. docs/handwriting.md explains each step.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..arrays import Floats, Ints
from .bend import Bend
from .blocks import SIDE

TINY = 1e-9  # so that a dot or a straight line divides nothing by zero


@dataclass(frozen=True)
class Settings:
    tap: float = 1 / 25  # a stroke shorter than this share of the longest is a stray tap
    points: int = 300
    slant: float = 1  # the most that is sheared out: 45°
    height: float = 25.7  # of the path, in pixels
    widest: float = 28  # pixels
    flattest: float = 3  # a path this many times as wide as tall is not raised to full height
    stretch: float = 0.28
    stretch_power: float = 0.8
    stretch_range: tuple[float, float] = (0.3, 2)
    nib: float = 0.047
    nib_range: tuple[float, float] = (0.6, 1.55)  # its width over its height
    ink: int = 322  # pixels
    reach: float = 5.3  # the furthest that ink spreads from the path, in pixels
    bend: Bend = field(default_factory=Bend)


SETTINGS = Settings()


def prepare(strokes: Sequence[Floats]) -> Ints:
    """Strokes of (x, y) as 32×32 of 0 and 1: upright, centred, full height and thickly inked."""
    path, nib = normalise(strokes)
    return inked(in_pixels(path) + SETTINGS.bend.shifts(path), nib)


def normalise(strokes: Sequence[Floats]) -> tuple[Floats, float]:
    """The path upright, centred on zero and from −1 to 1 in height, and the nib that suits it."""
    points = evenly_spaced(strokes)
    x, y = (points - points.mean(axis=0)).T
    x = x - np.clip(x @ y / (y @ y + TINY), -SETTINGS.slant, SETTINGS.slant) * y
    width, height, spread = np.ptp(x) + TINY, np.ptp(y) + TINY, x.std() + TINY
    down = 2 / max(height, width / SETTINGS.flattest, 1)
    # Stretch towards the usual width, but not so far that a wobbly 1 becomes a shape.
    stretch = SETTINGS.stretch * (height / spread) ** SETTINGS.stretch_power
    across = min(
        down * np.clip(stretch, *SETTINGS.stretch_range),
        2 * SETTINGS.widest / SETTINGS.height / width,
    )
    # Ink gathered on one stem gets a broad nib, as the training set's 1s have.
    nib = np.clip(SETTINGS.nib * width * height / spread**2, *SETTINGS.nib_range)
    return np.column_stack([x * across, (y - y.min() - height / 2) * down]), float(nib)


def evenly_spaced(strokes: Sequence[Floats]) -> Floats:
    """Points along the strokes, so that the pen's speed does not matter."""
    travelled = [np.append(0, np.hypot(*np.diff(line, axis=0).T).cumsum()) for line in strokes]
    lengths = [along[-1] for along in travelled]
    step = sum(lengths) / (SETTINGS.points + TINY) or 1  # rounding must not lose the last point
    points = []
    for stroke, along in zip(strokes, travelled, strict=True):
        if along[-1] >= max(lengths) * SETTINGS.tap:  # a stray tap would shrink the digit
            stops = np.arange(0, along[-1] + TINY, step)
            points.append(np.column_stack([np.interp(stops, along, axis) for axis in stroke.T]))
    return np.vstack(points)


def in_pixels(path: Floats) -> Floats:
    return (SIDE + path * SETTINGS.height) / 2


def inked(path: Floats, nib: float) -> Ints:
    """The pixels nearest the path, with vertical distances counting `nib` times."""
    across, down = (np.arange(SIDE) + 0.5 - path.T[:, :, None]).astype(np.float32)
    near = ((down[:, :, None] * nib) ** 2 + across[:, None, :] ** 2).min(axis=0)
    limit = min(np.sort(near, axis=None)[SETTINGS.ink], SETTINGS.reach**2)
    return np.asarray(near <= limit, np.int64)
