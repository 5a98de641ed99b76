"""A set of vectors, of any width, that does not know where it came from."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints

NOBODY = -1  # in place of a label or a neighbour that there is none of


def number_kinds(names: Sequence[str], first: Sequence[str] = ()) -> tuple[Ints, tuple[str, ...]]:
    """Labels and kinds from each item's kind, or "". Kinds follow `first`, then appearance."""
    kinds = tuple(filter(None, dict.fromkeys([*first, *names])))
    places = {kind: place for place, kind in enumerate(kinds)}
    return np.array([places.get(name, NOBODY) for name in names], np.int64), kinds


def name_kinds(labels: Ints, kinds: Sequence[str]) -> list[str]:
    """The reverse of `number_kinds`."""
    return ["" if label == NOBODY else kinds[label] for label in labels.tolist()]


@dataclass(frozen=True, eq=False)
class Vectors:
    rows: Floats  # (vector, width)
    labels: Ints  # places in `kinds`, or NOBODY
    kinds: tuple[str, ...]

    @classmethod
    def named(cls, rows: Floats, names: Sequence[str] | None = None) -> "Vectors":
        return cls(rows, *number_kinds([""] * len(rows) if names is None else names))

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return int(self.rows.shape[1])

    def names(self) -> list[str]:
        return name_kinds(self.labels, self.kinds)

    def with_rows(self, rows: Floats) -> "Vectors":
        """The same items, as another encoder gives them."""
        return Vectors(rows[: len(self)], self.labels, self.kinds)

    def plus(self, other: "Vectors") -> "Vectors":
        labels = number_kinds(self.names() + other.names(), self.kinds + other.kinds)
        return Vectors(np.vstack([self.rows, other.rows]), *labels)
