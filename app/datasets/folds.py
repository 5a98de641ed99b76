"""Testing on every picture in turn, always by a reader that saw nothing too like it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Ints
from ..files.paths import Side
from ..supervision import checkpoint
from .copies import digests, group_copies
from .labelled import Labelled

FOLDS = 4
NEVER = -1  # the fold of a picture that is never tested


@dataclass(frozen=True, eq=False)
class Folds:
    """Each array has an entry a picture. Copies, and frames of one recording, are one group."""

    groups: Ints
    folds: Ints
    taught: Bools  # by the reader that is kept: all but a test set that came with the pictures

    @classmethod
    def of(
        cls, pictures: Labelled, recordings: Sequence[str | None], sides: Sequence[Side | None]
    ) -> "Folds":
        """The answer depends on the pictures, and never on their order or their names."""
        labels, groups = pictures.labels, _groups(pictures, recordings)
        folds = _dealt(pictures, groups)
        marked = np.array([side == "test" for side in sides], bool)
        # A kind whose every picture is marked, or copies a marked one, has no split to keep.
        given = np.isin(labels, np.intersect1d(labels[marked], labels[~_with(groups, marked)]))
        # A whole collection can lie in a folder that only happens to be called "test".
        if not given.any() or ("train" not in sides and marked.mean() > 0.5):
            return cls(groups, folds, np.ones(len(labels), bool))
        tested = np.where(given, marked, folds == 0)
        return cls(groups, np.where(tested, 0, NEVER), ~(given & _with(groups, marked & given)))

    @property
    def is_given(self) -> bool:
        return not self.taught.all()

    def __iter__(self) -> Iterator[tuple[Bools, Bools]]:
        """Which to train on and which to test, for each fold."""
        for fold in np.unique(self.folds[self.folds != NEVER]):
            yield ~_with(self.groups, self.folds == fold), self.folds == fold

    def sides(self) -> list[Side]:
        """The first fold, as a split."""
        return ["test" if fold == 0 else "train" for fold in self.folds.tolist()]


def _with(groups: Ints, chosen: Bools) -> Bools:
    """The chosen pictures, and the rest of their groups."""
    return np.isin(groups, groups[chosen])


def _groups(pictures: Labelled, recordings: Sequence[str | None]) -> Ints:
    groups = np.arange(len(pictures))
    for label in np.unique(pictures.labels):
        members = np.flatnonzero(pictures.labels == label)
        groups[members] = members[group_copies(pictures.part(members), share=1)]
    frames: dict[str, list[int]] = {}
    for place, recording in enumerate(recordings):
        if recording is not None:
            frames.setdefault(recording, []).append(place)
    for places in frames.values():
        checkpoint()
        groups[np.isin(groups, groups[places])] = groups[places[0]]
    return groups


def _dealt(pictures: Labelled, groups: Ints) -> Ints:
    """Each kind's groups, largest first, each to the fold that has least of that kind."""
    folds, lots = np.full(len(pictures), NEVER), digests(pictures.pictures)
    for label in np.unique(pictures.labels):
        own = np.unique(groups[pictures.labels == label])
        if len(own) < 2:
            continue  # without its one group, there would be nothing to learn the kind from
        members = [np.flatnonzero(groups == group) for group in own]
        sizes = np.zeros(FOLDS)
        for places in sorted(members, key=lambda at: (-len(at), min(lots[n] for n in at))):
            if folds[places[0]] == NEVER:  # a recording may have been shared between two kinds
                folds[places] = sizes.argmin()
            sizes[folds[places[0]]] += len(places)
    return folds
