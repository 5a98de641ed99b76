"""Labelled pictures, and the three sets that a training uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Floats, Ints

Source = Literal["shapes", "collection"]


def number_kinds(names: Sequence[str], first: Sequence[str] = ()) -> tuple[Ints, tuple[str, ...]]:
    """Labels and kinds from each picture's kind. Kinds follow `first`, then their appearance."""
    places = {kind: place for place, kind in enumerate(dict.fromkeys([*first, *names]))}
    return np.array([places[name] for name in names], np.int64), tuple(places)


@dataclass(frozen=True, eq=False)
class Labelled:
    pictures: Floats  # (picture, row, column)
    labels: Ints  # places in `kinds`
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
        return [self.kinds[label] for label in self.labels]


@dataclass(frozen=True, eq=False)
class Dataset:
    source: Source
    training: Labelled
    held_out: Labelled  # of the same kinds, and never trained on
    withheld: Labelled  # of kinds that are never taught
