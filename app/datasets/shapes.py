"""The shape pictures: 16×16, a lit shape on a flat background, with noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Literal

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..supervision import checkpoint

SIDE = 16
ROWS, COLUMNS = np.indices((SIDE, SIDE))
Kind = Literal["cross", "square", "disc", "bar", "ring"]
KINDS: tuple[Kind, ...] = ("cross", "square", "disc", "bar", "ring")

# The sizes that pictures are drawn from: a box's side (the upper one excluded), or a radius.
BOXES = {"cross": (6, 10), "square": (6, 11), "bar": (7, 12)}
RADII = {"disc": (2.6, 4.6), "ring": (3.8, 5.6)}


@dataclass(frozen=True)
class Shape:
    """A kind, with its centre and its width in pixels."""

    kind: str
    row: float
    column: float
    size: float
    rises: bool = False  # a bar's direction

    def lit(self) -> Bools:
        if self.kind in RADII:
            distance, radius = self._distance(), self.size / 2
            hole = radius - 1.5 if self.kind == "ring" else 0
            return np.asarray((hole <= distance) & (distance <= radius))
        size = round(self.size)
        top, left = ceil(self.row - size / 2), ceil(self.column - size / 2)
        return _in_box(self.kind, top, left, size, self.rises).copy()

    def paint(
        self,
        rng: np.random.Generator,
        background: float,
        lift: float,
        noise: float,
        likeness: float = 0.0,
    ) -> Floats:
        """At a `likeness` of 1 every kind has faded into the same soft blob."""
        lit = self.lit().astype(float)
        if likeness:
            lit += likeness * (np.exp(-((self._distance() / 4) ** 2)) - lit)
        return np.asarray(background + lift * lit + rng.normal(0, noise, (SIDE, SIDE)))

    def _distance(self) -> Floats:
        return np.asarray(np.hypot(ROWS - self.row, COLUMNS - self.column))


def draw(
    kinds: Sequence[str], count: int, seed: int, noise: float = 0.05, likeness: float = 0.0
) -> Floats:
    """`count` pictures that cycle through `kinds`. The order of the random draws is fixed."""
    rng = np.random.default_rng(seed)
    pictures = np.empty((count, SIDE, SIDE))
    for n in range(count):
        checkpoint()
        shape = _random_shape(kinds[n % len(kinds)], rng)
        pictures[n] = shape.paint(rng, rng.uniform(0, 0.3), rng.uniform(0.4, 0.7), noise, likeness)
    return pictures


def _random_shape(kind: str, rng: np.random.Generator) -> Shape:
    if kind in RADII:
        radius = rng.uniform(*RADII[kind])
        margin = ceil(radius) + 1
        row, column = (rng.uniform(margin, SIDE - margin) for _ in range(2))
        return Shape(kind, row, column, 2 * radius)
    size = int(rng.integers(*BOXES[kind]))
    row, column = (int(rng.integers(1, SIDE - size)) + (size - 1) / 2 for _ in range(2))
    return Shape(kind, row, column, size, rises=kind == "bar" and bool(rng.integers(0, 2)))


@lru_cache(1024)  # every picture's box is one of about 900
def _in_box(kind: str, top: int, left: int, size: int, rises: bool) -> Bools:
    down, across = ROWS - top, COLUMNS - left
    if kind == "bar":
        step = size - 1 - down if rises else down
        return np.asarray((step >= 0) & (step < size) & _on(across - step, (0, 1)))
    lines = (0, size - 1) if kind == "square" else (size // 2 - 1, size // 2)
    inside = (down >= 0) & (down < size) & (across >= 0) & (across < size)
    return np.asarray(inside & (_on(down, lines) | _on(across, lines)))


def _on(offsets: Ints, lines: tuple[int, int]) -> Bools:
    return np.asarray((offsets == lines[0]) | (offsets == lines[1]))
