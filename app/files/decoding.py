"""From an image file to a small, upright, grey array."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from ..arrays import Floats
from ..errors import BadInput, TooLarge

register_heif_opener()

FORMATS = ("PNG", "JPEG", "HEIF", "GIF", "BMP", "WEBP", "TIFF")  # JPEG opens MPO too
MOST_PIXELS = 80_000_000
LONGEST_SIDE = 65_535  # every row costs memory, however short it is
# A drawing on a transparent ground goes on white, unless none of it is darker than this.
PALE = 170


def read_grey(data: bytes, longest: int) -> Floats:
    """Brightnesses from 0 to 1, reduced if need be so that neither side exceeds `longest`."""
    return as_grey(open_image(data, longest), longest)


def open_image(data: bytes, longest: int) -> Image.Image:
    """The image with only its header read. Its size is the size that decoding will produce."""
    if not data:
        raise BadInput("The file is empty.")
    with _refusing():
        image = Image.open(BytesIO(data), formats=FORMATS)
        if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
            raise Image.DecompressionBombError
        # A JPEG can be decoded at down to an eighth of its size, and a HEIC from its thumbnail.
        image.draft("L", fitted(image.size, longest))
    return image


def as_grey(image: Image.Image, longest: int) -> Floats:
    """Decode what `open_image` gave."""
    with _refusing():
        image.load()
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
        grey, white = _one_channel(image)
    if max(grey.size) > longest:
        grey = grey.resize(fitted(grey.size, longest), Image.Resampling.BILINEAR, reducing_gap=3)
    if orientation != 1:
        # Pillow would write the other tags out again, which fails on some cameras' files.
        grey.info = {}
        grey = grey.copy()
        grey.getexif()[ExifTags.Base.Orientation] = orientation
        ImageOps.exif_transpose(grey, in_place=True)
    return np.asarray(grey, np.float64) / white


def fitted(size: tuple[int, int], longest: int) -> tuple[int, int]:
    """The same proportions, with the longer side at `longest`."""
    width, height = (max(round(side * longest / max(size)), 1) for side in size)
    return width, height


def _one_channel(image: Image.Image) -> tuple[Image.Image, float]:
    """The image in grey, and the value that means white."""
    if image.mode.startswith("I;16"):
        return image.convert("F"), 65_535  # "L" would clip nearly all of it to white
    if image.mode in ("I", "F"):
        # These files state no range, so take the first usual one that holds their values.
        values = np.nan_to_num(np.asarray(image, np.float32), posinf=0).clip(0)
        top = float(values.max())
        white = next((white for white in (1, 255, 65_535) if top <= white * 1.01), top)
        return Image.fromarray(values.clip(0, white)), white
    if not image.has_transparency_data:
        return image.convert("L"), 255
    grey, alpha = image.convert("LA").split()
    opacities = np.flatnonzero(alpha.histogram())
    if opacities[0] == 255:
        return grey, 255
    solid = alpha.point((255 * (np.arange(256) > 0.9 * opacities[-1])).tolist())
    pale = opacities[-1] > 0 and not any(grey.histogram(solid)[:PALE])
    ground = Image.new("L", grey.size, 0 if pale else 255)
    ground.paste(grey, mask=alpha)
    return ground, 255


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise TooLarge(
            f"The image is too large: the most allowed is {MOST_PIXELS // 10**6} megapixels, "
            f"and {LONGEST_SIDE:,} pixels a side."
        ) from None
    except UnidentifiedImageError:
        raise BadInput(
            "The file is not a PNG, JPEG, WebP, GIF, BMP, TIFF or HEIC image, "
            "or its beginning is damaged."
        ) from None
    except Exception as error:  # each decoder has exceptions of its own for a bad file
        raise BadInput("The image is truncated or damaged, so it cannot be decoded.") from error
