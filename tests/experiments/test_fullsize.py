"""The stored experiments on photographs: that they are the networks' own, and what they show."""

from base64 import b64encode
from io import BytesIO

import httpx
import numpy as np
import pytest
from PIL import Image

from picturespace.encoders.pretrained import running
from picturespace.encoders.pretrained.stops import STOPS
from picturespace.experiments.fullsize import background, crops, store
from picturespace.experiments.fullsize.pictures import SUBJECTS, square, vectors_of
from picturespace.experiments.fullsize.store import experiments, stored, stored_matches
from picturespace.rebuild import rebuild_fullsize
from picturespace.space.cosines import directions
from tests.hub import no_connection
from tests.server import serving


def as_image(picture):
    Image.fromarray(picture).save(file := BytesIO(), "PNG")
    return b64encode(file.getvalue()).decode()


def test_every_supplied_photograph_is_answered_with_no_weights(tmp_path):
    with (
        serving(env=no_connection(tmp_path)) as server,
        httpx.Client(base_url=f"{server.url}/api/v1/photos/", timeout=60) as api,
    ):
        for name in experiments():
            path, *given = name.split("/")
            fields = ("photo", "change" if path == "sweep" else "other")
            body = dict(zip(fields, given, strict=False))
            assert (api.post(path, json=body) if body else api.get(path)).status_code == 200
        refused = api.post("maps", json={"image": as_image(square("cat"))})
        assert (refused.status_code, "download" in refused.json()["detail"]) == (409, True)


@pytest.mark.parametrize("body", [{}, {"image": "not base64!"}, {"image": "AAAA"}, {"image": "é"}])
def test_what_is_not_a_picture_is_refused_by_name(api, body):
    response = api.post("photos/maps", json=body)
    assert (response.status_code, "image" in response.json()["detail"]) == (422, True)


def test_an_image_of_ones_own_gives_what_the_store_holds(weights, post):
    """The tolerances allow for another processor's 8-bit products."""
    own, supplied = {"image": as_image(square("rocket"))}, {"photo": "rocket"}
    live, kept = (post("photos/maps", **body) for body in (own, supplied))
    assert live["vector"] == pytest.approx(kept["vector"], abs=0.01)
    assert live["vector"] == pytest.approx(running.run("mobilenet", square("rocket")), abs=0.01)
    assert np.abs(np.subtract(live["stops"][3]["maps"], kept["stops"][3]["maps"])).max() <= 1
    live, kept = (post("photos/sweep", **body, change="turn") for body in (own, supplied))
    for ruler, cosines in kept["cosines"].items():
        assert live["cosines"][ruler] == pytest.approx(cosines, abs=0.05)
    live, kept = (post("photos/patches", **body, other="astronaut") for body in (own, supplied))
    assert np.corrcoef(np.ravel(live["cosines"]), np.ravel(kept["cosines"]))[0, 1] > 0.85


def test_a_rebuild_writes_what_is_stored(weights, tmp_path, monkeypatch):
    some = {name: experiments()[name] for name in ("background", "sweep/cat/dim")}
    monkeypatch.setattr(store, "experiments", lambda: some)
    rebuild_fullsize(tmp_path)
    rebuilt = np.load(tmp_path / "fullsize.npz")
    for name, field in [("background", "cat"), ("sweep/cat/dim", "cosines")]:
        assert rebuilt[f"{name}/{field}"] == pytest.approx(stored(name)[field], abs=0.05)


def test_a_blank_image_has_finite_answers(weights, post):
    blank = {"image": as_image(np.zeros((224, 224, 3), np.uint8))}
    assert all(len(set(stop["filters"])) == 5 for stop in post("photos/maps", **blank)["stops"])
    cosines = post("photos/sweep", **blank, change="dim")["cosines"]
    assert np.array(list(cosines.values()), float) == pytest.approx(1, abs=1e-3)


def test_a_cell_of_the_early_maps_sees_only_its_stated_patch(weights):
    picture, start = square("coffee"), 0
    before = running.run("mobilenet", picture, inside=True)
    for count, side, field in STOPS[:3]:
        middle = (side // 2) * (224 // side)  # the pixel that the middle cell is centred on
        moved = []
        for reach in (field // 2, field // 2 - 1):
            kept = np.s_[middle - reach : middle + reach + 1]
            altered = 255 - picture
            altered[kept, kept] = picture[kept, kept]
            change = running.run("mobilenet", altered, inside=True) - before
            maps = change[start : start + count * side**2].reshape(count, side, side)
            moved.append(np.abs(maps[:, side // 2, side // 2]).max())
        assert moved[0] == 0 < moved[1]
        start += count * side**2


@pytest.mark.parametrize("name", SUBJECTS)
def test_what_each_ruler_ignores(name):
    ends = {
        at: stored(f"sweep/{name}/{at}")["cosines"][:, -1] for at in ("dim", "grey", "turn", "blur")
    }
    for _, mobilenet, dinov2 in (ends["dim"], ends["grey"]):
        assert dinov2 > max(mobilenet, 0.9)
    assert ends["turn"][1:].max() < 0.8
    assert ends["blur"][0] > 0.9 > 0.3 > ends["blur"][1:].max()


def test_one_of_the_cats_eyes_lights_both_in_the_other_view_and_one_map_answers_to_them():
    lit = stored_matches("cat", "cat")["cosines"][6 * 16 + 5].reshape(16, 16)
    assert min(lit[3:6, 9:12].max(), lit[8:11, :4].max()) > 2 * np.median(lit)
    eyes = stored("maps/cat")["maps3"][0].reshape(14, 14)
    assert min(eyes[4:7, 3:6].max(), eyes[5:8, 10:13].max()) > 80 > 10 > np.median(eyes)


def test_vectors_find_a_crops_own_photograph_and_pixels_often_do_not(weights):
    rulers = crops.neighbours(stored("crops")).rulers
    right = {at: (crops.LABELS[rulers[at].nearest[:, 0]] == crops.LABELS).mean() for at in rulers}
    assert right["colours"] < 0.6 < 0.99 < min(right["mobilenet"], right["dinov2"])
    units = directions(vectors_of(crops.all_crops()[:30], ["mobilenet"])["mobilenet"])
    nearest = (units @ units.T).argsort(axis=1)[:, -2]
    assert (nearest == rulers["mobilenet"].nearest[:30, 0]).mean() > 0.9


def test_one_example_on_a_vector_beats_all_of_them_from_nothing_in_every_draw():
    accuracy = (stored("crops")["answers"] == crops.LABELS[crops.TESTED]).mean(axis=3)
    assert len(accuracy) == 20
    assert accuracy[:, 0, 1:3].min() > 0.9 > accuracy[:, :, [0, 3]].max()


def right_answers(cat):
    """By swaps: the share right on the usual ground, and on the other."""
    right = ((cat > 0.5) == (np.arange(12) < 6)).reshape(-1, 2, 2, 3)
    return right.mean(axis=(1, 3))


def test_a_small_subject_is_named_by_its_ground_until_examples_break_the_pattern(weights):
    def fresh(*settings):
        return right_answers(background.cat_probabilities(background.pictures(*settings)))

    assert right_answers(stored("background")["cat"]).tolist() == [[1, 0], [1, 1], [1, 1], [1, 1]]
    small = np.mean([fresh(seed) for seed in range(1, 5)], axis=0)
    assert small[0, 1] < 0.5 < 0.9 < min(small[0, 0], small[2:].min())
    assert fresh(1, 2 * background.SMALL).min() == 1
