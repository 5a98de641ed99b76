"""Vectors as short text, for a browser to keep: base64, a signed byte a number.

That keeps a vector's direction, to a cosine of 0.999, and not its length.
"""

from base64 import b64decode, b64encode
from functools import partial
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator
from typing_extensions import TypedDict

from ..arrays import Singles, written_as
from ..encoders.images import WIDTHS, Part, Parts
from ..strict import several
from .limits import TAUGHT_PICTURES


class Packed(TypedDict, total=False):
    """For each part of an encoder, a packed vector a picture."""

    colours: list[str]
    mobilenet: list[str]
    dinov2: list[str]


def pack(vectors: Parts) -> Packed:
    packed = Packed()
    for part, rows in vectors.items():
        whole = np.rint(127 * rows / np.abs(rows).max(axis=1, keepdims=True)).astype(np.int8)
        packed[part] = [b64encode(row.tobytes()).decode() for row in whole]
    return packed


def unpacked(part: Part) -> Any:
    """Marks a field that is a list of packed vectors in JSON, and an array in Python."""
    one = Annotated[str, AfterValidator(partial(_bytes, WIDTHS[part]))]
    return written_as(Annotated[list[one], several(1, TAUGHT_PICTURES), AfterValidator(_rows)])


def _bytes(width: int, text: str) -> bytes:
    try:
        data = b64decode(text, validate=True)
    except ValueError:
        data = b""
    if len(data) != width or not any(data):
        raise ValueError(f"must be base64 of {width:,} signed bytes, not all of them zero")
    return data


def _rows(each: list[bytes]) -> Singles:
    return np.frombuffer(b"".join(each), np.int8).reshape(len(each), -1).astype(np.float32)
