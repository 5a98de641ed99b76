import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from picturespace.nn.convnet import LAYER_NAMES, ConvNet, Design
from picturespace.nn.loss import CROSS_ENTROPY, cross_entropy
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
    network = ConvNet.untrained(design, seed)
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
        zip(LAYER_NAMES, network.read(pictures, *LAYER_NAMES), strict=True)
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
    fast = network.gradients(pictures, labels, CROSS_ENTROPY)
    assert_allclose(fast.values[0], [each["picture"] / len(slow) for each in slow], atol=1e-11)
    assert {name: array.shape for name, array in fast.weights.items()} == design.shapes()
    for name, gradient in fast.weights.items():
        assert_allclose(gradient, np.mean([each[name] for each in slow], axis=0), atol=1e-11)


@given(designs, seeds, st.booleans())
def test_gradients_agree_with_finite_differences(design, seed, flat):
    network, pictures, labels = case(design, seed, flat)
    rng, step = np.random.default_rng(seed), 1e-6
    for name, gradient in network.gradients(pictures, labels, CROSS_ENTROPY).weights.items():
        direction = rng.normal(size=gradient.shape)
        moved = ({name: network.weights[name] + sign * step * direction} for sign in (1, -1))
        up, down = (
            cross_entropy(
                network.with_weights(network.weights | each).read(pictures, "scores")[0], labels
            )
            for each in moved
        )
        assert (up - down) / (2 * step) == pytest.approx((gradient * direction).sum(), abs=1e-6)


def test_starting_weights_match_the_published_experiment():
    weights = ConvNet.untrained(Design(), 0).weights
    firsts = [weights[name].ravel()[:2] for name in ("conv1", "conv2", "vector", "scores")]
    expected = [
        [0.059270, -0.062275],
        [0.081455, 0.193657],
        [0.015716, -0.016513],
        [0.283409, 0.044202],
    ]
    assert_allclose(firsts, expected, atol=1e-6)
