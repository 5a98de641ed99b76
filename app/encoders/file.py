"""The saved network: one JSON object that holds all that is needed to use it again."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from ..arrays import Floats, written_as
from ..datasets.fingerprints import WIDTH, Bytes, Fingerprints
from ..datasets.labelled import Source
from ..datasets.selection import MOST_KINDS, Selection
from ..nn.convnet import ConvNet
from ..space.sphere import Sphere
from ..strict import (
    LARGEST_SIDE,
    SMALLEST_SIDE,
    KindName,
    Row,
    Strict,
    Table,
    array_of,
    several,
    whole,
)
from .familiar import Familiar
from .model import Model
from .preparation import Paper, Preparation
from .recipe import Hyperparameters, Recipe

FORMAT = 2
READER_FORMAT = 3  # the newest; see reader_file.py
# Format 1 has no such fields in its recipe, so a file leaves them out at their defaults.
LATER_FIELDS = Recipe().model_dump(include={"loss", "temperature", "shift", "relight", "invert"})

Vector = Annotated[Floats, array_of(Row)]
Matrix = Annotated[Floats, array_of(Table)]
Filters = Annotated[
    Floats, array_of(Annotated[list[Annotated[list[Table], several(1, 64)]], several(1, 64)])
]


class SavedPreparation(Strict):
    """What a picture must be, and what is done to it on the way in."""

    side: Annotated[int, whole(SMALLEST_SIDE, LARGEST_SIDE)]
    standardise: bool
    light_ink: bool = False
    crop: bool = False
    paper: Paper | None = None
    extent: Annotated[float, Field(gt=0, le=1)] | None = None


def _unpacked(text: str) -> Bytes:
    try:
        return np.frombuffer(b64decode(text, validate=True), np.int8).reshape(-1, WIDTH + 1)
    except ValueError:
        raise ValueError(f"is damaged: it must be base64, {WIDTH + 1} bytes a picture") from None


Packed = Annotated[
    Bytes, written_as(Annotated[str, Field(max_length=500_000), AfterValidator(_unpacked)])
]


class SavedFingerprints(Strict):
    """By these the network knows its own pictures again. They cannot be drawn from them."""

    training: Packed
    held_out: Packed

    def open(self) -> Fingerprints:
        return Fingerprints(self.training, self.held_out)


def save_fingerprints(fingerprints: Fingerprints) -> dict[str, str]:
    return {name: b64encode(part.tobytes()).decode() for name, part in vars(fingerprints).items()}


class SavedWeights(Strict):
    """Filters are (filter, channel, 3, 3), and dense weights (output, input)."""

    conv1: Filters
    conv1_bias: Vector
    conv2: Filters
    conv2_bias: Vector
    vector: Matrix
    vector_bias: Vector
    scores: Matrix
    scores_bias: Vector


class SavedSphere(Strict):
    centre: Vector
    axes: Matrix


class SavedFamiliar(Strict):
    """A vector whose cosine to each of `vectors` is below its `least` is unlike any taught."""

    vectors: Matrix
    least: Vector


class NetworkFile(Strict):
    """A saved network, as `/network` and `/trainings` give it. Pass it back unchanged."""

    format: Literal[1, 2] = Field(description="The format's version.")
    kinds: Annotated[tuple[KindName, ...], several(2, MOST_KINDS)]
    preparation: SavedPreparation
    trained_on: Source
    recipe: Recipe
    weights: SavedWeights
    sphere: SavedSphere
    fingerprints: SavedFingerprints | None = None
    familiar: SavedFamiliar | None = Field(
        default=None, description="Of the flat layer, each map less its mean."
    )

    @model_validator(mode="wrap")
    @classmethod
    def _known_format(cls, given: Any, check: Callable[[Any], Self]) -> Self:
        version = given.get("format") if isinstance(given, dict) else None
        if version == READER_FORMAT:
            raise ValueError(
                "is a reader of an encoder's vectors, and not a network that reads pixels; send "
                "it to /predictions, with vectors from /embeddings"
            )
        if isinstance(version, int) and version > READER_FORMAT:
            raise ValueError(
                f"is a file of format {version}, saved by a newer Picturespace, but this one reads "
                f"up to format {READER_FORMAT}; upgrade Picturespace to open it"
            )
        return check(given)

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        width = self.recipe.width
        shapes = self.recipe.design(self.preparation.side, len(self.kinds)).shapes()
        parts = {f"weights.{name}": (array, shapes[name]) for name, array in self.weights}
        parts["sphere.centre"] = self.sphere.centre, (width,)
        parts["sphere.axes"] = self.sphere.axes, (3, width)
        if self.familiar:
            count = len(self.familiar.least)
            parts["familiar.vectors"] = self.familiar.vectors, (count, shapes["vector"][1])
        check_shapes(parts, self.kinds, "recipe, side and kinds")
        if self.preparation.standardise != self.recipe.standardise:
            raise ValueError("is damaged: its preparation and its recipe disagree on standardise")
        if self.trained_on == "shapes" and self.preparation.side != 16:
            raise ValueError("is damaged: it was trained on shapes, but its side is not 16")
        return self

    def open(self) -> Model:
        design = self.recipe.design(self.preparation.side, len(self.kinds))
        recipe: Hyperparameters = self.recipe
        if self.trained_on == "digits" and recipe.model_fields_set.isdisjoint(
            Selection.model_fields
        ):
            recipe = Hyperparameters(**recipe.model_dump(exclude_unset=True))  # the digit reader
        return Model(
            ConvNet(design, dict(self.weights)),
            self.kinds,
            Preparation(**dict(self.preparation)),
            recipe,
            self.trained_on,
            Sphere(**dict(self.sphere)),
            self.fingerprints.open() if self.fingerprints else None,
            Familiar(**dict(self.familiar)) if self.familiar else None,
        )


Saved = Annotated[dict[str, Any], written_as(NetworkFile)]


def save(model: Model) -> Saved:
    """The file's content in the oldest format that holds it, with arrays left for orjson."""
    preparation = {"side": model.side, "standardise": model.preparation.standardise}
    unused = {name for name, value in model.recipe if LATER_FIELDS.get(name, ...) == value}
    content = {
        "format": 1,
        "kinds": model.kinds,
        "preparation": preparation,
        "trained_on": model.trained_on,
        "recipe": model.recipe.model_dump(exclude=unused),
        "weights": model.network.weights,
        "sphere": model.sphere,
    }
    if model.fingerprints or model.preparation != Preparation(model.side, model.recipe.standardise):
        content |= {"format": FORMAT, "preparation": model.preparation}
    if model.fingerprints:
        content["fingerprints"] = save_fingerprints(model.fingerprints)
    if model.familiar:
        content["familiar"] = model.familiar
    return content


def check_shapes(
    parts: dict[str, tuple[Floats, tuple[int, ...]]], kinds: tuple[str, ...], causes: str
) -> None:
    """Each of a file's arrays comes with the shape that the rest of the file calls for."""
    for name, (array, expected) in parts.items():
        if array.shape != expected:
            raise ValueError(
                f"is damaged: {name} is {_size(array.shape)} numbers, "
                f"but its {causes} call for {_size(expected)}"
            )
    if len(set(kinds)) < len(kinds):
        raise ValueError("is damaged: it names one of its kinds twice")


def _size(shape: tuple[int, ...]) -> str:
    return "×".join(map(str, shape))
