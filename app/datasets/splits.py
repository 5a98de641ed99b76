"""Splitting someone's own pictures into what is trained on, held out and withheld."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np

from ..arrays import Bools, Counts, Floats, Ints
from ..errors import BadInput
from ..files.paths import Side
from ..wording import counted
from .copies import digests, group_copies
from .kinds import choose_kinds
from .labelled import Dataset, Labelled, Source
from .selection import MOST_KINDS, Selection

# Two to train on, and two held out, so that each can have a neighbour of its own kind.
FEWEST = 4


@dataclass(frozen=True)
class Split:
    """Places in the collection. A picture with no kind is in none of them."""

    training: Counts
    held_out: Counts
    withheld: Counts


@dataclass(frozen=True, eq=False)
class Examples:
    """A collection before it is split."""

    pictures: Floats  # (picture, row, column)
    labels: Sequence[str]  # "" for a picture with no kind
    splits: Sequence[Side | None] | None = None  # the side that each came marked for
    source: Source = "collection"

    def part(self, places: Ints, kinds: tuple[str, ...] = ()) -> Labelled:
        return Labelled.named(self.pictures[places], [self.labels[n] for n in places], kinds)

    def with_kinds(self) -> Ints:
        return np.flatnonzero([bool(label) for label in self.labels])


def split(examples: Examples, recipe: Selection) -> tuple[Dataset, Split]:
    """Which side a picture falls on depends on the pictures and the seed, never on their order.

    Copies stay together, and a split that came with the pictures is kept.
    """
    recipe.check_suits("collection")
    places = examples.with_kinds()
    collection = examples.part(places)
    if len(collection.kinds) > MOST_KINDS:
        raise BadInput(
            f"collection: it has {len(collection.kinds)} kinds, but the limit is {MOST_KINDS}."
        )
    taught, withheld = choose_kinds(recipe, collection.kinds, collection.kinds)
    labels, groups = collection.labels, group_copies(collection)
    order = _shuffled(collection, groups, recipe.picture_seed)

    tested = _marked_for_testing(examples, places)
    given = np.isin(labels, labels[tested])  # the kinds that came with a split of their own
    if given.all():
        recipe.refuse("held_out", because="cannot apply, as these pictures came already split")
    # A copy of a test picture is no use on either side.
    tested_or_copy = np.isin(groups, groups[tested])
    drawn = _draw(labels, groups, order[~given[order]], recipe.held_out)
    held_out = tested | drawn | (tested_or_copy & ~given)
    training = ~np.isin(groups, groups[held_out])

    for kind in taught:
        _check_kind(kind, labels == collection.kinds.index(kind), training, held_out, tested)
    is_taught, is_withheld = (np.isin(collection.names(), kinds) for kinds in (taught, withheld))
    lessons = _interleaved(order[(training & is_taught)[order]], collection)
    lessons = places[lessons[: recipe.training_size]]
    found = Split(np.sort(lessons), places[held_out & is_taught], places[is_withheld])
    parts = examples.part(lessons, taught), examples.part(found.held_out, taught)
    return Dataset(examples.source, *parts, examples.part(found.withheld, withheld)), found


def _shuffled(collection: Labelled, groups: Ints, seed: int) -> Ints:
    """Places in a seeded order that their pixels decide, with copies side by side."""
    own, names = digests(collection.pictures), collection.names()
    lots = [blake2b(digest + str(seed).encode()).digest() for digest in own]
    order = sorted(range(len(own)), key=lambda n: (lots[groups[n]], own[n], names[n]))
    return np.array(order, np.int64)


def _marked_for_testing(examples: Examples, places: Ints) -> Bools:
    sides = [examples.splits[n] if examples.splits else None for n in places]
    tested = np.array([side == "test" for side in sides], bool)
    # A whole collection can lie in a folder that only happens to be called "test".
    return tested if "train" in sides or tested.mean() <= 0.5 else np.zeros_like(tested)


def _draw(labels: Ints, groups: Ints, order: Ints, share: float) -> Bools:
    """Hold out whole groups, in order, until each kind has its share.

    Every kind is drawn, taught or not, so that withholding one moves no other's pictures.
    """
    sizes = np.bincount(labels)
    wanted = np.minimum(np.maximum(np.round(sizes * share), 2), sizes - 2)
    held, taken = np.zeros(len(labels), bool), np.zeros_like(sizes)
    candidates = np.split(order, np.flatnonzero(np.diff(groups[order])) + 1)
    # The second pass is for kinds whose every group is larger than their share.
    for is_first in (True, False):
        for members in candidates if is_first else sorted(candidates, key=len):
            counts = np.bincount(labels[members], minlength=len(sizes))
            fits = (taken + counts <= (wanted if is_first else sizes - 1))[counts > 0].all()
            if fits and (is_first or not taken[counts > 0].all()):
                held[members], taken = True, taken + counts
        if taken[labels[order]].all():
            break
    return held


def _interleaved(places: Ints, collection: Labelled) -> Ints:
    """Any first few of these hold the first of every kind, and otherwise the kinds' proportions."""
    labels, progress = collection.labels[places], np.empty(len(places))
    for label in np.unique(labels):
        count = np.count_nonzero(labels == label)
        progress[labels == label] = np.arange(count) / count
    return places[np.argsort(progress, kind="stable")]


def _check_kind(kind: str, own: Bools, training: Bools, held_out: Bools, tested: Bools) -> None:
    if own.sum() < FEWEST:
        problem = f"has {counted(int(own.sum()), 'picture')}, but each kind that is taught needs "
        problem += f"at least {FEWEST}"
    elif not training[own].any() and tested[own].any():
        problem = "has only test pictures and their copies. Add some to train on, or withhold it"
    elif not (training[own].any() and held_out[own].any()):
        problem = "holds only copies of one picture, so it cannot be both taught and tested"
    else:
        return
    raise BadInput(f"collection: the kind “{kind}” {problem}.")
