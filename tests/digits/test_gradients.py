"""What the chapters on descent, backpropagation and fooling show and say, over many digits."""

from itertools import product

import numpy as np
import pytest

from picturespace.digits.backprop import after_steps, nudge, training_step
from picturespace.digits.blocks import as_point
from picturespace.digits.dense import DenseRecipe, digit_split, trained
from picturespace.digits.descent import AXIS, YOUNG, Valley, loss_by_epoch
from picturespace.digits.examples import HESITANT_THREE, examples
from picturespace.digits.fooling import SURE, fool, ink_gradients
from tests.nn.nudging import slopes
from tests.nn.plain_dense import loss_of

TEST = digit_split().test
REAL = [
    (as_point(examples().counts[HESITANT_THREE]), 3),
    *zip(TEST.points[:30], TEST.labels[:30].tolist(), strict=True),
]
# A learner may draw anything, and call it anything.
SCRIBBLES = [np.zeros(64), np.ones(64), *np.random.default_rng(0).random((2, 64)) ** 3, REAL[0][0]]
ANY = REAL + list(product(SCRIBBLES, range(10)))
YOUNG_SEEDS = [DenseRecipe(epochs=YOUNG.epochs, seed=seed) for seed in range(20)]
START, TIMID, STEADY, BOLD, RECKLESS = np.array([-2.5, -0.5]), 0.03, 1, 5, 20  # as in landscape.js


def test_training_lowers_the_loss_of_nearly_every_digit_and_a_lie_raises_it():
    truths = np.array([loss_by_epoch(point, label).losses for point, label in REAL])
    lies = np.array([loss_by_epoch(point, (label + 1) % 10).losses for point, label in REAL])
    assert (truths[:, -1] < truths[:, 0]).mean() > 0.9
    assert (lies[:, -1] > truths[:, -1]).mean() > 0.9


@pytest.mark.parametrize("count", [1, 2])
def test_a_landscape_and_its_slopes_are_the_networks_own(count):
    rng = np.random.default_rng(0)
    for recipe, (point, label) in zip(YOUNG_SEEDS, REAL, strict=False):
        valley, at = Valley(trained(recipe), point, label, count), rng.integers(57, size=count)
        place = AXIS[at]

        def loss(valley=valley, place=place):
            return loss_of(valley.at(place).weights, valley.points, valley.labels)

        walk = valley.descend(place.copy(), 0.5, 1)
        assert valley.landscape().losses.reshape([57] * count)[*at] == pytest.approx(loss())
        assert walk.gradients[0] == pytest.approx(slopes(loss, place), abs=1e-7)
        assert walk.path[1] == pytest.approx(place - 0.5 * walk.gradients[0])
        assert walk.digit_losses.mean() == pytest.approx(walk.losses[-1])


def test_one_weight_has_a_valley_between_missing_a_digit_and_seeing_it_everywhere():
    for point, label in ANY:
        valley = Valley(trained(YOUNG), point, label, 1)
        alike, lowest = valley.labels == label, valley.landscape().losses.min()
        low, high = (valley.descend(AXIS[[end]], STEADY, 0).digit_losses for end in (0, -1))
        assert low[alike].mean() > 2 * low[~alike].mean()
        assert high[~alike].mean() > 2 * high[alike].mean()
        for start in (AXIS[0], -1.5, AXIS[-1]):
            losses = valley.descend(np.array([start]), STEADY, 25).losses
            assert np.diff(losses).max() < 1e-12
            assert losses[-1] < lowest + 0.01


def test_timid_steps_crawl_steady_ones_arrive_and_reckless_ones_fly_off():
    for point, label in ANY:
        valley = Valley(trained(YOUNG), point, label, 2)
        lowest = valley.landscape().losses.min()
        timid, steady, reckless = (valley.descend(START, r, 30) for r in (TIMID, STEADY, RECKLESS))
        assert np.diff(timid.losses).max() < 0
        assert timid.losses[-1] - lowest > (timid.losses[0] - lowest) / 3
        assert steady.losses[-1] < lowest + 0.05
        assert valley.descend(START, BOLD, 30).losses[-2:].max() > lowest + 0.1
        assert reckless.losses[1] > reckless.losses[0] + 0.05
        assert np.abs(reckless.path).max() > AXIS[-1]


def test_every_gradient_of_a_step_agrees_with_nudging():
    rng = np.random.default_rng(0)
    for recipe, (point, label) in zip(YOUNG_SEEDS, REAL, strict=False):
        network = trained(recipe)
        step = training_step(network, point, label)
        weights = {name: array.copy() for name, array in network.weights.items()}

        def loss(weights=weights, point=point, label=label):
            return loss_of(weights, point[None], [label])

        for name, gradient in vars(step.gradients.weights).items():
            assert gradient == pytest.approx(slopes(loss, weights[name]), abs=1e-7)
            assert getattr(step.after.weights, name) == pytest.approx(
                weights[name] - step.rate * gradient
            )
        for layer in ("hidden1", "scores"):
            at = tuple(rng.integers(weights[layer].shape))
            assert nudge(network, point, label, layer, at).slope == pytest.approx(
                getattr(step.gradients.weights, layer)[at], abs=1e-5
            )


def test_a_weights_gradient_is_its_chain_of_factors():
    for point, label in ANY:
        step = training_step(trained(YOUNG), point, label)
        before, back = step.before, step.gradients
        assert back.scores == pytest.approx(before.probabilities - np.eye(10)[label])
        assert back.hidden == pytest.approx(back.scores @ before.weights.scores)
        assert back.weights.scores == pytest.approx(np.outer(back.scores, before.hidden))
        chain = np.outer(back.hidden * (before.sums > 0), point)
        assert back.weights.hidden1 == pytest.approx(chain)


def test_every_step_on_a_digit_lowers_its_loss():
    cases = [(YOUNG, *case) for case in ANY] + [(seeded, *REAL[0]) for seeded in YOUNG_SEEDS]
    for recipe, point, label in cases:
        for taken in (0, 1, 5):
            step = training_step(after_steps(trained(recipe), point, label, taken), point, label)
            assert step.after.loss < step.before.loss


def test_the_gradient_by_the_ink_agrees_with_nudging():
    network = trained(DenseRecipe())
    for n, (given, _) in enumerate(REAL):
        found, point = ink_gradients(network, given), given.copy()
        true = slopes(lambda p=point, goal=n % 10: loss_of(network.weights, p[None], [goal]), point)
        assert found.gradients[n % 10] == pytest.approx(true, abs=1e-6)
        assert found.nudged == pytest.approx(found.gradients, abs=1e-4)


def test_under_half_the_ink_fools_the_best_reader_and_as_much_at_random_seldom_does():
    shares, unmoved = [], []
    for point, label in REAL:
        goal = 3 if label == 8 else 8
        aimed, scattered = vars(fool(point, goal)).values()
        assert aimed.probabilities[-1, goal] >= SURE
        assert 0 <= aimed.points.min() <= aimed.points.max() <= 1
        assert scattered.ink[-1] == pytest.approx(aimed.ink[-1], rel=0.05)
        assert (np.abs(aimed.points[-1] - point) > 0.005).sum() >= 24
        shares.append(aimed.ink[-1] / point.sum())
        unmoved.append(len(set(scattered.probabilities[[0, -1]].argmax(axis=1))) == 1)
    assert max(shares) < 0.5
    assert np.median(shares) < 0.25
    assert np.mean(unmoved) > 0.85
