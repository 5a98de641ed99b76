import numpy as np
import pytest
from PIL import Image

from picturespace.digits.blocks import as_point, count_blocks, rebuild_bitmap
from picturespace.digits.examples import examples
from picturespace.digits.linear import linear_reader
from picturespace.digits.photo import bitmap_from_image
from picturespace.digits.regions import pieces
from picturespace.errors import BadInput
from tests.digits.scenes import FRAME, SCENES, cropped, photo
from tests.files.makers import DIGITS, draw, encode, grey_image, on_paper


def read(bitmap):
    return linear_reader().scores(as_point(count_blocks(bitmap))).argmax()


def clean(strokes):
    return bitmap_from_image(encode(on_paper(draw(strokes))))


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


@pytest.mark.parametrize("digit", DIGITS)
def test_a_clean_digit_is_read_and_fills_the_frame_s_height(digit):
    bitmap = clean(DIGITS[digit])
    assert bitmap.shape == (32, 32)
    assert np.unique(bitmap).tolist() == [0, 1]
    assert bitmap.any(axis=1).sum() >= 31
    assert 240 <= bitmap.sum() <= 340
    assert read(bitmap) == digit


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("digit", [0, 2, 3, 7])
def test_a_scene_reads_as_its_clean_version(scene, digit):
    bitmap = bitmap_from_image(SCENES[scene](DIGITS[digit]))
    assert overlap(bitmap, clean(DIGITS[digit])) > 0.75
    assert read(bitmap) == digit


def test_a_48_megapixel_picture_reads_as_its_clean_version():
    data = encode(draw(DIGITS[3], (8064, 6048), height=0.15, pen=0.015), "JPEG")
    assert overlap(bitmap_from_image(data), clean(DIGITS[3])) > 0.8


@pytest.mark.parametrize("lean", [-30, 0, 30])
def test_a_plain_1_stays_an_upright_line(lean):
    bitmap = bitmap_from_image(photo(draw([[(lean, 0), (0, 100)]], FRAME), shadow="hard"))
    assert bitmap.any(axis=0).sum() <= 12
    assert read(bitmap) == 1


@pytest.mark.parametrize("digit", [0, 2, 3])
def test_a_tight_crop_that_is_mostly_ink_is_not_read_inside_out(digit):
    assert read(bitmap_from_image(encode(cropped(draw(DIGITS[digit], pen=0.25))))) == digit


def test_a_stroke_that_does_not_touch_the_rest_is_kept():
    body, bar = [(0, 15), (0, 50), (50, 55), (50, 95), (0, 100)], [(12, 0), (60, 0)]
    assert clean([body, bar])[:4, 18:24].any(axis=0).all()


@pytest.mark.parametrize(("side", "slack"), [(32, 0), (256, 0), (100, 3)])
@pytest.mark.parametrize("dark_ink", [True, False])
def test_a_training_style_bitmap_saved_as_an_image_comes_back_unchanged(side, slack, dark_ink):
    for counts in examples().counts[:10]:
        bitmap = rebuild_bitmap(counts)
        image = grey_image(bitmap ^ dark_ink).resize((side, side), Image.Resampling.NEAREST)
        assert (bitmap_from_image(encode(image)) != bitmap).sum() <= slack


@pytest.mark.parametrize("fall", [0, 8])
def test_a_flat_line_stays_flat(fall):
    bitmap = clean([[(0, 0), (100, fall)]])
    assert 0 < bitmap.any(axis=1).sum() < bitmap.any(axis=0).sum()


BLANK = Image.new("L", FRAME)
BLANKS = {
    "white": encode(on_paper(BLANK)),
    "black": encode(BLANK),
    "one pixel": encode(Image.new("L", (1, 1))),
    "transparent": encode(Image.merge("LA", [draw(DIGITS[3], FRAME), BLANK])),
    "noise": photo(BLANK, noise=0.06),
    "faint noise in shadow": photo(BLANK, noise=0.01, shadow="hard"),
    "noise in a small image": photo(Image.new("L", (100, 100)), noise=0.08),
    "specks": photo(BLANK, specks=10),
    **{shadow: photo(BLANK, shadow=shadow) for shadow in ("soft", "hard", "hand")},
}


@pytest.mark.parametrize("blank", BLANKS)
def test_an_image_with_no_ink_says_so(blank):
    with pytest.raises(BadInput, match="No ink"):
        bitmap_from_image(BLANKS[blank])


def test_pieces_are_the_groups_that_a_flood_fill_finds():
    mask = np.random.default_rng(0).random((30, 40)) < 0.4
    unseen, groups = {(r, c) for r, c in np.argwhere(mask).tolist()}, set()
    while unseen:
        group = [unseen.pop()]
        for r, c in group:
            near = unseen & {(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
            unseen -= near
            group += near
        groups.add(frozenset(r * 40 + c for r, c in group))
    places, numbers = pieces(mask)
    assert {frozenset(places[numbers == n].tolist()) for n in set(numbers)} == groups
