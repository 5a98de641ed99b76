"""What “Inside a network” says of hidden layers and overfitting holds under twenty seeds."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from picturespace.digits.dense import DenseRecipe, digit_split, trained
from picturespace.digits.examples import examples
from picturespace.experiments import lesson_tallies
from picturespace.experiments.overfitting import Course, choose_examples, study_and_mark
from picturespace.experiments.peeking import contest
from picturespace.experiments.square import Pattern, best_line, learn_points, patterns
from picturespace.nn.dense import from_layers

SEEDS = range(20)
T = lesson_tallies.stored_tallies()


def test_the_stored_tallies_are_what_training_gives():
    assert {values.shape for values in T.values()} == {(20,), ()}
    # A rounding error can tip a few digits, and with false labels it grows from epoch to epoch.
    for name, value in lesson_tallies.measure(7).items():
        assert value == pytest.approx(T[name][7], abs=0.05, rel=0.05), name


def test_the_supplied_digits_are_split_with_none_in_two_sets():
    training, test = digit_split()
    assert sorted([*training.numbers, *test.numbers]) == list(range(1797))
    assert len(training.numbers) == 2 * len(test.numbers)
    for part in (training, test):
        np.testing.assert_array_equal(16 * part.points, examples().counts[part.numbers])
    for seed in SEEDS:
        studied, validation = choose_examples(200, np.random.default_rng(seed))
        assert np.bincount(studied.labels).tolist() == [20] * 10
        assert not set(studied.numbers) & set(validation.numbers)
        assert {*studied.numbers, *validation.numbers} <= set(training.numbers)


def test_a_line_can_cut_off_either_corner_but_never_both():
    alike, tries = patterns()["alike"], np.random.default_rng(0).normal(size=(3, 50_000))
    sides = (alike.points @ tries[:2] + tries[2] > 0).T
    assert best_line(alike) == (sides == alike.labels).sum(axis=1).max() == 25 - 6
    assert best_line(patterns()["brighter"]) == 25


@pytest.mark.parametrize("seed", SEEDS)
def test_without_relu_any_layers_are_one_stencil(seed):
    *_, end = learn_points(patterns()["ring"], [5, 3], relu=False, seed=seed)
    weights, bias = np.eye(2), np.zeros(2)
    for layer in end.layers:
        weights, bias = layer.weights @ weights, layer.weights @ bias + layer.biases
    places = np.random.default_rng(seed).random((50, 2))
    scores = from_layers(end.layers, None).forward(places).values[-1]
    np.testing.assert_allclose(scores, places @ weights.T + bias, atol=1e-9)


@given(
    st.lists(st.tuples(*[st.sampled_from([0, 0.5, 1])] * 2, st.booleans()), min_size=1, max_size=9),
    st.sampled_from([[], [1], [8], [8, 8]]),
    st.booleans(),
    st.integers(0, 999),
)
def test_training_copes_with_whatever_is_painted(painted, hidden, relu, seed):
    table = np.array(painted)
    pattern = Pattern(table[:, :2], table[:, 2].astype(int))
    epochs = list(learn_points(pattern, hidden, relu, seed))
    assert [epoch.last for epoch in epochs] == [False] * 60 + [True]


def test_training_finds_the_lines_given_relu_and_enough_neurons():
    assert (T["alike 4"] == 1).all()
    assert (T["alike 4 straight"] <= 19 / 25).all()
    assert 0 < (T["alike 2"] == 1).sum() < 20
    assert (T["ring 2"] < 1).all()
    assert (T["ring 4"] == 1).all()
    assert (T["spiral 4"] < 1).all()
    assert (T["spiral 8"] == 1).sum() >= 15


def test_eight_neurons_are_about_enough_and_no_better_than_ten_stencils():
    assert T["digits 1"].max() < 0.4
    assert T["digits 2"].max() < 0.75
    assert T["digits 4"].max() < T["digits 8"].min()
    assert (T["digits 12"] - T["digits 8"]).max() < 0.02
    assert np.abs(T["digits 8"] - T["linear"]).max() < 0.02


def test_a_neuron_serves_several_digits_and_hardly_matters_to_the_rest():
    assert T["digits hurt"].min() >= 3
    assert T["digits spared"].min() >= 4


def test_stencils_mostly_look_like_no_digit():
    points, labels, _ = digit_split().training
    averages = [points[labels == digit].mean(axis=0) for digit in range(10)]
    for seed in SEEDS:
        stencils = trained(DenseRecipe(seed=seed)).weights["hidden1"]
        assert np.median(np.corrcoef(stencils, averages)[:8, 8:].max(axis=1)) < 0.5


def test_few_examples_are_learned_by_heart_and_so_is_nonsense():
    for course in ("20", "50", "nonsense"):
        assert (T[f"{course} training"] == 1).all()
    assert T["20 test"].max() < 0.85
    assert T["50 test"].min() > 0.75
    assert T["nonsense test"].max() < 0.16
    assert T["nonsense test"].mean() <= 0.1


def test_stopping_early_always_helps_with_false_labels():
    assert (T["stopped test"] - T["noisy test"]).min() > 0.1
    assert T["stopped at"].max() < 40


def test_a_falsely_labelled_digit_is_read_truly_at_first_and_parroted_later():
    lies, truthful, parroted = [], [], []
    for seed in SEEDS:
        epochs = list(study_and_mark(Course(examples=200, shuffled=0.4, seed=seed)))
        sample, peak = epochs[0].samples["training"], max(epochs, key=lambda e: e.validation.right)
        lied = sample.labels != sample.true_labels
        lies += [*lied]
        truthful += [*(peak.training.answers == sample.true_labels)[lied]]
        parroted += [*(epochs[-1].training.answers == sample.labels)[lied]]
    assert np.mean(lies) == pytest.approx(1 / 3, abs=0.07)
    assert np.mean(truthful) > 0.6
    assert np.mean(parroted) > 0.8


def test_the_winner_of_a_quiz_nearly_always_does_worse_afterwards():
    assert (T["winner quiz"] > T["winner fresh"]).sum() >= 18
    entries = contest(0)
    assert np.std(entries.fresh_right / entries.fresh_count) < 0.05


def test_more_examples_close_the_gap_and_the_first_hundred_help_most():
    gaps = [(T[f"{size} training"] - T[f"{size} test"]).mean() for size in lesson_tallies.SIZES]
    assert gaps == sorted(gaps, reverse=True)
    assert (T["100 test"] - T["10 test"] > T["1198 test"] - T["100 test"]).all()


def test_distortion_helps_a_little_and_a_lot_with_moved_digits():
    assert (T["distorted test"] > T["50 test"]).all()
    assert (T["distorted test"] - T["50 test"]).max() < 0.1
    assert (T["distorted moved"] - T["50 moved"]).min() > 0.2
    assert (T["distorted moved"] < T["distorted test"]).all()
