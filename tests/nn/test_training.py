import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from picturespace.nn.convnet import ConvNet, Design
from picturespace.nn.dense import dense_network
from picturespace.nn.loss import CROSS_ENTROPY, cross_entropy
from picturespace.nn.training import Diverged, Schedule, train

CORNERS, XOR = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])
PICTURES, LABELS = np.random.default_rng(0).normal(0.3, 0.5, (3, 8, 8)), np.array([3, 0, 1])
START = ConvNet.untrained(Design(side=8), 0)


def xor_loss(hidden, activation, seed):
    start = dense_network(2, hidden, 2, activation, seed)
    *_, network = train(start, lambda _: CORNERS, XOR, Schedule(epochs=400, rate=0.3))
    return cross_entropy(network.read(CORNERS, "scores")[0], XOR)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("activation", ["relu", "tanh"])
def test_a_hidden_layer_learns_xor(activation, seed):
    assert xor_loss([16], activation, seed) < 0.05


@pytest.mark.parametrize("hidden", [[], [16]])
def test_with_no_activation_xor_stays_a_coin_toss(hidden):
    assert xor_loss(hidden, None, 0) == pytest.approx(np.log(2), abs=1e-3)


class SquaredDistance:
    layer = "vector"

    def forward(self, vectors, targets):
        return ((vectors - targets) ** 2).sum() / len(vectors)

    def backward(self, vectors, targets):
        return 2 * (vectors - targets) / len(vectors)


def test_a_loss_on_the_vector_trains_the_layers_up_to_it_and_no_further():
    targets, loss = np.random.default_rng(1).uniform(-0.5, 0.5, (3, 16)), SquaredDistance()
    *_, end = train(START, lambda _: PICTURES, targets, Schedule(epochs=300, rate=0.01), loss)
    before, after = (loss.forward(*net.read(PICTURES, "vector"), targets) for net in (START, end))
    assert after < before / 100
    same = {name for name, array in START.weights.items() if (end.weights[name] == array).all()}
    assert same == {"scores", "scores_bias"}


def test_momentum_and_decay_take_the_steps_that_they_describe():
    schedule = Schedule(epochs=2, rate=0.1, batch=3, momentum=0.5, decay=True)
    first, second = train(START, lambda _: PICTURES, LABELS, schedule)
    one, two = (net.gradients(PICTURES, LABELS, CROSS_ENTROPY).weights for net in (START, first))
    for name, start in START.weights.items():
        step = two[name] + 0.5 * one[name]
        assert_allclose(first.weights[name], start - 0.1 * one[name], atol=1e-14)
        assert_allclose(second.weights[name], first.weights[name] - 0.05 * step, atol=1e-14)


def test_training_changes_neither_the_start_nor_an_earlier_epoch():
    epochs = train(START, lambda _: PICTURES, LABELS, Schedule(epochs=3))
    first = next(epochs)
    kept = first.weights["vector"].copy()
    list(epochs)
    assert_array_equal(first.weights["vector"], kept)
    assert_array_equal(
        START.weights["vector"], ConvNet.untrained(START.design, 0).weights["vector"]
    )


def test_single_precision_weights_stay_single():
    start = START.with_weights({name: w.astype(np.float32) for name, w in START.weights.items()})
    pictures = PICTURES.astype(np.float32)
    *_, end = train(start, lambda _: pictures, LABELS, Schedule(epochs=2, momentum=0.9, decay=True))
    arrays = [*end.weights.values(), *end.read(pictures, "scores")]
    assert {array.dtype.name for array in arrays} == {"float32"}


@pytest.mark.parametrize("rate", [1e6, 1e300])  # the second overflows within an epoch
def test_runaway_weights_stop_the_training_with_the_reason(rate):
    start = ConvNet.untrained(Design(side=8, activation="relu"), 0)
    with pytest.raises(Diverged, match="lower rate"):
        list(train(start, lambda _: PICTURES, LABELS, Schedule(rate=rate, batch=1)))
