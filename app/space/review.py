"""Labels that may be wrong, and so deserve a second look."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints, Singles
from ..supervision import checkpoint
from .axes import principal_axes
from .cosines import blocks
from .graph import Graph, sample
from .vectors import NOBODY

WIDEST = 512  # directions that the classifier reads
SMALLEST_KIND = 3  # a smaller kind, with one left out, has too little to speak for it
VOTERS = 10
PENALTIES = (1e-3, 0.1, 1, 10)  # as shares of the mean variance along a direction
MIXES = (0, 0.25, 0.5, 0.75, 1)


@dataclass(frozen=True, eq=False)
class Suspects:
    """Likeliest first."""

    rows: Ints
    suggested: Ints  # the kind that each looks like


def suspect_labels(units: Singles, labels: Ints, graph: Graph) -> Suspects:
    """The rows that a classifier which never saw their own label would call something else.

    It is a mix of a linear classifier and a vote of neighbours, in whichever shares predict the
    labels best. The second round leaves out the first's suspects, which would mislead it.
    """
    sizes = np.bincount(labels[labels != NOBODY], minlength=1)
    rows = np.flatnonzero((labels != NOBODY) & (sizes[labels] >= SMALLEST_KIND))
    kinds, own = np.unique(labels[rows], return_inverse=True)
    if len(kinds) < 2:
        return Suspects(rows[:0], rows[:0])
    features, trusted = _narrowed(units[rows]), np.ones(len(rows), bool)
    for _ in range(2):
        voting = np.full(len(units), NOBODY)
        voting[rows[trusted]] = own[trusted]
        votes = voting[graph.neighbours[rows, :VOTERS]]
        rival, theirs, its_own = _Judge(features, own, trusted, votes).scores()
        trusted = theirs <= its_own
        if trusted.mean() < 0.5:  # then the vectors are at fault, and not the labels
            break
    # A hard item has a strong rival too. A wrong label is better told by how little speaks for it.
    doubted = np.flatnonzero(~trusted)
    order = doubted[np.argsort((its_own - theirs / 2)[doubted], stable=True)]
    return Suspects(rows[order], kinds[rival[order]])


def _narrowed(units: Singles) -> Singles:
    """The same rows along no more directions than are needed."""
    centred = units - units.mean(axis=0)
    if min(centred.shape) > WIDEST:
        centred = centred @ principal_axes(centred[sample(len(units), 3000)], WIDEST, 1)[0].T
    elif len(centred) < centred.shape[1]:
        centred = centred @ np.linalg.qr(centred.T)[0]
    return np.asarray(centred)


class _Judge:
    """Ridge regression, whose answer with any one row left out has a closed form."""

    def __init__(self, features: Singles, own: Ints, trusted: Bools, votes: Ints) -> None:
        self.own, self.trusted, self.votes = own, trusted, votes
        self.kinds = int(own.max()) + 1
        centred = features - features[trusted].mean(axis=0)
        taught = centred[trusted]
        variances, axes = np.linalg.eigh((taught.T @ taught).astype(np.float64))
        checkpoint()
        self.variances, self.along = variances.clip(0), centred @ axes.astype(np.float32)
        self.shares = np.bincount(own[trusted], minlength=self.kinds) / trusted.sum()
        self.sums = np.zeros((len(variances), self.kinds), np.float32)
        for block in blocks(len(own), self.kinds):
            self.sums += self.along[block].T @ (self._wanted(block) * trusted[block, None])

    def scores(self) -> tuple[Ints, Floats, Floats]:
        """Each row's best other kind, that kind's score, and the score of its own."""
        some = sample(len(self.own), 2000)
        voted, own = self._voted(some), self.own[some]
        linear = {penalty: self._linear(some, penalty) for penalty in PENALTIES}
        penalty = min(PENALTIES, key=lambda at: ((linear[at] - self._wanted(some)) ** 2).sum())

        def mixed(by_line: Floats, by_vote: Floats, mix: float) -> Floats:
            return (1 - mix) * by_line + mix * by_vote

        def merit(mix: float) -> float:
            right = (mixed(linear[penalty], voted, mix).argmax(axis=1) == own).mean()
            return float(right - 0.02 * abs(mix - 0.25))  # where they do as well, hear both

        mix, found = max(MIXES, key=merit), []
        for block in blocks(len(self.own), self.kinds):
            scores = mixed(self._linear(block, penalty), self._voted(block), mix)
            is_own = self._wanted(block) > 0
            others = np.where(is_own, -np.inf, scores)
            found.append((others.argmax(axis=1), others.max(axis=1), scores[is_own]))
        rivals, theirs, its_own = map(np.concatenate, zip(*found, strict=True))
        return rivals, theirs, its_own

    def _wanted(self, rows: Ints | slice) -> Singles:
        return np.asarray(self.own[rows, None] == np.arange(self.kinds), np.float32)

    def _linear(self, rows: Ints | slice, penalty: float) -> Floats:
        damped = self.variances + penalty * self.variances.mean() + 1e-9
        scaled = self.along[rows] / damped.astype(np.float32)
        leverage = np.vecdot(scaled, self.along[rows]) + 1 / self.trusted.sum()
        leverage = (leverage.clip(max=0.9999) * self.trusted[rows])[:, None]
        fitted = scaled @ self.sums + self.shares
        return np.asarray((fitted - leverage * self._wanted(rows)) / (1 - leverage))

    def _voted(self, rows: Ints | slice) -> Floats:
        votes = self.votes[rows]
        tally = np.zeros((len(votes), self.kinds + 1))  # NOBODY's votes fall in the last column
        for place, column in enumerate(votes.T):
            tally[np.arange(len(votes)), column] += 1 / (place + 3)
        return np.asarray(tally[:, :-1] / tally[:, :-1].sum(axis=1, keepdims=True).clip(1e-9))
