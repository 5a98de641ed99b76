"""Pictures in colour, reduced for the lab to keep."""

from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image

from picturespace.files.photos import read_square, reduced
from picturespace.files.urls import picture_url
from tests.files.makers import encode


def noisy(width, height):
    """Red on the left and blue on the right."""
    pixels = np.random.default_rng(0).integers(0, 40, (height, width, 3), np.uint8)
    pixels[:, : width // 2, 0] += 200
    pixels[:, width // 2 :, 2] += 200
    return Image.fromarray(pixels)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIF", "GIF", "TIFF"])
@pytest.mark.parametrize(
    ("size", "kept"), [((640, 480), (299, 224)), ((30, 20), (30, 20)), ((3000, 10), (896, 3))]
)
def test_any_file_is_reduced_once_and_for_all(form, size, kept):
    small = reduced(encode(noisy(*size), form))
    assert small.size == Image.open(BytesIO(small.data)).size == kept
    assert reduced(small.data) == small
    square = read_square(small.data)
    assert (square.shape, square[100, 5].argmax(), square[100, -5].argmax()) == (
        (224, 224, 3),
        0,
        2,
    )


def test_reducing_twice_loses_nothing_at_any_proportions():
    for width in range(300, 1000, 13):
        small = reduced(encode(Image.new("RGB", (width, 297), "teal"), "JPEG"))
        assert reduced(small.data).data == small.data, width


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Somebody"
    small = reduced(encode(noisy(60, 40), "JPEG", exif=exif))
    assert (small.size, b"Somebody" in small.data) == ((40, 60), False)
    assert read_square(small.data)[5, 100].argmax() == 0


@pytest.mark.parametrize("form", ["JPEG", "WEBP", "TIFF"])
def test_a_small_photograph_loses_its_metadata_and_nothing_else(form):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Somebody"
    small = reduced(original := encode(noisy(100, 100), form, exif=exif))
    assert (b"Somebody" in original, b"Somebody" in small.data) == (True, False)
    np.testing.assert_array_equal(read_square(small.data), read_square(original))


def test_a_transparent_drawing_gets_paper():
    drawing = Image.new("RGBA", (40, 40))
    drawing.paste("black", (10, 10, 30, 30))
    small = reduced(encode(drawing))
    image = Image.open(BytesIO(small.data))
    assert (image.format, image.getpixel((0, 0)), image.getpixel((20, 20))) == (
        "PNG",
        (255,) * 3,
        (0,) * 3,
    )


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_a_data_url_names_the_format_and_holds_the_file(form):
    head, body = picture_url(data := encode(noisy(8, 8), form)).split(",")
    assert (head, b64decode(body)) == (f"data:image/{form.lower()};base64", data)
