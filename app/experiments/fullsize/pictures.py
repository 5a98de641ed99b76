"""The photographs that the experiments use, and pictures on their way to a browser."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ...arrays import Colours, Floats
from ...datasets.photographs import PHOTOGRAPHS
from ...encoders.images import Part, encode, stacked
from ...files.photos import read_square
from ...files.urls import data_url
from ...supervision import checkpoint

Arrays = dict[str, NDArray[Any]]
Subject = Literal["cat", "coffee", "astronaut", "rocket"]
SUBJECTS: tuple[Subject, ...] = get_args(Subject)
RULERS: tuple[Part, ...] = ("colours", "mobilenet", "dinov2")


@cache
def square(name: str) -> Colours:
    return read_square(PHOTOGRAPHS[name].read())


def whole(name: str) -> Image.Image:
    return Image.open(BytesIO(PHOTOGRAPHS[name].read())).convert("RGB")


def vectors_of(pictures: Sequence[Colours], parts: Sequence[Part] = RULERS) -> dict[Part, Floats]:
    each = []
    for picture in pictures:
        checkpoint()
        each.append(encode(picture, parts))
    return {part: rows.astype(np.float64) for part, rows in stacked(each).items()}


def contact_sheet(
    pictures: Sequence[Colours], across: int, side: int, quality: int = 50
) -> NDArray[np.uint8]:
    """The bytes of one AVIF that holds them all, in rows. A JPEG would be twice the size."""
    sheet = Image.new("RGB", (across * side, len(pictures) // across * side))
    for n, picture in enumerate(pictures):
        tile = Image.fromarray(picture).resize((side, side), Image.Resampling.LANCZOS)
        sheet.paste(tile, (n % across * side, n // across * side))
    sheet.save(file := BytesIO(), "AVIF", quality=quality, speed=7, max_threads=1)
    return np.frombuffer(file.getvalue(), np.uint8)


def sheet_url(sheet: NDArray[np.uint8]) -> str:
    return data_url(sheet.tobytes(), "image/avif")
