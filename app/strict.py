"""The base of everything read from JSON: no guessing at types, no unknown fields, no NaN."""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    GetPydanticSchema,
    Tag,
    model_validator,
)
from pydantic_core import PydanticCustomError

from .arrays import Floats, written_as

MOST_PICTURES = 20_000
SMALLEST_SIDE, LARGEST_SIDE = 4, 32


class Strict(BaseModel):
    # Each validator is built when first used, as building them all would slow the launch.
    model_config = ConfigDict(
        strict=True, allow_inf_nan=False, extra="forbid", frozen=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, given: Any) -> Any:
        """A misspelt field is the likeliest cause of any other error, so it is looked for first."""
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


def form_of(given: Any) -> str:
    """The tag of a JSON value's form. Tags are bracketed so that messages can leave them out."""
    if isinstance(given, list):
        return "<rows>" if given and isinstance(given[0], list) else "<list>"
    if isinstance(given, dict):
        return "<object>"
    return "<text>" if isinstance(given, str) else "<other>" if given is None else "<number>"


def outer_form_of(given: Any) -> str:
    return form_of(given).replace("<rows>", "<list>")


def by_form(choose: Callable[[Any], str], expected: str) -> Discriminator:
    """Marks a union of tagged forms, so that an error speaks only of the one that was meant."""
    return Discriminator(choose, custom_error_type="wrong_form", custom_error_message=expected)


ROWS, LIST, OBJECT, TEXT, NUMBER = (
    Tag(f"<{form}>") for form in ("rows", "list", "object", "text", "number")
)


def _as_array(numbers: list[Any]) -> Floats:
    try:
        return np.array(numbers, dtype=np.float64)
    except ValueError:
        raise ValueError("has rows of different lengths; they must all be equally long") from None


Seed = Annotated[int, whole(0, 2**53 - 1)]  # every whole number that JavaScript can hold
KindName = Annotated[str, Field(min_length=1, max_length=255)]
# A kind's name, or a whole number that stands for one, as NumPy's labels do.
NumberedKind = Annotated[str, whole(0, 10**9), AfterValidator(str), NUMBER]
Label = Annotated[
    Annotated[KindName, TEXT] | NumberedKind, by_form(form_of, "must be text or a whole number")
]
# Large enough for any brightness scale or weight, and small enough that no sum overflows.
Number = Annotated[float, Field(ge=-1e6, le=1e6)]
Row = Annotated[list[Number], several(1, 4096)]
Table = Annotated[list[Row], several(1, MOST_PICTURES)]
