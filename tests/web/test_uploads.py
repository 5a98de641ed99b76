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
        ("/digits/from-image", {"files": {"image": ("a.png", b"")}}, 422, "those here are file"),
        ("/digits/from-image", {"json": {}}, 422, "file: is required"),
        ("/collections", {"files": {"file": ("a.zip", drawn_zip()[:900])}}, 422, "damaged"),
        ("/collections", {"files": [("file", ("a/b.png", b"x"))] * 1001}, 413, "in batches"),
        ("/collections?size=8", {"files": {"file": ("a.png", b"")}}, 422, "are side, batch"),
        ("/collections?side=8&side=9", {"files": {"file": ("a.png", b"")}}, 422, "given twice"),
        ("/collections", {"files": {"file": ("a", b"")}, "data": {"side": 8}}, 422, "side: is not"),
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


def test_a_quotation_mark_in_a_folders_name_survives_the_form(api):
    files = [("file", each) for each in drawn_files(('6" nail', "100%"), 1).items()]
    assert api.post("/collections", files=files).json()["labels"] == ["100%", '6" nail']


def test_batches_and_then_their_layout_give_what_one_upload_does(api, post):
    files = {f"p/img/{n}.png": drawing("line", n) for n in range(4)}
    files["p/labels.csv"] = b"file;label\n0.png;a\n1.png;b\n2.png;a"
    whole = api.post("/collections", files=[("file", each) for each in files.items()]).json()
    batches = [
        api.post("/collections?batch=true", files={"file": each}).json() for each in files.items()
    ]
    joined = {key: [item for batch in batches for item in batch[key]] for key in batches[0]}
    laid_out = post("/layout", paths=joined["paths"], tables=joined["tables"])
    laid_out["pictures"] = [joined["pictures"][n] for n in laid_out.pop("kept")]
    assert laid_out == whole
    assert whole["labels"] == ["a", "b", "a", ""]
