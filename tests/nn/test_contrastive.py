import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from picturespace.nn.contrastive import Contrastive
from picturespace.nn.convnet import Design
from picturespace.nn.towers import TwoTowers
from picturespace.nn.training import batch_of
from tests.nn.nudging import slopes
from tests.nn.plain_contrastive import contrastive_loss

GROUPS = st.lists(st.integers(0, 3), min_size=6, max_size=6).map(np.array)


@given(GROUPS, st.floats(0.05, 5), st.booleans(), st.integers(0, 99))
def test_it_agrees_with_plain_loops_and_with_finite_differences(groups, temperature, across, seed):
    vectors, loss = (
        np.random.default_rng(seed).normal(size=(6, 3)),
        Contrastive(temperature, across),
    )
    plain = contrastive_loss(vectors, groups, temperature, across)
    assert loss.forward(vectors, groups) == pytest.approx(plain)
    nudged = slopes(lambda: loss.forward(vectors, groups), vectors)
    assert_allclose(loss.backward(vectors, groups), nudged, atol=1e-6)


@pytest.mark.parametrize("groups", [[0], [0, 1, 2]])
def test_a_batch_with_no_partners_teaches_nothing(groups):
    vectors = np.random.default_rng(0).normal(size=(len(groups), 4))
    assert Contrastive().forward(vectors, np.array(groups)) == 0
    assert not Contrastive().backward(vectors, np.array(groups)).any()


def test_a_zero_vector_is_equally_near_everything():
    vectors, loss = np.array([[0.0, 0], [1, 0], [0, 2]]), Contrastive(0.01)
    assert_allclose(loss.shares(vectors)[0], [0, 0.5, 0.5])
    assert np.isfinite(loss.backward(vectors, np.array([0, 0, 1]))).all()


def test_a_batch_holds_both_views_of_each_of_its_inputs():
    shown, targets = batch_of(np.arange(8.0), np.array([5, 6, 7, 8]), np.array([2, 0]))
    assert (shown.tolist(), targets.tolist()) == ([2, 0, 6, 4], [7, 5, 7, 5])


def test_both_towers_gradients_agree_with_finite_differences():
    towers = TwoTowers.with_words(Design(side=4, filters=(2, 2), width=3), words=3, seed=1)
    towers.weights["vector_bias"] += 0.1  # so that no vector is zero
    pictures = np.random.default_rng(0).random((4, 4, 4))
    bags = np.array([[1.0, 1, 0], [0, 1, 1], [1, 1, 0], [1, 0, 0]])

    def loss():
        both = np.vstack([towers.read(pictures, "vector")[0], bags @ towers.weights["words"]])
        return contrastive_loss(both, [0, 1, 0, 3] * 2, 0.3, across=True)

    gradients = towers.gradients(pictures, bags, Contrastive(across=True)).weights
    for name, array in towers.weights.items():
        assert_allclose(gradients[name], slopes(loss, array), atol=1e-6, err_msg=name)
    assert gradients["words"].any()
    assert gradients["conv1"].any()
