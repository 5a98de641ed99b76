"""The pad's preparation, run in the browser and read by the real readers."""

import json
from itertools import pairwise

import numpy as np
import pytest

from picturespace.digits.blocks import as_point, count_blocks
from picturespace.digits.photo import bitmap_from_image
from picturespace.digits.preparation import prepare
from picturespace.digits.readers import reader
from tests.browser.handwriting import FURTHER_STYLES, STYLES
from tests.files.makers import draw, encode, on_paper
from tests.server import ASSETS

DRAWINGS = [strokes for _, strokes in STYLES.values()]


def moved(move):
    return lambda stroke: [[round(value) for value in move(x, y)] for x, y in stroke]


def sparse(stroke):
    """Every third point of a curve, as a fast hand leaves. Corners are few and all kept."""
    return [*stroke[:-1:3], stroke[-1]] if len(stroke) > 20 else stroke


def dense(stroke):
    return [point for a, b in pairwise(stroke) for point in np.linspace(a, b, 12).round().tolist()]


HANDS = {
    "as written": list,
    "tiny": moved(lambda x, y: (112 + x / 8, 112 + y / 8)),
    "huge": moved(lambda x, y: (2 * x - 128, 2 * y - 128)),
    "off-centre": moved(lambda x, y: (160 + x / 2.5, y / 2.5 - 10)),
    "slanted forwards": moved(lambda x, y: (x - 0.4 * (y - 128), y)),
    "slanted backwards": moved(lambda x, y: (x + 0.25 * (y - 128), y)),
    "sparse": sparse,
    "dense": dense,
}


@pytest.fixture
def run(page):
    """Calls a function of one of the pad's modules on each of some inputs."""
    page.goto("/")

    def call(name, inputs, module="prepare"):
        script = """async ([path, name, inputs]) =>
          JSON.stringify(JSON.parse(inputs).map((await import(path))[name]))"""
        path = f"{ASSETS}/js/ui/pad/{module}.js"
        return np.array(json.loads(page.evaluate(script, [path, name, json.dumps(inputs)])))

    return call


@pytest.mark.parametrize("hand", HANDS)
def test_both_readers_read_every_style(run, hand):
    bitmaps = run("prepare", [list(map(HANDS[hand], strokes)) for strokes in DRAWINGS])
    points = as_point(count_blocks(bitmaps.reshape(-1, 32, 32)))
    digits = {style: digit for style, (digit, _) in STYLES.items()}
    for name in ("linear", "conv"):
        answers = reader(name)(points).argmax(axis=1).tolist()
        assert dict(zip(STYLES, answers, strict=True)) == digits, name


def test_the_browser_prepares_strokes_as_python_does(run):
    drawings = [strokes for _, strokes in (STYLES | FURTHER_STYLES).values()]
    drawings += [[[(40, 90)]], [[(20, 90), (220, 90)]], [*drawings[0], [(250, 4), (251, 5)]]]
    for strokes, bitmap in zip(drawings, run("prepare", drawings), strict=True):
        expected = prepare([np.array(stroke, float) for stroke in strokes])
        assert (bitmap != expected.ravel()).sum() <= 2, strokes  # a tie may round either way


@pytest.mark.parametrize("pen", [0.02, 0.08])
def test_strokes_and_a_clean_image_of_them_agree(run, pen):
    for style, drawn in zip(STYLES, run("prepare", DRAWINGS).reshape(-1, 32, 32), strict=True):
        digit, strokes = STYLES[style]
        pictured = bitmap_from_image(encode(on_paper(draw(strokes, pen=pen))))
        assert (drawn & pictured).sum() > 0.7 * (drawn | pictured).sum(), style
        points = as_point(count_blocks(np.stack([drawn, pictured])))
        for name in ("linear", "conv"):
            assert reader(name)(points).argmax(axis=1).tolist() == [digit] * 2, (style, name)


@pytest.mark.parametrize("function", ["prepare", "shrink"])
def test_a_dot_or_a_flat_line_leaves_ink_and_an_empty_pad_none(run, function):
    marks = [[(40, 90)]], [[(40, 90), (40, 90)]], [[(20, 90), (220, 90)]], [[(9, 9)], [(99, 9)]]
    empty, *bitmaps = run(function, [[], *marks])
    assert empty.tolist() == [0] * 1024
    for bitmap in bitmaps:
        assert set(bitmap) == {0, 1}


def test_a_flat_line_stays_flat(run):
    bitmap = run("prepare", [[[(20, 90), (120, 93), (220, 91)]]]).reshape(32, 32)
    assert bitmap.any(axis=0).sum() > 2 * bitmap.any(axis=1).sum()


def test_a_stray_tap_changes_almost_nothing(run):
    _, three = STYLES["round 3"]
    clean, tapped = run("prepare", [three, [*three, [(250, 4), (251, 5)]]])
    assert (clean != tapped).sum() < 10


def test_without_preparation_ink_stays_where_it_was_drawn(run):
    bitmap = run("shrink", [[[(32, -300), (32, 100)]]]).reshape(32, 32)
    expected = np.zeros((32, 32), int)
    expected[:13, 3:5] = 1
    assert np.array_equal(bitmap, expected)


def test_the_browser_counts_blocks_as_python_does(run):
    bitmaps = np.random.default_rng(0).integers(0, 2, (20, 1024))
    counts = run("countBlocks", bitmaps.tolist(), module="blocks")
    assert np.array_equal(counts, count_blocks(bitmaps.reshape(-1, 32, 32)))
