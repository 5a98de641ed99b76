import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from picturespace.nn.loss import CROSS_ENTROPY, cross_entropy, softmax
from tests.nn.nudging import slopes


@given(st.lists(st.floats(-700, 700), min_size=2, max_size=10), st.floats(-1e4, 1e4))
def test_softmax_gives_shares_that_a_constant_cannot_change(scores, constant):
    shares = softmax(np.array(scores))
    assert shares.sum() == pytest.approx(1)
    assert_allclose(softmax(np.array(scores) + constant), shares, atol=1e-9)


def test_cross_entropy_is_the_mean_surprise_at_the_right_answer():
    scores = np.log([[0.5, 0.25, 0.25], [0.125, 0.125, 0.75]])
    assert cross_entropy(scores, np.array([0, 1])) == pytest.approx((np.log(2) + np.log(8)) / 2)


def test_its_gradient_agrees_with_finite_differences():
    scores, labels = np.random.default_rng(0).normal(0, 2, (5, 3)), np.array([0, 2, 2, 1, 0])
    nudged = slopes(lambda: CROSS_ENTROPY.forward(scores, labels), scores)
    assert_allclose(CROSS_ENTROPY.backward(scores, labels), nudged, atol=1e-8)
