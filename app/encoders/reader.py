"""The first lesson's linear reader, put on top of an encoder's vectors."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..datasets.fingerprints import Fingerprints
from ..nn.linear import LinearReader
from ..nn.loss import softmax
from ..space.axes import principal_axes
from ..space.cosines import directions
from ..space.sphere import ROUNDING, Sphere
from .familiar import Familiar
from .names import EncoderName

# docs/photographs.md says how these were chosen.
SPREAD = 10  # of the vectors, as the reader is shown them. More lets its weights grow larger.
NUISANCES = 48  # the directions that are shrunk, at most
TOLERATED = 0.007  # a direction with this share of the variance within kinds is shrunk by √2


@dataclass(frozen=True, eq=False)
class Reader:
    """It reads only a vector's direction."""

    encoder: EncoderName
    kinds: tuple[str, ...]
    linear: LinearReader
    sphere: Sphere
    familiar: Familiar
    fingerprints: Fingerprints | None = None  # by which it knows the pictures that taught it

    def probabilities(self, vectors: Floats) -> Floats:
        return softmax(self.linear.scores(directions(vectors)))

    def names(self, vectors: Floats) -> list[str]:
        return [self.kinds[best] for best in self.probabilities(vectors).argmax(axis=1).tolist()]

    def unlike(self, vectors: Floats) -> Bools:
        return self.familiar.unlike(vectors)


def fit_linear(units: Floats, labels: Ints, kinds: int) -> LinearReader:
    """Fit to vectors that are centred, scaled, and shrunk where pictures of one kind differ.

    Those differences, such as the light or the background, say nothing about the kind. Every one
    of the steps is linear, so they are folded into the weights.
    """
    centre = units.mean(axis=0)
    rows = (units - centre).astype(np.float32)
    members = (labels == np.arange(kinds)[:, None]).astype(np.float32)
    means = members @ rows / np.maximum(members.sum(axis=1, keepdims=True), 1)
    within = rows - means[labels]
    axes, spreads = principal_axes(within, NUISANCES, rounds=1)
    tolerated = TOLERATED * np.vdot(within, within) + ROUNDING
    removed = 1 - 1 / np.sqrt(1 + spreads**2 / tolerated)

    def shrunk(vectors: Floats) -> Floats:
        return np.asarray(vectors - (vectors @ axes.T * removed) @ axes)

    rows = shrunk(rows)
    scale = SPREAD / np.sqrt(np.vdot(rows, rows) / len(rows) + np.float32(1e-6))
    fitted = LinearReader.fit(scale * rows, labels, kinds, tolerance=1e-4 * len(rows))
    weights = (scale * shrunk(fitted.weights)).astype(np.float64)
    return LinearReader(weights, fitted.biases - weights @ centre)
