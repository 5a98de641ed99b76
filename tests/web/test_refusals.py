"""Bad input gets one sentence that names the field, the fault and what is allowed."""

import json

import pytest

JSON = {"content-type": "application/json"}
BLANK = [0] * 256
ONE = {"pictures": ["held-out/0"]}
HUGE = {"filters": [4, 64], "epochs": 0, "training_size": 6000}
PAIR = {"vectors": [[1, 2]], "labels": ["a"]}
DIVERGES = {"rate": 1e6, "activation": "relu"}
READ = "/digits/read"


def last(value, count=256):
    return [0] * (count - 1) + [value]


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("/vectors", {}, 422, "pictures: is required"),
        ("/vectors", [], 422, "body: must be a JSON object, not a list"),
        ("/vectors", {"pictures": []}, 422, "pictures: must hold at least 1, but holds 0"),
        ("/vectors", {"pictures": [[]]}, 422, "pictures[0]: must hold at least 1"),
        ("/vectors", {"pictures": BLANK}, 422, "put it in a list of its own"),
        ("/vectors", {"pictures": [[0] * 16] * 16}, 422, "put it in a list of its own"),
        ("/vectors", {"pictures": "held-out/2"}, 422, "put it in a list of its own"),
        ("/sphere", {"among": ["rings", "rings"]}, 422, "names a set twice"),
        (
            "/sphere",
            {"among": "training", "layer": "flat", "network": HUGE},
            413,
            "numbers at the flat layer",
        ),
        ("/trainings", {"network": {"weights": {}}}, 422, "send its recipe"),
        ("/trainings", {"decimals": 2}, 422, "decimals: is not taken"),
        (
            "/vectors",
            {"pictures": [last(float("nan"))]},
            422,
            "[0][255]: must be a finite number, not NaN",
        ),
        ("/vectors", {"pictures": [last(float("-inf"))]}, 422, "must be a finite number"),
        ("/vectors", {"pictures": [last(1e308)]}, 422, "must be at most 1,000,000, not 1e+308"),
        ("/vectors", {"pictures": [last(10**400)]}, 422, "pictures[0][255]: must be"),
        ("/vectors", {"pictures": [last(True)]}, 422, "must be a number, not true"),
        ("/vectors", {"pictures": [last("1")]}, 422, "must be a number, not the text “1”"),
        ("/vectors", {"pictures": [[[0] * 16] * 15 + [[0]]]}, 422, "rows of different lengths"),
        (
            "/vectors",
            {"pictures": [[[0] * 8] * 32]},
            422,
            "32×8 numbers, but the network reads 16×16",
        ),
        ("/vectors", {"pictures": ["held-out/240"]}, 404, "holds 240 pictures, numbered from 0"),
        ("/vectors", {"pictures": ["held-out/-1"]}, 422, "such as “held-out/2”"),
        (
            "/vectors",
            {"pictures": ["held-out/0"] * 20_001},
            413,
            "pictures: must hold at most 20,000",
        ),
        ("/vectors", ONE | {"layer": "last"}, 422, "layer: must be 'flat', 'vector' or 'scores'"),
        (
            "/vectors",
            ONE | {"netwrok": {}},
            422,
            "netwrok: is not a known field; those here are decimals, network, pictures, layer",
        ),
        (
            "/vectors",
            ONE | {"network": {"standardize": True}},
            422,
            "network.standardize: is not a known field",
        ),
        (
            "/vectors",
            ONE | {"network": {"seed": -1}},
            422,
            "network.seed: must be at least 0, not -1",
        ),
        ("/vectors", ONE | {"network": {"seed": True}}, 422, "must be a whole number, not true"),
        ("/vectors", ONE | {"network": {"epochs": 1.5}}, 422, "must be a whole number, not 1.5"),
        ("/vectors", ONE | {"network": {"rate": 0}}, 422, "network.rate: must be above 0"),
        (
            "/vectors",
            ONE | {"network": {"kinds": ["cat", "bar"]}},
            422,
            "no kind “cat”; choose from",
        ),
        ("/vectors", ONE | {"network": {"rate": 1e6, "activation": "relu"}}, 422, "diverged"),
        ("/vectors", ONE | {"network": {"epochs": 1000, "filters": [64, 64]}}, 413, "limit is 180"),
        ("/vectors", ONE | {"network": "digit-reader", "pictures": [BLANK]}, 422, "reads 8×8"),
        ("/cosine-grid", {"pictures": ["held-out/0"] * 1001}, 413, "at most 1,000"),
        ("/brightness-sweep", ONE | {"factors": [1e308]}, 422, "factors[0]: must be at most 1,000"),
        ("/neighbours", ONE | {"k": 0}, 422, "k: must be at least 1"),
        ("/sphere", {"among": ONE | {"labels": ["a", "b"]}}, 422, "1 pictures but 2 labels"),
        ("/sphere", ONE | {"among": PAIR}, 422, "among.vectors: each holds 2 numbers, but this"),
        ("/sphere", {"network": {"seed": 1}, "among": PAIR}, 422, "layer holds 16"),
        ("/sphere", {"among": {"labels": ["a"]}}, 422, "among: needs pictures or vectors"),
        ("/neighbours", {"vectors": [[1]], "among": PAIR}, 422, "but the others hold 2"),
        ("/neighbours", {}, 422, "exactly one of pictures, vectors"),
        ("/agreement", {"other": {}, "among": PAIR}, 422, "needs pictures"),
        ("/study", {"among": PAIR, "withheld": "rings"}, 422, "just as among does"),
        ("/vectors", ONE | {"network": 3}, 422, "network: must be a recipe, a saved file, or"),
        ("/vectors", {"pictures": [None]}, 422, "pictures[0]: must be rows of numbers, a flat"),
        # A field that would have no effect.
        ("/sphere", ONE | {"vectors": [[1] * 16]}, 422, "at most one of pictures, vectors"),
        ("/study", {"layer": "flat"}, 422, "layer: a study covers every layer"),
        ("/pictures", ONE | {"layer": "flat"}, 422, "layer: is not a known field"),
        ("/feature-maps", ONE | {"layer": "flat"}, 422, "layer: is not a known field"),
        ("/cosine-spread", {"pixels": True, "layer": "flat"}, 422, "pixels: takes the place"),
        ("/vectors", {"pictures": [{"kind": "disc", "rises": True}]}, 422, "applies to a bar"),
        ("/vectors", ONE | {"network": {"held_out": 0.5}}, 422, "held_out: applies only to a"),
        ("/trainings", {"collection": "digits", "network": {"noise": 0.3}}, 422, "noise: applies"),
        ("/trainings", {"seeds": 2, "pictures": [BLANK]}, 422, "seeds gives no epochs"),
        ("/trainings", {"seeds": [1], "network": {"seed": 5}}, 422, "would replace it"),
        ("/vectors?decimals=2", ONE, 422, "decimals: is not a known parameter"),
        # A refusal that needs no network comes before the one that training would bring.
        ("/feature-maps", {"pictures": ["rings/0"] * 17, "network": DIVERGES}, 413, "at most 16"),
        ("/cosine-grid", {"pictures": [[0]], "network": DIVERGES}, 422, "reads 16×16"),
        ("/neighbours", {"pictures": ["rings/60"], "network": DIVERGES}, 404, "holds 60"),
        (
            "/trainings",
            {"network": {"filters": [64, 64], "batch": 1024, "training_size": 1024, "epochs": 1}},
            413,
            "Use a smaller batch",
        ),
        ("/fresh-shapes", {"seed": 2}, 422, "drew this network's own pictures"),
        ("/trainings", {"seeds": 101}, 422, "seeds: must be at most 100"),
        ("/trainings", {"network": {"epochs": 1000}, "seeds": 100}, 413, "fewer epochs, seeds"),
        (
            "/trainings",
            {"collection": {"pictures": [BLANK] * 9, "labels": ["cat"] * 9}},
            422,
            "only “cat”",
        ),
        (
            "/trainings",
            {"collection": {"pictures": [BLANK, [0] * 64], "labels": [0, 1]}},
            422,
            "pictures[1]",
        ),
        (READ, {}, 422, "exactly one of counts, bitmap, point"),
        (READ, {"counts": [0] * 64, "point": [0] * 64}, 422, "but holds counts and point"),
        (READ, {"counts": [0] * 63}, 422, "counts: must hold exactly 64, but holds 63"),
        (READ, {"counts": [0] * 65}, 422, "counts: must hold exactly 64"),
        (READ, {"counts": last(17, 64)}, 422, "counts[63]: must be at most 16, not 17"),
        (READ, {"counts": last(0.5, 64)}, 422, "must be a whole number, not 0.5"),
        (READ, {"counts": last(False, 64)}, 422, "not false"),
        (READ, {"bitmap": [[2] * 32] * 32}, 422, "bitmap[0][0]: must be at most 1"),
        (READ, {"bitmap": [0] * 1025}, 422, "bitmap: must hold exactly 1,024"),
        (READ, {"point": last(1.01, 64)}, 422, "point[63]: must be at most 1"),
        (READ, {"point": [0] * 64, "reader": "conv", "biases": [0] * 10}, 422, "edit the linear"),
    ],
)
def test_a_bad_body_is_explained(api, path, body, status, message):
    response = api.post(path, content=json.dumps(body), headers=JSON)
    assert (response.status_code, list(response.json())) == (status, ["detail"])
    assert message in response.json()["detail"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"pictures": [', "not valid JSON"),
        (b"[" * 100_000, "nested more than 200 deep"),
        (b'{"layer": "caf\xe9"}', "not UTF-8"),
        (b'{"\\ud800": 1}', "not valid JSON"),
    ],
    ids=["cut short", "deep", "latin-1", "half a character"],
)
def test_broken_json_is_explained(api, content, message):
    response = api.post("/vectors", content=content, headers=JSON)
    assert (response.status_code, message in response.json()["detail"]) == (422, True)


@pytest.mark.parametrize("headers", [{}, {"content-type": "application/x-www-form-urlencoded"}])
def test_json_without_its_content_type_is_told_so(api, headers):
    response = api.post("/vectors", content=json.dumps(ONE), headers=headers)
    assert response.status_code == 422
    assert "-H 'Content-Type: application/json'" in response.json()["detail"]


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("/pictures/test", 404, "the sets are training, held-out, rings"),
        ("/digits/examples/1797", 404, "from 0 to 1796"),
        ("/digits/examples/-1", 404, "from 0 to 1796"),
        ("/digits/examples/three", 422, "n: must be a whole number"),
        ("/digits/weights?reader=conv", 422, "reader: is not a known parameter"),
        ("/nothing", 404, "nothing at /api/v1/nothing"),
        ("/vectors", 405, "does not take GET"),
    ],
)
def test_a_bad_address_is_explained(api, path, status, message):
    response = api.get(path)
    assert (response.status_code, message in response.json()["detail"]) == (status, True)
