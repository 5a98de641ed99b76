"""Views, captions, and what the lesson on nearness says of its trainings."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from picturespace.course.facts import nearness
from picturespace.datasets.captions import CAPTIONS, HELD_OUT, WORDS, captioned
from picturespace.datasets.selection import Changes
from picturespace.datasets.views import moved, negative, view
from picturespace.encoders.file import LATER_FIELDS, save
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.reference import stored_model
from picturespace.encoders.training import Training
from picturespace.experiments.nearness_tallies import stored_tallies
from picturespace.rebuild import SEED_COUNT


def test_each_change_does_what_it_says_and_no_more():
    picture = np.full((1, 8, 8), 0.2)
    picture[0, 3, 4] = 0.7
    assert_array_equal(moved(picture, np.array([[2, -1]])), np.roll(picture, (2, -1), (1, 2)))
    assert_allclose(negative(picture), 0.9 - picture)
    many, rng = np.repeat(picture, 400, axis=0), np.random.default_rng(0)
    assert_array_equal(view(many, rng, Changes()), many)
    places = np.argwhere(view(many, rng, Changes(shift=2)) == 0.7)[:, 1:]
    assert (places.min(axis=0).tolist(), places.max(axis=0).tolist()) == ([1, 2], [5, 6])
    gains = np.ptp(view(many, rng, Changes(relight=True)), axis=(1, 2)) / 0.5
    assert (gains.min(), gains.max()) == pytest.approx((0.25, 1.5), abs=0.02)
    assert 160 < (view(many, rng, Changes(invert=True))[:, 0, 0] > 0.5).sum() < 240


def test_views_read_no_label_and_only_the_probe_does():
    honest = Training.on_shapes(Recipe(loss="views", shift=2, epochs=2))
    pictures = honest.data.training
    shuffled = replace(pictures, labels=np.random.default_rng(0).permutation(pictures.labels))
    misled = replace(honest, data=replace(honest.data, training=shuffled))
    a, b = (training.run().network.weights for training in (honest, misled))
    assert [name for name in a if not np.array_equal(a[name], b[name])] == ["scores", "scores_bias"]


def test_a_file_names_the_later_fields_only_when_it_uses_them():
    assert set(save(stored_model(Recipe()))["recipe"]).isdisjoint(LATER_FIELDS)
    assert save(stored_model(Recipe(loss="same-kind")))["recipe"]["loss"] == "same-kind"


def test_captions_are_true_and_the_held_out_ones_are_never_trained_on():
    training, test = captioned()
    taught = {CAPTIONS[n] for n in training.captions}
    assert taught == set(CAPTIONS) - set(HELD_OUT)
    assert {word for caption in taught for word in caption} == set(WORDS)
    assert {CAPTIONS[n] for n in test.captions} == set(CAPTIONS)
    assert {p.tobytes() for p in training.pictures}.isdisjoint(p.tobytes() for p in test.pictures)
    for part in (training, test):
        for picture, n in zip(part.pictures, part.captions, strict=True):
            lit = np.argwhere(picture > np.median(picture) + 0.27)
            (down, across), height = np.median(lit, axis=0), np.ptp(lit[:, 0]) + 1
            size, kind, row, column = CAPTIONS[n]
            if kind != "square":  # an outline's median can fall on either of its sides
                assert (down < 7.5, across < 7.5) == (row == "top", column == "left")
            assert (height > 6) == (size == "large")


def test_every_tally_has_all_its_seeds():
    """`test_packaging.py` compares the tallies and the stored networks with a fresh run."""
    assert {len(values) for values in stored_tallies().values()} == {SEED_COUNT}


def test_the_prose_claims_no_more_than_the_tallies_show():
    held = {name: seeds.mean() for name, seeds in nearness()["held"].items()}
    usually = {"gathers"}
    unclaimed = {"rings", "beats_pixels"}
    assert {name for name, share in held.items() if share < 0.9} <= usually | unclaimed
    assert all(held[name] >= 0.7 for name in usually)
    assert 0.35 < held["rings"] < 0.65
    rings = stored_tallies()["same-kind withheld"] - stored_tallies()["naming withheld"]
    assert abs(rings.mean()) < 2 * rings.std() / np.sqrt(SEED_COUNT)
