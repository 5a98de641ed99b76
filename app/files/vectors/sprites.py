"""The Projector's sprite sheet: every vector's picture in one image, row by row."""

import re
from collections.abc import Sequence
from math import isqrt

import numpy as np

from ...arrays import Colours
from ...errors import BadInput
from ..archives import File
from ..decoding import LONGEST_SIDE, as_colour, open_image

# projector_config.pbtxt has "single_image_dim: 28" twice, or with a list, as its JSON form does.
CELL = re.compile(rb"single_?image_?dim\D{1,20}(\d{1,4})\D{1,40}(\d{1,4})", re.IGNORECASE)
LARGEST_CONFIG = 1_000_000  # bytes


def read_sprite(sheet: File, count: int, beside: Sequence[File]) -> Colours:
    """(count, rows, columns, 3). A config file `beside` it may give one picture's size."""
    try:
        pixels = np.asarray(as_colour(open_image(sheet.read(), LONGEST_SIDE, "RGB"), LONGEST_SIDE))
    except BadInput as error:
        raise type(error)(f"{sheet.path}: {error}") from None
    height, width, _ = pixels.shape
    # With no config, it is as TensorBoard writes it: the smallest square of square pictures.
    wide, tall = _cell(beside) or (width / (isqrt(count - 1) + 1),) * 2
    if not (wide and tall) or width % wide or wide % 1 or width // wide * (height // tall) < count:
        raise BadInput(
            f"{sheet.path}: as a sprite sheet of {width:,} × {height:,} pixels, it does not divide "
            f"into {count:,} pictures. Bring the projector_config.pbtxt that gives their size."
        )
    wide, tall = int(wide), int(tall)
    rows = pixels[: height - height % tall].reshape(-1, tall, width // wide, wide, 3)
    return rows.swapaxes(1, 2).reshape(-1, tall, wide, 3)[:count]


def _cell(files: Sequence[File]) -> tuple[int, int] | None:
    for file in files:
        is_config = file.path.lower().endswith((".pbtxt", ".json")) and file.size < LARGEST_CONFIG
        if is_config and (found := CELL.search(file.read())):
            return int(found[1]), int(found[2])
    return None
