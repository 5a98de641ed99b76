"""The shape pictures that a recipe trains on and is measured on."""

from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from ..arrays import Floats
from ..store import stored_arrays
from .kinds import choose_kinds
from .labelled import Dataset, Labelled
from .selection import Selection
from .shapes import KINDS, draw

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


def has_supplied_pictures(recipe: Selection) -> bool:
    settings = {"kinds", "withheld", "training_size", "picture_seed", "noise", "likeness"}
    return not recipe.model_dump(include=settings, exclude_defaults=True)


def shape_data(recipe: Selection) -> Dataset:
    """One stream of pictures gives 240 to train on, 240 held out, and then any more to train on.

    So the held-out pictures stay the same whatever the training size.
    """
    taught, withheld = shape_kinds(recipe)
    size = recipe.training_size or SET_SIZE
    stream = shapes(recipe, taught, SET_SIZE + max(size, SET_SIZE))
    training = slice(size) if size <= SET_SIZE else np.r_[:SET_SIZE, 2 * SET_SIZE : len(stream)]
    return Dataset(
        "shapes",
        stream.part(training),
        stream.part(slice(SET_SIZE, 2 * SET_SIZE)),
        shapes(recipe, withheld, WITHHELD_SIZE * len(withheld)),
    )


def rings(recipe: Selection) -> Labelled:
    return shapes(recipe, ("ring",), WITHHELD_SIZE)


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
