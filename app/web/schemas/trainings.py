"""Requests about training."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from ...encoders.recipe import Recipe
from ...strict import LIST, NUMBER, Seed, Strict, by_form, outer_form_of, several, whole
from .. import limits
from .base import examples
from .networks import AnyNetwork
from .pictures import Collection, Pixels

Seeds = Annotated[
    Annotated[int, whole(1, limits.SEEDS), NUMBER]
    | Annotated[list[Seed], several(1, limits.SEEDS), LIST],
    by_form(outer_form_of, "must be a count or a list of seeds"),
]


def _no_file(given: Any) -> Any:
    if isinstance(given, dict) and "weights" in given:
        raise ValueError("is a saved file, but a training starts from a recipe; send its recipe")
    return given


class TrainingRequest(Strict):
    model_config = examples({"network": {"epochs": 3}}, {"network": {"epochs": 5}, "seeds": 3})
    decimals: None = Field(default=None, description="Not taken here: it would spoil the file.")
    network: Annotated[Recipe, BeforeValidator(_no_file)] = Field(
        default_factory=Recipe,
        description="With a collection, the fields left out take the defaults of `/recipes`.",
    )
    collection: Collection | None = None
    seeds: Seeds | None = Field(
        default=None,
        description="Repeat over these weight seeds, or over this many from the recipe's own.",
    )
    pictures: Annotated[list[Pixels], several(1, 16)] | None = Field(
        default=None, description="Pictures to place on each epoch's sphere as well."
    )
    until: Annotated[int, whole(0, 1000)] | None = Field(
        default=None, description="End after this epoch, with the network as it then stands."
    )
    inside: Annotated[int, whole(0, 100_000)] | None = Field(
        default=None, description="The place of a held-out picture to follow through the layers."
    )

    @model_validator(mode="after")
    def _nothing_unused(self) -> Self:
        if self.seeds and self.pictures:
            raise ValueError("holds pictures to place in each epoch, but seeds gives no epochs")
        for name in ("until", "inside"):
            if self.seeds and getattr(self, name) is not None:
                raise ValueError(f"holds {name}, but seeds gives no epochs")
        if isinstance(self.seeds, list) and self.network.seed not in (0, *self.seeds):
            raise ValueError("holds network.seed, but the list of seeds would replace it")
        return self


class SplitRequest(Strict):
    model_config = examples({"network": "digit-reader", "collection": "digits"})
    network: AnyNetwork
    collection: Collection
