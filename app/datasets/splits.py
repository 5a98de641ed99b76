"""Splitting someone's own pictures into what is trained on, held out and withheld."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from ..errors import BadInput
from .kinds import choose_kinds
from .labelled import Dataset, Labelled
from .selection import MOST_KINDS, Selection

# Two to train on, and two held out, so that each can have a neighbour of its own kind.
FEWEST = 4


@dataclass(frozen=True)
class Split:
    """Places in the collection."""

    training: Ints
    held_out: Ints
    withheld: Ints


def split(collection: Labelled, recipe: Selection) -> tuple[Dataset, Split]:
    """A seeded split that holds out the same share of every kind."""
    taught, withheld = _kinds(collection, recipe)
    rng = np.random.default_rng(recipe.picture_seed)
    # Every kind is shuffled, taught or not, so that withholding one moves no other's pictures.
    members = {
        kind: rng.permutation(np.flatnonzero(collection.labels == label))
        for label, kind in enumerate(collection.kinds)
    }
    training, held_out = [], []
    for kind in taught:
        count = len(members[kind])
        if count < FEWEST:
            raise BadInput(
                f"collection: the kind “{kind}” has {count} picture{'s' * (count != 1)}, "
                f"but each kind that is taught needs at least {FEWEST}."
            )
        cut = min(max(round(count * recipe.held_out), 2), count - 2)
        held_out.append(members[kind][:cut])
        training.append(members[kind][cut:])
    # A smaller training size keeps the first of every kind, and otherwise the kinds' proportions.
    progress = np.concatenate([np.arange(len(places)) / len(places) for places in training])
    kept = np.concatenate(training)[np.argsort(progress, kind="stable")][: recipe.training_size]
    names = collection.names()
    places = Split(
        np.sort(kept),
        np.sort(np.concatenate(held_out)),
        np.flatnonzero([name in withheld for name in names]),
    )

    def part(at: Ints, kinds: tuple[str, ...]) -> Labelled:
        return Labelled.named(collection.pictures[at], [names[n] for n in at], kinds)

    parts = part(places.training, taught), part(places.held_out, taught)
    return Dataset("collection", *parts, part(places.withheld, withheld)), places


def _kinds(collection: Labelled, recipe: Selection) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if len(collection.kinds) > MOST_KINDS:
        raise BadInput(
            f"collection: it has {len(collection.kinds)} kinds, but the limit is {MOST_KINDS}."
        )
    return choose_kinds(recipe, collection.kinds, collection.kinds)
