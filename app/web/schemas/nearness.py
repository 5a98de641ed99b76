"""Requests about the contrastive loss, views and captions."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ...datasets.captions import Word
from ...datasets.selection import Changes
from ...encoders.recipe import Recipe, Temperature
from ...nn.contrastive import Contrastive
from ...strict import Number, Seed, several, whole
from .base import Rounded, examples
from .pictures import Pictures

FINAL = "Give only the last line, which is stored for the lesson's own trainings."


class DotsRequest(Rounded):
    model_config = examples({"angles": [0, 100, 40, 200], "groups": [0, 0, 1, 1], "steps": 2})
    angles: Annotated[list[Number], several(2, 16)] = Field(description="In degrees.")
    groups: Annotated[list[Annotated[int, whole(0, 15)]], several(2, 16)] = Field(
        description="Dots with the same number are partners."
    )
    temperature: Temperature = Contrastive.temperature
    steps: Annotated[int, whole(0, 200)] = Field(default=0, description="Of gradient descent.")

    @model_validator(mode="after")
    def _has_partners(self) -> Self:
        if len(self.groups) != len(self.angles):
            raise ValueError(f"holds {len(self.angles)} angles, but {len(self.groups)} groups")
        if len(set(self.groups)) == len(self.groups):
            raise ValueError("holds groups that all differ, so no dot has a partner")
        return self


class ViewsRequest(Rounded, Changes):
    model_config = examples({"pictures": ["training/0"], "shift": 4, "relight": True})
    pictures: Pictures
    seed: Seed = Field(default=0, description="Seeds the changes.")
    tests: bool = Field(
        default=False, description="Add the fixed changes that `/nearness` measures `ignored` with."
    )


class NearTrainingRequest(Rounded):
    model_config = examples({"networks": [{"epochs": 2}, {"epochs": 2, "loss": "same-kind"}]})
    networks: Annotated[list[Recipe], several(1, 2)] = Field(description="Trained side by side.")
    final: bool = Field(default=False, description=FINAL)

    @model_validator(mode="after")
    def _in_step(self) -> Self:
        if len({recipe.epochs for recipe in self.networks}) > 1:
            raise ValueError("holds networks whose epochs differ, but they train side by side")
        return self


class CaptionTrainingRequest(Rounded):
    model_config = examples({"final": True})
    seed: Seed = Field(default=0, description="Seeds the starting weights.")
    final: bool = Field(default=False, description=FINAL)


class SearchRequest(Rounded):
    model_config = examples({"words": ["large", "cross", "top", "left"], "k": 2})
    words: Annotated[tuple[Word, ...], several(1, 10)]
    k: Annotated[int, whole(1, 48)] = Field(default=6, description="How many pictures to find.")
