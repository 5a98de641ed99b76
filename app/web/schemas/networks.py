"""Requests that put pictures through a network."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from ...arrays import Floats
from ...errors import BadInput
from ...nn.network import Layer
from ...pictures.edges import FACTORS
from ...trained.file import NetworkFile
from ...trained.model import Model
from ...trained.recipe import Recipe, Seed
from ...trained.strict import one_of, several, whole
from .. import limits
from ..networks import REFERENCE, DigitReader, Loaded, SetName, load
from ..resolving import Company, company, resolve
from .ask import Ask, examples
from .pictures import Among, Given, Picture, PictureList


def _network_form(given: Any) -> int:
    is_file = isinstance(given, dict) and ("weights" in given or "format" in given)
    return 1 if is_file else 2 if isinstance(given, str) else 0


AnyNetwork = Annotated[
    Recipe | NetworkFile | DigitReader, one_of(_network_form, Recipe, NetworkFile, DigitReader)
]
Pictures = Annotated[
    list[Picture] | str,
    one_of(lambda given: int(isinstance(given, str)), PictureList, SetName),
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

    async def prepare(self) -> None:
        vars(self)["loaded"] = await load(self.network)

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
    layer: Layer = "vector"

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


class AmongAsk(NetworkAsk):
    layer: Layer = "vector"
    among: Among | None = Field(
        default=None,
        description="What to use in place of held-out: your own pictures or vectors with labels, "
        'or a list of sets such as ["held-out", "rings"].',
    )

    @property
    def is_usual(self) -> bool:
        """Whether the company is the held-out vectors, which a loaded network keeps to hand."""
        return self.among is None and self.layer == "vector"

    def company(self) -> Company:
        return company(self.among or ["held-out"], self.loaded, "among")

    def vectors_of(self, others: Company) -> Floats:
        """The company's vectors at the layer asked for."""
        if self.is_usual:
            return self.loaded.held_out_vectors
        if others.vectors is None:
            return self.model.read(others.labelled("among").pictures, self.layer)[0]
        width = self.model.network.design.widths()[self.layer]
        if others.vectors.shape[1] != width:
            raise BadInput(
                f"among.vectors: each holds {others.vectors.shape[1]} numbers, but this "
                f"network's {self.layer} layer holds {width}."
            )
        return others.vectors

    def seconds(self) -> float:
        size = self._company_size()
        return 0.001 + self._reading(size) + self._comparing(size * size)

    def _company_size(self) -> int:
        if isinstance(self.among, Given):
            return len(self.among.labels)
        return self.loaded.largest_set * len(self.among or [1])

    def _comparing(self, pairs: int) -> float:
        return limits.comparing_seconds(pairs, self.model.network.design.widths()[self.layer])


class SphereAsk(AmongAsk):
    model_config = examples({"pictures": ["rings/0"]}, {"network": {"epochs": 0}, "layer": "flat"})
    pictures: Pictures | None = None
    placed_only: bool = Field(default=False, description="Leave points and labels empty.")

    def seconds(self) -> float:
        size, width = self._company_size(), self.model.network.design.widths()[self.layer]
        fitting = 0 if self.is_usual else self._comparing(20 * size * min(size, width))
        return (
            0.001 + self._reading(size * (not self.is_usual) + self._count(self.pictures)) + fitting
        )


class NeighboursAsk(AmongAsk):
    model_config = examples(
        {"pictures": ["held-out/2"]},
        {"pictures": ["rings/0"], "k": 3, "among": ["held-out", "rings"]},
    )
    pictures: Pictures
    k: Annotated[int, whole(1, 1000)] = Field(default=5, description="How many to find.")

    def seconds(self) -> float:
        size, count = self._company_size(), self._count(self.pictures)
        searching = limits.comparing_seconds(size * count, self.model.side**2 + 40 * self.k)
        reading = self._reading(size * (not self.is_usual) + count)
        return 0.001 + reading + self._comparing(size * count) + searching


class SpreadAsk(AmongAsk):
    model_config = examples({"bins": 20})
    bins: Annotated[int, whole(1, 200)] = 40
    pixels: bool = Field(default=False, description="Compare raw pixels in place of a layer.")

    def seconds(self) -> float:
        return super().seconds() + limits.comparing_seconds(self._company_size() ** 2, 1000)


class AgreementAsk(AmongAsk):
    model_config = examples({"other": {"seed": 1}})
    other: AnyNetwork
    _other: Loaded

    async def prepare(self) -> None:
        await super().prepare()
        self._other = await load(self.other)

    @property
    def other_model(self) -> Model:
        return self._other.model

    def seconds(self) -> float:
        design = self.other_model.network.design
        return super().seconds() + limits.study_seconds(design, self._company_size())


class StudyAsk(AmongAsk):
    model_config = examples({}, {"network": {"seed": 2}})
    withheld: Among | None = Field(
        default=None, description="With among: pictures of kinds that were never taught."
    )

    def seconds(self) -> float:
        extra = self.loaded.largest_set * (
            len(self.withheld) if isinstance(self.withheld, list) else 0
        )
        size = self._company_size() + (
            len(self.withheld.labels) if isinstance(self.withheld, Given) else extra
        )
        return self._reading(0) + limits.study_seconds(self.model.network.design, size)


class FreshAsk(NetworkAsk):
    model_config = examples({"seed": 12345})
    seed: Seed = Field(description="Seeds the new shapes.")

    def seconds(self) -> float:
        return 0.1 + self._reading(2400)
