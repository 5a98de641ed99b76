import numpy as np
import pytest
from numpy.testing import assert_allclose


@pytest.fixture(scope="module")
def held_out(api):
    return api.get("/pictures/held-out").json()


@pytest.mark.parametrize(("name", "count"), [("training", 240), ("held-out", 240), ("rings", 60)])
def test_a_set_comes_as_rows_with_kind_names(api, post, name, count):
    found = api.get(f"/pictures/{name}").json()
    assert np.shape(found["pictures"]) == (count, 16, 16)
    assert found["labels"][-1] == ("ring" if name == "rings" else "bar")
    assert post("/pictures", pictures=[f"{name}/7"])["pictures"] == [found["pictures"][7]]


@pytest.mark.parametrize(("layer", "width"), [("flat", 128), ("vector", 16), ("scores", 4)])
def test_rows_a_flat_list_and_a_name_are_the_same_picture(post, held_out, layer, width):
    rows = held_out["pictures"][5]
    answer = post("/vectors", pictures=[rows, np.ravel(rows).tolist(), "held-out/5"], layer=layer)
    assert np.shape(answer["vectors"]) == (3, width)
    assert_allclose(answer["vectors"], [answer["vectors"][0]] * 3, atol=1e-13)


def test_a_made_shape_is_what_was_ordered(post):
    shape = {"kind": "square", "row": 4, "column": 9, "size": 5, "background": 0.25, "lift": 0.5}
    expected = np.full((16, 16), 0.25)
    expected[2:7, 7:12], expected[3:6, 8:11] = 0.75, 0.25
    assert post("/pictures", pictures=[shape])["pictures"] == [expected.tolist()]


def test_any_seed_is_trained_on_demand_and_repeats(post):
    first, again, other = (post("/study", network={"seed": seed}) for seed in (2**40, 2.0**40, 77))
    assert first == again != other
    assert min(first["accuracy"], other["accuracy"]) > 0.8


def test_a_named_picture_never_finds_itself_but_its_pixels_do(post, held_out):
    found = post("/neighbours", pictures=["held-out/09", held_out["pictures"][9]], k=4)
    for by in ("by_vector", "by_pixels"):
        named, raw = found[by]
        assert raw == [9, *named[:3]]
    assert found["cosines"][0] == sorted(found["cosines"][0], reverse=True)
    assert found["distances"][1][0] == 0


def test_nor_under_another_name_or_when_listed_twice(post):
    assert post("/neighbours", pictures=["withheld/0"], among="rings")["distances"][0][0] > 0
    among = {"pictures": ["rings/0", "rings/1", "rings/0"], "labels": [0, 1, 2]}
    assert post("/neighbours", pictures=["rings/0"], among=among)["by_vector"] == [[1]]


def test_among_replaces_held_out_as_pictures_or_as_vectors(post, held_out):
    pictures, labels = held_out["pictures"][:30], [n % 3 for n in range(30)]
    vectors = post("/vectors", pictures=pictures)["vectors"]
    both = [{"pictures": pictures, "labels": labels}, {"vectors": vectors, "labels": labels}]
    spheres = [post("/sphere", among=among, pictures=pictures[:1]) for among in both]
    assert spheres[0] == spheres[1]
    assert spheres[0]["labels"][:4] == ["0", "1", "2", "0"]
    assert_allclose(spheres[0]["placed"], spheres[0]["points"][:1])
    near = [post("/neighbours", among=among, pictures=["rings/1"], k=99) for among in both]
    assert sorted(near[0]["by_vector"][0]) == list(range(30))
    assert (near[1]["by_vector"], near[1]["by_pixels"]) == (near[0]["by_vector"], None)


def test_a_study_of_given_pictures_matches_that_of_the_same_supplied_ones(api, post, held_out):
    given = post("/study", among=held_out, withheld=api.get("/pictures/rings").json())
    assert given == post("/study") | {"training_accuracy": None}


def test_a_study_of_untaught_kinds_has_no_accuracy(post, held_out):
    study = post("/study", among={"pictures": held_out["pictures"][:1], "labels": ["cat"]})
    assert (study["accuracy"], study["rulers"]["vector"]["nearest"]) == (None, [None])


def test_what_a_zero_vector_leaves_undefined_is_null(post):
    body = {"network": {"epochs": 0}, "pictures": [[0] * 256, "held-out/0"]}
    assert post("/vectors", **body)["lengths"][0] == 0
    assert post("/cosine-grid", **body)["cosines"] == [[None, None], [None, pytest.approx(1)]]
    assert post("/brightness-sweep", **body, decimals=2)["cosines"][0] == [None] * 8
    assert post("/sphere", **body)["placed"][0] is None
    assert post("/neighbours", **body)["by_vector"][0] == []


def test_a_one_wide_vector_is_still_drawn_and_studied(post):
    network = {"width": 1, "epochs": 2}
    assert len(post("/sphere", network=network)["points"]) == 240
    assert post("/study", network=network)["count"] == 240


def test_fresh_shapes_are_new_and_seeded(post):
    first, again, other = (post("/fresh-shapes", seed=seed) for seed in (50, 50, 51))
    assert first == again != other
    assert len(set(first["accuracy"])) > 3
    assert 0.85 < np.mean(first["accuracy"]) < 1


def test_the_digit_reader_answers_the_same_endpoints(post):
    study = post("/study", network="digit-reader")
    assert study["accuracy"] * 1797 == pytest.approx(post("/digits/marks", reader="conv")["right"])
    near = post("/neighbours", network="digit-reader", pictures=["held-out/0"])
    assert near["vector_labels"] == [["0"] * 5]


def test_a_very_large_body_is_answered_and_refused_as_a_small_one_is(api, post, held_out):
    pictures = held_out["pictures"] * 6  # about 7 MB, which another process parses
    body = {"network": {"seed": 1}, "layer": "scores"}
    large = post("/vectors", pictures=pictures, **body)["vectors"]
    assert_allclose(large, post("/vectors", pictures="held-out", **body)["vectors"] * 6, atol=1e-12)
    refused = api.post("/vectors", json={"pictures": [*pictures, [True]]})
    assert refused.json() == {"detail": "pictures[1440][0]: must be a number, not true."}


def test_the_grid_gives_both_pixel_cosines(post, held_out):
    rows = np.reshape(held_out["pictures"][:3], (3, -1))
    grid = post("/cosine-grid", pictures=rows.tolist())
    units = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    assert_allclose(grid["pixel_cosines"], units @ units.T)
    assert_allclose(grid["centred_cosines"], np.corrcoef(rows))
