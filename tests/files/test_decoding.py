import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

from picturespace.errors import BadInput, TooLarge
from picturespace.files.decoding import MOST_PIXELS, as_grey, open_image, read_colour
from tests.files.makers import DIGITS, draw, encode, grey_image

MASK = draw(DIGITS[2], (96, 64), pen=0.15)
COVER = np.asarray(MASK) / 255
TONES = 0.8 - 0.6 * COVER  # neither black nor white, so that clipping or rescaling would show
CLEAN = grey_image(TONES)
FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "HEIF", "AVIF"]


def read_grey(data, longest):
    return as_grey(open_image(data, longest), longest)


def assert_reads_as(data, expected, within=0.02):
    for longest in (96, 24):
        clean = read_grey(encode(grey_image(expected)), longest)
        np.testing.assert_allclose(read_grey(data, longest), clean, atol=within)


def png_claiming(width, height):
    png = encode(CLEAN)
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_black_is_0_white_is_1_and_a_small_image_keeps_its_size():
    assert read_grey(encode(grey_image([[0, 0.2, 1]])), 16).tolist() == [[0, 0.2, 1]]


@pytest.mark.parametrize(("size", "shape"), [((300, 100), (10, 30)), ((1, 900), (30, 1))])
def test_a_large_image_is_reduced_in_proportion(size, shape):
    assert read_grey(encode(Image.new("L", size)), 30).shape == shape


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_reads_alike(format):
    options = {"quality": 98} if format in ("JPEG", "WEBP", "HEIF", "AVIF") else {}
    assert_reads_as(encode(CLEAN.convert("RGB"), format, **options), TONES, within=0.08)


@pytest.mark.parametrize("format", ["MPO", "GIF", "TIFF"])
def test_the_first_of_several_frames_is_read(format):
    data = encode(CLEAN, format, save_all=True, append_images=[Image.new("L", CLEAN.size)])
    assert np.abs(read_grey(data, 96) - TONES).mean() < 0.02


@pytest.mark.parametrize(("mode", "format"), [("CMYK", "TIFF"), ("CMYK", "JPEG"), ("RGBA", "PNG")])
def test_colour_modes_read_alike(mode, format):
    assert np.abs(read_grey(encode(CLEAN.convert(mode), format), 96) - TONES).mean() < 0.02


def test_palette_and_one_bit_images_read_alike():
    assert_reads_as(encode(CLEAN.convert("RGB").quantize()), TONES)
    assert_reads_as(encode(Image.fromarray(COVER > 0.5)), COVER > 0.5)


@pytest.mark.parametrize(
    ("dtype", "white", "format"),
    [
        ("<u2", 65_535, "PNG"),
        ("<u2", 65_535, "TIFF"),
        (">u2", 65_535, "TIFF"),
        ("<u2", 65_535, "HEIF"),
        ("<i4", 65_535, "TIFF"),
        ("<f4", 1, "TIFF"),
        ("<f4", 255, "TIFF"),
    ],
)
def test_deep_greys_keep_their_tones(dtype, white, format):
    data = encode(Image.fromarray((TONES * white).astype(dtype)), format)
    assert np.abs(read_grey(data, 96) - TONES).mean() < 0.02


def test_values_that_are_not_numbers_do_not_get_through():
    data = encode(Image.fromarray(np.array([[np.nan, np.inf, -np.inf, 0.5]], "f4")), "TIFF")
    assert read_grey(data, 16).tolist() == [[0, 0, 0, 0.5]]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "HEIF", "AVIF"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(2, np.fliplr(TONES)), (3, TONES[::-1, ::-1]), (5, TONES.T), (6, np.rot90(TONES))],
)
def test_exif_rotation_is_applied_once(format, orientation, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    grey = read_grey(encode(grey_image(stored), format, exif=exif.tobytes()), 48)
    assert np.abs(grey - read_grey(encode(CLEAN), 48)).mean() < 0.02


@pytest.mark.parametrize(("ink", "ground"), [(0, 1), (0.5, 1), (1, 0)])
@pytest.mark.parametrize("hidden", [0, 1])
@pytest.mark.parametrize("mode", ["LA", "RGBA"])
def test_ink_on_a_transparent_ground_stays_visible(ink, ground, hidden, mode):
    image = Image.merge("LA", [grey_image(np.where(COVER > 0, ink, hidden)), MASK])
    assert_reads_as(encode(image.convert(mode)), ground + (ink - ground) * COVER)


@pytest.mark.parametrize("format", ["GIF", "PNG"])
def test_a_palette_s_transparent_colour_is_not_ink(format):
    image = Image.fromarray((COVER > 0.5).astype(np.uint8))
    image.putpalette([0, 0, 0, 1, 1, 1])
    assert_reads_as(encode(image, format, transparency=0), COVER <= 0.5)


def test_a_white_page_with_transparent_margins_stays_white():
    opaque = grey_image(np.pad(np.ones((60, 92)), 2))
    assert_reads_as(encode(Image.merge("LA", [grey_image(1 - COVER), opaque])), 1 - COVER)


def test_a_large_jpeg_is_decoded_at_an_eighth_of_its_size():
    assert open_image(encode(Image.new("RGB", (1600, 1200)), "JPEG"), 200).size == (200, 150)


@pytest.mark.parametrize("format", FORMATS)
def test_a_truncated_image_is_refused(format):
    data = encode(CLEAN, format)
    with pytest.raises(BadInput, match="damaged"):
        read_grey(data[: len(data) * 3 // 4], 16)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"some notes", "not a PNG"), (encode(CLEAN, "PPM"), "not a PNG")],
    ids=["empty", "text", "another format"],
)
def test_what_is_not_a_supported_image_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_grey(data, 16)


@pytest.mark.parametrize(
    "size", [(10_000, MOST_PIXELS // 10_000 + 1), (60_000, 60_000), (1, 10**7)]
)
def test_too_many_pixels_are_refused_from_the_header(size):
    with pytest.raises(TooLarge, match="megapixels"):
        read_grey(png_claiming(*size), 16)


def test_a_64_megapixel_picture_is_within_the_limit():
    assert open_image(png_claiming(9248, 6936), 16).size == (9248, 6936)


def jpeg_claiming(width, height, **options):
    jpeg = encode(CLEAN.convert("RGB"), "JPEG", **options)
    return jpeg.replace(struct.pack(">BHH", 8, 64, 96), struct.pack(">BHH", 8, height, width), 1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [(12_000, 9_000), (16_320, 12_240)])
def test_a_phone_s_largest_jpegs_are_read_at_an_eighth_of_their_size(size):
    image = Image.new("L", size, 204)
    image.paste(51, (0, 0, size[0] // 2, size[1]))
    data = encode(image, "JPEG")
    assert open_image(data, 1000).size == (size[0] // 8, size[1] // 8)
    np.testing.assert_allclose(read_grey(data, 16)[:, [0, -1]], [[0.2, 0.8]] * 12, atol=0.01)


def test_a_large_jpeg_that_would_be_held_at_full_size_is_refused():
    plain = jpeg_claiming(12_000, 9_000)
    assert open_image(plain, 16).size == (1500, 1125)
    scan = plain.index(b"\xff\xda")
    one_channel_a_scan = plain[:scan] + b"\xff\xda\0\x08\x01\x01\0\0\x3f\0" + plain[scan + 14 :]
    for data, longest in [
        (jpeg_claiming(12_000, 9_000, progressive=True), 16),
        (one_channel_a_scan, 16),
        (plain, 12_000),
        (jpeg_claiming(20_000, 20_000), 16),
    ]:
        with pytest.raises(TooLarge, match="megapixels"):
            open_image(data, longest)


GRAINY = Image.fromarray(np.random.default_rng(0).integers(0, 256, (64, 96, 3), np.uint8))


@pytest.mark.parametrize("read", [read_grey, read_colour])
@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("longest", [96, 12])
class TestAJpegThatEndsEarly:
    @pytest.mark.parametrize("lost", [1, 2])
    def test_is_read_if_only_its_end_marker_is_lost(self, read, progressive, longest, lost):
        data = encode(GRAINY, "JPEG", progressive=progressive)
        assert np.array_equal(read(data[:-lost], longest), read(data, longest))

    @pytest.mark.parametrize("kept", [0.3, 0.5, 0.6])
    def test_is_refused_if_more_is_lost(self, read, progressive, longest, kept):
        data = encode(GRAINY, "JPEG", progressive=progressive)
        with pytest.raises(BadInput, match="damaged"):
            read(data[: int(len(data) * kept)], longest)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "CMYK"])
def test_colours_are_kept(mode):
    colours = np.array([[[255, 0, 0], [0, 51, 204]]], np.uint8)
    data = encode(Image.fromarray(colours).convert(mode), "TIFF")
    assert np.array_equal(read_colour(data, 16), colours)


def test_colour_is_put_on_white_and_deep_greys_are_scaled():
    clear_and_red = Image.fromarray(np.array([[[0, 0, 0, 0], [255, 0, 0, 255]]], np.uint8))
    assert read_colour(encode(clear_and_red), 16).tolist() == [[[255, 255, 255], [255, 0, 0]]]
    deep = Image.fromarray(np.array([[13_107]], "<u2"))
    assert read_colour(encode(deep), 16).tolist() == [[[51, 51, 51]]]


@pytest.mark.parametrize("transparent", [False, True])
def test_a_large_webp_reads_as_a_png_does_or_is_refused_if_cut_short(transparent):
    mask = MASK.resize((2600, 1700))
    image = Image.new("RGBA", mask.size, (200, 30, 30, 255))
    image.putalpha(mask)
    if not transparent:
        image = Image.alpha_composite(Image.new("RGBA", mask.size, "ivory"), image).convert("RGB")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    webp, png = (encode(image, form, exif=exif.tobytes(), method=0) for form in ("WEBP", "PNG"))
    np.testing.assert_allclose(read_colour(webp, 40) / 255, read_colour(png, 40) / 255, atol=0.03)
    with pytest.raises(BadInput, match="damaged"):
        read_grey(webp[: len(webp) // 2], 40)
