import numpy as np
import pytest
from numpy.testing import assert_allclose


@pytest.fixture(scope="module")
def example(api):
    return api.get("/digits/examples/8").json()


@pytest.mark.parametrize("reader", ["linear", "conv"])
def test_every_form_of_a_digit_reads_alike(post, example, reader):
    counts = np.array(example["counts"])
    forms = [
        {"counts": counts.tolist()},
        {"counts": counts.reshape(8, 8).astype(float).tolist()},
        {"bitmap": example["bitmap"]},
        {"point": (counts / 16).tolist()},
    ]
    first, *others = (post("/digits/read", reader=reader, **form) for form in forms)
    assert others == [first] * 3
    assert (first["digit"], first["counts"], first["point"]) == (
        8,
        example["counts"],
        forms[3]["point"],
    )


def test_a_score_is_a_dot_product_plus_a_bias_with_edited_weights_too(api, post, example):
    stored, point = api.get("/digits/weights").json(), np.array(example["counts"]) / 16
    plain = post("/digits/read", counts=example["counts"])
    assert_allclose(plain["scores"], stored["weights"] @ point + stored["biases"])
    stored["weights"][0] = [1] * 64
    edited = post("/digits/read", counts=example["counts"], **stored)
    assert (edited["digit"], edited["scores"][0]) == (
        0,
        pytest.approx(point.sum() + stored["biases"][0]),
    )
    assert post("/digits/marks", **stored)["right"] < 300
    assert post("/digits/read", counts=example["counts"]) == plain


@pytest.mark.parametrize("reader", ["linear", "conv", "linear-distorted"])
def test_all_examples_come_and_are_read_in_one_request_each(api, post, reader):
    everything = api.get("/digits/examples").json()
    read = post("/digits/read-many", counts=everything["counts"], reader=reader)
    marks = post("/digits/marks", reader=reader)
    assert (read["digits"], everything["labels"]) == (marks["answers"], marks["labels"])
    assert np.trace(marks["confusion"]) == np.equal(read["digits"], everything["labels"]).sum()


def test_learning_adds_target_less_probability_times_the_image(post, example):
    before = post("/digits/learn", examples=40)
    after = post("/digits/learn", examples=40, drawings=[{"counts": example["counts"], "label": 5}])
    said = post(
        "/digits/read", counts=example["counts"], weights=before["weights"], biases=before["biases"]
    )
    update = 0.2 * np.outer(np.eye(10)[5] - said["probabilities"], said["point"])
    assert_allclose(after["weights"], before["weights"] + update, atol=1e-12)
    curve = post("/digits/learn", examples=300, curve=True)
    assert (len(curve["right"]), curve["right"][40], curve["count"]) == (
        301,
        before["right"][0],
        1497,
    )
    assert curve["right"][0] < 200 < 1100 < curve["right"][-1]
