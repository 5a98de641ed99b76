"""The linear reader, held to the figures that "Taking Apart a Digit Reader" prints."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.datasets import load_digits

from picturespace.digits import uci
from picturespace.digits.blocks import as_point, count_blocks, rebuild_bitmap
from picturespace.digits.examples import examples
from picturespace.digits.linear import linear_reader
from picturespace.errors import BadInput
from picturespace.nn.linear import LinearReader
from picturespace.nn.loss import softmax


def test_the_stored_numbers(api):
    stored = api.get("/digits/weights").json()
    assert np.size(stored["weights"]) + len(stored["biases"]) == 650
    assert_allclose(stored["weights"][3][:4], [0, 0.331608, 0.286236, 0.073579], atol=1e-5)
    assert stored["biases"][3] == pytest.approx(0.013382, abs=1e-5)


def test_the_hesitant_three(api, post):
    example = api.get("/digits/examples/579").json()
    read = post("/digits/read", counts=example["counts"])
    assert (example["label"], read["digit"]) == (3, 3)
    assert read["probabilities"][3] == pytest.approx(0.3736, abs=1e-4)


def test_one_two_among_nine_zeros(post):
    read = post("/digits/read", point=[0] * 64, biases=[0, 0, 0, 2, 0, 0, 0, 0, 0, 0])
    assert read["probabilities"][2:4] == pytest.approx([0.0610, 0.4509], abs=1e-4)


def test_it_reads_1705_test_digits(post):
    marks = post("/digits/marks")
    assert (marks["right"], marks["count"]) == (1705, 1797)


def test_the_examples_are_scikit_learns():
    counts, labels = load_digits(return_X_y=True)
    assert (examples().counts == counts).all()
    assert (examples().labels == labels).all()


@given(st.integers(0, 2**32))
def test_blocks_are_counted_in_row_order_and_a_rebuilt_bitmap_keeps_the_counts(seed):
    rng = np.random.default_rng(seed)
    bitmap = (rng.random((32, 32)) < rng.random()).astype(int)
    counts = [
        bitmap[row : row + 4, column : column + 4].sum()
        for row in range(0, 32, 4)
        for column in range(0, 32, 4)
    ]
    assert count_blocks(bitmap).tolist() == counts
    assert count_blocks(rebuild_bitmap(np.array(counts))).tolist() == counts


def test_fitting_reaches_the_lowest_point_of_its_objective():
    points, labels = as_point(examples().counts[:200]), examples().labels[:200]

    def objective(reader):
        shares = softmax(reader.scores(points))[np.arange(200), labels]
        return -np.log(shares).sum() + ((reader.weights**2).sum() + (reader.biases**2).sum()) / 2

    best, rng = LinearReader.fit(points, labels), np.random.default_rng(0)
    for _ in range(10):
        weights, biases = rng.normal(best.weights, 1e-4), rng.normal(best.biases, 1e-4)
        assert objective(LinearReader(weights, biases)) > objective(best)


def test_the_stored_reader_and_examples_come_from_the_uci_files(data_folder):
    bitmaps, labels = uci.read_digits(data_folder / "optdigits", uci.TRAINING)
    assert len(labels) == 3823
    fitted = LinearReader.fit(as_point(count_blocks(bitmaps)), labels)
    assert_allclose(fitted.weights, linear_reader().weights, atol=1e-8)
    bitmaps, _ = uci.read_digits(data_folder / "optdigits", uci.TEST)
    assert (count_blocks(bitmaps) == examples().counts).all()
    assert np.mean([rebuild_bitmap(count_blocks(each)) == each for each in bitmaps[:200]]) > 0.97


def uci_text(count, stated):
    rows = "\n".join("".join("01"[row == column] for column in range(32)) for row in range(32))
    return f"A header\n\nndigit = {stated}\n" + f"{rows}\n 7\n" * count


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_uci_parser_reads_either_line_end(tmp_path, line_end):
    (tmp_path / "digits").write_text(uci_text(2, 2), newline=line_end)
    bitmaps, labels = uci.read_digits(tmp_path, ("digits",))
    assert (bitmaps == np.eye(32)).all()
    assert labels.tolist() == [7, 7]


def test_the_uci_parser_names_what_is_wrong(tmp_path):
    (tmp_path / "short").write_text(uci_text(2, 2)[:-50])
    (tmp_path / "other").write_text("0,1,6,15\n")
    for name, message in {"short": "1 of its 2", "other": "no ndigit", "absent": "missing"}.items():
        with pytest.raises(BadInput, match=message):
            uci.read_digits(tmp_path, (name,))
