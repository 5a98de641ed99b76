"""The saved network: one JSON object that holds all that is needed to use it again."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ..arrays import Floats, written_as
from ..datasets.labelled import Source
from ..datasets.selection import MOST_KINDS
from ..nn.convnet import ConvNet
from ..space.sphere import Sphere
from ..strict import KindName, Row, Strict, Table, array_of, several, whole
from .model import Model
from .recipe import Recipe

FORMAT = 1
SMALLEST_SIDE, LARGEST_SIDE = 4, 32

Vector = Annotated[Floats, array_of(Row)]
Matrix = Annotated[Floats, array_of(Table)]
Filters = Annotated[
    Floats, array_of(Annotated[list[Annotated[list[Table], several(1, 64)]], several(1, 64)])
]


class Preparation(Strict):
    """What a picture must be, and what is done to it on the way in."""

    side: Annotated[int, whole(SMALLEST_SIDE, LARGEST_SIDE)]
    standardise: bool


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


class NetworkFile(Strict):
    """A saved network, as `/network` and `/trainings` give it. Pass it back unchanged."""

    format: Literal[1] = Field(description="The format's version.")
    kinds: Annotated[tuple[KindName, ...], several(2, MOST_KINDS)]
    preparation: Preparation
    trained_on: Source
    recipe: Recipe
    weights: SavedWeights
    sphere: SavedSphere

    @model_validator(mode="wrap")
    @classmethod
    def _known_format(cls, given: Any, check: Callable[[Any], Self]) -> Self:
        version = given.get("format") if isinstance(given, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise ValueError(
                f"is a file of format {version}, saved by a newer Picturespace, but this one reads "
                f"format {FORMAT}; upgrade Picturespace to open it"
            )
        return check(given)

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        width = self.recipe.width
        shapes = self.recipe.design(self.preparation.side, len(self.kinds)).shapes()
        for part, expected in (("weights", shapes), ("sphere", _sphere_shapes(width))):
            for name, array in getattr(self, part):
                if array.shape != expected[name]:
                    raise ValueError(
                        f"is damaged: {part}.{name} is {_size(array.shape)} numbers, "
                        f"but its recipe, side and kinds call for {_size(expected[name])}"
                    )
        if self.preparation.standardise != self.recipe.standardise:
            raise ValueError("is damaged: its preparation and its recipe disagree on standardise")
        if len(set(self.kinds)) < len(self.kinds):
            raise ValueError("is damaged: it names one of its kinds twice")
        if self.trained_on == "shapes" and self.preparation.side != 16:
            raise ValueError("is damaged: it was trained on shapes, but its side is not 16")
        return self

    def open(self) -> Model:
        design = self.recipe.design(self.preparation.side, len(self.kinds))
        network, sphere = ConvNet(design, dict(self.weights)), Sphere(**dict(self.sphere))
        return Model(network, self.kinds, self.recipe, self.trained_on, sphere)


Saved = Annotated[dict[str, Any], written_as(NetworkFile)]


def save(model: Model) -> Saved:
    """The file's content, with arrays left as arrays for orjson to write."""
    return {
        "format": FORMAT,
        "kinds": model.kinds,
        "preparation": {"side": model.side, "standardise": model.recipe.standardise},
        "trained_on": model.trained_on,
        "recipe": model.recipe.model_dump(),
        "weights": model.network.weights,
        "sphere": model.sphere,
    }


def _sphere_shapes(width: int) -> dict[str, tuple[int, ...]]:
    return {"centre": (width,), "axes": (3, width)}


def _size(shape: tuple[int, ...]) -> str:
    return "×".join(map(str, shape))
