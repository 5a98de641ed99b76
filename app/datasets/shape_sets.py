"""The shape pictures that a recipe trains on and is measured on."""

from threading import Lock
from typing import Literal

import numpy as np
from cachetools import LRUCache, cached

from ..arrays import Floats
from ..store import stored_arrays
from .kinds import choose_kinds
from .labelled import Dataset, Labelled
from .selection import Selection
from .shapes import KINDS, draw

SetName = Literal["training", "held-out", "withheld", "rings"]
SET_NAMES: tuple[SetName, ...] = ("training", "held-out", "withheld", "rings")
UNUSED_SEEDS = 2**53  # no recipe can name a seed from here on
TAUGHT = KINDS[:4]
SET_SIZE = 240
WITHHELD_SIZE = 60  # of each withheld kind
CACHE_BYTES = 8 << 20

# What `draw` is given for the supplied pictures, which are kept in `models/`.
SUPPLIED = {
    "shapes": (TAUGHT, 2 * SET_SIZE, 2, 0.05, 0.0),
    "rings": (("ring",), WITHHELD_SIZE, 2, 0.05, 0.0),
}


def shape_kinds(recipe: Selection) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return choose_kinds(recipe, KINDS, TAUGHT)


def shape_data(recipe: Selection) -> Dataset:
    recipe.check_suits("shapes")
    return Dataset("shapes", *(shape_set(recipe, name) for name in SET_NAMES[:3]))


def shape_set(recipe: Selection, name: SetName) -> Labelled:
    """One stream of pictures gives 240 to train on, 240 held out, and then any more to train on.

    So the held-out pictures stay the same whatever the training size.
    """
    taught, withheld = shape_kinds(recipe)
    size = recipe.training_size or SET_SIZE
    if name == "withheld":
        return shapes(recipe, withheld, WITHHELD_SIZE * len(withheld))
    if name == "rings":
        # Where rings are taught, the recipe's own seed would draw those same ones again.
        seed = recipe.picture_seed + UNUSED_SEEDS * ("ring" in taught)
        return shapes(recipe.model_copy(update={"picture_seed": seed}), ("ring",), WITHHELD_SIZE)
    if name == "held-out":
        return shapes(recipe, taught, 2 * SET_SIZE).part(slice(SET_SIZE, None))
    stream = shapes(recipe, taught, SET_SIZE + max(size, SET_SIZE))
    return stream.part(
        slice(size) if size <= SET_SIZE else np.r_[:SET_SIZE, 2 * SET_SIZE : len(stream)]
    )


def shapes(recipe: Selection, kinds: tuple[str, ...], count: int) -> Labelled:
    pictures = _drawn(kinds, count, recipe.picture_seed, recipe.noise, recipe.likeness)
    return Labelled(pictures, np.arange(count) % max(len(kinds), 1), kinds)


@cached(LRUCache(CACHE_BYTES, getsizeof=lambda pictures: pictures.nbytes + 1024), lock=Lock())
def _drawn(kinds: tuple[str, ...], count: int, seed: int, noise: float, likeness: float) -> Floats:
    for name, settings in SUPPLIED.items():
        # NumPy does not promise the same random numbers for ever, and the lessons need these.
        if settings == (kinds, count, seed, noise, likeness):
            return stored_arrays("pictures")[name]
    return draw(kinds, count, seed, noise, likeness)
