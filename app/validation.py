"""Reading and checking JSON, with each error as a sentence that names the field."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from .errors import BadInput, TooLarge
from .strict import MOST_PICTURES

Checked = TypeVar("Checked", bound=BaseModel)

_WORDING = {
    "unknown_field": "is not a known field; those here are {known}",
    "int_parsing": "must be a whole number, not {given}",
    "missing": "is required, but was left out",
    "model_type": "must be a JSON object, not {given}",
    "model_attributes_type": "must be a JSON object, not {given}",
    "wrong_form": "{message}, not {given}",
    "bool_parsing": "must be true or false, not {given}",
    "dict_type": "must be a JSON object, not {given}",
    "list_type": "must be a list, not {given}",
    "tuple_type": "must be a list, not {given}",
    "float_type": "must be a number, not {given}",
    "int_type": "must be a whole number, not {given}",
    "multiple_of": "must be a whole number, not {given}",
    "string_type": "must be text, not {given}",
    "none_required": "is not taken by this endpoint",
    "bool_type": "must be true or false, not {given}",
    "finite_number": "must be a finite number, not {given}",
    "greater_than": "must be above {gt}, not {given}",
    "greater_than_equal": "must be at least {ge}, not {given}",
    "less_than_equal": "must be at most {le}, not {given}",
    "too_short": "must hold at least {min_length}, but holds {actual_length}",
    "too_long": "must hold at most {max_length}, but holds more",
    "literal_error": "must be {expected}, not {given}",
    "value_error": "{error}",
}


def parse_json(data: bytes, name: str = "body") -> Any:
    try:
        return from_json(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        raise BadInput(
            f"{name}: byte {error.start} is not UTF-8. Save the JSON as UTF-8."
        ) from None
    except ValueError as error:
        cause = str(error).replace("recursion limit exceeded", "nested more than 200 deep")
        raise BadInput(f"{name}: is not valid JSON: {cause}.") from None


def validated(schema: type[Checked], given: Any, name: str = "body") -> Checked:
    try:
        return schema.model_validate(given)
    except ValidationError as error:
        raise explained(error.errors()[0], name) from None


def explained(error: Mapping[str, Any], whole: str = "body") -> BadInput:
    """One of pydantic's errors, with what was wrong and what is allowed."""
    place = tuple(at for at in error["loc"] if not str(at).startswith("<"))
    if error["type"] == "unknown_field":
        place = (*place, error["ctx"]["name"])
    field = "".join(f"[{at}]" if isinstance(at, int) else f".{at[:60]}" for at in place)
    facts = {name: _plain(value) for name, value in error.get("ctx", {}).items()}
    wording = _WORDING.get(error["type"], "{message} (it is {given})")
    said = wording.format(given=_shown(error["input"]), message=error["msg"], **facts)
    too_large = error["type"] == "too_long" and error["ctx"]["max_length"] == MOST_PICTURES
    return (TooLarge if too_large else BadInput)(f"{field.lstrip('.') or whole}: {said}.")


def _plain(value: object) -> object:
    whole = isinstance(value, int) or (isinstance(value, float) and value.is_integer())
    return f"{value:,.0f}" if whole else value


def _shown(given: object) -> str:
    """A short description of what was sent, in JSON's own words."""
    if isinstance(given, list | dict):
        return "a list" if isinstance(given, list) else "an object"
    if isinstance(given, str):
        return f"the text “{given[:40]}”"
    return {"None": "null", "True": "true", "False": "false", "nan": "NaN"}.get(
        str(given), str(given)[:40]
    )
