import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from picturespace.datasets.labelled import Labelled
from picturespace.datasets.splits import split
from picturespace.encoders.recipe import COLLECTION_DEFAULTS, Recipe, with_collection_defaults
from picturespace.errors import BadInput


def collection(**counts):
    names = [kind for kind, count in counts.items() for _ in range(count)]
    return Labelled.named(np.arange(len(names))[:, None, None] * np.ones((4, 4)), names)


@given(st.lists(st.integers(8, 60), min_size=3, max_size=3), st.integers(0, 99))
def test_a_split_is_stratified_and_uses_every_picture_once(counts, seed):
    pictures = collection(**dict(zip("abc", counts, strict=True)))
    data, places = split(pictures, Recipe(picture_seed=seed, withheld=("b",)))
    assert sorted([*places.training, *places.held_out, *places.withheld]) == list(
        range(len(pictures))
    )
    assert np.bincount(data.held_out.labels).tolist() == [
        round(counts[0] / 4),
        round(counts[2] / 4),
    ]
    assert (data.training.kinds, data.withheld.names()) == (("a", "c"), ["b"] * counts[1])
    assert data.held_out.pictures[:, 0, 0].tolist() == places.held_out.tolist()


def test_only_the_pictures_seed_changes_the_split():
    pictures = collection(a=40, b=40)
    usual, reseeded, other = (
        split(pictures, recipe)[1].held_out.tolist()
        for recipe in (Recipe(), Recipe(seed=5, training_size=6), Recipe(picture_seed=3))
    )
    assert usual == reseeded != other


def test_a_small_training_size_keeps_every_kind():
    data, _ = split(collection(a=200, b=4, c=8), Recipe(training_size=3))
    assert data.training.names() == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("counts", "message"),
    [({"cat": 9}, "only “cat”"), ({"cat": 9, "dog": 3}, "“dog” has 3 pictures")],
)
def test_too_little_to_learn_from_is_named(counts, message):
    with pytest.raises(BadInput, match=message):
        split(collection(**counts), Recipe())


def test_stated_fields_beat_the_collection_defaults_even_when_they_are_the_usual_ones():
    recipe = with_collection_defaults(Recipe(standardise=False, seed=4))
    assert (recipe.standardise, recipe.seed, recipe.epochs) == (
        False,
        4,
        COLLECTION_DEFAULTS.epochs,
    )
