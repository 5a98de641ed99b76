"""A table as people save it reads as the clean one, and a faulty one says where the fault is."""

import csv
import pickle
from io import BytesIO, StringIO

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import picturespace as ps
from picturespace.errors import TooLarge
from picturespace.exploring import LIMITS
from picturespace.exploring.gathering import gather
from picturespace.exploring.items import Settings
from picturespace.files.archives import File
from picturespace.files.vectors.sprites import read_sprite
from tests.exploring.samples import clustered, npy, sprite, swatch, swatches

ROWS = np.array([[0.5, -1.25, 2.0], [1.5, 0.25, -3.0], [0.75, 4.0, 1.0], [-2.5, 1.0, 0.125]])
LINES = [",".join(map(str, row)) for row in ROWS]


def read(files, **options):
    listed = [
        File.of(name, at.encode() if isinstance(at, str) else at) for name, at in files.items()
    ]
    return gather(listed, Settings(LIMITS, 100, "colours", **options))


def assert_holds(items, rows):
    np.testing.assert_allclose(items.units, rows / np.linalg.norm(rows, axis=1)[:, None], atol=1e-6)


@settings(max_examples=300)
@given(
    count=st.integers(6, 45),
    width=st.integers(2, 7),
    marks=st.sampled_from([",.", ";.", ";,", "\t.", "\t,", ",,", "|."]),
    header=st.sampled_from([None, "v{}", "{}", "dim_{}"]),
    index=st.sampled_from([None, "", "Unnamed: 0", "shuffled"]),
    label=st.sampled_from([None, "first", "last", "numbers"]),
    named=st.booleans(),
    title=st.sampled_from([None, "short", "padded"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    gaps=st.booleans(),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_every_way_of_saving_a_table_gives_the_same_items(
    count, width, marks, header, index, label, named, title, encoding, gaps, ending
):
    rows, numbers = clustered(count, width, seed=count)
    rows = rows.round(5)
    labels = [str(n) if label == "numbers" else ("café", "a, b", "dog")[n] for n in numbers]
    names = [f"img {n}.jpg" for n in range(count)]
    columns = [
        ((header or "").format(n), [str(value).replace(".", marks[1]) for value in rows[:, n]])
        for n in range(width)
    ]
    if label:
        columns.insert(0 if label == "first" else width, ("label", labels))
    if named:
        columns.insert(0, ("file", names))
    if index is not None:
        order = np.random.default_rng(0).permutation(3 * count)[:count]
        columns.insert(0, ("", order) if index == "shuffled" else (index, range(count)))
    table = [list(row) for row in zip(*(cells for _, cells in columns), strict=True)]
    if gaps:
        table = [*table[:2], [], *table[2:], [""] * len(columns), []]
    if header:
        table.insert(0, [heading for heading, _ in columns])
    if title:
        table[:0] = [["My embeddings"] + [""] * (len(columns) - 1) * (title == "padded"), []]
    csv.writer(text := StringIO(), delimiter=marks[0], lineterminator=ending).writerows(table)

    items = read({"table.csv": text.getvalue().encode(encoding)})
    assert_holds(items, rows)
    assert items.labels == (labels if label else [""] * count)
    assert (items.names == names) == named
    assert ("an index, left out: column 1" in items.notes[0]) == (index is not None)
    is_guess = encoding == "cp1252" and not text.getvalue().isascii()
    assert ("read as Western European" in items.notes[-1]) == is_guess


def test_two_columns_with_decimal_commas_are_not_cut_at_the_commas():
    text = "\n".join(f"{a};{b}" for a, b, _ in ROWS).replace(".", ",")
    assert_holds(read({"a.csv": text}), ROWS[:, :2])


def test_a_column_that_says_the_same_in_every_row_is_not_the_labels():
    text = "".join(f"checked,k{n % 2},{line}\n" for n, line in enumerate(LINES))
    assert read({"a.csv": text}).labels == ["k0", "k1", "k0", "k1"]


def test_it_says_which_columns_it_used_and_takes_others_when_told():
    text = ",file,label,v1,v2,v3,score\n" + "".join(
        f"{n},p{n}.png,k{n % 2},{line},0.{n + 1}\n" for n, line in enumerate(LINES)
    )
    assert read({"a.csv": text}).notes == [
        "In a.csv, coordinates: columns 4–6 (“v1”, “v2”, “v3”); labels: column 3 (“label”); "
        "names: column 2 (“file”); an index, left out: column 1; not used: column 7 (“score”); "
        "header: row 1."
    ]
    assert_holds(read({"a.csv": text}, columns="4-5"), ROWS[:, :2])
    with pytest.raises(ps.BadInput, match="within the 7 columns"):
        read({"a.csv": text}, columns="4-9")


def test_an_index_and_labels_are_found_when_written_as_fractions():
    (rows, labels), text = clustered(30), StringIO()
    np.savetxt(text, np.c_[:30, rows, labels])
    items = read({"a.txt": text.getvalue()})
    assert_holds(items, rows)
    assert items.labels == ["0", "1", "2"] * 10


def test_whole_numbers_stay_coordinates_unless_they_count_the_rows():
    pixels = np.array([[0, 3, 9, 1], [7, 2, 2, 1], [7, 5, 0, 0], [1, 1, 8, 0], [2, 0, 4, 1]])
    lines = [",".join(map(str, row)) for row in pixels]
    assert_holds(read({"a.csv": "\n".join(lines)}), pixels)
    assert_holds(read({"a.csv": "\n".join(f"{n + 1},{at}" for n, at in enumerate(lines))}), pixels)
    assert "counts up like an index" in read({"a.npy": npy(np.c_[:4, ROWS])}).notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(" ".join(f"{value:.18e}" for value in row) for row in ROWS),  # np.savetxt
        "".join(f"p{n},{at}\n" for n, at in enumerate(LINES)) + "Total,0.25,4,0.125",
        "# a,b,c\n" + "\n".join(LINES),
        "sep=,\n" + "\n".join(f"{line}," for line in LINES),
        '"a" "b" "c"\n'
        + "\n".join(f'"{n + 1}" {at.replace(",", " ")}' for n, at in enumerate(LINES)),
        "text,embedding\n" + "\n".join(f'word {n},"[{line}]"' for n, line in enumerate(LINES)),
        "x,y,z\n" + "\n".join(LINES).replace("-", "−"),
    ],
)
def test_other_programs_tables(text):
    assert_holds(read({"a.txt": text}), ROWS)


@pytest.mark.parametrize(
    ("row", "line", "message"),
    [
        (2, "1,cat,3", "row 3, column 2: “cat” is not a finite number"),
        (0, "cat,2.5,3", "row 1, column 1: “cat” is not"),
        (3, "1,2,NaN", "row 4, column 3: “NaN” is not"),
        (1, "1,,3", "row 2, column 2: it is empty"),
        (1, "1,2\x1f,3", "row 2, column 2: “2” is not"),
        (1, "1e999,2,3", "row 2, column 1: “1e999” is not"),
        (2, "1,2", "row 3, column 3: the row has 2 cells, but the others have 3"),
        (0, "1.5,2", "row 1, column 3: the row has 2 cells"),
        (1, "1,2,3,4", "row 2, column 4: the row has 4 cells"),
        (1, '0.5,"1,234",3', "row 2, column 2: “1,234” has a comma"),
    ],
)
def test_a_fault_is_named_with_its_row_and_column(row, line, message):
    lines = LINES * 2
    lines[row] = line
    with pytest.raises(ps.BadInput, match=f"a.csv, {message}"):
        read({"a.csv": "\n".join(lines)})


@pytest.mark.parametrize(
    ("metadata", "labels", "names"),
    [
        ("a\nb\na\na\n", "abaa", None),
        ("label\na\nb\na\na\n", "abaa", None),
        ("0\n1\n2\n3\n", "0123", None),
        ("a\n\nb\n\n", ["a", "", "b", ""], None),
        ('king\nqueen, the\nman\n"woman\n', [""] * 4, ["king", "queen, the", "man", '"woman']),
        ("word\tgroup\nw\ta\nx\tb\ny\ta\nz\ta\n", "abaa", "wxyz"),
        (
            "name\tkind\tset\tnamed\nw\t'=a\tt\t\nx\tb\tt\t\ny\tb\tt\tb\nz\tb\tt\ta\n",
            ["=a", *"bbb"],
            "wxyz",
        ),
    ],
)
def test_the_projectors_pair_of_files(metadata, labels, names):
    items = read({"tensors.tsv": "\n".join(LINES).replace(",", "\t"), "metadata.tsv": metadata})
    assert_holds(items, ROWS)
    assert items.labels == list(labels)
    assert items.names == list(names or [f"row {n}" for n in range(4)])


def test_a_row_of_words_under_the_header_is_not_passed_over():
    with pytest.raises(ps.BadInput, match=r"row 2, column 1 \(“a”\): “n/a” is not"):
        read({"a.csv": "\n".join(["a,b,c", "n/a,n/a,n/a", *LINES])})


def test_the_labs_export_gives_the_vector_and_not_its_place_on_the_sphere():
    text = '\ufeff"name","kind","set","named","x","y","z","v1","v2","v3"\r\n' + "".join(
        f'"\'@{n}","k{n % 2}","training","",{",," if n == 1 else "0.6,0.8,0"},{line}\r\n'
        for n, line in enumerate(LINES)
    )
    items = read({"vectors.csv": text})
    assert_holds(items, ROWS)
    assert (items.names[1], items.labels[1]) == ("@1", "k1")


def test_arrays_with_their_labels():
    both = read({"a.npz": npy(None, X=ROWS.astype("f2"), y=np.arange(4.0) % 2, paths=list("wxyz"))})
    assert_holds(both, ROWS)
    assert (both.labels, both.names) == (list("0101"), list("wxyz"))
    for labels in (np.array([0, 1, 1, 0]), np.eye(2)[[0, 1, 1, 0]], np.c_[[0, 1, 1, 0]]):
        assert read({"labels.npy": npy(labels), "z.npy": npy(ROWS)}).labels == list("0110")
    two = read({"a.npy": npy(ROWS), "b.npy": npy(np.asfortranarray(ROWS[:, :2]))})
    assert_holds(two.other, ROWS[:, :2])


def test_pictures_join_their_vectors_by_name():
    pictures = swatches(each=2)
    names = [name.rpartition("/")[2] for name in pictures][3::-1]
    text = "".join(
        f"{name},{line},1.5,2.5,3.5,4.5,5.5\n" for name, line in zip(names, LINES, strict=True)
    )
    items = read({"vectors.csv": text, **pictures})
    assert items.labels == ["green", "green", "red", "red"]
    assert len(set(items.thumbnails)) == 4
    with pytest.raises(ps.BadInput, match="there are 6 for 4 vectors"):
        read({"vectors.npy": npy(ROWS), **pictures})


def test_numbered_pictures_join_their_vectors_in_order_of_number():
    pictures = {f"{n}.png": swatch("red", n) for n in range(12)}
    items = read({"vectors.npy": npy(clustered(12)[0]), **pictures})
    assert items.names == list(pictures)
    assert "in order: 0.png, 1.png, 2.png…" in items.notes[-1]


def test_a_file_of_labels_leaves_those_of_the_items_that_it_does_not_name():
    text = "name,label,v1,v2,v3\n" + "".join(f"p{n},old,{at}\n" for n, at in enumerate(LINES))
    items = read({"a.csv": text, "labels.csv": "name,label\np3,a\np0,b\np1,c\n"})
    assert items.labels == ["b", "c", "old", "a"]
    assert "no row for 1 item, such as “p2”" in " ".join(items.notes)


@pytest.mark.parametrize(
    ("tall", "across", "config"),
    [
        (5, 3, {}),
        (4, 4, {"run/projector_config.pbtxt": "single_image_dim: 5\n    single_image_dim: 4"}),
        (4, 7, {"run/config.json": '{"sprite": {"singleImageDim": [5, 4]}}'}),
    ],
)
def test_the_projectors_sprite_sheet(tall, across, config):
    pictures = np.random.default_rng(0).integers(0, 256, (7, 1, 1, 3), np.uint8)
    pictures = np.tile(pictures, (1, tall, 5, 1))
    files = {  # as PyTorch's add_embedding lays them out
        "run/events.out.tfevents.1": "",
        "run/00000/default/tensors.tsv": "\n".join((LINES * 2)[:7]).replace(",", "\t"),
        "run/00000/default/metadata.tsv": "\n".join("abababa"),
        "run/00000/default/sprite.png": sprite(pictures, across),
    }
    items = read(files | config)
    assert items.labels == list("abababa")
    np.testing.assert_array_equal([Image.open(BytesIO(at)) for at in items.thumbnails], pictures)
    if across == 4:
        with pytest.raises(ps.BadInput, match="does not divide into 7 pictures"):
            read(files)


def test_a_large_webp_sprite_sheet_is_cut_at_its_full_size():
    sheet = Image.new("RGB", (2020, 2020), "red")
    sheet.paste("blue", (1010, 0, 2020, 1010))
    sheet.save(file := BytesIO(), "WEBP", lossless=True, method=0)
    config = File.of("config.pbtxt", b"single_image_dim: 1010 single_image_dim: 1010")
    cut = read_sprite(File.of("sprite.webp", file.getvalue()), 3, [config])
    assert [np.unique(each[..., 2]).tolist() for each in cut] == [[0], [255], [0]]


def header_only(shape):
    np.lib.format.write_array_header_1_0(
        file := BytesIO(), {"descr": "<f4", "fortran_order": False, "shape": shape}
    )
    return file.getvalue()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.npy": npy(np.array([{}, {}]))}, "unpickling"),
        ({"a.npz": npy(None, x=np.array([{}, {}]))}, "unpickling"),
        ({"a.npy": pickle.dumps(ROWS)}, "not a NumPy file"),
        ({"a.npy": npy(ROWS)[:-9]}, "truncated"),
        ({"a.npy": npy(ROWS[0])}, r"shaped \(n, width\)"),
        ({"a.npy": npy(np.ones((2, 3, 4)))}, r"its shape is \(2, 3, 4\)"),
        ({"a.npy": npy(np.where(ROWS == 4, np.nan, ROWS))}, "row 2, column 1"),
        ({"a.npy": npy(0 * ROWS)}, "two vectors that are not all zeros"),
        ({"a.npy": npy(ROWS), "labels.txt": "a\nb\na"}, "3 labels for 4 vectors, so from row 4"),
        ({"a.npy": npy(ROWS), "b.npy": npy(ROWS[:3])}, "must be of the same items"),
        ({"a.csv": ""}, "empty"),
        ({"a.csv": "a,b\nc,d\n"}, "no column holds numbers"),
        ({"a.xlsx": "PK"}, "save it as CSV"),
    ],
)
def test_what_cannot_be_used_is_refused_in_words(files, message):
    with pytest.raises(ps.BadInput, match=message):
        read(files)


@pytest.mark.parametrize("shape", [(10**9, 384), (10, 4097), (10, 10**6, 10**6)])
def test_an_array_past_the_limits_is_refused_from_its_header(shape):
    with pytest.raises(TooLarge):
        read({"a.npy": header_only(shape)})


@settings(max_examples=150)
@given(
    row=st.integers(0, 39),
    column=st.integers(0, 3),
    cell=st.sampled_from(["cat", "NaN", "", "-inf", "1.2.3", None]),
    delimiter=st.sampled_from(",;\t"),
    above=st.sampled_from([[], ["a,b,c,d"], ["My vectors", "", "a,b,c,d"]]),
)
def test_one_spoilt_cell_is_always_named(row, column, cell, delimiter, above):
    table = clustered(40, 4)[0].round(3).astype(str).tolist()
    table[row][column : column + 1] = [] if cell is None else [cell]
    text = "\n".join([*above, *map(",".join, table)]).replace(",", delimiter)
    place = f"row {len(above) + row + 1}, column {4 if cell is None else column + 1}\\b"
    with pytest.raises(ps.BadInput, match=place):
        read({"a.csv": text})


@settings(max_examples=300)
@given(st.text('01.,;\t\n"-e[] ax', max_size=40), st.sampled_from(["a.csv", "labels.csv"]))
def test_any_text_is_read_or_refused(text, name):
    try:
        items = read({name: text} | ({"v.npy": npy(ROWS)} if "labels" in name else {}))
    except ps.BadInput:
        return
    assert len(items.names) == len(items.labels) == len(items.units) > 1
