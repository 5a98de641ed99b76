"""The base of everything read from JSON: no guessing at types, no unknown fields, no NaN."""

from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, GetPydanticSchema

from ..arrays import Floats


class Strict(BaseModel):
    model_config = ConfigDict(
        strict=True, extra="forbid", allow_inf_nan=False, frozen=True, defer_build=True
    )


KindName = Annotated[str, Field(min_length=1, max_length=255)]
# Large enough for any brightness scale or weight, and small enough that no sum overflows.
Number = Annotated[float, Field(ge=-1e6, le=1e6)]


def as_array(numbers: list[Any]) -> Floats:
    try:
        return np.array(numbers, dtype=np.float64)
    except ValueError:
        raise ValueError(
            "its rows differ in length; every row must be as long as the first"
        ) from None


def array_of(lists: Any) -> GetPydanticSchema:
    """Marks a field that is these nested lists in JSON, and an array in Python."""
    return GetPydanticSchema(lambda _, handler: handler(Annotated[lists, AfterValidator(as_array)]))
