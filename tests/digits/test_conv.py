from dataclasses import replace

import numpy as np

from picturespace.digits import fitting
from picturespace.digits.blocks import as_point, rebuild_bitmap
from picturespace.digits.conv import DESIGN, conv_reader, distorted_linear_reader
from picturespace.digits.examples import examples
from picturespace.digits.readers import mark, reader, stored_marks
from picturespace.nn.convnet import ConvNet
from picturespace.nn.linear import LinearReader


def conv_answers(network, counts):
    return network.read(as_point(counts).reshape(-1, 8, 8), "scores")[0].argmax(axis=1)


def linear_answers(linear, counts):
    return linear.scores(as_point(counts)).argmax(axis=1)


def rebuilt(count):
    counts, labels = examples()
    return np.array([rebuild_bitmap(digit) for digit in counts[:count]]), labels[:count]


def test_single_precision_changes_none_of_the_marks():
    assert stored_marks("conv").answers.tolist() == mark(reader("conv")).answers.tolist()


def test_the_stored_weights_fit_the_design_in_double_precision():
    weights = conv_reader().weights
    assert {name: array.shape for name, array in weights.items()} == DESIGN.shapes()
    assert all(array.dtype == np.float64 for array in weights.values())


def test_the_convolutional_reader_reads_the_test_digits():
    counts, labels = examples()
    assert np.mean(conv_answers(conv_reader(), counts) == labels) >= 0.985


def test_distortions_alone_do_not_lift_a_linear_reader_that_far():
    counts, labels = examples()
    assert 0.9 < np.mean(linear_answers(distorted_linear_reader(), counts) == labels) < 0.97


def test_rewriting_changes_every_digit_but_not_what_it_is():
    bitmaps, labels = rebuilt(200)
    before = bitmaps.copy()
    rewritten = fitting.rewrite(bitmaps, labels, np.random.default_rng(0))
    assert np.array_equal(bitmaps, before)
    assert set(np.unique(rewritten)) == {0, 1}
    assert (rewritten != bitmaps).any(axis=(1, 2)).all()
    counts = rewritten.reshape(-1, 8, 4, 8, 4).sum(axis=(2, 4))
    assert np.mean(conv_answers(conv_reader(), counts) == labels) > 0.9


def test_a_short_fit_learns_both_readers(monkeypatch):
    monkeypatch.setattr(fitting, "SCHEDULE", replace(fitting.SCHEDULE, epochs=12, batch=32))
    files = fitting.fit_readers(*rebuilt(400))

    counts, labels = (array[400:] for array in examples())
    network = ConvNet(DESIGN, files["conv-reader"])
    linear = LinearReader(**files["linear-distorted"])
    assert np.mean(conv_answers(network, counts) == labels) > 0.7
    assert np.mean(linear_answers(linear, counts) == labels) > 0.7
