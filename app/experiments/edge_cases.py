"""Where a vector stops meaning anything: its length, blank pictures and changed brightness."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Numbers, NumberTable, Real, Reals, RealTable
from ..datasets.labelled import Labelled
from ..encoders.model import Model
from ..nn.convnet import LayerName
from ..nn.loss import softmax
from ..space.cosines import cosines, kind_means, lengths, paired_cosines
from ..space.neighbours import nearest_other
from ..space.vectors import Vectors

BLANKS = (0.0, 0.15, 0.3, 0.5)
FACTORS = (0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0)
SATURATED = 0.95


@dataclass
class Lengths:
    shortest: float
    longest: float
    mean: float
    ceiling: float | None  # tanh keeps every number below 1 in size; ReLU has no ceiling
    saturated: float  # the share of all coordinates beyond 0.95 in size
    zeros: int  # vectors with no direction
    correlation: Real  # Pearson's, of length with the top probability


@dataclass
class Blank:
    """A picture of one flat brightness."""

    brightness: float
    lit: int  # cells of the first convolution above zero, before pooling
    cells: int
    named: str
    probabilities: Numbers
    to_black: Real  # the cosine to the all-black picture's vector
    cosines: Reals  # the mean to each held-out kind


@dataclass
class Sweep:
    """Each picture multiplied by each factor. Tables are picture × factor."""

    factors: list[float]
    cosines: RealTable  # to the same picture at factor 1
    to_black: RealTable  # to the all-black picture
    named: list[list[str]]
    confidence: NumberTable


def correlation(a: Floats, b: Floats) -> float:
    """Pearson's is the cosine between two lists, each less its mean. Both must vary."""
    varied = len(a) and np.ptp(a) > 0 and np.ptp(b) > 0
    return float(paired_cosines(a - a.mean(), b - b.mean())) if varied else np.nan


def measure_lengths(vectors: Floats, confidence: Floats | None, is_tanh: bool) -> Lengths:
    length = lengths(vectors)
    return Lengths(
        shortest=float(length.min()),
        longest=float(length.max()),
        mean=float(length.mean()),
        ceiling=vectors.shape[1] ** 0.5 if is_tanh else None,
        saturated=float((np.abs(vectors) > SATURATED).mean()),
        zeros=int((length == 0).sum()),
        correlation=np.nan if confidence is None else correlation(length, confidence),
    )


def measure_blanks(model: Model, held_out: Vectors) -> list[Blank]:
    pictures = np.multiply.outer(BLANKS, np.ones((model.side, model.side)))
    vectors, scores = model.read(pictures, "vector", "scores")
    cells = model.feature_maps(pictures)["conv1"]
    to_black = cosines(vectors, vectors[:1])[:, 0]
    to_kinds = kind_means(vectors, held_out)
    return [
        Blank(
            brightness,
            lit=int((cells[n] > 0).sum()),
            cells=cells[n].size,
            named=model.names(scores)[n],
            probabilities=softmax(scores[n]),
            to_black=float(to_black[n]),
            cosines=to_kinds[n],
        )
        for n, brightness in enumerate(BLANKS)
    ]


def sweep(
    model: Model, pictures: Floats, factors: Sequence[float] = FACTORS, layer: LayerName = "vector"
) -> Sweep:
    (original,) = model.read(pictures, layer)
    (black,) = model.read(0 * pictures[:1], layer)
    to_self, to_black, confidence = np.empty((3, len(pictures), len(factors)))
    named = []
    for column, factor in enumerate(factors):
        vectors, scores = model.read(factor * pictures, layer, "scores")
        to_self[:, column] = paired_cosines(vectors, original)
        to_black[:, column] = paired_cosines(vectors, black)
        confidence[:, column] = softmax(scores).max(axis=1)
        named.append(model.names(scores))
    rows = [list(row) for row in zip(*named, strict=True)]
    return Sweep(list(factors), to_self, to_black, rows, confidence)


def size_gaps(held_out: Labelled, vectors: Floats) -> dict[str, float]:
    """How far a shape's size, in lit pixels, is from another's: a question no label asked.

    The other is its nearest of the same kind by vector, or by pixels, or any of that kind.
    """
    rows = held_out.pictures.reshape(len(held_out), -1)
    sizes = (rows > (rows.min(axis=1) + rows.max(axis=1))[:, None] / 2).sum(axis=1)
    gaps: dict[str, list[float]] = {"vector": [], "pixels": [], "any": []}
    for label in range(len(held_out.kinds)):
        kind = held_out.labels == label
        own = sizes[kind]
        gaps["vector"].extend(np.abs(own - own[nearest_other(vectors[kind], "angle")]))
        gaps["pixels"].extend(np.abs(own - own[nearest_other(rows[kind], "distance")]))
        gaps["any"].extend(np.abs(own - own[:, None]).sum(axis=1) / (len(own) - 1))
    return {name: float(np.mean(found)) for name, found in gaps.items()}
