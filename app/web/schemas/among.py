"""Requests that search, draw or measure a set of pictures: held-out, or `among`."""

from typing import Annotated

from pydantic import Field

from ...arrays import Floats
from ...encoders.file import NetworkFile
from ...encoders.model import Model
from ...errors import BadInput
from ...nn.convnet import LayerName
from ...strict import whole
from .. import limits
from ..networks import Loaded, load
from ..resolving import Company, company
from .ask import Gone, examples
from .networks import AnyNetwork, NetworkAsk, Pictures
from .pictures import Among, Given


class AmongAsk(NetworkAsk):
    layer: LayerName = "vector"
    among: Among | None = Field(
        default=None,
        description="What to use in place of held-out: your own pictures or vectors with labels, "
        'or a list of sets such as ["held-out", "rings"].',
    )

    @property
    def is_usual(self) -> bool:
        """Whether the company is the held-out vectors, which a loaded network keeps to hand."""
        return self.among is None and self.layer == "vector"

    @property
    def is_collections(self) -> bool:
        """Whether the network is a file that was trained on someone's own pictures."""
        return isinstance(self.network, NetworkFile) and self.network.trained_on == "collection"

    def company(self) -> Company:
        if self.among is None and self.is_collections:
            raise BadInput(
                "among: is required for a network that was trained on a collection, since the "
                "server keeps none of its pictures."
            )
        found = company(self.among or ["held-out"], self.loaded, "among")
        limits.check_layer("among", self.model.network.design, len(found.labels), self.layer)
        return found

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
        return self._size(self.among or ["held-out"])

    def _size(self, among: Given | list[str]) -> int:
        """At most this many pictures."""
        return (
            len(among.labels) if isinstance(among, Given) else self.loaded.largest_set * len(among)
        )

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

    async def prepare(self, gone: Gone) -> None:
        await super().prepare(gone)
        self._other = await load(self.other, gone)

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
        size = self._company_size() + self._size(self.withheld or [])
        return self._reading(0) + limits.study_seconds(self.model.network.design, size)
