"""One of pydantic's errors as a sentence with the field, the fault and what is allowed."""

from collections.abc import Mapping
from typing import Any

from ..errors import BadInput, TooLarge
from . import limits

_WORDING = {
    "unknown_field": "is not a known field; those here are {known}",
    "int_parsing": "must be a whole number, not {given}",
    "missing": "is required, but was left out",
    "model_type": "must be a JSON object, not {given}",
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


def refusal(fault: Mapping[str, Any]) -> BadInput:
    place = fault["loc"]
    if fault["type"] == "unknown_field":
        place = (*place, fault["ctx"]["name"])
    field = "".join(f"[{at}]" if isinstance(at, int) else f".{at[:60]}" for at in place)
    facts = {name: _plain(value) for name, value in fault.get("ctx", {}).items()}
    wording = _WORDING.get(fault["type"], "{message} (it is {given})")
    said = wording.format(given=_shown(fault["input"]), message=fault["msg"], **facts)
    too_large = fault["type"] == "too_long" and fault["ctx"]["max_length"] == limits.PICTURES
    return (TooLarge if too_large else BadInput)(f"{field.lstrip('.') or 'body'}: {said}.")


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
