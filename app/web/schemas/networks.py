"""Requests that put pictures through a network."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from ...arrays import Floats
from ...encoders.file import NetworkFile
from ...encoders.model import Model
from ...encoders.recipe import Recipe
from ...experiments.edge_cases import FACTORS
from ...nn.convnet import LayerName
from ...strict import Seed, one_of, several
from .. import limits
from ..networks import REFERENCE, DigitReader, Loaded, SetName, load
from ..resolving import resolve
from .ask import Ask, Gone, examples
from .pictures import WRAP, Picture, PictureList


def _network_form(given: Any) -> int:
    is_file = isinstance(given, dict) and ("weights" in given or "format" in given)
    return 1 if is_file else 2 if isinstance(given, str) else 0


def _pictures_form(given: Any) -> int:
    if isinstance(given, dict) or (isinstance(given, str) and "/" in given):
        raise ValueError(f"must be a list; {WRAP}")
    return int(isinstance(given, str))


AnyNetwork = Annotated[
    Recipe | NetworkFile | DigitReader, one_of(_network_form, Recipe, NetworkFile, DigitReader)
]
Pictures = Annotated[
    list[Picture] | str,
    one_of(_pictures_form, PictureList, SetName),
    Field(
        description="Each is rows of brightnesses (0 black, 1 white), a flat list, a name such as "
        '"held-out/2", or a shape to make. A set\'s name, in place of the list, means all of it.'
    ),
]
FOUR = ["held-out/0", "held-out/1", "held-out/2", "held-out/3"]


class NetworkAsk(Ask):
    model_config = examples({"network": {"seed": 1}})
    network: AnyNetwork = Field(
        default_factory=lambda: REFERENCE,
        description='A recipe, a saved file, or "digit-reader". Left out: the reference network.',
    )
    # Not a field. Pydantic's private attributes take a microsecond each time that they are read.
    loaded: ClassVar[Loaded]

    async def prepare(self, gone: Gone) -> None:
        vars(self)["loaded"] = await load(self.network, gone)

    @property
    def model(self) -> Model:
        return self.loaded.model

    def seconds(self) -> float:
        return 0.001

    def _count(self, pictures: list[Any] | str | None) -> int:
        return self.loaded.largest_set if isinstance(pictures, str) else len(pictures or ())

    def _reading(self, pictures: int) -> float:
        return limits.reading_seconds(self.model.network.design, pictures) + self.loaded.drawing


class PicturesAsk(NetworkAsk):
    model_config = examples(
        {"pictures": ["held-out/2", {"kind": "ring", "size": 10}]},
        {"pictures": FOUR, "network": {"seed": 7, "standardise": True}, "layer": "scores"},
    )
    pictures: Pictures
    layer: LayerName = "vector"

    def arrays(self) -> Floats:
        return resolve(self.pictures, self.loaded, "pictures")

    def seconds(self) -> float:
        return self._reading(3 * self._count(self.pictures))


class GridAsk(PicturesAsk):
    model_config = examples({"pictures": FOUR})

    def seconds(self) -> float:
        count = min(self._count(self.pictures), limits.GRID_PICTURES)
        return super().seconds() + limits.comparing_seconds(count**2, 20 * self.model.side**2)


class SweepAsk(PicturesAsk):
    model_config = examples({"pictures": FOUR}, {"pictures": FOUR, "factors": [0, 0.5, 1, 4]})
    factors: Annotated[list[Annotated[float, Field(ge=-1000, le=1000)]], several(1, 200)] = Field(
        default=list(FACTORS), description="What each picture is multiplied by, unclipped."
    )

    def seconds(self) -> float:
        return (super().seconds() + 2e-4) * len(self.factors)


class FreshAsk(NetworkAsk):
    model_config = examples({"seed": 12345})
    seed: Seed = Field(description="Seeds the new shapes.")

    def seconds(self) -> float:
        return 0.1 + self._reading(2400)
