import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from picturespace.space.cosines import (
    KindCosines,
    cosines,
    distances,
    kind_means,
    spread,
)
from picturespace.space.neighbours import NOBODY, nearest, nearest_other
from picturespace.space.sphere import Sphere, alignment
from picturespace.space.vectors import Vectors

KINDS = ("a", "b", "c")


@st.composite
def clouds(draw, narrowest=2):
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    count = draw(st.integers(6, 40))
    return rng.normal(size=(count, draw(st.integers(narrowest, 9)))), np.arange(count) % 3


def turn(width):
    return np.linalg.qr(np.random.default_rng(0).normal(size=(width, width)))[0]


@given(clouds())
def test_cosines_ignore_length_and_rotation(cloud):
    vectors, _ = cloud
    changed = vectors @ turn(vectors.shape[1]) * np.arange(1, len(vectors) + 1)[:, None]
    assert_allclose(cosines(changed, changed), cosines(vectors, vectors), atol=1e-12)


@given(clouds())
def test_mean_cosines_match_the_table_of_all_pairs(cloud):
    vectors, labels = cloud
    table, same = cosines(vectors, vectors), labels[:, None] == labels
    means, others = KindCosines(Vectors(vectors, labels, KINDS)), ~np.eye(len(labels), dtype=bool)
    assert means.within() == pytest.approx(table[same & others].mean())
    assert means.across() == pytest.approx(table[~same].mean())
    assert means.table()[0, 1] == pytest.approx(table[labels == 0][:, labels == 1].mean())
    assert_allclose(
        kind_means(vectors, Vectors(vectors, labels, KINDS))[:, 2],
        table[:, labels == 2].mean(axis=1),
    )
    found = spread(Vectors(vectors, labels, KINDS), 7)
    within, across = found.within, found.across
    assert (2 * within.sum(), 2 * across.sum()) == ((same & others).sum(), (~same).sum())


@given(clouds())
def test_neighbours_match_a_full_sort(cloud):
    vectors, _ = cloud
    own = np.arange(len(vectors))
    for by, table in (
        ("angle", -cosines(vectors, vectors)),
        ("distance", distances(vectors, vectors)),
    ):
        np.fill_diagonal(table, np.inf)
        assert (nearest(vectors, vectors, by, 3, (own, own)) == table.argsort()[:, :3]).all()


@pytest.mark.parametrize("by", ["angle", "distance"])
def test_a_tie_goes_to_the_earlier_vector_wherever_it_sits(by):
    vectors = np.tile(np.random.default_rng(0).normal(size=(7, 33)), (19, 1))
    assert nearest_other(vectors, by).tolist() == [*range(7, 14), *list(range(7)) * 18]


def test_a_zero_vector_has_no_angle_finds_nobody_and_is_never_found():
    vectors = np.array([[0.0, 0], [1, 0], [-1, 0]])
    assert np.isnan(cosines(vectors, vectors)[0]).all()
    assert nearest_other(vectors, "angle").tolist() == [NOBODY, 2, 1]
    assert KindCosines(Vectors.named(vectors, "aaa")).within() == -1


def test_a_collection_of_one_has_no_neighbour():
    assert nearest_other(np.ones((1, 3)), "distance").tolist() == [NOBODY]


def test_ten_thousand_vectors_never_make_a_table_of_all_pairs():
    vectors = np.random.default_rng(0).normal(size=(10_000, 16))
    tracemalloc.start()
    nearest_other(vectors, "angle")
    KindCosines(Vectors.named(vectors, "abcd" * 2500))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 30e6  # the table would take 800e6


@given(clouds(narrowest=4))
def test_the_sphere_keeps_the_three_largest_variances_whatever_the_order(cloud):
    vectors, _ = cloud
    sphere = Sphere.fit(vectors)
    variances = np.linalg.eigvalsh(np.cov((vectors / np.linalg.norm(vectors, axis=1)[:, None]).T))
    assert sphere.kept(vectors) == pytest.approx(variances[-3:].sum() / variances.sum())
    assert_allclose(np.linalg.norm(sphere.place(vectors), axis=1), 1)
    assert_allclose(Sphere.fit(vectors[::-1]).axes, sphere.axes, atol=1e-8)


def test_vectors_that_are_all_alike_have_no_place_on_a_sphere():
    vectors = np.full((5, 4), 0.3)
    assert np.isnan(Sphere.fit(vectors).place(vectors)).all()


@given(clouds(narrowest=4))
def test_aligning_undoes_a_turn_and_a_flip(cloud):
    points = Sphere.fit(cloud[0]).place(cloud[0])
    moved = points @ turn(3) * [1, -1, 1]
    assert_allclose(moved @ alignment(moved, points), points, atol=1e-9)
