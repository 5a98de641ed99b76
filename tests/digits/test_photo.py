from functools import cache
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from picturespace.digits.blocks import as_point, count_blocks, rebuild_bitmap
from picturespace.digits.examples import examples
from picturespace.digits.linear import linear_reader
from picturespace.digits.photo import bitmap_from_image
from picturespace.digits.preparation import prepare
from picturespace.digits.readers import reader
from picturespace.errors import BadInput
from tests.browser.handwriting import STYLES
from tests.digits.pages import KINDS, PAGES
from tests.digits.scenes import FRAME, SCENES, cropped, photo
from tests.files.makers import DIGITS, draw, encode, grey_image, on_paper


def read(bitmap):
    return linear_reader().scores(as_point(count_blocks(bitmap))).argmax()


def clean(strokes):
    return bitmap_from_image(encode(on_paper(draw(strokes))))


@cache
def clean_digit(digit):
    return clean(DIGITS[digit])


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


@pytest.mark.parametrize("digit", DIGITS)
def test_a_clean_digit_is_read_and_fills_the_frame_s_height(digit):
    bitmap = clean_digit(digit)
    assert bitmap.shape == (32, 32)
    assert np.unique(bitmap).tolist() == [0, 1]
    assert bitmap.any(axis=1).sum() >= 31
    assert 240 <= bitmap.sum() <= 340
    assert read(bitmap) == digit


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("digit", [0, 2, 3, 7])
def test_a_scene_reads_as_its_clean_version(scene, digit):
    bitmap = bitmap_from_image(SCENES[scene](DIGITS[digit]))
    assert overlap(bitmap, clean_digit(digit)) > 0.75
    assert read(bitmap) == digit


def test_a_48_megapixel_picture_reads_as_its_clean_version():
    data = encode(draw(DIGITS[3], (8064, 6048), height=0.15, pen=0.015), "JPEG")
    assert overlap(bitmap_from_image(data), clean_digit(3)) > 0.8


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


@pytest.mark.parametrize("digits", [(2, 0), (3, 7), (2, 0, 2)])
def test_digits_side_by_side_are_not_read_as_one(digits):
    strokes = [np.add(at, (85 * n, 0)) for n, digit in enumerate(digits) for at in DIGITS[digit]]
    with pytest.raises(BadInput, match="side by side"):
        clean(strokes)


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


def answers(data):
    """What the two readers say, or None where no ink is found."""
    try:
        point = as_point(count_blocks(bitmap_from_image(data)))[None]
    except BadInput as error:
        if "No ink" in str(error):
            return None
        raise
    return [reader(name)(point).argmax() for name in ("linear", "conv")]


SAMPLES = Path(__file__).parent / "photos"  # simulated; each name starts with its answer


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.iterdir()))
def test_each_sample_file_gives_its_answer(name):
    digit = name.partition("_")[0]
    assert answers((SAMPLES / name).read_bytes()) == (None if digit == "none" else [int(digit)] * 2)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_picture_is_read(kind):
    rng, styles = np.random.default_rng(1), list(STYLES.values())[::3]
    right = [answers(KINDS[kind](strokes, rng)) == [digit] * 2 for digit, strokes in styles]
    assert sum(right) >= len(styles) - 1


@pytest.mark.parametrize("kind", PAGES)
def test_every_kind_of_blank_page_has_no_ink(kind):
    rng = np.random.default_rng(1)
    assert [answers(PAGES[kind]([], rng)) for _ in range(4)] == [None] * 4


@pytest.mark.parametrize(("colour", "kept"), [((200, 200, 255), True), ((255, 190, 190), False)])
def test_a_faint_stroke_is_kept_only_if_it_has_the_ink_s_colour(colour, kept):
    image = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(image).line([(100, 60), (200, 60), (100, 240)], "blue", 4)
    without = bitmap_from_image(encode(image))
    ImageDraw.Draw(image).line([(102, 240), (200, 240)], colour, 4)
    whole = prepare([np.array([(100, 60), (200, 60), (100, 240), (200, 240)], float)])
    assert overlap(bitmap_from_image(encode(image)), whole if kept else without) > 0.85


def test_a_line_to_write_on_is_no_part_of_the_digit():
    image = on_paper(draw(DIGITS[3], FRAME, height=0.3, pen=0.03))
    ImageDraw.Draw(image).line([(70, 205), (330, 205)], "black", 2)
    assert overlap(bitmap_from_image(encode(image)), clean_digit(3)) > 0.8


@pytest.mark.parametrize("style", ["plain 2", "closed 4", "square 4", "plain 7", "plain 1"])
def test_straight_strokes_along_a_tight_crop_s_edges_are_not_taken_for_lines(style):
    digit, strokes = STYLES[style]
    mask = draw(strokes, pen=0.025)
    left, top, right, bottom = mask.getbbox()
    room = 40 if digit == 1 else 0
    assert (
        answers(encode(on_paper(mask.crop((left - room, top, right + room, bottom)))))
        == [digit] * 2
    )


def test_a_tight_crop_in_thin_yellow_ink_is_not_taken_for_ruling():
    assert answers(encode(on_paper(cropped(draw(DIGITS[3], pen=0.04)), "yellow"))) == [3, 3]


@pytest.mark.parametrize("digit", DIGITS)
def test_a_digit_that_is_out_of_focus_is_still_found(digit):
    blurred = draw(DIGITS[digit], (400, 400), 0.6, pen=0.04).filter(ImageFilter.GaussianBlur(5))
    bitmap = bitmap_from_image(photo(blurred, ink=0.2, paper=0.6, noise=0.025))
    assert overlap(bitmap, clean_digit(digit)) > 0.7
