"""Requests about one photograph, for the lesson's experiments."""

from typing import Self

from pydantic import Field, model_validator

from ...experiments.fullsize.patches import PATCHES
from ...experiments.fullsize.pictures import Subject
from ...experiments.fullsize.sweep import Change
from ...strict import Strict
from .base import check_choice, examples


class PhotoRequest(Strict):
    model_config = examples({"photo": "cat"})
    photo: Subject | None = Field(default=None, description="A supplied one needs no weights.")
    image: str | None = Field(
        default=None, max_length=400_000, description="Or an image file of your own, in base64."
    )

    @model_validator(mode="after")
    def _one_photograph(self) -> Self:
        check_choice(self, "photo", "image")
        return self


class SweepRequest(PhotoRequest):
    model_config = examples({"photo": "cat", "change": "turn"})
    change: Change


class PatchesRequest(PhotoRequest):
    model_config = examples({"photo": "cat", "other": "astronaut"})
    other: Subject | None = Field(
        default=None, description="Left out, or the same, it is another view of the first."
    )
    patch: int | None = Field(
        default=None, ge=0, lt=PATCHES, description="Only this patch's row, counted in row order."
    )
