import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from picturespace.nn.convolution import pool, pool_gradient
from picturespace.nn.loss import cross_entropy, softmax
from picturespace.nn.network import LAYERS, Design, Network
from picturespace.nn.training import Diverged, Schedule, train
from tests.nn import plain

designs = st.builds(
    Design,
    side=st.integers(4, 13),
    filters=st.tuples(st.integers(1, 3), st.integers(1, 4)),
    width=st.integers(1, 6),
    activation=st.sampled_from(["tanh", "relu"]),
    kinds=st.integers(2, 5),
)
seeds = st.integers(0, 2**32)


def case(design, seed, flat):
    """A network with biases, and three pictures: noise, or a patch on a flat background."""
    rng = np.random.default_rng(seed)
    network = Network.untrained(design, seed)
    for name, array in network.weights.items():
        if name.endswith("bias"):
            array += rng.normal(0, 0.3, array.shape)
    pictures = rng.normal(0.3, 0.5, (3, design.side, design.side))
    if flat:
        pictures[0], pictures[1, 2:], pictures[2, :, :-2] = 0.4, 0, 0.9
    return network, pictures, rng.integers(0, design.kinds, 3)


@given(designs, seeds, st.booleans())
def test_every_layer_agrees_with_plain_loops(design, seed, flat):
    network, pictures, _ = case(design, seed, flat)
    fast = network.feature_maps(pictures) | dict(
        zip(LAYERS, network.read(pictures, *LAYERS), strict=True)
    )
    for n, picture in enumerate(pictures):
        for name, slow in plain.forward(network, picture).items():
            # With an odd side, the last row and column are never pooled, so never worked out.
            used = slow[tuple(slice(size) for size in fast[name][n].shape)]
            assert used.shape[-1] >= slow.shape[-1] - name.startswith("conv")
            assert_allclose(fast[name][n], used, atol=1e-12)


@given(designs, seeds, st.booleans())
def test_gradients_agree_with_plain_loops(design, seed, flat):
    network, pictures, labels = case(design, seed, flat)
    slow = [plain.gradients(network, *pair) for pair in zip(pictures, labels, strict=True)]
    fast = network.gradients(pictures, labels)
    assert fast.keys() == network.weights.keys()
    for name, gradient in fast.items():
        assert_allclose(gradient, np.mean([each[name] for each in slow], axis=0), atol=1e-11)


@given(designs, seeds, st.booleans())
def test_gradients_agree_with_finite_differences(design, seed, flat):
    network, pictures, labels = case(design, seed, flat)
    rng, step = np.random.default_rng(seed), 1e-6
    for name, gradient in network.gradients(pictures, labels).items():
        direction = rng.normal(size=gradient.shape)
        moved = ({name: network.weights[name] + sign * step * direction} for sign in (1, -1))
        up, down = (
            cross_entropy(
                Network(design, network.weights | each).read(pictures, "scores")[0], labels
            )
            for each in moved
        )
        assert (up - down) / (2 * step) == pytest.approx((gradient * direction).sum(), abs=1e-6)


def test_the_first_of_tied_pixels_takes_the_whole_gradient():
    sums = np.array([[1.0, 0, 2], [1, 5, 0], [1, 5, 0], [1, 0, 2]])
    assert pool_gradient(np.array([7.0, 8, 9]), sums, pool(sums)).tolist() == [
        [7, 0, 9],
        [0, 8, 0],
        [0, 0, 0],
        [0, 0, 0],
    ]


def test_a_large_batch_reads_as_its_pictures_do_alone():
    network, pictures = (
        Network.untrained(Design(), 1),
        np.random.default_rng(0).random((131, 16, 16)),
    )
    alone = [network.read(picture[None], "vector")[0][0] for picture in pictures]
    assert_allclose(network.read(pictures, "vector")[0], alone, atol=1e-13)


def test_starting_weights_match_the_published_experiment():
    weights = Network.untrained(Design(), 0).weights
    firsts = [weights[name].ravel()[:2] for name in ("conv1", "conv2", "vector", "scores")]
    expected = [
        [0.059270, -0.062275],
        [0.081455, 0.193657],
        [0.015716, -0.016513],
        [0.283409, 0.044202],
    ]
    assert_allclose(firsts, expected, atol=1e-6)


@given(st.lists(st.floats(-700, 700), min_size=2, max_size=10), st.floats(-1e4, 1e4))
def test_softmax_gives_shares_that_a_constant_cannot_change(scores, constant):
    shares = softmax(np.array(scores))
    assert shares.sum() == pytest.approx(1)
    assert_allclose(softmax(np.array(scores) + constant), shares, atol=1e-9)


def test_momentum_and_decay_take_the_steps_that_they_describe():
    start, pictures, labels = case(Design(side=4), 0, flat=False)
    schedule = Schedule(epochs=2, rate=0.1, batch=3, momentum=0.5, decay=True)
    first, second = train(start, lambda _: pictures, labels, schedule)
    one, two = (network.gradients(pictures, labels)["scores"] for network in (start, first))
    assert_allclose(first.weights["scores"], start.weights["scores"] - 0.1 * one)
    assert_allclose(second.weights["scores"], first.weights["scores"] - 0.05 * (two + 0.5 * one))


def test_runaway_weights_stop_the_training_with_the_reason():
    start, pictures, labels = case(Design(activation="relu"), 0, flat=False)
    with pytest.raises(Diverged, match="lower rate"):
        list(train(start, lambda _: pictures, labels, Schedule(rate=1e6, batch=1)))
