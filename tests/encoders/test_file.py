import json
from pathlib import Path

import httpx
import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.server import serving

RECIPE = {
    "seed": 11,
    "epochs": 3,
    "activation": "relu",
    "standardise": True,
    "noise": 0.1,
    "width": 5,
}


@pytest.fixture
def file(post):
    return post("/network", network=RECIPE)


def test_a_file_gives_the_same_answers_on_another_server(post, file):
    with serving() as other:
        for path, body in {"vectors": {"pictures": "held-out"}, "study": {}, "sphere": {}}.items():
            again = httpx.post(f"{other.url}/api/v1/{path}", json=body | {"network": file})
            assert again.json() == post(f"/{path}", network=RECIPE, **body)


def test_a_file_of_format_1_still_opens_whole(post):
    """This file must never be made again: it stands for those that users have saved."""
    file = json.loads(Path(__file__).with_name("format-1.json").read_text("utf-8"))
    answer = post("/vectors", network=file, pictures=[np.eye(4).tolist()])
    assert answer["kinds"] == ["été", "冬"]
    assert_allclose(
        answer["vectors"],
        [[0.4380802765938003, 0.11173038445234548, 0.17219925394736554]],
        atol=1e-12,
    )
    assert post("/network", network=file) == file
    asked = post("/vectors", network=file, pictures=[np.eye(4).tolist()], unlike=True)
    assert asked["unlike"] is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_survives_a_windows_editor(api, post, file, encoding):
    text = json.dumps({"network": file}, indent=2, sort_keys=True).replace("\n", "\r\n")
    headers = {"content-type": "application/json"}
    assert api.post("/network", content=text.encode(encoding), headers=headers).json() == file


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda file: file.update(format=4, novelty=1), "format 4, saved by a newer Picturespace"),
        (lambda file: file.pop("weights"), "network.weights: is required"),
        (lambda file: file["weights"].pop("conv2"), "network.weights.conv2: is required"),
        (lambda file: file["weights"]["vector"].pop(), "weights.vector is 4×128 numbers"),
        (lambda file: file["weights"]["scores"][0].pop(), "rows of different lengths"),
        (lambda file: file["weights"]["scores_bias"].insert(0, None), "must be a number, not null"),
        (lambda file: file["kinds"].pop(), "call for 3×5"),
        (lambda file: file["sphere"]["centre"].pop(), "sphere.centre is 4 numbers"),
        (lambda file: file["preparation"].update(standardise=False), "disagree"),
        (lambda file: file.update(familiar={"vectors": [[1]], "least": [0]}), "call for 1×128"),
    ],
)
def test_a_damaged_or_newer_file_gets_a_clear_message(api, file, damage, message):
    damage(file)
    response = api.post("/vectors", json={"network": file, "pictures": ["held-out/0"]})
    assert response.status_code == 422
    assert message in response.json()["detail"]
