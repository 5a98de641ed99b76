"""A slight, smooth bend that brings a digit's proportions nearer to the training digits'.

Shearing out the slant corrects one moment of the path, the mean of xy. This carries the idea on:
the other moments, up to the third, set how far a quadratic warp moves each point. The two tables
are what `python -m benchmarks.bend` prints.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats

Powers = tuple[tuple[int, int], ...]  # (i, j) stands for x to the i, times y to the j
Table = tuple[tuple[float, ...], ...]  # in pixels: a row for each term, a column for each moment

X: Table = (
    (0.26, -10.29, 3.54, -1.62, 12.21, 11.0, -7.17, 4.48),
    (0.84, -2.43, -0.25, -2.39, 4.58, -15.28, 3.95, 7.15),
    (1.29, -6.85, 1.3, -1.98, 29.82, 19.7, 5.03, 1.63),
    (-0.61, 12.28, 7.15, -0.31, -14.83, -20.84, 4.47, -3.71),
    (-0.37, 5.22, -3.86, 2.07, 0.2, 4.39, 8.9, -10.09),
    (0.74, 2.8, -4.23, -0.66, -26.26, -8.04, 2.48, 6.15),
)
Y: Table = (
    (3.32, -10.51, -6.71, -4.67, 15.4, 31.13, -11.34, 3.97),
    (-0.89, 7.6, 9.48, -1.5, 0.33, -11.5, -5.2, -6.27),
    (-2.0, 4.06, 6.08, 4.13, -1.38, -0.94, -4.44, -3.56),
    (0.21, 2.36, 2.61, -0.18, 25.02, -18.53, -13.36, 8.19),
    (-0.54, 8.8, -10.15, 5.03, -1.42, 7.61, 6.8, -11.94),
    (-0.45, 7.41, -12.58, 4.64, -35.65, -18.21, 12.95, -2.87),
)


@dataclass(frozen=True)
class Bend:
    # The means of x and of xy are left out, since centring and shearing have made them zero.
    moments: Powers = ((0, 0), (0, 1), (2, 0), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3))
    terms: Powers = ((0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2))
    x: Table = X
    y: Table = Y
    most: float = 4  # pixels along either axis, however unlike a digit the path is
    slim: tuple[float, float] = (0.15, 2)  # the width and height under which the bend fades away

    def shifts(self, path: Floats) -> Floats:
        """How far each point of a normalised path moves, in pixels."""
        amounts = np.array([self.x, self.y]) @ powers(path, self.moments).mean(axis=0)
        shifts = (powers(path, self.terms) @ amounts.T).clip(-self.most, self.most)
        # A straight line, level or upright, has no proportions to correct.
        return np.asarray(shifts * min(*np.ptp(path, axis=0) / self.slim, 1))


def powers(path: Floats, pairs: Powers) -> Floats:
    """A row for each point and a column for each pair."""
    x, y = path.T
    return np.column_stack([x**i * y**j for i, j in pairs])
