"""Testing a saved reader on the pictures at hand, leaving out those that taught it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Ints, Real
from ..encoders.images import Parts, greys_of, joined
from ..encoders.reader import Reader, fit_linear
from ..space.cosines import directions
from ..space.vectors import NOBODY
from .verdict import in_words


@dataclass
class Retest:
    seen: list[bool]  # it learned from the picture, a copy, or another frame of its recording
    named: list[str | None]  # null where not tested: seen, or of a kind that it does not know
    tested: int
    right: int
    accuracy: Real
    chance: Real  # of always naming the commonest kind
    pixels: Real  # of a reader of `colours` taught the seen pictures, if they have every kind
    verdict: str | None


def retest(
    reader: Reader, vectors: Parts, kinds: Sequence[str], recordings: Sequence[str | None] | None
) -> Retest:
    numbers = {kind: n for n, kind in enumerate(reader.kinds)}
    labels = np.array([numbers.get(kind, NOBODY) for kind in kinds])
    seen = _seen(reader, vectors, recordings or [None] * len(kinds))
    taught, unseen = seen & (labels != NOBODY), ~seen & (labels != NOBODY)
    best = reader.probabilities(joined(vectors, reader.encoder)).argmax(axis=1)
    named = [
        reader.kinds[n] if is_tested else None for n, is_tested in zip(best, unseen, strict=True)
    ]
    tested, right = int(unseen.sum()), int((best == labels)[unseen].sum())
    if not tested:
        return Retest(seen.tolist(), named, 0, 0, np.nan, np.nan, np.nan, None)
    chance = int(np.bincount(labels[unseen]).max()) / tested
    has_every_kind = len(set(labels[taught])) == len(reader.kinds)
    pixels = _by_pixels(vectors, labels, taught, unseen) if has_every_kind else np.nan
    said = in_words(right, tested, chance, np.nan if reader.encoder == "colours" else pixels)
    return Retest(seen.tolist(), named, tested, right, right / tested, chance, pixels, said)


def _seen(reader: Reader, vectors: Parts, recordings: Sequence[str | None]) -> Bools:
    """A file with no fingerprints may have learned from any of them."""
    if not reader.fingerprints:
        return np.ones(len(recordings), bool)
    copies = reader.fingerprints.trained_on(greys_of(vectors["colours"]))
    filmed = {name for name, is_copy in zip(recordings, copies, strict=True) if is_copy} - {None}
    return np.asarray(copies | [name in filmed for name in recordings])


def _by_pixels(vectors: Parts, labels: Ints, taught: Bools, unseen: Bools) -> float:
    units = directions(joined(vectors, "colours"))
    linear = fit_linear(units[taught], labels[taught], labels.max() + 1)
    return float(np.mean(linear.scores(units[unseen]).argmax(axis=1) == labels[unseen]))
