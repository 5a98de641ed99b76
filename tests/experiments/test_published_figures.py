"""Every figure that "A Vector for a Picture" prints, through the API."""

import numpy as np
import pytest

FOUR = [f"held-out/{n}" for n in range(4)]
CROSS, SQUARE, DISC, BAR, RING = range(5)


def printed(figures):
    return pytest.approx(figures, abs=1e-4)


@pytest.fixture(scope="module")
def studies(post):
    return [post("/study", network={"seed": seed}) for seed in range(3)]


@pytest.fixture(scope="module")
def study(studies):
    return studies[0]


def found(parts, ruler):
    return [part["rulers"][ruler]["found"] for part in parts]


def means(ruler):
    return [ruler["within"], ruler["across"]]


def test_pixel_rulers(studies, study):
    assert [found(studies, by) for by in ("pixel_distance", "pixel_angle", "pixel_centred")] == [
        [194] * 3,
        [196] * 3,
        [212] * 3,
    ]
    rulers = study["rulers"]
    assert [
        rulers[by]["found"] / study["count"] for by in ("pixel_distance", "pixel_centred")
    ] == printed([0.8083, 0.8833])
    assert [*means(rulers["pixel_angle"]), rulers["pixel_angle"]["gap"]] == printed(
        [0.5937, 0.5799, 0.0138]
    )
    assert means(rulers["pixel_centred"]) == printed([0.1527, 0.1181])
    table = rulers["pixel_distance"]["confusion"]
    assert (table[CROSS][DISC], table[DISC][CROSS], table[SQUARE][BAR], table[SQUARE][CROSS]) == (
        11,
        9,
        7,
        6,
    )
    assert table[DISC][BAR] == table[BAR][DISC] == 0
    assert round(study["below_zero"], 3) == 0.053


def test_size_cost_and_accuracy(studies, study):
    cost = study["cost"]
    assert (sum(cost["parameters"].values()), cost["parameters"]["vector"]) == (2468, 2064)
    assert cost["multiplications"] == {"conv1": 9216, "conv2": 18432, "vector": 2048}
    assert (2 * sum(cost["multiplications"].values()), cost["pixels"], cost["repaid_after"]) == (
        59392,
        256,
        124,
    )
    assert study["training_accuracy"] == 1
    assert [each["accuracy"] for each in studies] == printed([0.9708, 0.9208, 0.9667])


def test_the_first_picture_of_each_kind(post):
    four, grid = post("/vectors", pictures=FOUR), post("/cosine-grid", pictures=FOUR)
    assert four["named"] == four["kinds"] == ["cross", "square", "disc", "bar"]
    assert np.diag(four["probabilities"]) == printed([0.9968, 0.9842, 0.5158, 0.9885])
    assert four["probabilities"][DISC][CROSS] == printed(0.4678)
    assert four["lengths"][:3] == printed([3.0017, 3.6335, 2.8774])
    assert np.dot(*four["vectors"][:2]) == printed(3.2608)
    cosines, distances = np.array(grid["cosines"]), np.array(grid["pixel_distances"])
    pairs = np.triu_indices(4, 1)
    assert cosines[CROSS, SQUARE] == printed(0.2990)
    assert [cosines[CROSS, DISC], cosines[pairs].max()] == printed([0.4199] * 2)
    assert [cosines[SQUARE, BAR], cosines[pairs].min()] == printed([-0.3454] * 2)
    assert [distances[CROSS, DISC], distances[pairs].min()] == printed([4.0616] * 2)
    assert [distances[SQUARE, BAR], distances[pairs].max()] == printed([6.2299] * 2)
    near = post("/neighbours", pictures=["held-out/2"])
    assert near["pixel_labels"][0][0] == near["vector_labels"][0][0] == "cross"


def test_agreement_between_seeds(post):
    both = [post("/agreement", other={"seed": seed}) for seed in (1, 2)]
    assert [each["cosine"] for each in both] == printed([-0.1387, 0.0187])
    assert [(each["same_picture"], each["same_kind"]) for each in both] == [(40, 225), (45, 230)]


def test_the_vector_against_pixels(studies, study):
    vector = study["rulers"]["vector"]
    assert found(studies, "vector") == [233, 230, 235]
    assert (study["repaired"], study["rulers"]["vector_distance"]["found"]) == (43, 233)
    assert [*means(vector), vector["gap"]] == printed([0.7588, 0.0022, 0.7566])
    assert round(np.degrees(np.arccos(vector["within"]))) == 41
    assert vector["confusion"] == [[57, 1, 2, 0], [0, 60, 0, 0], [3, 0, 57, 0], [0, 0, 1, 59]]


def test_the_sphere(post, study):
    # The text prints 81.1%, cut short; 0.8115 rounds to 81.2%.
    assert [post("/sphere")["kept"], study["sphere"]["kept"]] == printed([0.8115] * 2)
    assert study["sphere"]["true_neighbours"] == 42
    before = study["untrained"]["sphere"]
    assert (round(before["true_angle"]), round(before["drawn_angle"])) == (41, 90)


def test_the_untrained_control(post, studies, study):
    untrained = [each["untrained"] for each in studies]
    vector = untrained[0]["rulers"]["vector"]
    assert (
        untrained[0]["accuracy"]
        == post("/study", network={"epochs": 0})["accuracy"]
        == printed(0.2125)
    )
    assert (found(untrained, "vector"), found(untrained, "flat")) == (
        [189, 180, 186],
        [201, 206, 208],
    )
    assert [*means(vector), vector["gap"]] == printed([0.7394, 0.7325, 0.0069])


def test_the_three_layers(studies, study):
    assert (found(studies, "flat"), found(studies, "scores")) == ([231, 234, 237], [229, 219, 230])
    flat, vector, scores = (study["rulers"][layer]["gap"] for layer in ("flat", "vector", "scores"))
    assert flat == printed(0.1081)
    assert round(vector / flat) == 7
    assert scores > vector


def test_rings(post, studies):
    rings = [each["withheld"] for each in studies]
    assert [rings[0]["named"], rings[1]["named"][:2], rings[2]["named"]] == [
        [9, 48, 3, 0],
        [19, 38],
        [13, 37, 7, 3],
    ]
    assert post("/vectors", pictures=["rings/0"])["probabilities"][0][SQUARE] == printed(0.9371)
    assert [
        found(rings, by) for by in ("flat", "vector", "scores", "pixel_distance", "pixel_centred")
    ] == [
        [50, 55, 55],
        [44, 45, 43],
        [41, 32, 29],
        [46] * 3,
        [50] * 3,
    ]
    assert rings[0]["rulers"]["vector"]["neighbours"][SQUARE] == 15
    first, _, last = (each["rulers"]["vector"]["cosines"][0] for each in rings)
    assert [first[RING], first[SQUARE], last[RING], last[SQUARE]] == printed(
        [0.7388, 0.7294, 0.5088, 0.5527]
    )


def test_lengths(study):
    names = ("shortest", "longest", "mean", "ceiling", "saturated", "correlation")
    assert [study["lengths"][name] for name in names] == printed(
        [1.4867, 3.9429, 2.9769, 4, 0.2437, 0.4355]
    )


def test_blank_pictures(study):
    black, dim, grey, _ = study["blanks"]
    assert [(each["lit"], each["cells"], each["named"]) for each in (black, dim, grey)] == [
        (0, 1024, "bar"),
        (0, 1024, "bar"),
        (464, 1024, "bar"),
    ]
    figures = [
        dim["to_black"],
        black["probabilities"][BAR],
        black["cosines"][BAR],
        grey["probabilities"][BAR],
    ]
    assert figures == printed([1, 0.8921, 0.7629, 0.9324])


def test_the_brightness_sweep(post, study):
    swept = post("/brightness-sweep", pictures=FOUR)
    assert swept == study["sweep"]
    assert swept["factors"] == [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3]
    assert [names[0] for names in swept["named"]] == ["bar"] * 4
    assert (swept["named"][CROSS][1], swept["named"][DISC][1]) == ("cross", "bar")
    cross, square = swept["cosines"][:2]
    assert [cross[0], cross[1], cross[6], square[7]] == printed([-0.1928, 0.5697, 0.9084, 0.9554])


def test_standardising_repairs_brightness(post):
    swept = post("/brightness-sweep", pictures=FOUR, network={"standardise": True})
    assert np.array(swept["cosines"]) == pytest.approx(1)


def test_the_claims_over_a_hundred_seeds(api):
    claims = api.get("/claims").json()["claims"].values()
    assert [len(claim["holds"]) for claim in claims] == [100] * 10
    assert [sum(claim["holds"]) for claim in claims] == [99, 99, 92, 66, 62, 78, 93, 45, 71, 75]
