"""From image files to a reader and back, through the endpoints that the lab uses."""

import json
import socket
import zipfile
from base64 import b64decode
from contextlib import ExitStack
from io import BytesIO

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import picturespace as ps
from benchmarks.client import upload
from picturespace.files.archives import File
from picturespace.space.cosines import paired_cosines
from picturespace.web import limits
from picturespace.web.schemas.readers import PredictionRequest, ReaderRequest
from tests.web.uploads import drawing, drawn_zip


def form(*images):
    return [("file", ("picture", image)) for image in images]


def imported(api, *files):
    """The first line, and the others joined."""
    first, *lines, last = map(
        json.loads, api.post("/imports", files=[("file", at) for at in files]).iter_lines()
    )
    assert last == {"last": True}
    rest = {
        at: [each for line in lines for each in line[at]]
        for at in ("paths", "images", "greys", "suits", "skipped")
    }
    rest["images"] = [b64decode(url.partition(",")[2]) for url in rest["images"]]
    return first, rest | {
        "colours": [each for line in lines for each in line["vectors"]["colours"]]
    }


@pytest.fixture(scope="module")
def lesson(api, weights):
    """The first five crops of each supplied kind, as a request to `/readers`."""
    _, rest = imported(api, ("crops.zip", api.get("/photographs/crops").content))
    vectors = api.post("/embeddings/packed", files=form(*rest["images"][:20])).json()["vectors"]
    labels = [path.split("/")[1] for path in rest["paths"][:20]]
    return {
        "encoder": "photo",
        "vectors": vectors | {"colours": rest["colours"][:20]},
        "labels": labels,
    }


def test_embeddings_takes_files_and_zips_and_gives_what_python_gives(api, weights):
    zipped = drawn_zip(each=1, **{"drawn/ring/bad.png": b"no"})
    files = {"a.zip": zipped, "more/ring/extra.png": drawing("ring", 5)}
    pictures = ps.load([File.of(*each) for each in files.items()])
    for query, encoder, width in (("", "photo", 1664), ("?encoder=pixels", "pixels", 256)):
        answer = api.post(
            f"/embeddings{query}", files=[("file", at) for at in files.items()]
        ).json()
        assert (answer["labels"], answer["names"]) == (
            ["ellipse", "line", "ring", "ring"],
            pictures.names,
        )
        assert [each["name"] for each in answer["skipped"]] == ["drawn/ring/bad.png"]
        assert np.shape(answer["vectors"]) == (4, width)
        assert_allclose(answer["vectors"], ps.embed(pictures, encoder), atol=1e-7)
    nothing = api.post("/embeddings", files=form(b"no")).json()
    assert (nothing["vectors"], len(nothing["skipped"])) == ([], 1)


def test_an_import_shows_its_layout_first_and_then_every_kind_in_turn(api):
    zipped = drawn_zip(**{"drawn/ring/bad.png": drawing("ring")[:80]})
    first, rest = imported(api, ("a.zip", zipped))
    assert (len(first["layout"]["labels"]), first["project"]) == (49, None)
    assert [path.split("/")[2] for path in rest["paths"][:3]] == ["ellipse", "line", "ring"]
    assert [each["name"] for each in rest["skipped"]] == ["drawn/ring/bad.png"]
    assert set(rest["suits"]) == {"photo"}
    collection = api.post("/collections", files={"file": ("a.zip", zipped)}).json()
    assert_array_equal(
        np.reshape(collection["pictures"], (48, 256)),
        np.array(rest["greys"])[np.argsort(rest["paths"])],
    )
    again = api.post("/embeddings/packed?encoder=colours", files=form(*rest["images"])).json()
    assert again["vectors"] == {"colours": rest["colours"]}


def test_kinds_that_only_names_tell_are_mixed_from_the_start_too(api):
    files = [(f"{kind}.{n}.png", drawing("ring")) for kind in "abc" for n in range(20)]
    assert {path[0] for path in imported(api, *files)[1]["paths"][:6]} == set("abc")


def test_packed_vectors_keep_their_direction(api, weights):
    cat = form(api.get("/photographs/cat").content)
    for part, (text,) in api.post("/embeddings/packed", files=cat).json()["vectors"].items():
        (whole,) = api.post(f"/embeddings?encoder={part}", files=cat).json()["vectors"]
        assert paired_cosines(np.frombuffer(b64decode(text), np.int8) / 1, np.array(whole)) > 0.999


def test_a_reader_is_taught_saved_and_tried(api, post, lesson, tmp_path):
    taught = post("/readers", **lesson)
    assert (taught["named"], taught["chance"], taught["method"]) == (
        lesson["labels"],
        0.25,
        "folds",
    )
    assert taught["verdict"].startswith("It works: it names 20 of 20 unseen pictures rightly")
    assert post("/network", network=taught["network"]) == taught["network"]

    names, places = ("brick", "cat", "rocket"), []
    files = [(f"{name}.jpg", api.get(f"/photographs/{name}").content) for name in names]
    for network in (taught["network"], taught["quick"]):
        embedded = api.post(
            f"/embeddings?encoder={network['encoder']}", files=[("file", at) for at in files]
        )
        tried = post("/predictions", network=network, vectors=embedded.json()["vectors"])
        assert (tried["named"][1:], tried["unlike"]) == (["cat", "rocket"], [True, False, False])
        places.append(np.array(tried["placed"][1:]))
    assert paired_cosines(*places).min() > 0.95  # the quick reader shares the sphere
    assert (
        paired_cosines(places[0][0], np.array(taught["points"][lesson["labels"].index("cat")]))
        > 0.9
    )

    (tmp_path / "mine.json").write_text(json.dumps(taught["network"]))
    assert ps.open_network(tmp_path / "mine.json").predict(ps.load([File.of(*files[1])])) == ["cat"]


def test_a_saved_reader_is_tested_only_on_what_it_never_saw(post, lesson):
    splits = ["train"] * 12 + ["test"] * 8  # the kinds take turns
    taught = post("/readers", **lesson, splits=splits)
    body = {"network": taught["network"], "vectors": lesson["vectors"], "labels": lesson["labels"]}
    again = post("/readers/test", **body)
    assert again["seen"] == [side == "train" for side in splits]
    for field in ("named", "tested", "accuracy", "chance", "pixels", "verdict"):
        assert again[field] == taught[field]

    others = {
        "labels": [*lesson["labels"][:19], "dog"],
        "recordings": [None] * 11 + ["one"] * 2 + [None] * 7,
    }
    assert post("/readers/test", **body | others)["tested"] == 6
    forgetful = post(
        "/readers/test", **body | {"network": taught["network"] | {"fingerprints": None}}
    )
    assert (forgetful["tested"], forgetful["verdict"]) == (0, None)


def test_the_sphere_turns_to_where_the_pictures_were(post, lesson):
    turned = np.roll(post("/readers", **lesson)["points"], 1, axis=1)
    again = post("/readers", **lesson, previous=[None, *turned[1:].tolist()])
    assert_allclose(again["points"], turned, atol=1e-3)


def test_a_reader_is_the_same_without_its_test(post, lesson):
    tested, untested = (post("/readers", **lesson, test=test) for test in (True, False))
    assert (untested["tested"], untested["advice"]) == (0, None)
    assert untested["network"] == tested["network"]


def test_one_recording_a_kind_trains_but_is_not_scored(post, lesson):
    taught = post("/readers", **lesson, recordings=lesson["labels"])
    assert (taught["tested"], taught["accuracy"], taught["untested"]) == (0, None, taught["kinds"])
    assert taught["network"]["kinds"] == taught["kinds"]
    assert "too little variety to be tested" in taught["advice"]


@pytest.mark.parametrize("labels", [[""], ["a"], ["a", ""], ["a", "b"], ["a", "a", "b"]])
@pytest.mark.parametrize("step", [0, 1], ids=["copies", "different"])
def test_the_first_few_pictures_get_an_answer(post, lesson, labels, step):
    vectors = {
        at: [rows[step * n] for n in range(len(labels))] for at, rows in lesson["vectors"].items()
    }
    taught = post("/readers", encoder="photo", vectors=vectors, labels=labels)
    assert (len(taught["points"]), bool(taught["problem"])) == (len(labels), "b" not in labels)
    if "b" in labels:
        assert post("/network", network=taught["network"])["kinds"] == ["a", "b"]


TEACH, TRY = (at.model_json_schema()["examples"][0] for at in (ReaderRequest, PredictionRequest))


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("/readers", TEACH | {"encoder": "photo"}, "must hold the vectors colours and mobilenet"),
        ("/readers", TEACH | {"labels": ["a"]}, "1 labels, but 4 in vectors.colours"),
        ("/readers", TEACH | {"splits": [None]}, "4 labels, but 1 in splits"),
        ("/readers", TEACH | {"vectors": {"colours": ["é"]}}, "vectors.colours[0]: must be base64"),
        ("/readers", TEACH | {"vectors": {"colours": ["A" * 1024]}}, "not all of them zero"),
        ("/predictions", TRY | {"vectors": [[1, 2]]}, "those of colours, which have 768"),
        ("/predictions", TRY | {"vectors": [[0] * 768]}, "no direction"),
        (
            "/network",
            {"network": TRY["network"] | {"encoder": "photo"}},
            "weights is 2×768 numbers",
        ),
        ("/network", {"network": TRY["network"] | {"format": 4}}, "saved by a newer Picturespace"),
        ("/study", {"network": TRY["network"]}, "send it to /predictions"),
    ],
)
def test_a_mistake_gets_a_sentence(api, path, body, message):
    response = api.post(path, json=body)
    assert (response.status_code, message in response.json()["detail"]) == (422, True), (
        response.text
    )


def test_uploads_that_cannot_be_used_are_refused(api):
    packed, ring = "/embeddings/packed?encoder=colours", drawing("ring")
    assert api.post(packed, files=form(ring, b"no")).status_code == 422
    assert api.post(packed, files=form(*[ring] * (limits.PACKED_PICTURES + 1))).status_code == 413
    with zipfile.ZipFile(many := BytesIO(), "w") as archive:
        for n in range(limits.ANSWERED_PICTURES + 1):
            archive.writestr(f"{n}.png", ring)
    assert api.post("/embeddings", files=form(many.getvalue())).status_code == 413
    assert api.get("/photographs/dog").status_code == 404


def test_a_live_frame_gets_the_quick_encoder_until_the_crowd_has_left(api, weights):
    def encoder(query):
        return api.post(f"/embeddings/packed{query}", files=form(ring)).json()["encoder"]

    ring = drawing("ring")
    assert encoder("?live=true") == "photo"
    # Far more work than the tries below could outlast, were it not dropped.
    large = upload("/api/v1/embeddings/packed", [ring] * limits.PACKED_PICTURES)
    with ExitStack() as crowd:
        for _ in range(5):
            address = api.base_url.host, api.base_url.port
            crowd.enter_context(socket.create_connection(address)).sendall(large)
        assert any(encoder("?live=true") == "mobilenet" for _ in range(200))
        assert encoder("") == "photo"
    assert any(encoder("?live=true") == "photo" for _ in range(200))


def test_a_project_comes_back_whole_whatever_its_names(api, tmp_path):
    labels = ["cat", "Cat", "../a/b", ".hidden", "x.zip", "__MACOSX", "猫 " * 100, "", "cat"]
    images = [drawing("ring", n) for n in range(len(labels))]
    entries = [
        {"label": at, "name": "../con.png", "size": len(image), "grey": [n]}
        for n, (at, image) in enumerate(zip(labels, images, strict=True))
    ]
    project = {"pictures": entries, "network": TRY["network"], "kinds": ["empty"]}

    def saved(record, content):
        return api.post("/projects", files={"project": ("p", record), "images": ("i", content)})

    zipped = saved(json.dumps(project), b"".join(images)).content
    zipfile.ZipFile(BytesIO(zipped)).extractall(tmp_path / "unpacked")
    assert not list(tmp_path.rglob("con.png"))  # a name that Windows keeps for a device
    folder = [
        (at.relative_to(tmp_path).as_posix(), at.read_bytes())
        for at in tmp_path.rglob("*.*")
        if at.is_file()
    ]
    for files in ([("mine.zip", zipped)], folder):
        first, rest = imported(api, *files)
        paths = [each.pop("path") for each in first["project"]["pictures"]]
        assert (first["project"], first["skipped"]) == (project, [])
        assert [rest["images"][rest["paths"].index(path)] for path in paths] == images
    assert ps.open_network(tmp_path / "unpacked/network.json").kinds == ["red", "blue"]
    assert len(set(ps.load(tmp_path / "unpacked").labels)) == 7

    for record in ("{", "[]", '{"pictures": [{}]}', '{"pictures": [], "n": 1' + "0" * 30 + "}"):
        assert saved(record, b"").status_code == 422
    assert "sizes come to" in saved(json.dumps(project), b"x").json()["detail"]
    first, _ = imported(api, ("a/picturespace.json", b"{"), ("a/1.png", images[0]))
    assert (first["project"], first["skipped"][0]["name"]) == (None, "a/picturespace.json")
