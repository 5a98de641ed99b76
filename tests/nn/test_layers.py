import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from picturespace.nn.convolution import ConvolveAndPool, convolve
from picturespace.nn.layers import Dense, Flatten, Layer, ReLU, Tanh
from tests.nn import plain
from tests.nn.nudging import slopes

# A layer, the shape of its input, and the shape of its weights.
CASES = [
    (Dense("it"), (3, 5), (4, 5)),
    (ReLU("it"), (3, 2, 4, 4), None),
    (Tanh("it"), (3, 5), None),
    (Flatten("it"), (3, 2, 3, 4), None),
    (ConvolveAndPool("it"), (3, 2, 4, 6), (3, 2, 3, 3)),
    (ConvolveAndPool("it"), (1, 3, 5, 7), (2, 3, 3, 3)),
    (ConvolveAndPool("it"), (2, 6, 4), (2, 1, 3, 3)),
]
every_layer = pytest.mark.parametrize(("layer", "x_shape", "w_shape"), CASES, ids=str)


def numbers(layer, x_shape, w_shape, dtype=np.float64):
    """A random input, weights, and gradient by the output."""
    rng = np.random.default_rng(0)
    shapes = {"it": w_shape, "it_bias": w_shape[:1]} if w_shape else {}
    weights = {name: rng.normal(size=shape).astype(dtype) for name, shape in shapes.items()}
    x = rng.normal(size=x_shape).astype(dtype)
    return x, weights, rng.normal(size=layer.forward(x, weights)[0].shape).astype(dtype)


def test_no_layer_is_left_out_of_these_tests():
    ours = {kind for kind in Layer.__subclasses__() if kind.__module__.startswith("picturespace")}
    assert {type(layer) for layer, _, _ in CASES} == ours


@every_layer
def test_backward_agrees_with_finite_differences(layer, x_shape, w_shape):
    x, weights, d_y = numbers(layer, x_shape, w_shape)

    def loss():  # whose gradient by y is d_y
        return (layer.forward(x, weights)[0] * d_y).sum()

    saved = layer.forward(x, weights)[1]
    d_x, d_weights = layer.backward(d_y, saved, weights)
    assert_allclose(d_x, slopes(loss, x), atol=1e-7, strict=True)
    for found in (d_weights, layer.weight_gradients(d_y, saved, weights)):
        assert found.keys() == weights.keys()
        for name, array in weights.items():
            assert_allclose(found[name], slopes(loss, array), atol=1e-7, strict=True)


@every_layer
def test_one_pass_leaves_no_trace_on_another(layer, x_shape, w_shape):
    x, weights, d_y = numbers(layer, x_shape, w_shape)
    for array in (x, d_y, *weights.values()):
        array.flags.writeable = False
    saved = layer.forward(x, weights)[1]
    before = layer.backward(d_y, saved, weights)[0].copy()
    layer.backward(-d_y, layer.forward(-x, weights)[1], weights)
    assert_array_equal(layer.backward(d_y, saved, weights)[0], before)
    assert vars(layer) == {"name": "it"}


@every_layer
def test_single_precision_stays_single(layer, x_shape, w_shape):
    x, weights, d_y = numbers(layer, x_shape, w_shape, np.float32)
    y, saved = layer.forward(x, weights)
    d_x, d_weights = layer.backward(d_y, saved, weights)
    assert {array.dtype.name for array in (y, d_x, *d_weights.values())} == {"float32"}


def test_oblong_maps_agree_with_plain_loops():
    layer = ConvolveAndPool("it")
    x, weights, _ = numbers(layer, (3, 2, 4, 6), (5, 2, 3, 3))
    sums = [plain.convolve(maps, *weights.values()) for maps in x]
    assert_allclose(convolve(x, *weights.values()), sums, atol=1e-12)
    assert_allclose(layer.forward(x, weights)[0], [plain.pool(each) for each in sums], atol=1e-12)


def test_the_first_of_tied_pixels_takes_the_whole_gradient():
    layer, copying = ConvolveAndPool("it"), np.pad([[1.0]], 1)
    weights = {"it": copying[None, None], "it_bias": np.zeros(1)}
    picture = [[1.0, 1, 0, 5, 2, 0], [1, 1, 5, 0, 0, 2]]
    saved = layer.forward(np.array([picture]), weights)[1]
    d_picture = layer.backward(np.array([[[[7.0, 8, 9]]]]), saved, weights)[0][0]
    assert d_picture.tolist() == [[7, 0, 0, 8, 9, 0], [0, 0, 0, 0, 0, 0]]
