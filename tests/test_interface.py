"""`import picturespace as ps`."""

import json
import zipfile
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

import picturespace as ps
from picturespace.datasets.photographs import zip_of_crops
from picturespace.store import MODELS
from tests.files.makers import DIGITS, draw, encode, on_paper
from tests.web.uploads import SHAPES, drawing, drawn_files, drawn_zip

FORMAT_1 = Path(__file__).parent / "encoders/format-1.json"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("pictures")
    files = drawn_files() | {"drawn/ring/notes.doc": b"x", "drawn.zip": drawn_zip()}
    files |= {f"new/{n}.png": drawing(shape, 77) for n, shape in enumerate(SHAPES)}
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return root


@pytest.fixture(scope="module")
def network(folder):
    return ps.train(ps.load(folder / "drawn"), "small")


def test_a_folder_a_zip_and_a_list_of_files_load_alike(folder, monkeypatch):
    monkeypatch.chdir(folder / "drawn")
    pictures, zipped, listed = map(
        ps.load, [".", "../drawn.zip", (folder / "drawn").glob("*/*.png")]
    )
    assert (len(pictures), pictures.names[0]) == (48, "drawn/ellipse/0.png")
    assert [skip.name for skip in pictures.skipped] == ["drawn/ring/notes.doc"]
    for other in (zipped, listed):
        assert other.labels == pictures.labels
        assert_array_equal(other.pictures, pictures.pictures)
    assert repr(zipped).startswith("<48 pictures, 0 skipped. The kinds come from the folders.")


def test_a_trained_network_names_new_pictures_at_any_size_and_reopens(folder, network, tmp_path):
    assert network.accuracy >= 0.9
    network.save(tmp_path / "mine.json")
    for each in (network, ps.open_network(tmp_path / "mine.json")):
        assert each.predict(ps.load(folder / "new", side=24)) == list(SHAPES)
        assert each.unlike(ps.load(folder / "new")) == [False] * 3
        assert each.unlike(ps.load([MODELS / "photographs/gravel.jpg"])) == [True]


def test_python_and_the_api_train_the_same_network_and_give_the_same_vectors(
    folder, api, post, tmp_path
):
    pictures = ps.load(folder / "drawn.zip")
    network = ps.train(pictures, epochs=3, filters=[2, 3], width=5)
    network.save(tmp_path / "mine.json")
    collection = api.post("/collections", files={"file": ("a.zip", drawn_zip())}).json()
    body = {"collection": collection, "network": {"epochs": 3, "filters": [2, 3], "width": 5}}
    last = json.loads(api.post("/trainings", json=body).text.splitlines()[-1])
    assert json.loads((tmp_path / "mine.json").read_text()) == last["network"]
    served = post("/vectors", network=last["network"], pictures=collection["pictures"])
    assert_allclose(ps.embed(pictures, encoder=network), served["vectors"], atol=1e-12)
    assert_array_equal(ps.embed(pictures, "pixels"), np.reshape(collection["pictures"], (48, 256)))


def test_train_picks_a_pretrained_encoder_whose_reader_reopens_and_knows_strangers(
    weights, tmp_path
):
    with zipfile.ZipFile(BytesIO(zip_of_crops())) as crops:
        for kind in ("cat", "rocket"):
            for n in range(1, 7):
                crops.extract(f"{kind}/crop-0{n}.jpg", tmp_path / "crops")
    network = ps.train(ps.load(tmp_path / "crops"))
    assert (network.encoder, network.kinds, network.accuracy) == ("photo", ["cat", "rocket"], 1)
    network.save(tmp_path / "mine.json")
    new = ps.load([MODELS / "photographs" / f"{name}.jpg" for name in ("brick", "cat", "rocket")])
    for each in (network, ps.open_network(tmp_path / "mine.json")):
        assert each.predict(new)[1:] == ["cat", "rocket"]
        assert each.unlike(new) == [True, False, False]
    assert_array_equal(ps.embed(new, network), ps.embed(new))


def test_an_array_is_embedded_as_its_file_is(weights, tmp_path):
    colours = np.random.default_rng(0).integers(0, 256, (1, 40, 60, 3), np.uint8)
    Image.fromarray(colours[0]).save(tmp_path / "noise.png")
    wanted = ps.embed(ps.load(tmp_path), "mobilenet")
    for array in (colours, colours / 255):
        assert_array_equal(ps.embed(array, "mobilenet"), wanted)


def test_the_tiniest_pictures_get_the_small_network(tmp_path):
    for name, content in drawn_files(each=4).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        Image.open(BytesIO(content)).resize((16, 16)).save(tmp_path / name)
    assert ps.train(ps.load(tmp_path)).encoder == "small"


def test_anything_with_a_side_and_encode_is_an_encoder(folder):
    class Rows:
        side = 8

        def encode(self, pictures):
            return pictures.mean(axis=2)

    assert ps.embed(ps.load(folder / "new"), Rows()).shape == (3, 8)


def test_a_digit_network_finds_the_digit_in_each_file(post, tmp_path):
    (tmp_path / "reader.json").write_text(
        json.dumps(post("/network", network="digit-reader")), "utf-16"
    )
    for digit, strokes in DIGITS.items():
        (tmp_path / f"{digit}.png").write_bytes(encode(on_paper(draw(strokes, height=0.3))))
    reader = ps.open_network(tmp_path / "reader.json")
    assert reader.predict(ps.load(tmp_path.glob("*.png"))) == [str(digit) for digit in DIGITS]


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda at, _: ps.load(at / "nowhere"), "no file or folder at"),
        (lambda at, _: ps.train(ps.load(at / "drawn"), epoch=3), "epoch: is not a known field"),
        (lambda at, _: ps.train(ps.load(at / "drawn"), rate=0), "rate: must be above 0"),
        (lambda at, _: ps.train(ps.load(at / "new")), "needs at least two"),
        (lambda at, _: ps.embed(ps.load(at / "new"), "resnet"), "encoder: must be"),
        (lambda at, _: ps.train(ps.load(at / "drawn"), "resnet"), "encoder: must be"),
        (lambda at, _: ps.train(ps.load(at / "drawn"), "photo", rate=1), "rate: only the small"),
        (lambda at, _: ps.open_network(FORMAT_1).unlike(ps.load(at / "new")), "has no record"),
        (lambda *_: ps.embed(np.zeros((2, 8, 8, 4)), "colours"), "must be finite numbers shaped"),
        (lambda *_: ps.embed(np.full((2, 8, 8), 200.0), "colours"), "from 0 to 1, or be uint8"),
        (lambda at, _: ps.open_network(at / "drawn.zip"), r"drawn\.zip: .*(UTF-8|JSON)"),
        (lambda _, network: network.predict(np.zeros((2, 8, 8))), r"shaped \(n, 16, 16\)"),
        (lambda at, _: ps.train(at / "drawn"), "must come from `load`"),
        (lambda _, network: network.predict(ps.load([])), "there are none"),
    ],
)
def test_a_mistake_gets_a_sentence(folder, network, misuse, message):
    with pytest.raises(ps.BadInput, match=message):
        misuse(folder, network)


def test_the_package_offers_every_name_that_it_lists_and_no_other():
    assert [getattr(ps, name).__name__ for name in dir(ps)] == sorted(ps.__all__)
    assert not hasattr(ps, "fetch")
