"""Labelled pictures, and the three sets that a training uses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .model import Source


@dataclass(frozen=True, eq=False)
class Labelled:
    pictures: Floats  # (picture, row, column)
    labels: Ints  # places in `kinds`
    kinds: tuple[str, ...]

    @classmethod
    def named(cls, pictures: Floats, names: Sequence[str], first: Sequence[str] = ()) -> "Labelled":
        """From a kind's name for each picture. Kinds follow `first`, then their first appearance."""
        places = {kind: place for place, kind in enumerate(dict.fromkeys([*first, *names]))}
        return cls(pictures, np.array([places[name] for name in names], np.int64), tuple(places))

    def __len__(self) -> int:
        return len(self.labels)

    def names(self) -> list[str]:
        return [self.kinds[label] for label in self.labels]


@dataclass(frozen=True, eq=False)
class Dataset:
    source: Source
    training: Labelled
    held_out: Labelled  # of the same kinds, and never trained on
    withheld: Labelled  # of kinds that are never taught
