"""The Python interface, which `import picturespace` offers."""

import os
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import mode
from typing import Any, Literal
from warnings import warn

import numpy as np
import orjson
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from .arrays import Floats
from .datasets.splits import Examples
from .digits.blocks import BLOCKS, as_point, count_blocks
from .digits.photo import bitmap_from_image
from .encoders.encoder import Encoder, NetworkLayer, Pixels
from .encoders.file import NetworkFile, save
from .encoders.images import NAMES, encode_files, joined, parts_of, suited_to, weights_of
from .encoders.model import Model
from .encoders.names import AnyEncoder, EncoderName
from .encoders.pretrained.weights import fetch
from .encoders.reader import Reader
from .encoders.reader_file import ReaderFile, is_reader_file, save_reader
from .encoders.recipe import Recipe
from .encoders.teaching import Teaching, kinds_problem
from .encoders.training import Training
from .errors import BadInput, NoWeights
from .experiments.study import accuracy
from .files.archives import File
from .files.collection import Collection, read_collection
from .files.disk import find_files
from .files.photos import files_of, size_of
from .nn.training import final
from .space.sphere import Sphere
from .space.vectors import NOBODY
from .supervision import progress
from .validation import parse_json, validated
from .wording import quoted

PathLike = str | os.PathLike[str]
Pictures = Collection | NDArray[Any]  # as `load` gives them, or an array: see `embed`


@dataclass(frozen=True, repr=False)
class Network:
    """The small network, trained, or a linear reader on top of a pretrained one."""

    model: Model | Reader
    accuracy: float | None = None  # on unseen pictures; None once reopened, or if none could test

    @property
    def kinds(self) -> list[str]:
        return list(self.model.kinds)

    @property
    def encoder(self) -> EncoderName | Literal["small"]:
        return self.model.encoder if isinstance(self.model, Reader) else "small"

    def predict(self, pictures: Pictures) -> list[str]:
        """A kind's name for each picture."""
        if isinstance(self.model, Reader):
            return self.model.names(embed(pictures, self))
        return self.model.names(embed(pictures, NetworkLayer(self.model, "scores")))

    def unlike(self, pictures: Pictures) -> list[bool]:
        """Whether each picture is unlike any that were taught, so that its name means little."""
        _check_some(pictures)
        if isinstance(self.model, Reader):
            return [bool(each) for each in self.model.unlike(embed(pictures, self))]
        found = self.model.unlike(_arrays_for(NetworkLayer(self.model), pictures))
        if found is None:
            raise BadInput("network: its file has no record of what it was taught; train it again.")
        return [bool(each) for each in found]

    def save(self, path: PathLike) -> None:
        """Write the file that the lab, the API and `open_network` read."""
        content = save_reader(self.model) if isinstance(self.model, Reader) else save(self.model)
        Path(path).expanduser().write_bytes(
            orjson.dumps(content, option=orjson.OPT_SERIALIZE_NUMPY)
        )

    def __repr__(self) -> str:
        return f"Network(encoder={self.encoder!r}, kinds={self.kinds}, accuracy={self.accuracy})"


def load(source: PathLike | Iterable[PathLike | File], side: int = 16) -> Collection:
    """The pictures in a folder, a zip, or a list of files, with their kinds.

    The answer has `names`, `labels` and `pictures`, lists what was `skipped` and why, and says in
    `layout` how the kinds were read.
    """
    sources = [source] if isinstance(source, str | os.PathLike) else source
    return read_collection(find_files(sources), side)


def embed(pictures: Pictures, encoder: AnyEncoder | Network | Encoder = "photo") -> Floats:
    """A vector for each picture: (picture, width). A pretrained network is fetched on first use.

    An array is (picture, row, column) from 0 to 1. The pretrained networks take any size, three
    colours as a last axis, and bytes from 0 to 255.
    """
    if isinstance(encoder, Network):
        model = encoder.model
        encoder = model.encoder if isinstance(model, Reader) else NetworkLayer(model)
    _check_some(pictures)
    if encoder == "pixels":
        encoder = Pixels(
            np.shape(pictures.pictures if isinstance(pictures, Collection) else pictures)[-1]
        )
    if not isinstance(encoder, str):
        return encoder.encode(_arrays_for(encoder, pictures))
    _check_encoder(encoder, "“pixels” or a network")
    _fetch(encoder)
    files = pictures.files if isinstance(pictures, Collection) else files_of(pictures)
    return joined(encode_files(files, parts_of(encoder)), encoder)


def train(
    pictures: Collection, encoder: AnyEncoder | Literal["small"] | None = None, **recipe: Any
) -> Network:
    """Teach a network the pictures' kinds, and score it on pictures that it did not see.

    It picks the encoder that suits them. A recipe's fields are for the small network, and pick it.
    """
    if not isinstance(pictures, Collection):
        raise BadInput("pictures: must come from `load`, which gives each its kind.")
    if encoder is None and not recipe:
        encoder = _picked_for(pictures)
    if encoder is None or encoder == "small":
        return _train_small(pictures, validated(Recipe, recipe))
    encoder = "colours" if encoder == "pixels" else encoder
    _check_encoder(encoder, "“pixels” or “small”")
    if recipe:
        raise BadInput(f"{next(iter(recipe))}: only the small network takes a recipe's fields.")
    return _train_reader(pictures, encoder)


def open_network(path: PathLike) -> Network:
    """A network that `save`, the lab or the API wrote."""
    name = Path(path).name
    content = parse_json(Path(path).expanduser().read_bytes(), name)
    if is_reader_file(content):
        return Network(validated(ReaderFile, content, name).open())
    return Network(validated(NetworkFile, content, name).open())


def _picked_for(pictures: Collection) -> Literal["photo", "small"]:
    _check_kinds(pictures)
    some = pictures.files[:: -(-len(pictures) // 50)]
    if mode(suited_to(size_of(file.read())) for file in some) == "small":
        return "small"
    try:
        _fetch("photo")
    except NoWeights as error:
        warn(f"Training the small network, which is poor at photographs. {error}", stacklevel=3)
        return "small"
    return "photo"


def _train_small(pictures: Collection, recipe: Recipe) -> Network:
    training = Training.on(Examples(pictures.pictures, pictures.labels, pictures.splits), recipe)
    with threadpool_limits(1):  # with such small products, more threads only wait for each other
        epochs = progress(training.epochs(), "Training", training.recipe.epochs + 1)
        model = training.finished(training.model(final(epochs)))
    return Network(model, accuracy(model, training.data.held_out))


def _train_reader(pictures: Collection, encoder: EncoderName) -> Network:
    _check_kinds(pictures)
    _fetch(encoder)
    vectors = encode_files(pictures.files, ("colours", *parts_of(encoder)))
    teaching = Teaching(vectors, pictures.labels, sides=pictures.splits)
    with threadpool_limits(1):
        reader = teaching.reader(encoder, Sphere.fit(teaching.units(encoder), roughly=True))
        named = teaching.answers(encoder).named
    right = (named == teaching.labels)[named != NOBODY]
    return Network(reader, float(right.mean()) if len(right) else None)


def _fetch(encoder: EncoderName) -> None:
    deque(fetch(weights_of(encoder)), maxlen=0)


def _check_encoder(encoder: object, others: str) -> None:
    if encoder not in NAMES:
        raise BadInput(f"encoder: must be {quoted(NAMES[::-1])}, {others}, not “{encoder}”.")


def _check_some(pictures: Pictures) -> None:
    if not len(pictures):
        raise BadInput("pictures: there are none. If they came from `load`, see its `skipped`.")


def _check_kinds(pictures: Collection) -> None:
    if problem := kinds_problem(sorted(set(pictures.labels) - {""})):
        raise BadInput(f"pictures: {problem}")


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
    return arrays


def _digit(file: File) -> Floats:
    try:
        return as_point(count_blocks(bitmap_from_image(file.read()))).reshape(BLOCKS, BLOCKS)
    except BadInput as error:
        raise BadInput(f"{file.path}: {error}") from None
