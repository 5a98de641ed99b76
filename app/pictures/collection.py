"""Splitting someone's own pictures into what is trained on, held out and withheld."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from ..errors import BadInput
from ..trained.dataset import Dataset, Labelled
from ..trained.recipe import MOST_KINDS, Recipe
from .kinds import choose_kinds

# Two to train on, and two held out, so that each can have a neighbour of its own kind.
FEWEST = 4

# What a recipe's unstated fields mean when it trains on a collection.
# A collection is small and varied, so distortion stands in for more pictures. Learning from that
# takes a wider network and more steps, and ReLU does better than tanh on line drawings.
DEFAULTS = Recipe(
    standardise=True,
    distort=0.55,
    filters=(6, 16),
    width=32,
    activation="relu",
    epochs=90,
    rate=0.03,
    momentum=0.9,
    decay=True,
)


@dataclass(frozen=True)
class Split:
    """Places in the collection."""

    training: Ints
    held_out: Ints
    withheld: Ints


def with_defaults(recipe: Recipe) -> Recipe:
    return DEFAULTS.but(**{name: getattr(recipe, name) for name in recipe.model_fields_set})


def split(collection: Labelled, recipe: Recipe) -> tuple[Dataset, Split]:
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


def _kinds(collection: Labelled, recipe: Recipe) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if len(collection.kinds) > MOST_KINDS:
        raise BadInput(
            f"collection: it has {len(collection.kinds)} kinds, but the limit is {MOST_KINDS}."
        )
    return choose_kinds(recipe, collection.kinds, collection.kinds)
