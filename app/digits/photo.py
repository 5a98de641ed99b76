"""From an image of a digit to a bitmap like those that the readers were trained on."""

import numpy as np
from PIL import Image

from ..arrays import Bools, Ints
from ..errors import BadInput
from ..files.decoding import read_colour
from .blocks import SIDE
from .preparation import prepare

SEARCHED = 1000  # pixels along the longer side: an eighth of a 48-megapixel picture's


def bitmap_from_image(data: bytes) -> Ints:
    """32×32 of 0 and 1: the path of the pen that wrote the digit, prepared as the pad's is."""
    # These bring in OpenCV, which a server that is sent no photograph need never load.
    from .centreline import centre_lines
    from .ink import find_ink

    colour = read_colour(data, SEARCHED)
    ink = find_ink(colour)
    if ink is None:
        raise BadInput(
            "No ink was found in the image. Use a picture of one digit that stands out "
            "from its background."
        )
    if _is_several(ink > 0.5):
        raise BadInput("The image seems to hold digits side by side. Crop it to one of them.")
    # A training bitmap is square, and has two tones.
    if ink.shape[0] == ink.shape[1] and np.count_nonzero(np.bincount(colour[..., 1].ravel())) == 2:
        reduced = Image.fromarray(ink.astype(np.float32)).resize((SIDE, SIDE), Image.Resampling.BOX)
        if _is_prepared(as_it_is := np.asarray(reduced) >= 0.5):
            return as_it_is.astype(np.int64)
    return prepare(centre_lines(ink))


def _is_several(inked: Bools) -> bool:
    """Whether blank columns part it into tall marks, which are wider together than one digit."""
    columns = np.flatnonzero(inked.any(axis=0))
    marks = np.split(columns, np.flatnonzero(np.diff(columns) > 1) + 1)
    heights = [np.ptp(np.flatnonzero(inked[:, mark].any(axis=1))) for mark in marks]
    tall = [
        mark for mark, height in zip(marks, heights, strict=True) if height > 0.7 * max(heights)
    ]
    return len(tall) > 1 and bool(tall[-1][-1] - tall[0][0] > 0.9 * max(heights))


def _is_prepared(bitmap: Bools) -> bool:
    """Whether it could be a training bitmap already, which preparing again would only disturb."""
    height, width = bitmap.any(axis=1).sum(), bitmap.any(axis=0).sum()
    return bool(height >= SIDE - 2 and width <= SIDE - 4 and 180 <= bitmap.sum() <= 450)
