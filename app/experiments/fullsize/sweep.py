"""Changing a photograph by degrees, and seeing how far each ruler's vector turns."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

import numpy as np
from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from ...arrays import Colours, Floats, Numbers
from ...datasets.photographs import PHOTOGRAPHS
from ...encoders.images import Part
from ...files.photos import SIDE
from ...space.cosines import directions
from .pictures import RULERS, Arrays, contact_sheet, sheet_url, square, vectors_of

Change = Literal["dim", "turn", "crop", "blur", "grey"]
CHANGES: tuple[Change, ...] = get_args(Change)
# The first of each changes nothing.
AMOUNTS: dict[Change, list[float]] = {
    "dim": [1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.1],  # the share of the light that is left
    "turn": [0, 15, 30, 60, 90, 135, 180],  # degrees
    "crop": [1, 0.85, 0.7, 0.55, 0.4, 0.3, 0.2],  # the share of the width that is left
    "blur": [0, 1, 2, 3, 5, 8, 12],  # pixels
    "grey": [1, 0.8, 0.6, 0.45, 0.3, 0.15, 0],  # the share of the colour that is left
}


@dataclass
class Sweep:
    amounts: list[float]
    sheet: str  # an AVIF of the changed pictures, side by side
    cosines: dict[Part, Numbers]  # to the unchanged picture, at each amount
    strangers: dict[Part, float]  # its highest cosine to a different supplied photograph


def changed(picture: Colours, change: Change, amount: float) -> Colours:
    image = Image.fromarray(picture)
    if change == "dim":
        image = ImageEnhance.Brightness(image).enhance(amount)
    elif change == "grey":
        image = ImageEnhance.Color(image).enhance(amount)
    elif change == "blur":
        image = image.filter(ImageFilter.GaussianBlur(amount))
    elif change == "crop":
        kept = ImageOps.crop(image, round(SIDE * (1 - amount) / 2))
        image = kept.resize(image.size, Image.Resampling.BICUBIC)
    else:
        # Its edges are stretched into the corners, since black ones would be a change of their own.
        margin = SIDE // 4
        padded = np.pad(picture, [(margin, margin), (margin, margin), (0, 0)], mode="edge")
        image = ImageOps.crop(
            Image.fromarray(padded).rotate(amount, Image.Resampling.BICUBIC), margin
        )
    return np.asarray(image)


def measure(picture: Colours, change: Change) -> Arrays:
    vectors = vectors_of([changed(picture, change, amount) for amount in AMOUNTS[change]])
    units = [np.nan_to_num(directions(vectors[ruler])) for ruler in RULERS]
    different = [not np.array_equal(picture, square(name)) for name in PHOTOGRAPHS]
    others = [_supplied()[ruler][different] for ruler in RULERS]
    return {
        "cosines": np.array([rows @ rows[0] for rows in units]).round(4),
        "strangers": np.array([(b @ a[0]).max() for a, b in zip(units, others, strict=True)]),
    }


def described(found: Arrays, picture: Colours, change: Change) -> Sweep:
    pictures = [changed(picture, change, amount) for amount in AMOUNTS[change]]
    return Sweep(
        AMOUNTS[change],
        sheet_url(contact_sheet(pictures, len(pictures), SIDE)),
        dict(zip(RULERS, found["cosines"], strict=True)),
        dict(zip(RULERS, found["strangers"].round(4).tolist(), strict=True)),
    )


@cache
def _supplied() -> dict[Part, Floats]:
    vectors = vectors_of([square(name) for name in PHOTOGRAPHS])
    return {ruler: directions(rows) for ruler, rows in vectors.items()}
