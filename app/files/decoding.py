"""From an image file to a small, upright array, grey or in colour."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from io import BytesIO
from threading import Lock

import numpy as np
from PIL import ExifTags, Image, ImageFile, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile, jpeg_factory
from pillow_heif import register_heif_opener

from ..arrays import Colours, Floats
from ..errors import BadInput, TooLarge
from ..supervision import reserve

register_heif_opener()

FORMATS = ("PNG", "AVIF", "HEIF", "GIF", "BMP", "WEBP", "TIFF")  # and JPEG, opened on its own
MOST_PIXELS = 80_000_000  # held in memory at once
MOST_JPEG_PIXELS = 250_000_000  # where it can be reduced as it is decoded
LARGE_WEBP = 4_000_000  # pixels; Pillow takes about 40 ms over this many
SLIGHT = 500_000  # pixels; too few to be worth breaking off an import for, on a full server
LARGE = 16_000_000  # pixels; only one such image is decoded at a time, however many cores are free
LONGEST_SIDE = 65_535  # every row costs memory, however short it is
# A drawing on a transparent ground goes on white, unless none of it is darker than this.
PALE = 170
JPEG_START, JPEG_SCAN, JPEG_END = b"\xff\xd8\xff", b"\xff\xda", b"\xff\xd9"
_one_large = Lock()


def read_colour(data: bytes, longest: int) -> Colours:
    """Reduced, if need be, so that neither side exceeds `longest`."""
    return np.asarray(as_colour(open_image(data, longest, "RGB"), longest))


def open_image(data: bytes, longest: int, mode: str = "L") -> Image.Image:
    """The image with only its header read. Its size is the size that decoding will produce."""
    if not data:
        raise BadInput("The file is empty.")
    with _refusing():
        file = BytesIO(data)
        # Image.open would judge a JPEG by its full size, which is never held.
        is_jpeg = data.startswith(JPEG_START)
        image = jpeg_factory(file) if is_jpeg else Image.open(file, formats=FORMATS)
        most = MOST_JPEG_PIXELS if _is_one_scan(image, data) else MOST_PIXELS
        if image.width * image.height > most or max(image.size) > LONGEST_SIDE:
            raise Image.DecompressionBombError
        # A JPEG can be decoded at down to an eighth of its size, and a HEIC from its thumbnail.
        image.draft(mode, fitted(image.size, longest))
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
    return image


def as_grey(image: Image.Image, longest: int) -> Floats:
    """Decode what `open_image` gave, into brightnesses from 0 to 1."""
    grey, white = _decoded(image, longest, "L")
    return np.asarray(grey, np.float64) / white


def as_colour(image: Image.Image, longest: int) -> Image.Image:
    """Decode what `open_image` gave, into red, green and blue."""
    image, white = _decoded(image, longest, "RGB")
    if image.mode == "F":
        image = Image.fromarray((np.asarray(image) * (255 / white)).round().astype(np.uint8))
    return image.convert("RGB")


def fitted(size: tuple[int, int], longest: int) -> tuple[int, int]:
    """The same proportions, with the longer side at `longest`."""
    width, height = (max(round(side * longest / max(size)), 1) for side in size)
    return width, height


def _is_one_scan(image: Image.Image, data: bytes) -> bool:
    """Whether it is a JPEG as cameras write them. One of several scans is held at full size."""
    if not isinstance(image, JpegImageFile) or image.info.get("progressive") or not image.fp:
        return False
    # The file has been read to the end of the first scan's header: 8 bytes, and 2 a channel.
    return data.startswith(JPEG_SCAN, image.fp.tell() - 8 - 2 * image.layers)


def _decoded(image: Image.Image, longest: int, mode: str) -> tuple[Image.Image, float]:
    """The image opaque, reduced and upright, and the value that means white."""
    pixels = image.width * image.height
    reserve("image", 6 * pixels if pixels > SLIGHT else 0)
    with _one_large if pixels > LARGE else nullcontext():
        return _reduced(image, longest, mode)


def _reduced(image: Image.Image, longest: int, mode: str) -> tuple[Image.Image, float]:
    with _refusing():
        is_slow = image.format == "WEBP" and image.width * image.height > LARGE_WEBP
        image = _loaded_by_opencv(image, longest) if is_slow else _loaded(image, longest)
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
        image, white = _opaque(image, mode if Image.getmodebase(image.mode) != "L" else "L")
    if max(image.size) > longest:
        image = image.resize(fitted(image.size, longest), Image.Resampling.BILINEAR, reducing_gap=3)
    if orientation != 1:
        # Pillow would write the other tags out again, which fails on some cameras' files.
        image.info = {}
        image = image.copy()
        image.getexif()[ExifTags.Base.Orientation] = orientation
        ImageOps.exif_transpose(image, in_place=True)
    return image, white


def _loaded(image: Image.Image, longest: int) -> Image.Image:
    """The image with its pixels read. A JPEG may lack its end marker, but nothing more."""
    file = image.fp if isinstance(image, JpegImageFile) else None
    data = file.getvalue() if isinstance(file, BytesIO) else b""
    try:
        image.load()
    except OSError:
        data = data.removesuffix(JPEG_END[:1])
        if not data or (image.info.get("progressive") and not _ends_in_full_detail(data)):
            raise
        # Given the marker, the decoder makes up whatever is missing. But if some is missing, then
        # bytes put before the marker are taken for it, and change the picture.
        image, padded = (
            open_image(data + filler + JPEG_END, longest, image.mode)
            for filler in (b"", bytes(range(255)))
        )
        if image.tobytes() != padded.tobytes():
            raise
    return image


def _loaded_by_opencv(image: Image.Image, longest: int) -> Image.Image:
    """Pillow's WebP decoder holds the interpreter lock, and three copies of the pixels."""
    import cv2  # slow to import

    assert isinstance(image, ImageFile.ImageFile)
    assert isinstance(image.fp, BytesIO)
    pixels = cv2.imdecode(np.frombuffer(image.fp.getvalue(), np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise OSError
    if pixels.shape[2] == 4:  # its colours can be averaged only once it is on its ground
        loaded = Image.fromarray(cv2.cvtColor(pixels, cv2.COLOR_BGRA2RGBA, pixels))
    else:
        enough = max(min(8 * longest, 2000), longest)
        size = fitted(image.size, min(enough, max(image.size)))
        loaded = Image.fromarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)[..., ::-1])
    loaded.info = image.info  # which holds its orientation
    return loaded


def _ends_in_full_detail(data: bytes) -> bool:
    """Whether a progressive JPEG has its usual last scan: the finest bit of brightness."""
    start = data.rindex(JPEG_SCAN) + 2
    end = start + int.from_bytes(data[start : start + 2])
    channel, _, _, last_coefficient, bits = data[end - 5 : end]
    return (channel, last_coefficient, bits % 16) == (1, 63, 0)


def _opaque(image: Image.Image, mode: str) -> tuple[Image.Image, float]:
    """The image in this mode, or in "F" if it has finer greys, and the value that means white."""
    if image.mode.startswith("I;16"):
        return image.convert("F"), 65_535  # "L" would clip nearly all of it to white
    if image.mode in ("I", "F"):
        # These files state no range, so take the first usual one that holds their values.
        values = np.nan_to_num(np.asarray(image, np.float32), posinf=0).clip(0)
        top = float(values.max())
        white = next((white for white in (1, 255, 65_535) if top <= white * 1.01), top)
        return Image.fromarray(values.clip(0, white)), white
    if not image.has_transparency_data:
        return image if image.mode == mode else image.convert(mode), 255
    grey, alpha = image.convert("LA").split()
    opacities = np.flatnonzero(alpha.histogram())
    front = grey if mode == "L" else image if image.mode == "RGBA" else image.convert("RGBA")
    solid = alpha.point((255 * (np.arange(256) > 0.9 * opacities[-1])).tolist())
    pale = opacities[-1] > 0 and not any(grey.histogram(solid)[:PALE])
    ground = Image.new(mode, grey.size, "black" if pale else "white")
    ground.paste(front, mask=alpha)
    return ground, 255


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise TooLarge(
            f"The image is too large: the most allowed is {MOST_PIXELS // 10**6} megapixels "
            f"({MOST_JPEG_PIXELS // 10**6} for a camera's JPEG), "
            f"and {LONGEST_SIDE:,} pixels a side."
        ) from None
    except UnidentifiedImageError:
        raise BadInput(
            "The file is not a PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF or HEIC image, "
            "or its beginning is damaged."
        ) from None
    except Exception as error:  # each decoder has exceptions of its own for a bad file
        raise BadInput("The image is truncated or damaged, so it cannot be decoded.") from error
