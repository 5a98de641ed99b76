"""DINOv2 has a vector for every patch of a photograph, so two can be matched part by part."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Colours, CountTable, Floats
from ...encoders.images import WIDTHS
from ...encoders.pretrained import running
from ...files.photos import SIDE
from ...space.cosines import directions
from .pictures import Arrays, contact_sheet, sheet_url
from .sweep import changed

PATCHES = 16 * 16
STEP = 2  # cosines are kept to this many hundredths, which makes the store smaller


@dataclass
class Matches:
    other: str  # the second picture, as an AVIF
    cosines: CountTable  # in hundredths, and 0 if below: a row for each patch of the first


def another_view(picture: Colours) -> Colours:
    """Mirrored, turned, nearer and grey, so that neither place nor colour gives a match away."""
    turned = changed(np.ascontiguousarray(picture[:, ::-1]), "turn", 25)
    return changed(changed(turned, "crop", 0.8), "grey", 0)


def measure(first: Colours, second: Colours) -> Arrays:
    cosines = (_patch_vectors(first) @ _patch_vectors(second).T).clip(0)
    return {"cosines": (STEP * np.rint(100 * cosines / STEP)).astype(np.uint8)}


def described(found: Arrays, second: Colours, patch: int | None) -> Matches:
    rows = found["cosines"] if patch is None else found["cosines"][[patch]]
    return Matches(sheet_url(contact_sheet([second], 1, SIDE, quality=65)), rows)


def _patch_vectors(picture: Colours) -> Floats:
    tokens = running.run("dinov2", picture, inside=True).reshape(-1, WIDTHS["dinov2"])
    return directions(tokens[1:].astype(np.float64))
