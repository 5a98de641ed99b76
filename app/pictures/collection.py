"""Splitting someone's own pictures into what is trained on, held out and withheld."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from ..errors import BadInput
from ..trained.dataset import Dataset, Labelled
from ..trained.recipe import MOST_KINDS, Recipe

# Two to train on, and two held out, so that each can have a neighbour of its own kind.
FEWEST = 4

# What a recipe's unstated fields mean when it trains on a collection.
DEFAULTS = Recipe(standardise=True)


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


def choose_kinds(
    recipe: Recipe, known: tuple[str, ...], usual: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The kinds that a recipe teaches and withholds, out of those `known`."""
    for field, named in (("kinds", recipe.kinds or ()), ("withheld", recipe.withheld or ())):
        for kind in named:
            if kind not in known:
                raise BadInput(f"{field}: there is no kind “{kind}”; choose from {_list(known)}.")
            if [*(recipe.kinds or ()), *(recipe.withheld or ())].count(kind) > 1:
                raise BadInput(f"{field}: “{kind}” is named twice; teach or withhold it once.")
    taught = recipe.kinds
    if taught is None:
        taught = tuple(kind for kind in usual if kind not in (recipe.withheld or ()))
    if len(taught) < 2:
        there = f"only {_list(taught)} would be" if taught else "none would be"
        raise BadInput(f"kinds: {there} taught, but a network needs at least two to tell apart.")
    if recipe.withheld is None:
        return taught, tuple(kind for kind in known if kind not in taught)
    return taught, recipe.withheld


def _kinds(collection: Labelled, recipe: Recipe) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if len(collection.kinds) > MOST_KINDS:
        raise BadInput(
            f"collection: it has {len(collection.kinds)} kinds, but the most allowed is {MOST_KINDS}."
        )
    return choose_kinds(recipe, collection.kinds, collection.kinds)


def _list(kinds: tuple[str, ...]) -> str:
    return ", ".join(f"“{kind}”" for kind in kinds)
