"""Every refusal as a response with its status and `{"detail": "…"}`."""

from collections.abc import Mapping
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..errors import BadInput, NotFound, TooLarge
from .faults import refusal
from .lanes import Busy

RETRY_SECONDS = 2
EXPECTED = (BadInput, Busy, ClientDisconnect, HTTPException, RequestValidationError)


# For the API's documentation.
_SHAPE = {"type": "object", "required": ["detail"], "properties": {"detail": {"type": "string"}}}
_MEANINGS = {
    404: "No such thing",
    413: "Past a stated limit",
    422: "Bad input",
    503: "Busy: ask again after Retry-After seconds",
}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"description": meaning, "content": {"application/json": {"schema": _SHAPE}}}
    for status, meaning in _MEANINGS.items()
}


def handle_problems(app: FastAPI) -> None:
    for kind in EXPECTED:
        app.add_exception_handler(kind, explain)


async def explain(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        error = refusal(fault | {"loc": fault["loc"][1:]})  # less the word "path" or "query"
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
    return Response(orjson.dumps({"detail": text}), status, headers, "application/json")
