"""Image files in colour: as a pretrained network takes them, and as small as the lab keeps them."""

from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from ..arrays import Colours
from ..errors import BadInput
from .archives import File
from .decoding import LONGEST_SIDE, as_colour, fitted, open_image

SIDE = 224
LONGEST = 4 * SIDE  # of a panorama, once reduced
LARGEST_KEPT = 200_000  # bytes
FEW_COLOURS = 256  # a drawing or a grey picture, which PNG keeps small and exact
FEW_PIXELS = 128 * 128  # kept exact too, as a network would see JPEG's flaws enlarged
FORMATS = ("JPEG", "PNG")  # which every browser shows


def read_square(data: bytes) -> Colours:
    """The middle square of the picture, at 224 pixels a side."""
    image = _decoded(data, header := _header(data))
    if min(image.size) == SIDE:  # as the lab keeps it; half a pixel is not worth resampling for
        left, top = ((length - SIDE) // 2 for length in image.size)
        return np.asarray(image.crop((left, top, left + SIDE, top + SIDE)))
    if header.mode == "L":  # one channel is three times quicker to resize
        image = image.getchannel(0)
    return np.asarray(ImageOps.fit(image, (SIDE, SIDE), Image.Resampling.BICUBIC).convert("RGB"))


@dataclass(frozen=True)
class Reduced:
    data: bytes
    size: tuple[int, int]


def reduced(data: bytes) -> Reduced:
    """The whole picture, upright and opaque, with its shorter side at most 224 pixels.

    A file that is so already is left as it is, so reducing twice loses nothing more. Any other
    loses its metadata, which may say where a photograph was taken.
    """
    header = _header(data)
    longest = _longest(header.size)
    is_plain = not (header.has_transparency_data or {"exif", "xmp"} & set(header.info))
    is_small = max(header.size) <= longest and len(data) <= LARGEST_KEPT
    image = _decoded(data, header)  # even if it is kept, as that finds any damage
    if header.format in FORMATS and header.mode in ("L", "RGB") and is_plain and is_small:
        return Reduced(data, header.size)
    if max(image.size) > longest:
        # For shrinking, Hamming is as sharp as bicubic and reads half as many pixels.
        image = image.resize(fitted(image.size, longest), Image.Resampling.HAMMING)
    is_drawn = header.format != "JPEG" and image.getcolors(FEW_COLOURS)
    form = "PNG" if is_drawn or image.width * image.height <= FEW_PIXELS else "JPEG"
    image.info = {}
    image.save(file := BytesIO(), form, quality=90)
    return Reduced(file.getvalue(), image.size)


def size_of(data: bytes) -> tuple[int, int]:
    return _header(data).size


def files_of(pictures: NDArray[Any]) -> list[File]:
    """Grey or colour arrays, of bytes or of numbers from 0 to 1, as image files."""
    array = np.asarray(pictures)
    is_shaped = array.ndim >= 3 and array.shape[3:] in ((), (3,)) and array.size
    if not (is_shaped and array.dtype.kind in "buif" and np.isfinite(array).all()):
        raise BadInput(
            "pictures: must be finite numbers shaped (n, rows, columns) or (n, rows, columns, 3), "
            f"but their shape is {array.shape}."
        )
    white = 255 if array.dtype == np.uint8 else 1
    if array.max() > 2 * white:  # a little over is noise, as in the lesson's shapes
        raise BadInput(f"pictures: must be from 0 to 1, or be uint8, but reach {array.max():g}.")

    def written(picture: NDArray[Any]) -> bytes:
        values = np.rint(picture * (255 / white)).clip(0, 255).astype(np.uint8)
        Image.fromarray(values).save(file := BytesIO(), "BMP")
        return file.getvalue()

    return [File(f"pictures[{n}]", at.size, partial(written, at)) for n, at in enumerate(array)]


def _header(data: bytes) -> Image.Image:
    return open_image(data, LONGEST_SIDE, "RGB")


def _longest(size: tuple[int, int]) -> int:
    """The longer side that makes the shorter one 224."""
    return min(round(SIDE * max(size) / min(size)), LONGEST)


def _decoded(data: bytes, header: Image.Image) -> Image.Image:
    """The picture with detail to spare. A large one is opened again, to decode at a small scale."""
    longest = _longest(header.size)
    is_large = max(header.size) > longest
    return as_colour(open_image(data, longest, "RGB") if is_large else header, 3 * longest)
