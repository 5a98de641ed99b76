"""Encoders that read image files in colour: raw pixels, and the pretrained networks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, get_args

import numpy as np
from PIL import Image

from ..arrays import Colours, Floats, Singles
from ..errors import BadInput
from ..files.archives import File
from ..files.photos import read_square
from ..space.cosines import directions
from ..supervision import on_every_core, progress, reserve
from .names import EncoderName
from .pretrained import running
from .pretrained.weights import PUBLISHED, Published

Part = Literal["colours", "mobilenet", "dinov2"]
NAMES: tuple[EncoderName, ...] = get_args(EncoderName)
COLOURS_SIDE = 16
TINY = 16
WIDTHS: dict[Part, int] = {"colours": 3 * COLOURS_SIDE**2, "mobilenet": 1280, "dinov2": 384}
Parts = dict[Part, Singles]


def parts_of(encoder: EncoderName) -> tuple[Part, ...]:
    """DINOv2 is better at what a thing is, and MobileNet at how it lies, so `photo` has both."""
    return ("mobilenet", "dinov2") if encoder == "photo" else (encoder,)


def width_of(encoder: EncoderName) -> int:
    return sum(WIDTHS[part] for part in parts_of(encoder))


def weights_of(encoder: EncoderName) -> list[Published]:
    return [PUBLISHED[part] for part in parts_of(encoder) if part in PUBLISHED]


def suited_to(size: tuple[int, int]) -> Literal["photo", "small"]:
    """The encoder for pictures of this size. The tiniest are the small network's own ground."""
    return "photo" if max(size) > TINY else "small"


def encode(picture: Colours, parts: Iterable[Part]) -> Parts:
    return {
        part: _colours(picture) if part == "colours" else running.run(part, picture)
        for part in parts
    }


def encode_files(files: Sequence[File], parts: Sequence[Part]) -> Parts:
    """A row a file, for each part. The networks' weights must have been fetched."""

    def encode_file(file: File) -> Parts:
        try:
            picture = read_square(file.read())
        except BadInput as error:
            raise type(error)(f"{file.path}: {error}") from None
        return encode(picture, parts)

    reserve("vectors", 24 * len(files) * sum(WIDTHS[part] for part in parts))
    results = on_every_core(encode_file, files, slow="dinov2" in parts)
    return stacked(list(progress(results, "Encoding", len(files))))


def stacked(each: Sequence[Parts]) -> Parts:
    """From a vector a picture to a table a part."""
    return {part: np.array([one[part] for one in each]) for part in (each[0] if each else ())}


def joined(vectors: Mapping[Part, Singles | Floats], encoder: EncoderName) -> Floats:
    """A network's own vector, or for `photo` two of length 1, side by side."""
    parts = [vectors[part].astype(np.float64) for part in parts_of(encoder)]
    return parts[0] if len(parts) == 1 else np.hstack([directions(part) for part in parts])


def greys_of(colours: Singles | Floats) -> Floats:
    """The pictures that `colours` vectors hold, in grey."""
    pictures = colours.reshape(len(colours), COLOURS_SIDE, COLOURS_SIDE, 3)
    return np.asarray(pictures.mean(axis=3, dtype=np.float64))


def _colours(picture: Colours) -> Singles:
    """Measured from mid-grey, so that a dark picture and a light one point different ways."""
    small = Image.fromarray(picture).resize((COLOURS_SIDE, COLOURS_SIDE), Image.Resampling.BOX)
    return np.asarray(small, np.float32).ravel() / np.float32(255) - np.float32(0.5)
