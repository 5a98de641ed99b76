"""The request that starts a training."""

from math import isqrt
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from ...arrays import Floats
from ...datasets.labelled import Labelled
from ...encoders.file import LARGEST_SIDE, SMALLEST_SIDE
from ...encoders.recipe import Recipe
from ...errors import BadInput
from ...strict import Seed, one_of, several, whole
from .. import limits
from ..resolving import square
from .ask import Ask, examples
from .pictures import AsCollected, Labels, Pixels, check_labels


class GivenCollection(AsCollected):
    """As `/collections` gave it. Only the pictures and labels are used."""

    pictures: Annotated[list[Pixels], several(1, limits.PICTURES)]
    labels: Labels

    @model_validator(mode="after")
    def _a_label_each(self) -> Self:
        check_labels(self.labels, pictures=self.pictures)
        return self

    def labelled(self) -> Labelled:
        first = self.pictures[0]
        side = len(first) if first.ndim == 2 else isqrt(len(first))
        if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
            raise BadInput(
                f"collection.pictures[0]: it is {side} pixels on a side, but a network reads "
                f"from {SMALLEST_SIDE} to {LARGEST_SIDE}."
            )
        pictures = _squares(self.pictures, side, "collection.pictures", "all must be")
        return Labelled.named(pictures, self.labels)


def _squares(pictures: list[Floats], side: int, field: str, because: str) -> Floats:
    return np.array(
        [square(each, side, f"{field}[{n}]", because) for n, each in enumerate(pictures)]
    )


def _seeds_form(given: Any) -> int:
    return int(isinstance(given, list))


Seeds = Annotated[
    int | list[int],
    one_of(
        _seeds_form,
        Annotated[int, whole(1, limits.SEEDS)],
        Annotated[list[Seed], several(1, limits.SEEDS)],
    ),
]


def _no_file(given: Any) -> Any:
    if isinstance(given, dict) and "weights" in given:
        raise ValueError("is a saved file, but a training starts from a recipe; send its recipe")
    return given


class TrainingAsk(Ask):
    model_config = examples({"network": {"epochs": 3}}, {"network": {"epochs": 5}, "seeds": 3})
    decimals: None = Field(default=None, description="Not taken here: it would spoil the file.")
    network: Annotated[Recipe, BeforeValidator(_no_file)] = Field(
        default_factory=Recipe,
        description="With a collection, the fields left out take the defaults of `/recipes`.",
    )
    collection: GivenCollection | None = None
    seeds: Seeds | None = Field(
        default=None,
        description="Repeat over these weight seeds, or over this many from the recipe's own.",
    )

    pictures: Annotated[list[Pixels], several(1, 16)] | None = Field(
        default=None, description="Pictures to place on each epoch's sphere as well."
    )

    def followed(self, side: int) -> Floats | None:
        if not self.pictures:
            return None
        return _squares(self.pictures, side, "pictures", "the network reads")

    def seed_list(self) -> list[int] | None:
        if isinstance(self.seeds, int):
            return [(self.network.seed + step) % 2**53 for step in range(self.seeds)]
        return self.seeds

    def seconds(self) -> float:
        if self.collection:
            return 0.001 + 1e-5 * len(self.collection.labels)
        return 0.02 + 4e-5 * (self.network.training_size or 0)
