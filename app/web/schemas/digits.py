"""Requests about digits."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ...arrays import Floats, written_as
from ...digits.blocks import FULL
from ...digits.conv import DESIGN
from ...digits.examples import HESITANT_THREE
from ...digits.examples import examples as supplied
from ...digits.learning import POOL
from ...digits.readers import ReaderName
from ...strict import (
    LIST,
    MOST_PICTURES,
    ROWS,
    Number,
    Strict,
    array_of,
    by_form,
    form_of,
    several,
    whole,
)
from .base import Rounded, check_choice, examples


def _exactly(item: Any, count: int) -> Any:
    def counted(given: object) -> object:
        if isinstance(given, list) and len(given) != count:
            raise ValueError(f"must hold exactly {count:,}, but holds {len(given):,}")
        return given

    return Annotated[list[item], several(count, count), BeforeValidator(counted)]


def grid_of(item: Any, side: int) -> Any:
    """Marks `side` rows of `side` items, or one list of them all. Either gives a flat array."""
    rows, flat = _exactly(_exactly(item, side), side), _exactly(item, side * side)
    forms = Annotated[Floats, array_of(rows), ROWS] | Annotated[Floats, array_of(flat), LIST]
    return written_as(
        Annotated[forms, by_form(form_of, "must be a list"), AfterValidator(np.ravel)]
    )


# Floats, since NumPy and scikit-learn often hold whole numbers as 5.0.
Counts = Annotated[Floats, grid_of(Annotated[float, Field(ge=0, le=FULL, multiple_of=1)], 8)]
Bitmap = Annotated[Floats, grid_of(Annotated[float, Field(ge=0, le=1, multiple_of=1)], 32)]
Point = Annotated[Floats, grid_of(Annotated[float, Field(ge=0, le=1)], 8)]
THREE = supplied().counts[HESITANT_THREE].tolist()


class ReaderRequest(Rounded):
    model_config = examples({}, {"reader": "conv"})
    reader: ReaderName = "linear"
    weights: Annotated[Floats, array_of(_exactly(_exactly(Number, 64), 10))] | None = Field(
        default=None, description="10×64, in place of the linear reader's own."
    )
    biases: Annotated[Floats, array_of(_exactly(Number, 10))] | None = None

    @model_validator(mode="after")
    def _edits_are_linear(self) -> Self:
        if self.reader != "linear" and (self.weights is not None or self.biases is not None):
            raise ValueError(f"weights and biases edit the linear reader, not “{self.reader}”")
        return self


class ReadRequest(ReaderRequest):
    model_config = examples(
        {"counts": THREE},
        {"counts": THREE, "reader": "conv"},
        {"counts": THREE, "reader": "conv", "inside": 2, "decimals": 2},
    )
    counts: Counts | None = Field(default=None, description="64 or 8×8 whole numbers, 0 to 16.")
    bitmap: Bitmap | None = Field(default=None, description="32×32 of 0 and 1.")
    point: Point | None = Field(default=None, description="64 numbers, 0 to 1.")
    inside: Annotated[int, whole(1, min(DESIGN.filters))] | None = Field(
        default=None,
        description="Open the `conv` reader: the maps of this many filters a round, liveliest "
        "first, the vector, and its place on the sphere.",
    )

    @model_validator(mode="after")
    def _one_digit(self) -> Self:
        check_choice(self, "counts", "bitmap", "point")
        if self.inside and self.reader != "conv":
            raise ValueError(f"inside opens the conv reader, not “{self.reader}”")
        return self


class ReadManyRequest(ReaderRequest):
    model_config = examples({"counts": [THREE, THREE[::-1]]})
    counts: Annotated[list[Counts], several(1, MOST_PICTURES)] | None = None
    points: Annotated[list[Point], several(1, MOST_PICTURES)] | None = None

    @model_validator(mode="after")
    def _one_list(self) -> Self:
        check_choice(self, "counts", "points")
        return self


class Drawing(Strict):
    counts: Counts
    label: Annotated[int, whole(0, 9)]
    after: Annotated[int, whole(0, POOL)] = Field(
        default=POOL, description="How many of the supplied examples come before it."
    )


class LearnRequest(Rounded):
    model_config = examples({"examples": 30})
    examples: Annotated[int, whole(0, POOL)] = Field(description="How many supplied ones to learn.")
    drawings: Annotated[list[Drawing], several(0, 200)] = Field(
        default=[], description="Your own digits, to learn as well."
    )
    rate: float = Field(default=0.2, gt=0, le=10)
    curve: bool = Field(default=False, description="Score the reader after every step.")
