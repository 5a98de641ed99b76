"""Telling when a picture is unlike any that were taught, so that its name would mean little."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..space.axes import principal_axes
from ..space.cosines import directions, lengths, paired_cosines
from ..space.vectors import Vectors

# docs/photographs.md says how these were chosen.
LEEWAY = 0.8  # the share of its outlying pictures' cosine that a kind still accepts
STRICTEST = 0.6  # frames of one scene lie very close, but the next scene need not
UNMEASURED = 0.35  # for a kind of one picture
STYLES, A_STYLE = 32, 6  # how many there are in all, at most, and the fewest pictures in one
STRICTEST_SHAPES = 0.85  # they are drawn by rule, and a hand is never so exact
DECIMALS = 4


@dataclass(frozen=True, eq=False)
class Familiar:
    """A vector is unlike any that were taught if it is too far from every one of these middles."""

    vectors: Floats  # the mean direction of each kind, or of each style
    least: Floats  # the lowest cosine to it that still counts

    def unlike(self, vectors: Floats) -> Bools:
        return np.asarray((_units(vectors) @ self.vectors.T < self.least).all(axis=1))

    @classmethod
    def fit(cls, taught: Vectors, groups: Ints) -> "Familiar":
        """Each picture is measured against its kind's other groups, or else its other pictures."""
        middles, least = [], []
        for label in range(len(taught.kinds)):
            units, own = taught.rows[taught.labels == label], groups[taught.labels == label]
            own = own if len(set(own)) > 1 else np.arange(len(own))
            names, places = np.unique(own, return_inverse=True)
            sums = np.zeros((len(names), taught.width))
            np.add.at(sums, places, units)
            total = sums.sum(axis=0)
            cosines = paired_cosines(units, total - sums[places])
            cosines = cosines[~np.isnan(cosines)]
            middles.append(_units(total))
            least.append(LEEWAY * np.quantile(cosines, 0.1) if len(cosines) else UNMEASURED)
        return cls(np.array(middles), np.minimum(least, STRICTEST))

    @classmethod
    def of_layer(cls, rows: Floats, labels: Ints, strictest: float) -> "Familiar":
        """For a layer of the small network."""
        return cls._by_style(_units(rows), labels, strictest)

    @classmethod
    def of_colours(cls, taught: Vectors) -> "Familiar":
        """For pixels. Most of their direction is the overall colour, which any subject may have."""
        pixels = np.nan_to_num(taught.rows).reshape(len(taught), -1, 3)
        patterns = (pixels - pixels.mean(axis=1, keepdims=True)).reshape(len(taught), -1)
        return cls._by_style(patterns, taught.labels, STRICTEST * np.median(lengths(patterns)))

    @classmethod
    def _by_style(cls, rows: Floats, labels: Ints, strictest: float) -> "Familiar":
        """Where vectors keep a picture's layout, a whole kind's mean would be a blur.

        So each kind is cut into styles. They are too small for a bound each, and share one.
        """
        kinds = np.unique(labels)
        styles = [
            style for kind in kinds for style in _styles(rows[labels == kind], STYLES // len(kinds))
        ]
        middles = _units(np.array([style.sum(axis=0) for style in styles]))
        nearest = []
        for place, style in enumerate(styles):
            cosines = style @ middles.T
            # A new picture has no part in any middle, so each is left out of its own.
            cosines[:, place] = np.vecdot(style, _units(style.sum(axis=0) - style))
            nearest.append(cosines.max(axis=1))
        leeway = 1 - 1 / len(rows)  # a few pictures show little of their kinds' range
        least = min(leeway * np.quantile(np.hstack(nearest), 0.05), strictest)
        return cls(middles.round(DECIMALS), np.full(len(middles), least).round(DECIMALS))


def _styles(rows: Floats, most: int) -> list[Floats]:
    """Up to `most` groups of like rows, from cutting them in two across their widest spread."""
    count = min(most, len(rows) // A_STYLE)
    if count < 2:
        return [rows]
    (axis,), _ = principal_axes(rows - rows.mean(axis=0), 1, rounds=2)
    ordered, half = rows[np.argsort(rows @ axis)], count // 2
    cut = len(rows) * half // count
    return _styles(ordered[:cut], half) + _styles(ordered[cut:], count - half)


def _units(vectors: Floats) -> Floats:
    """A vector of zeros is near to nothing."""
    return np.asarray(np.nan_to_num(directions(vectors)))
