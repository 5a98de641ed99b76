"""No score counts a picture that the network has seen, or a copy of one."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.files.makers import encode, zipped
from tests.web.uploads import drawn_files, drawn_zip

# Never to be made again: the first release trained it on `drawn_zip()`.
FORMAT_1 = json.loads((Path(__file__).parents[1] / "encoders/format-1-drawn.json").read_text())


@pytest.fixture
def collect(api):
    return lambda archive: api.post("/collections", files={"file": ("a.zip", archive)}).json()


@pytest.fixture
def train(api):
    def first_and_last(collection, **recipe):
        response = api.post("/trainings", json={"collection": collection, "network": recipe})
        assert response.status_code == 200, response.text
        first, *_, last = response.text.splitlines()
        return json.loads(first), json.loads(last)

    return first_and_last


def part(collection, places):
    return {key: [collection[key][n] for n in places] for key in ("pictures", "labels")}


def test_noise_with_twins_scores_no_better_than_chance(collect, train):
    rng, files = np.random.default_rng(0), {}
    for n in range(80):
        image = Image.fromarray(rng.integers(0, 256, (32, 32), np.uint8))
        files[f"{n % 4}/{n}.png"] = encode(image)
        files[f"{n % 4}/{n} - Copy.png"] = encode(image, "JPEG" if n % 3 else "PNG")
    _, last = train(collect(zipped(files)))
    study = last["study"]
    assert last["training_accuracy"] > 0.5 > last["accuracy"]
    assert max(ruler["found"] for ruler in study["rulers"].values()) < study["count"] * 0.6


def test_a_pictures_turned_copies_stay_on_its_side(collect, train):
    noise = np.random.default_rng(0).integers(0, 256, (16, 32, 32), np.uint8)
    files = {
        f"{n % 2}/{n} {angle}.png": encode(Image.fromarray(pixels).rotate(angle))
        for n, pixels in enumerate(noise)
        for angle in (0, 90, 180, 270)
    }
    first, _ = train(collect(zipped(files)), epochs=1)
    held_out = np.isin(range(64), first["split"]["held_out"]).reshape(16, 4)
    assert sorted(held_out.sum(axis=1)) == [0] * 12 + [4] * 4


@pytest.mark.parametrize("kept", [("splits",), ("names",)])
def test_pictures_under_test_are_exactly_those_held_out(collect, train, kept):
    files = {
        name.replace("drawn", "test" if n % 3 else "train"): content
        for n, (name, content) in enumerate(drawn_files().items())
    }
    collection = collect(zipped(files))
    first, _ = train({key: collection[key] for key in ("pictures", "labels", *kept)}, epochs=1)
    tested = [n for n, name in enumerate(collection["names"]) if name.startswith("test/")]
    assert first["split"]["held_out"] == tested
    assert set(first["split"]["training"]).isdisjoint(tested)


def test_a_saved_network_knows_its_pictures_in_any_order_and_among_others(collect, train, post):
    collection = collect(drawn_zip())
    first, last = train(collection, epochs=3)
    backwards = part(collection, range(47, -1, -1))
    found = post("/split", network=last["network"], collection=backwards)["split"]
    assert {name: sorted(47 - n for n in at) for name, at in found.items()} == first["split"]

    study = post("/study", network=last["network"], among=collection)
    assert (study["accuracy"], study["trained_on"]) == (
        last["accuracy"],
        first["split"]["training"],
    )
    assert np.sum(study["confusion"]) == len(first["split"]["held_out"])
    seen = part(collection, first["split"]["training"])
    assert post("/study", network=last["network"], among=seen)["accuracy"] is None


def test_a_file_of_format_1_is_scored_only_where_its_split_can_be_confirmed(collect, post):
    collection, file = collect(drawn_zip()), FORMAT_1["network"]
    found = post("/split", network=file, collection=collection)
    assert set(found["split"]["training"]) >= set(FORMAT_1["split"]["training"])
    assert set(FORMAT_1["split"]["held_out"]) >= set(found["split"]["held_out"]) > set()
    assert (found["network"]["format"], found["network"]["preparation"]["paper"]) == (2, "light")
    pictures = collection["pictures"]
    assert post("/vectors", network=found["network"], pictures=pictures) == post(
        "/vectors", network=file, pictures=pictures
    )
    moved = part(collection, [*range(1, 48), 0])
    assert post("/split", network=file, collection=moved) == {"split": None, "network": file}


def test_the_digit_readers_file_says_how_it_was_really_trained(post):
    file = post("/network", network="digit-reader")
    recipe = file["recipe"]
    assert (recipe["epochs"], recipe["rate"], recipe["batch"]) == (400, 0.05, 64)
    assert "noise" not in recipe
    assert post("/network", network=file) == file
    assert len(post("/split", network=file, collection="digits")["split"]["held_out"]) == 1797


def test_the_digit_reader_as_the_first_release_saved_it_is_known_for_a_digit_network(post):
    file = post("/network", network="digit-reader")
    del file["fingerprints"]
    file |= {"format": 1, "trained_on": "collection"}
    found = post("/split", network=file, collection="digits")
    assert (found["network"]["trained_on"], len(found["split"]["held_out"])) == ("digits", 1797)
