"""Labelled pictures, and the three sets that a training uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Floats, Ints
from ..space.vectors import Vectors, name_kinds, number_kinds

Source = Literal["shapes", "collection", "digits"]


@dataclass(frozen=True, eq=False)
class Labelled:
    pictures: Floats  # (picture, row, column)
    labels: Ints  # places in `kinds`, or NOBODY
    kinds: tuple[str, ...]

    @classmethod
    def named(cls, pictures: Floats, names: Sequence[str], first: Sequence[str] = ()) -> "Labelled":
        return cls(pictures, *number_kinds(names, first))

    def __len__(self) -> int:
        return len(self.labels)

    def part(self, places: Ints | slice) -> "Labelled":
        return Labelled(self.pictures[places], self.labels[places], self.kinds)

    def nothing(self) -> "Labelled":
        """No pictures and no kinds, at the same size."""
        return Labelled(self.pictures[:0], self.labels[:0], ())

    def plus(self, other: "Labelled") -> "Labelled":
        pictures = np.concatenate([self.pictures, other.pictures])
        return Labelled.named(pictures, self.names() + other.names(), self.kinds + other.kinds)

    def names(self) -> list[str]:
        return name_kinds(self.labels, self.kinds)

    def with_rows(self, rows: Floats) -> Vectors:
        """Their labels on the first of these vectors."""
        return Vectors(rows[: len(self)], self.labels, self.kinds)


@dataclass(frozen=True, eq=False)
class Dataset:
    source: Source
    training: Labelled
    held_out: Labelled  # of the same kinds, and never trained on
    withheld: Labelled  # of kinds that are never taught
