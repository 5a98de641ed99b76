"""Scoring a network on shapes that nobody has tuned anything on."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Numbers
from ..datasets.shape_sets import SET_SIZE, shape_kinds, shapes
from ..encoders.model import Model
from .rulers import compare
from .study import accuracy

FRESH_SETS = 10


@dataclass
class Fresh:
    """A figure for each of ten new sets, each as large as held-out."""

    accuracy: Numbers
    found: list[int]  # pictures whose nearest by vector is their own kind
    count: int


def score_fresh(model: Model, seed: int) -> Fresh:
    recipe = model.selection.model_copy(update={"picture_seed": seed})
    drawn = shapes(recipe, shape_kinds(recipe)[0], FRESH_SETS * SET_SIZE)
    accuracies, found = [], []
    for start in range(0, len(drawn), SET_SIZE):
        pictures = drawn.part(slice(start, start + SET_SIZE))
        vectors, scores = model.read(pictures.pictures, "vector", "scores")
        accuracies.append(accuracy(model, pictures, scores))
        found.append(compare(pictures.with_rows(vectors)).found or 0)
    return Fresh(np.array(accuracies), found, SET_SIZE)
