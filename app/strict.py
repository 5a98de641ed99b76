"""The base of everything read from JSON: no guessing at types, no unknown fields, no NaN."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

import numpy as np
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainValidator,
    TypeAdapter,
    model_validator,
)
from pydantic_core import PydanticCustomError

from .arrays import Floats, written_as

RULES = ConfigDict(strict=True, allow_inf_nan=False)


class Strict(BaseModel):
    model_config = RULES | ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, given: Any) -> Any:
        """A misspelt field is the likeliest cause of any other fault, so it is looked for first."""
        known = cls.__pydantic_fields__
        for name in given if isinstance(given, dict) else ():
            if name not in known:
                facts = {"name": name, "known": ", ".join(known)}
                raise PydanticCustomError("unknown_field", "unknown field", facts)
        return given


def whole(least: int, most: int) -> GetPydanticSchema:
    """Marks a whole number in a range. JSON has one kind of number, so 40.0 is as good as 40."""
    exact = BeforeValidator(lambda n: int(n) if isinstance(n, float) and n.is_integer() else n)
    return written_as(Annotated[int, Field(ge=least, le=most), exact])


def several(least: int, most: int) -> Any:
    """Marks a list's length. Checking stops at the first bad item, however many follow."""
    return Field(min_length=least, max_length=most, fail_fast=True, strict=False)


def array_of(lists: Any) -> GetPydanticSchema:
    """Marks a field that is these nested lists in JSON, and an array in Python."""
    return written_as(Annotated[lists, AfterValidator(_as_array)])


def one_of(choose: Callable[[Any], int], *forms: Any) -> GetPydanticSchema:
    """Marks a field with several forms. `choose` picks one, and errors speak of it alone."""

    @cache
    def reader(form: int) -> Callable[[Any], Any]:
        return TypeAdapter(forms[form], config=_config(forms[form])).validate_python

    either = forms[0]
    for form in forms[1:]:
        either |= form
    check = PlainValidator(
        lambda given: reader(choose(given))(given), json_schema_input_type=either
    )
    return written_as(Annotated[Any, check])


def _config(form: Any) -> ConfigDict | None:
    return None if isinstance(form, type) and issubclass(form, BaseModel) else RULES


def _as_array(numbers: list[Any]) -> Floats:
    try:
        return np.array(numbers, dtype=np.float64)
    except ValueError:
        raise ValueError("has rows of different lengths; they must all be equally long") from None


Seed = Annotated[int, whole(0, 2**53 - 1)]  # every whole number that JavaScript can hold
KindName = Annotated[str, Field(min_length=1, max_length=255)]
# A kind's name, or a whole number that stands for one, as NumPy's labels do.
Label = Annotated[
    str,
    one_of(
        lambda given: int(isinstance(given, int | float)), KindName, Annotated[int, whole(0, 10**9)]
    ),
    AfterValidator(str),
]
# Large enough for any brightness scale or weight, and small enough that no sum overflows.
Number = Annotated[float, Field(ge=-1e6, le=1e6)]
Row = Annotated[list[Number], several(1, 4096)]
Table = Annotated[list[Row], several(1, 20_000)]
