"""Every refusal as `{"detail": "…"}`: a sentence with the field, the fault and what is allowed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..errors import BadInput, NotFound, TooLarge
from . import limits
from .lanes import Busy

RETRY_SECONDS = 2


@dataclass
class Problem:
    detail: str


# For the API's documentation.
PROBLEMS: dict[int | str, dict[str, Any]] = {
    404: {"model": Problem, "description": "No such thing"},
    413: {"model": Problem, "description": "Past a stated limit"},
    422: {"model": Problem, "description": "Bad input"},
    503: {"model": Problem, "description": "Busy: ask again after Retry-After seconds"},
}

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


def refusal(error: ValidationError | RequestValidationError) -> BadInput:
    """The first fault in a request."""
    fault = error.errors()[0]
    place = fault["loc"][1:] if isinstance(error, RequestValidationError) else fault["loc"]
    if fault["type"] == "unknown_field":
        place = (*place, fault["ctx"]["name"])
    field = "".join(f"[{at}]" if isinstance(at, int) else f".{at[:60]}" for at in place)
    facts = {name: _plain(value) for name, value in fault.get("ctx", {}).items()}
    wording = _WORDING.get(fault["type"], "{message} (it is {given})")
    said = wording.format(given=_shown(fault["input"]), message=fault["msg"], **facts)
    too_large = fault["type"] == "too_long" and fault["ctx"]["max_length"] == limits.PICTURES
    return (TooLarge if too_large else BadInput)(f"{field.lstrip('.') or 'body'}: {said}.")


def handle_problems(app: FastAPI) -> None:
    for kind in (BadInput, Busy, ClientDisconnect, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = refusal(error)
    if isinstance(error, Busy):
        return _problem(503, str(error), {"Retry-After": str(RETRY_SECONDS)})
    if isinstance(error, HTTPException):
        path = request.url.path[:200]
        if error.detail.startswith("Too many files"):
            return _problem(413, f"file: {error.detail} Send them in batches, or as one zip.")
        detail = {
            400: f"body: the upload could not be read. {error.detail}",
            404: f"There is nothing at {path}. The API is described at /docs.",
            405: f"{path} does not take {request.method}. The API is described at /docs.",
        }.get(error.status_code, error.detail)
        return _problem(
            422 if error.status_code == 400 else error.status_code, detail, error.headers
        )
    status = 404 if isinstance(error, NotFound) else 413 if isinstance(error, TooLarge) else 422
    return _problem(status, str(error))


def _problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    text = detail.encode(errors="replace").decode()  # a user's text may hold half a character
    return Response(orjson.dumps(Problem(text)), status, headers, "application/json")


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
