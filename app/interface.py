"""The Python interface, which `import picturespace` offers."""

import os
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
import orjson
from threadpoolctl import threadpool_limits

from .arrays import Floats
from .datasets.splits import Examples
from .digits.blocks import BLOCKS, as_point, count_blocks
from .digits.photo import bitmap_from_image
from .encoders.encoder import Encoder, NetworkLayer, Pixels
from .encoders.file import NetworkFile, save
from .encoders.recipe import Recipe
from .encoders.training import Training
from .errors import BadInput
from .experiments.study import accuracy
from .files.archives import File
from .files.collection import Collection, read_collection
from .files.disk import find_files
from .supervision import progress
from .validation import parse_json, validated

PathLike = str | os.PathLike[str]
Pictures = Collection | Floats  # as `load` gives them, or (picture, row, column) from 0 to 1


@dataclass(frozen=True, repr=False)
class Network(NetworkLayer):
    """A trained network. It is an encoder too, so `embed` takes it."""

    accuracy: float | None = None  # on the pictures held out by `train`; None once reopened

    @property
    def kinds(self) -> list[str]:
        return list(self.model.kinds)

    def predict(self, pictures: Pictures) -> list[str]:
        """A kind's name for each picture."""
        scores = NetworkLayer(self.model, "scores")
        return self.model.names(embed(pictures, scores))

    def save(self, path: PathLike) -> None:
        """Write the file that the lab, the API and `open_network` read."""
        Path(path).write_bytes(orjson.dumps(save(self.model), option=orjson.OPT_SERIALIZE_NUMPY))

    def __repr__(self) -> str:
        return f"Network(kinds={self.kinds}, accuracy={self.accuracy})"


def load(source: PathLike | Iterable[PathLike | File], side: int = 16) -> Collection:
    """The pictures in a folder, a zip, or a list of files, with their kinds.

    The answer has `names`, `labels` and `pictures`, lists what was `skipped` and why, and says in
    `layout` how the kinds were read.
    """
    sources = [source] if isinstance(source, str | os.PathLike) else source
    return read_collection(find_files(sources), side)


def embed(pictures: Pictures, encoder: Encoder | Literal["pixels"] = "pixels") -> Floats:
    """A vector for each picture: (picture, width)."""
    if encoder == "pixels":
        encoder = Pixels(
            np.shape(pictures.pictures if isinstance(pictures, Collection) else pictures)[-1]
        )
    elif isinstance(encoder, str):
        raise BadInput(f"encoder: must be “pixels” or a network, not “{encoder}”.")
    return encoder.encode(_arrays_for(encoder, pictures))


def train(pictures: Collection, **recipe: Any) -> Network:
    """Train the small network, holding some pictures out to score it. Takes a recipe's fields."""
    examples = Examples(pictures.pictures, pictures.labels, pictures.splits)
    training = Training.on(examples, validated(Recipe, recipe))
    with threadpool_limits(1):  # with such small products, more threads only wait for each other
        epochs = progress(training.epochs(), "Training", training.recipe.epochs + 1)
        model = training.model(deque(epochs, maxlen=1).pop())
    return Network(model, accuracy=accuracy(model, training.data.held_out))


def open_network(path: PathLike) -> Network:
    """A network that `save`, the lab or the API wrote."""
    name = Path(path).name
    return Network(validated(NetworkFile, parse_json(Path(path).read_bytes(), name), name).open())


def _arrays_for(encoder: Encoder, pictures: Pictures) -> Floats:
    if isinstance(pictures, Collection):
        if isinstance(encoder, NetworkLayer) and encoder.model.trained_on == "digits":
            pictures = np.array([_digit(file) for file in progress(pictures.files, "Reading")])
        else:
            pictures = pictures.at_side(encoder.side)
    arrays = np.asarray(pictures, np.float64)
    if arrays.shape[1:] != (encoder.side, encoder.side) or not np.isfinite(arrays).all():
        raise BadInput(
            f"pictures: must be finite numbers shaped (n, {encoder.side}, {encoder.side}), "
            f"but their shape is {arrays.shape}."
        )
    if not len(arrays):
        raise BadInput("pictures: there are none. If they came from `load`, see its `skipped`.")
    return arrays


def _digit(file: File) -> Floats:
    try:
        return as_point(count_blocks(bitmap_from_image(file.read()))).reshape(BLOCKS, BLOCKS)
    except BadInput as error:
        raise BadInput(f"{file.path}: {error}") from None
