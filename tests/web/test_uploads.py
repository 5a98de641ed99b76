import io

import numpy as np
import pytest
from PIL import Image

from tests.web.uploads import drawing, drawn_files, drawn_zip


def test_a_photograph_becomes_the_digit_that_it_shows(api, post):
    bitmap = np.array(api.get("/digits/examples/6").json()["bitmap"])
    paper = np.pad(
        np.kron(220 - 190 * bitmap, np.ones((5, 5))), ((40, 300), (350, 60)), constant_values=220
    )
    Image.fromarray(paper.astype(np.uint8)).save(file := io.BytesIO(), "JPEG")
    found = api.post("/digits/from-image", files={"file": ("six.jpg", file.getvalue())}).json()
    read = post("/digits/read", bitmap=found["bitmap"])
    assert (read["digit"], read["counts"]) == (6, found["counts"])


def test_a_zip_and_its_files_give_the_same_collection(api):
    kinds = ("été", "猫")
    zipped = api.post("/collections", files={"file": ("a.zip", drawn_zip(kinds, 3))}).json()
    loose = api.post(
        "/collections", files=[("file", each) for each in drawn_files(kinds, 3).items()]
    ).json()
    assert zipped == loose
    assert (np.shape(zipped["pictures"]), zipped["labels"]) == (
        (6, 16, 16),
        ["été"] * 3 + ["猫"] * 3,
    )
    assert np.array_equal(zipped["pictures"], np.round(zipped["pictures"], 3))


def test_a_skipped_file_comes_with_its_reason(api):
    archive = drawn_zip(each=2, **{"drawn/line/notes.txt": b"hello"})
    (skipped,) = api.post("/collections", files={"file": ("a.zip", archive)}).json()["skipped"]
    assert skipped["name"] == "drawn/line/notes.txt"
    assert "image" in skipped["reason"]


@pytest.mark.parametrize(
    ("path", "request_parts", "status", "message"),
    [
        (
            "/digits/from-image",
            {"files": {"file": ("a.png", drawing("ring")[:150])}},
            422,
            "truncated",
        ),
        ("/digits/from-image", {"files": {"image": ("a.png", b"")}}, 422, "the only one is file"),
        ("/digits/from-image", {"json": {}}, 422, "file: is required"),
        ("/collections", {"files": {"file": ("a.zip", drawn_zip()[:900])}}, 422, "damaged"),
        ("/collections", {"files": [("file", ("a/b.png", b"x"))] * 1001}, 413, "in batches"),
        (
            "/collections?side=99",
            {"files": {"file": ("a.png", b"")}},
            422,
            "side: must be at most 32",
        ),
        (
            "/collections",
            {"content": b"x", "headers": {"content-type": "multipart/form-data"}},
            422,
            "boundary",
        ),
        (
            "/collections",
            {"content": b"junk", "headers": {"content-type": "multipart/form-data; boundary=a"}},
            422,
            "could not be read",
        ),
    ],
)
def test_a_bad_upload_is_explained(api, path, request_parts, status, message):
    response = api.post(path, **request_parts)
    assert response.status_code == status
    assert message in response.json()["detail"]
