"""Requests that put pictures through a network, or compare vectors."""

from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from ...encoders.file import Matrix, NetworkFile
from ...encoders.reader_file import ReaderFile, is_reader_file
from ...encoders.recipe import Recipe
from ...experiments.edge_cases import FACTORS
from ...nn.convnet import LayerName
from ...strict import OBJECT, TEXT, Seed, by_form, form_of, several, whole
from .base import Rounded, check_choice, examples
from .pictures import Among, Pictures

FOUR = ["held-out/0", "held-out/1", "held-out/2", "held-out/3"]
POINTS = {"vectors": [[1, 0, 0], [0.9, 0.1, 0], [0, 1, 0], [0, 1, 1]], "labels": [0, 0, 1, 1]}


def _network_form(given: Any) -> str:
    is_file = isinstance(given, dict) and ("weights" in given or "format" in given)
    return "<file>" if is_file else form_of(given)


AnyNetwork = Annotated[
    Annotated[Recipe, OBJECT]
    | Annotated[NetworkFile, Tag("<file>")]
    | Annotated[Literal["digit-reader"], TEXT],
    by_form(_network_form, 'must be a recipe, a saved file, or "digit-reader"'),
]


class NetworkRequest(Rounded):
    model_config = examples({"network": {"seed": 1}})
    network: AnyNetwork | None = Field(
        default=None,
        description='A recipe, a saved file, or "digit-reader". Left out: the reference network.',
    )


NetworkOrReader = Annotated[
    Annotated[AnyNetwork, OBJECT] | Annotated[ReaderFile, Tag("<reader>")],
    Discriminator(lambda given: "<reader>" if is_reader_file(given) else "<object>"),
]


class FileRequest(Rounded):
    model_config = examples({"network": {"seed": 1}})
    network: NetworkOrReader | None = Field(
        default=None, description="As elsewhere, or a saved reader, to have it checked."
    )


class PicturesRequest(NetworkRequest):
    model_config = examples({"pictures": ["held-out/2", {"kind": "ring", "size": 10}]})
    pictures: Pictures


class VectorsRequest(PicturesRequest):
    model_config = examples(
        {"pictures": ["held-out/2", {"kind": "ring", "size": 10}]},
        {"pictures": FOUR, "network": {"seed": 7, "standardise": True}, "layer": "scores"},
    )
    layer: LayerName = "vector"


class NamingRequest(VectorsRequest):
    unlike: bool = Field(
        default=False, description="Also say whether each is unlike any that were taught."
    )


class SweepRequest(VectorsRequest):
    model_config = examples({"pictures": FOUR}, {"pictures": FOUR, "factors": [0, 0.5, 1, 4]})
    factors: Annotated[list[Annotated[float, Field(ge=-1000, le=1000)]], several(1, 200)] = Field(
        default=list(FACTORS), description="What each picture is multiplied by, unclipped."
    )


class FreshRequest(NetworkRequest):
    model_config = examples({"seed": 12345})
    seed: Seed = Field(description="Seeds the new shapes.")


class AmongRequest(NetworkRequest):
    layer: LayerName = "vector"
    among: Among | None = Field(
        default=None,
        description="What to use in place of held-out: your own pictures or vectors, with labels "
        'if you have them, or a list of sets such as ["held-out", "rings"].',
    )


class QueryRequest(AmongRequest):
    pictures: Pictures | None = None
    vectors: Matrix | None = Field(default=None, description="In place of pictures.")


class SphereRequest(QueryRequest):
    model_config = examples(
        {"pictures": ["rings/0"]}, {"network": {"epochs": 0}, "layer": "flat"}, {"among": POINTS}
    )
    placed_only: bool = Field(default=False, description="Leave points and labels empty.")

    @model_validator(mode="after")
    def _one_query(self) -> Self:
        check_choice(self, "pictures", "vectors", required=False)
        return self


class NeighboursRequest(QueryRequest):
    model_config = examples(
        {"pictures": ["held-out/2"]},
        {"pictures": ["rings/0"], "k": 3, "among": ["held-out", "rings"]},
        {"vectors": [[1, 1, 0]], "k": 2, "among": POINTS},
    )
    k: Annotated[int, whole(1, 1000)] = Field(default=5, description="How many to find.")

    @model_validator(mode="after")
    def _one_query(self) -> Self:
        check_choice(self, "pictures", "vectors")
        return self


class SpreadRequest(AmongRequest):
    model_config = examples({"bins": 20}, {"bins": 4, "among": POINTS})
    bins: Annotated[int, whole(1, 200)] = 40
    pixels: bool = Field(default=False, description="Compare raw pixels in place of a layer.")


class AgreementRequest(AmongRequest):
    model_config = examples({"other": {"seed": 1}})
    other: AnyNetwork


class StudyRequest(AmongRequest):
    model_config = examples({}, {"network": {"seed": 2}}, {"among": POINTS})
    withheld: Among | None = Field(
        default=None, description="With among: pictures of kinds that were never taught."
    )
