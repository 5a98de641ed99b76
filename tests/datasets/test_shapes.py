import numpy as np
import pytest
from numpy.testing import assert_allclose

from picturespace.datasets.shape_sets import SUPPLIED, shape_data, shape_set
from picturespace.datasets.shapes import KINDS, Shape, draw
from picturespace.encoders.preparation import standardise
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.reference import STORED, stored_model
from picturespace.encoders.training import Training
from picturespace.store import stored_arrays


def test_the_generator_gives_the_check_values():
    shapes, rings = draw(KINDS[:4], 480, 2), draw(["ring"], 60, 2)
    firsts = [shapes[0, 0, :3], shapes[240, 0, :3], rings[0, 0, :3]]
    expected = [
        [0.334253, 0.301476, 0.227997],
        [0.137470, 0.144765, 0.160345],
        [0.084783, 0.011304, 0.066265],
    ]
    assert_allclose(firsts, expected, atol=1e-6)
    assert (shapes.sum(), rings.sum()) == pytest.approx((25623.943321, 3518.321054), abs=1e-6)


@pytest.mark.parametrize("name", SUPPLIED)
def test_the_stored_pictures_are_the_generators(name):
    assert_allclose(stored_arrays("pictures")[name], draw(*SUPPLIED[name]), atol=1e-12)


@pytest.mark.parametrize("recipe", STORED, ids=STORED.get)
def test_the_stored_networks_are_what_training_gives(recipe):
    trained = Training.on_shapes(recipe).run()
    for name, stored in stored_model(recipe).network.weights.items():
        assert_allclose(trained.network.weights[name], stored, atol=1e-8)


@pytest.mark.parametrize("size", [8, 240, 500])
def test_the_training_size_never_moves_the_held_out_pictures(size):
    data = shape_data(Recipe(training_size=size))
    assert len(data.training) == size
    assert_allclose(data.held_out.pictures, shape_data(Recipe()).held_out.pictures)
    assert not set(data.training.pictures[:, 0, 0]) & set(data.held_out.pictures[:, 0, 0])


def test_at_full_likeness_the_kinds_cannot_be_told_apart():
    painted = [
        Shape(kind, 7, 8, 9).paint(np.random.default_rng(0), 0.1, 0.5, 0.05, 1) for kind in KINDS
    ]
    assert_allclose(painted, [painted[0]] * 5, atol=1e-12)


def test_standardising_removes_brightness_and_leaves_a_flat_picture_as_zeros():
    picture = draw(["disc"], 1, 5)
    assert (standardise(picture).mean(), standardise(picture).std()) == pytest.approx((0, 0.25))
    assert_allclose(standardise(0.2 * picture + 3), standardise(picture), atol=1e-12)
    assert not standardise(np.full((1, 7, 7), 0.1)).any()


@pytest.mark.parametrize("kinds", [("ring", "disc"), ("bar", "ring", "cross")])
def test_the_rings_are_new_even_to_a_network_that_was_taught_rings(kinds):
    recipe = Recipe(kinds=kinds)
    data, rings = shape_data(recipe), shape_set(recipe, "rings")
    known = {picture.tobytes() for picture in data.training.plus(data.held_out).pictures}
    assert len(rings) == 60
    assert known.isdisjoint(picture.tobytes() for picture in rings.pictures)
