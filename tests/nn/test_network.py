from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose

from picturespace.nn.convnet import ConvNet, Design
from picturespace.nn.dense import dense_network
from picturespace.nn.loss import CROSS_ENTROPY, cross_entropy
from picturespace.nn.network import Network
from tests.nn.nudging import slopes

LABELS = np.array([0, 2, 1])
NETWORKS = {
    "convolutional": (ConvNet.untrained(Design(4, (2, 3), 5, "tanh", 3), 0), (3, 4, 4)),
    "no hidden layer": (dense_network(4, [], 3, None, 0), (3, 4)),
    "no activation": (dense_network(4, [5, 2], 3, None, 0), (3, 4)),
    "relu": (dense_network(4, [8, 6], 3, "relu", 0), (3, 4)),
    "tanh": (dense_network(4, [5], 3, "tanh", 0), (3, 4)),
}


@pytest.fixture(params=NETWORKS)
def case(request):
    network, shape = NETWORKS[request.param]
    return network, np.random.default_rng(1).normal(size=shape)


def loss_of(network, x):
    return cross_entropy(network.forward(x).values[-1], LABELS)


def test_the_gradient_by_every_weight_agrees_with_finite_differences(case):
    network, x = case
    for to_input in (True, False):
        found = network.gradients(x, LABELS, CROSS_ENTROPY, to_input)
        assert (0 in found.values) == to_input
        for name, array in network.weights.items():
            nudged = slopes(partial(loss_of, network, x), array)
            assert_allclose(found.weights[name], nudged, atol=1e-7, strict=True)


def test_so_does_the_gradient_by_the_input_and_by_every_layers_output(case):
    network, x = case
    values, found = network.forward(x).values, network.gradients(x, LABELS, CROSS_ENTROPY).values
    assert len(values) == len(found) == len(network.layers) + 1
    for depth, value in enumerate(values):
        rest = Network(network.layers[depth:], network.weights)
        nudged = slopes(partial(loss_of, rest, value), value)
        # Zeros that ReLU made can tie in a pooling window, where there is no one slope.
        smooth = value != 0
        assert_allclose(found[depth][smooth], nudged[smooth], atol=1e-7)


def test_a_name_means_the_output_after_the_activation():
    network, x = dense_network(2, [3], 2, "tanh", 0), np.array([[1.0, -2]])
    assert_allclose(network.read(x, "hidden1")[0], np.tanh(x @ network.weights["hidden1"].T))


def test_with_no_activation_the_layers_collapse_into_one():
    network, x = dense_network(4, [5, 3], 2, None, 0), np.random.default_rng(0).random((6, 4))
    w = network.weights
    assert_allclose(network.read(x, "scores")[0], x @ (w["scores"] @ w["hidden2"] @ w["hidden1"]).T)


def test_a_large_batch_reads_as_its_pictures_do_alone():
    network = ConvNet.untrained(Design(), 1)
    pictures = np.random.default_rng(0).random((131, 16, 16))
    alone = [network.read(picture[None], "vector")[0][0] for picture in pictures]
    assert_allclose(network.read(pictures, "vector")[0], alone, atol=1e-13)
