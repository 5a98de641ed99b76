"""The reader on top of vectors, and the honesty of its test. The vectors here are made up."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import LogisticRegression

from picturespace.encoders.reader import fit_linear
from picturespace.encoders.teaching import Teaching
from picturespace.experiments.verdict import in_words, judge
from picturespace.nn.linear import LinearReader
from picturespace.space.cosines import directions
from picturespace.space.sphere import Sphere


def made(labels, rng, noise=1.0, scenes=None):
    """Each kind is a direction. Pictures of one scene share their noise, but not their pixels."""
    numbers = np.unique(labels, return_inverse=True)[1]
    scenes = np.arange(len(labels)) if scenes is None else scenes
    rows = rng.normal(size=(9, 384))[numbers] + noise * rng.normal(size=(len(labels), 384))[scenes]
    return {"colours": rng.uniform(-0.5, 0.5, (len(labels), 768)), "dinov2": rows}


def verdict(teaching):
    return judge(teaching, "dinov2", teaching.answers("dinov2"))


@given(st.integers(3, 6), st.integers(1, 200), st.floats(0.1, 30), st.integers(0, 99))
def test_the_linear_reader_finds_what_scikit_learn_finds(kinds, width, scale, seed):
    points, labels = (
        scale * np.random.default_rng(seed).normal(size=(30, width)),
        np.arange(30) % kinds,
    )
    ours = LinearReader.fit(points, labels, kinds)
    peer = LogisticRegression(fit_intercept=False, solver="newton-cg", tol=1e-9)
    peer.fit(np.column_stack([points, np.ones(30)]), labels)
    assert_allclose(np.column_stack([ours.weights, ours.biases]), peer.coef_, atol=1e-4)


def test_the_reader_looks_past_what_varies_within_a_kind():
    rng, labels = np.random.default_rng(0), np.arange(440) % 2
    lighting = 3 * rng.normal(size=(440, 10)) @ rng.normal(size=(10, 100))
    kinds, noise = rng.normal(0, 0.6, (2, 100))[labels], rng.normal(size=(440, 100))
    units = directions(500 + kinds + lighting + noise)
    rows = 10 * (units - units.mean(axis=0)) / np.sqrt(units.var(axis=0).sum())
    plain = LinearReader.fit(rows[:40], labels[:40], 2).scores(rows[40:])
    ours = fit_linear(units[:40], labels[:40], 2).scores(units[40:])
    before, after = (np.mean(scores.argmax(axis=1) != labels[40:]) for scores in (plain, ours))
    assert after < before / 2


def test_frames_of_one_recording_cannot_vouch_for_each_other():
    rng, scenes = np.random.default_rng(1), np.arange(240) // 6
    labels = [("a", "b")[scene % 2] for scene in scenes]
    vectors = made(labels, rng, noise=1000, scenes=scenes)  # so there is nothing to learn
    assert verdict(Teaching(vectors, labels)).accuracy > 0.95
    honest = verdict(Teaching(vectors, labels, [str(scene) for scene in scenes]))
    assert (honest.tested, honest.verdict[:31]) == (240, "It does no better than guessing")


def test_the_sentence_rounds_as_the_bars_do_and_keeps_100_for_no_mistakes():
    said = in_words(399, 400, chance=1 / 8, pixels=137 / 200)
    assert said.endswith("(99%), where guessing gets 13% and pixels alone 69%.")


def test_a_film_that_came_with_no_recording_is_known_by_its_pixels():
    rng, labels = np.random.default_rng(2), ["a"] * 12 + ["b"] * 12 + ["c"] * 12
    vectors = made(labels, rng)
    vectors["colours"][:12] = vectors["colours"][0] + rng.normal(0, 0.005, (12, 768)).cumsum(0)
    found = verdict(Teaching(vectors, labels))
    assert (found.untested, found.tested, found.chance) == (["a"], 24, 0.5)
    assert found.advice.startswith("“a” has too little variety to be tested")


@given(
    st.lists(
        st.tuples(
            *map(
                st.sampled_from,
                (["a", "b", "c", ""], [None, None, "x", "y", "z"], [None, "train", "test"]),
            )
        ),
        min_size=1,
        max_size=24,
    )
)
def test_no_recording_is_ever_on_both_sides_and_order_plays_no_part(pictures):
    labels, recordings, sides = map(list, zip(*pictures, strict=True))
    vectors = made(labels, np.random.default_rng(3))
    teaching = Teaching(vectors, labels, recordings, sides)
    for training, tested in teaching.folds:
        trained_on, tested_on = (
            {recordings[n] for n in teaching.known[at]} for at in (training, tested)
        )
        assert not (training & tested).any()
        assert trained_on & tested_on <= {None}
    assert set(teaching.labels[teaching.known[teaching.folds.taught]]) == set(
        range(len(teaching.kinds))
    )
    assert verdict(teaching).verdict.endswith(".")
    backwards = {part: rows[::-1] for part, rows in vectors.items()}
    assert (
        Teaching(backwards, labels[::-1], recordings[::-1], sides[::-1]).sides()[::-1]
        == teaching.sides()
    )


def test_a_split_that_came_with_the_pictures_is_kept_less_its_copies():
    labels, sides = ["a", "b"] * 12, ["train"] * 16 + ["test"] * 8
    vectors = made(labels, np.random.default_rng(4))
    vectors["colours"][0] = vectors["colours"][16]
    teaching = Teaching(vectors, labels, sides=sides)
    assert_array_equal(np.flatnonzero(teaching.folds.taught), range(1, 16))
    assert_array_equal(np.flatnonzero(teaching.answers("dinov2").named >= 0), range(16, 24))
    assert teaching.sides() == sides


def test_strangers_are_called_unlike_and_new_members_are_not():
    labels = ["a", "b", "c"] * 40
    vectors = made(labels, np.random.default_rng(5))
    taught = (np.array(labels) != "c") & (np.arange(120) < 45)
    teaching = Teaching({at: rows[taught] for at, rows in vectors.items()}, ["a", "b"] * 15)
    reader = teaching.reader("dinov2", Sphere.fit(vectors["dinov2"]))
    assert reader.unlike(vectors["dinov2"][45:]).tolist() == [label == "c" for label in labels[45:]]


@pytest.mark.parametrize("count", [1, 2, 3, 200])
def test_the_rough_sphere_keeps_what_the_exact_one_does(count):
    rows = made(np.arange(count) % 4, np.random.default_rng(6))["dinov2"]
    assert_allclose(
        Sphere.fit(rows, roughly=True).place(rows), Sphere.fit(rows).place(rows), atol=1e-4
    )
