import struct
import tracemalloc
import unicodedata
import zipfile
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from picturespace.errors import BadInput, TooLarge
from picturespace.files import archives, collection, listing
from tests.files.makers import DIGITS, draw, encode, flat_png, grey_image, on_paper, zipped

SAMPLES = Path(__file__).with_name("collections")
PNG = flat_png(51)
FLAGS, SIZE = 8, 24  # places in an entry of a zip's table of contents


def read_collection(files, side=16):
    return collection.read_collection((archives.File.of(*file) for file in files), side)


def read_zip(files):
    return read_collection([("pets.zip", zipped(files))])


def reasons(read):
    return {skip.name: skip.reason for skip in read.skipped}


def with_first_entry(data, place, value):
    at = data.index(archives.ENTRY_MARK) + place
    return data[:at] + value + data[at + len(value) :]


def test_a_file_s_kind_is_its_innermost_folder():
    read = read_zip({"p/train/cat/1.png": flat_png(100), "p/test/cat/2.png": PNG, "dog/1.png": PNG})
    assert read.names == ["dog/1.png", "p/test/cat/2.png", "p/train/cat/1.png"]
    assert read.labels == ["dog", "cat", "cat"]
    assert read.pictures.shape == (3, 16, 16)
    assert read.pictures[:, 0, 0].tolist() == [0.2, 0.2, 0.392]


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("kind-then-images.zip", {"cat": 4, "dog": 4}),
        ("flat-cat.1.zip", {"cat": 8, "dog": 8}),
        ("project.tm", {"cat": 4, "dog": 4}),
        ("cat-samples.zip", {"cat": 8}),
        ("train-plus-unlabelled-test.zip", {"cat": 4, "dog": 4, "": 4}),
        ("unicode-path-field.zip", {"猫": 4, "狗": 4}),
    ],
)
def test_files_as_people_have_them_give_their_kinds(name, kinds):
    read = read_collection([(name, (SAMPLES / name).read_bytes())])
    assert (Counter(read.labels), read.skipped) == (kinds, [])
    assert "garbled" not in read.layout


@pytest.mark.parametrize(
    ("name", "encoding", "kinds"),
    [("gbk.zip", "gbk", {"猫", "狗"}), ("sjis.zip", "sjis", {"ソファ", "いす", "ソ", "ン"})],
)
def test_names_in_an_unrecorded_encoding_stay_whole_and_the_cause_is_named(name, encoding, kinds):
    read = read_collection([(name, (SAMPLES / name).read_bytes())])
    spelt = Counter(label.encode("cp437").decode(encoding) for label in read.labels)
    assert spelt == dict.fromkeys(kinds, 4)
    assert f"“{name}” does not record the encoding" in read.layout


def test_a_unicode_name_left_over_from_before_a_renaming_is_not_used():
    entry = zipfile.ZipInfo("dog/1.png")
    entry.extra = struct.pack("<HHBI", 0x7075, 14, 1, zlib.crc32(b"cat/1.png")) + b"cat/1.png"
    assert read_zip({entry: PNG}).labels == ["dog"]


@pytest.mark.parametrize("inner", ["", "images/", "train/"])
def test_a_zip_for_each_kind_gives_those_kinds(inner):
    data = zipped({f"{inner}0.png": PNG, f"{inner}1.png": PNG})
    read = read_collection([("cat.zip", data), ("dog-samples (1).zip", data)])
    assert sorted(read.labels) == ["cat", "cat", "dog", "dog"]


def test_a_damaged_zip_among_other_files_is_only_skipped():
    read = read_collection([("p/cat/1.png", PNG), ("p/old.zip", b"PK"), ("p/dog/1.png", PNG)])
    assert read.labels == ["cat", "dog"]
    assert "damaged" in reasons(read)["p/old.zip"]


@pytest.mark.parametrize("size", [(70, 70), (300, 200), (1030, 770)])
def test_a_picture_saved_as_a_jpeg_reads_as_the_png_does(size):
    drawing = on_paper(draw(DIGITS[3], size, pen=0.04))
    files = {"a/1.png": encode(drawing), "a/2.jpg": encode(drawing, "JPEG")}
    np.testing.assert_allclose(*read_zip(files).pictures, atol=0.04)


def test_the_order_of_a_zip_s_entries_does_not_matter():
    # The last two names are the same once tidied, and the large picture is decoded last.
    files = {"a/1.png": flat_png(0, (200, 200)), "b/1.png": flat_png(255), "b\\1.png": PNG}
    forwards, backwards = read_zip(files), read_zip(dict(reversed(files.items())))
    assert forwards.labels == backwards.labels == ["a", "b", "b"]
    assert forwards.pictures[0].max() == 0
    np.testing.assert_array_equal(forwards.pictures, backwards.pictures)


@pytest.mark.parametrize("ground", [0, 0.6, 1])
@pytest.mark.parametrize("turns", [0, 1])
def test_a_picture_is_padded_with_its_own_background_and_not_cropped_or_stretched(ground, turns):
    wide = np.full((32, 128), float(ground))
    wide[8:24, :16] = wide[8:24, -16:] = 0.2  # a square at each end
    (picture,) = read_collection([("1.png", encode(grey_image(np.rot90(wide, turns))))]).pictures
    picture = np.rot90(picture, -turns)
    marked = np.abs(picture - ground) > abs(0.2 - ground) / 2
    assert np.argwhere(marked).tolist() == [[r, c] for r in (7, 8) for c in (0, 1, 14, 15)]
    np.testing.assert_allclose(picture[:6], ground, atol=0.01)


def test_a_small_picture_is_enlarged_to_the_side_asked_for():
    (picture,) = read_collection([("1.png", encode(grey_image(np.eye(8))))], side=24).pictures
    assert picture.shape == (24, 24)
    assert picture.diagonal().min() > 0.5


def test_formats_and_sizes_mix_and_extensions_are_not_trusted():
    grey = Image.new("RGB", (300, 200), (51, 51, 51))
    files = {"a/1.JPG": encode(grey, "JPEG"), "a/2.png": encode(grey, "BMP"), "b/blob": PNG}
    np.testing.assert_allclose(read_zip(files).pictures, np.full((3, 16, 16), 0.2), atol=0.01)


def test_what_operating_systems_leave_behind_is_passed_over_in_silence():
    litter = ["__MACOSX/p/cat/1.png", "p/cat/._1.png", "p/.DS_Store", "p/Thumbs.db", "Desktop.ini"]
    files = dict.fromkeys([*litter, "p/cat/1.png"], PNG)
    for read in (read_zip(files | {"p/cat/": b""}), read_collection(files.items())):
        assert (read.names, read.skipped) == (["p/cat/1.png"], [])


@pytest.mark.parametrize("kind", ["café", "猫", "한글", "кошка"])
def test_names_keep_their_script_whether_or_not_the_zip_declares_utf8(kind):
    decomposed = unicodedata.normalize("NFD", kind)
    stand_in = "x" * len(decomposed.encode())
    data = zipped({f"{stand_in}/1.png": PNG, f"{kind}/2.png": PNG})
    read = read_collection([("mac.zip", data.replace(stand_in.encode(), decomposed.encode()))])
    assert read.labels == [kind, kind]


def test_names_from_an_old_windows_zip_are_read():
    data = zipped({"cafX\\1.png": PNG}).replace(b"cafX", "café".encode("cp437"))
    assert read_collection([("old.zip", data)]).names == ["café/1.png"]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("p/cat/notes.txt", b"miaow", "not an image"),
        ("p/cat/cut.png", PNG[:45], "truncated"),
        ("p/cat/large-and-cut.png", flat_png(9, (400, 400))[:200], "truncated"),
        ("p/cat/empty.png", b"", "empty"),
        ("p/cat/more.ZIP", zipped({"cow/1.png": PNG}), "zip inside a zip"),
        ("loose.png", PNG, "not inside a kind's folder"),
        ("p/cover.png", PNG, "not inside a kind's folder"),
        ("p/cat/.thumbnails/1.png", PNG, "hidden folder"),
        ("k" * 256 + "/1.png", PNG, "longer than 255"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_one_unusable_file_is_skipped_with_its_reason(name, data, reason):
    read = read_zip({name: data, "p/cat/1.png": PNG, "p/dog/1.png": PNG})
    assert read.labels == ["cat", "dog"]
    assert reason in reasons(read)[name]


def test_a_kind_with_folders_of_its_own_is_still_a_kind():
    names = ["cat/1.png", "cat/2.png", "cat/3.png", "cat/old/1.png", "cat/young/1.png"]
    assert read_zip(dict.fromkeys(names, PNG)).labels == ["cat"] * 3 + ["old", "young"]


def test_a_document_in_a_dropped_folder_is_not_taken_for_a_zip():
    read = read_collection([("cat/notes.docx", zipped({"word/media/1.png": PNG}))])
    assert read.pictures.shape == (0, 16, 16)
    assert list(reasons(read)) == ["cat/notes.docx"]


def test_entries_that_cannot_be_unpacked_are_skipped_with_their_reason():
    files = {"a/1.png": PNG, "a/2.png": flat_png(9)}
    stored = zipped(files, zipfile.ZIP_STORED)
    for data, reason in [
        (with_first_entry(stored, FLAGS, b"\x01"), "encrypted"),
        (with_first_entry(stored, FLAGS + 2, b"\x09"), "compression"),
        (with_first_entry(stored, SIZE, struct.pack("<I", archives.LARGEST_ENTRY + 1)), "larger"),
        (stored.replace(PNG, PNG[::-1]), "zip is damaged"),
    ]:
        read = read_collection([("pets.zip", data)])
        assert read.names == ["a/2.png"]
        assert reason in reasons(read)["a/1.png"]


@pytest.mark.parametrize("data", [zipped({"a/1.png": PNG})[:-30], b"notes", b""], ids=len)
def test_a_damaged_zip_is_refused_by_name(data):
    with pytest.raises(BadInput, match=r"“pets\.zip” is truncated, damaged or not a zip"):
        read_collection([("pets.zip", data)])


def test_damage_to_any_byte_of_a_zip_is_reported_or_harmless():
    data = zipped({"é/1.png": PNG})
    for at in range(len(data)):
        for flip in (0x01, 0x20, 0xFF):
            damaged = data[:at] + bytes([data[at] ^ flip]) + data[at + 1 :]
            try:
                read = read_collection([("pets.zip", damaged)])
            except BadInput:
                continue
            assert (read.pictures == 0.2).all()


def test_an_entry_that_understates_its_size_is_not_unpacked_past_it():
    data = with_first_entry(zipped({"a/1.png": bytes(30_000_000)}), SIZE, struct.pack("<I", 100))
    tracemalloc.start()
    read = read_collection([("pets.zip", data)])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "damaged" in reasons(read)["a/1.png"]
    assert peak < 1_000_000


@pytest.mark.parametrize(
    ("limit", "each", "words"),
    [
        ("MOST_ENTRIES", 1, "files and folders"),
        ("MOST_PICTURES", 1, "pictures"),
        ("MOST_UNPACKED", len(flat_png(0, (200, 200))), "bytes"),
        ("MOST_DECODED", 200 * 200, "pixels"),
    ],
)
@pytest.mark.parametrize("suffix", [".png", ""])
def test_each_limit_covers_the_whole_request_and_comes_before_decoding(
    monkeypatch, limit, each, words, suffix
):
    uploads = [(f"{n}.zip", zipped({f"a/{n}{suffix}": flat_png(0, (200, 200))})) for n in range(3)]
    monkeypatch.setattr(listing if hasattr(listing, limit) else collection, limit, 2 * each)
    assert len(read_collection(uploads[:2]).names) == 2
    monkeypatch.setattr(collection, "as_grey", lambda *_: pytest.fail("An image was decoded."))
    with pytest.raises(TooLarge, match=words):
        read_collection(uploads)


def test_ten_thousand_pictures_are_within_the_limits():
    assert len(read_zip({f"{n % 10}/{n}.png": PNG for n in range(10_000)}).pictures) == 10_000
