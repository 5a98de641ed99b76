"""Each case maps a path, with # for the numbers 1 to 3, to its kind and then any side."""

import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from picturespace.files.archives import File
from picturespace.files.layout import read_layout
from picturespace.files.listing import list_files

CASES = {
    "a folder a kind": {"cat/#.png": "cat", "dog/#.png": "dog"},
    "kinds in sides": {
        "train/cat/#.png": "cat train",
        "train/dog/#.png": "dog train",
        "VALID/Cat/#.png": "cat test",
    },
    "sides in kinds": {
        "cat/Train/#.png": "cat train",
        "cat/test/#.png": "cat test",
        "cat/val/#.png": "cat test",
        "cow/validation/#.png": "cow test",
        "dog/#.png": "dog",
    },
    "sides with longer names": {
        "seg_train/seg_train/sea/#.png": "sea train",
        "seg_train/seg_train/street/#.png": "street train",
        "test_set/sea/#.png": "sea test",
        "seg_pred/seg_pred/#.png": "-",
    },
    "a flat test": {
        "train/cat/#.png": "cat train",
        "train/dog/#.png": "dog train",
        "test/#.png": "- test",
    },
    "a flat test beside the kinds": {
        "cat/#.png": "cat",
        "dog/#.png": "dog",
        "test/#.png": "- test",
    },
    "holders in kinds": {"cat/images/#.png": "cat", "dog/Photos/#.png": "dog"},
    "one odd holder in every kind": {"cat/raw/#.png": "cat", "dog/raw/#.png": "dog"},
    "a kind called train": {"train/#.png": "train", "car/#.png": "car", "bus/#.png": "bus"},
    "that kind in sides": {
        "train/train/#.png": "train train",
        "train/car/#.png": "car train",
        "test/train/#.png": "train test",
        "test/car/#.png": "car test",
    },
    "kinds called valid and photos": {"valid/#.png": "valid", "invalid/#.png": "invalid"}
    | {"photos/#.png": "photos"},
    "kinds that differ in case": {"A/images/#.png": "A", "a/images/#.png": "a"},
    "names": {
        "train/cat.#.jpg": "cat train",
        "train/Dog_0#.png": "dog train",
        "train/dog (#) - Copy.png": "dog train",
        "test1/#.jpg": "- test",
        "test1/cat.1#.jpg": "cat test",
    },
    "names of several words": {"great_pyrenees_#.jpg": "great_pyrenees", "pug-#.jpg": "pug"},
    "names that are digits": {"3_00#.png": "3", "7_00#.png": "7"},
    "a camera's names": {"cat/IMG_00#.jpg": "cat", "cat/DSC00#.jpg": "cat", "cat/PXL_#.jpg": "cat"},
    "folders before names": {"cat/tom_#.jpg": "cat", "cat/bo_#.jpg": "cat", "dog/rex#.jpg": "dog"},
    "a project's classes": {"Class 1-!-#.jpg": "Class_1", "Class 2-!-#.jpg": "Class_2"},
    "a cover": {"cover.png": "cover", "cat/#.png": "cat", "dog/#.png": "dog"},
    "a cover in a side": {
        "train/cover.png": "cover",
        "train/cat/#.png": "cat train",
        "train/dog/#.png": "dog train",
    },
}


def spelt_out(case, root=""):
    return {root + path.replace("#", n): answer for path, answer in case.items() for n in "123"}


def answers(paths, tables=()):
    read = read_layout(paths, tables)
    found = dict.fromkeys(paths, "cover")
    for place, label, side in zip(read.kept, read.labels, read.splits, strict=True):
        found[paths[place]] = f"{label.replace(' ', '_') or '-'} {side or ''}".strip()
    return found


@pytest.mark.parametrize("root", ["mine/", "mine.zip/", "archive (1).zip/mine/data/"])
@pytest.mark.parametrize("case", CASES)
def test_a_layout_reads_the_same_as_a_folder_and_as_a_zip(case, root):
    expected = spelt_out(CASES[case], root)
    assert answers(list(expected)) == expected


@given(st.sampled_from(list(CASES)), st.randoms())
def test_the_order_of_the_paths_does_not_matter(case, random):
    expected = spelt_out(CASES[case], "mine/")
    assert answers(random.sample(list(expected), len(expected))) == expected


NAMES = st.sampled_from(["cat", "Cat", "train", "test", "images", "a.zip", "x_1", ".zip", "1.png"])


@given(st.lists(st.lists(NAMES, min_size=1, max_size=4).map("/".join), max_size=12))
def test_every_path_is_kept_or_skipped(paths):
    read = read_layout(paths)
    assert len(read.kept) + len(read.skipped) == len(paths)
    assert read.layout.endswith(".")


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ({"img/#.png": ""}, "no kinds. If there are more, put each kind in a folder"),
        ({"cat/#.png": ""}, "only one kind, “cat”"),
        (CASES["a flat test"], "3 pictures came with no kind, such as “test/1.png”"),
        (CASES["sides in kinds"], "9 pictures came marked for testing"),
        (CASES["names"], "from the beginnings of the files' names"),
        (
            {f"{pet}/{time}/#.png": "" for pet in ("cat", "dog") for time in ("day", "night")},
            "The innermost were used, not “cat”, “dog” above them",
        ),
    ],
)
def test_the_answer_says_how_it_was_read_and_what_to_do(case, words):
    assert words in read_layout(list(spelt_out(case))).layout


LISTED = {"p/img/001.png": "café", "p/img/002.png": "thé,_vert", "p/img/003.png": "café"}
ROWS = '001.png,café\n002.png,"thé, vert"\n003.png,café\n'
CLEAN = f"file,label\n{ROWS}"
TABLES = {
    "clean": CLEAN.encode(),
    "no headings": ROWS.encode(),
    "other headings": f"Datei,Tier\n{ROWS}".encode(),
    "Excel's UTF-8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Excel's plain CSV": CLEAN.encode("cp1252"),
    "Excel's Unicode text": "file\tlabel\n001.png\tcafé\n002.png\tthé, vert\n003.png\tcafé".encode(
        "utf-16"
    ),
    "an old Mac's lines": CLEAN.replace("\n", "\r").encode(),
    "semicolons": "sep=;\nfile;label\n001.png;café\n002.png;thé, vert\n003.png;café".encode(),
    "a title and empty rows": f"My pets,\n,\n\n{CLEAN},\n\n".encode(),
    "spaces": ' File , Label \n001.PNG , café \n002.png, "thé, vert"\n003.png,café'.encode(),
    "an index, then the label": ',label,file,width\n1,café,003.png,5\n2,"thé, vert",002.png,6\n'
    "3,café,001.png,5".encode(),
    "ids that lost their zeros": 'id,breed\n1,café\n2,"thé, vert"\n3,café\n9,café'.encode(),
    "paths on another computer": CLEAN.replace("00", "C:\\pets\\img\\00").encode(),
}


def tables(**files):
    return list_files(File.of(f"p/{name}.csv", data) for name, data in files.items()).tables


@pytest.mark.parametrize("form", TABLES)
def test_a_table_gives_its_labels_however_it_was_saved(form):
    expected = LISTED | {"p/img/004.png": "-"}
    assert answers(list(expected), tables(labels=TABLES[form])) == expected


KINDS = st.lists(st.text("aé冬,\"' ", min_size=1, max_size=4), min_size=2, max_size=6)


@settings(max_examples=100)
@given(KINDS, st.sampled_from(",;\t|"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_any_labels_that_a_spreadsheet_writes_are_read_back(kinds, delimiter, encoding):
    kinds = [f"x{kind}{n % 2}" for n, kind in enumerate(kinds)]
    rows = [("file", "label"), *((f"{n}.png", kind) for n, kind in enumerate(kinds))]
    csv.writer(text := StringIO(), delimiter=delimiter).writerows(rows)
    paths = [f"p/{n}.png" for n in range(len(kinds))]
    assert read_layout(paths, tables(labels=text.getvalue().encode(encoding))).labels == kinds


CELLS = st.sampled_from(["1.png", "2", "cat/1.png", "label", "train", "test", "cat", "", '"', "\0"])


@settings(max_examples=200)
@given(st.lists(st.lists(CELLS, max_size=4).map(",".join), max_size=6).map("\n".join))
def test_any_table_is_used_or_skipped_and_costs_no_picture(text):
    paths = ["p/cat/1.png", "p/cat/2.png", "p/dog/1.png", "p/test/3.png"]
    read = read_layout(paths, tables(labels=text.encode()))
    assert read.names == paths
    assert bool(read.skipped) != ("“p/labels.csv”." in read.layout)


def test_a_table_can_give_the_split():
    table = b"file,set,pet\n1.png,train,cat\n2.png,val,cat\n3.png,train,dog"
    expected = {"p/1.png": "cat train", "p/2.png": "cat test", "p/3.png": "dog train"}
    assert answers(list(expected), tables(labels=table)) == expected


def test_tables_named_for_their_sides_tell_namesakes_apart_and_guesses_are_no_labels():
    given = tables(
        train=b"id,label\n1,cat\n2,dog",
        test=b"id,label\n1,dog\n2,cat",
        sample_submission=b"id,label\n3,cat\n4,dog",
    )
    expected = {"p/train/1.png": "cat train", "p/train/2.png": "dog train"}
    expected |= {"p/test/1.png": "dog test", "p/test/2.png": "cat test"}
    expected |= {"p/test/3.png": "- test", "p/test/4.png": "- test"}
    assert answers(list(expected), given) == expected


def test_a_table_of_credits_does_not_overrule_the_folders():
    expected = {"p/cat/1.png": "cat", "p/cat/2.png": "cat", "p/dog/3.png": "dog"}
    credits = tables(credits=b"file,licence\n1.png,CC0\n2.png,MIT\n3.png,CC0")
    assert answers(list(expected), credits) == expected


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (b"file,pet,place\n1.png,cat,in\n2.png,cat,out\n3.png,dog,in", "which of “pet”, “place”"),
        (b"file,label\n1.png,cat\n1.png,dog\n2.png,cat\n3.png,dog", "two labels to 1 picture"),
        (b"file,label\n7.png,cat\n8.png,dog", "nor a table that lists these pictures"),
    ],
)
def test_an_unclear_table_is_not_guessed_at(table, words):
    read = read_layout([f"p/img/{n}.png" for n in "123"], tables(labels=table))
    assert read.labels[0] in ("", "p")
    assert words in read.layout


def test_a_name_that_two_pictures_share_is_not_guessed_at():
    paths = ["p/img/1.png", "p/photos/1.png", "p/img/2.png"]
    read = read_layout(paths, tables(labels=b"file,label\n1.png,cat\n2.png,dog"))
    assert "“1.png” could mean “p/img/1.png”, “p/photos/1.png”" in read.layout


def test_a_table_that_is_not_unicode_says_how_it_was_read():
    (note,) = list_files([File.of("a.csv", "1.png,кошка".encode("cp1251"))]).notes
    assert "CSV UTF-8" in note
