"""Drawing vectors of any width on a sphere, by principal component analysis (PCA)."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .axes import principal_axes
from .cosines import directions, lengths

# A spread or a length below this is only rounding, and pushing it out would draw noise.
ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class Sphere:
    centre: Floats  # (width,)
    axes: Floats  # (3, width); an axis is zero where the vectors have no spread left for it

    @classmethod
    def fit(cls, vectors: Floats, roughly: bool = False) -> "Sphere":
        """The three axes along which the vectors' directions spread most.

        `roughly` is for thousands of wide vectors, whose exact axes take seconds.
        """
        units = directions(vectors[lengths(vectors) > 0])
        axes = np.zeros((3, vectors.shape[1]))
        if not len(units):
            return cls(np.zeros(vectors.shape[1]), axes)
        centre = units.mean(axis=0)
        if roughly:
            principal, spreads = principal_axes(units - centre, 3, rounds=5)
        else:
            _, spreads, principal = np.linalg.svd(units - centre, full_matrices=False)
        for axis, spread, found in zip(axes, spreads, principal, strict=False):
            if spread > ROUNDING:
                # An axis could point either way: its largest entry is made positive.
                axis[:] = found * np.sign(found[np.abs(found).argmax()])
        return cls(centre, axes)

    def place(self, vectors: Floats) -> Floats:
        """Scale to length 1, centre, project, and scale to length 1 again. NaN has no place."""
        projected = (directions(vectors) - self.centre) @ self.axes.T
        return directions(np.where(lengths(projected)[:, None] > ROUNDING, projected, 0))

    def turned_towards(self, vectors: Floats, previous: Floats) -> "Sphere":
        """The same sphere, placing the vectors as near as it can to where they were."""
        return Sphere(self.centre, alignment(self.place(vectors), previous).T @ self.axes)

    def kept(self, vectors: Floats) -> float:
        """The share of the directions' variance that the three axes keep."""
        centred = directions(vectors[lengths(vectors) > 0]) - self.centre
        total = (centred**2).sum()
        return (
            float(((centred @ self.axes.T) ** 2).sum() / total) if total > ROUNDING**2 else np.nan
        )


def listed_points(points: Floats) -> list[Floats | None]:
    """None for each that has no place."""
    missing = np.isnan(points[:, 0]).tolist()
    return [None if absent else point for point, absent in zip(points, missing, strict=True)]


def alignment(points: Floats, previous: Floats) -> Floats:
    """The turn or mirroring, as a matrix on the right, that brings points nearest `previous`."""
    left, _, right = np.linalg.svd(np.nan_to_num(points).T @ np.nan_to_num(previous))
    return np.asarray(left @ right)
