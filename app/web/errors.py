"""Every refusal as a response with its status and `{"detail": "…"}`."""

from collections.abc import Mapping
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..errors import BadInput, NotFound, NoWeights, TooLarge
from ..validation import explained
from .jobs import Busy

RETRY_SECONDS = 2
EXPECTED = (BadInput, Busy, ClientDisconnect, HTTPException, RequestValidationError)
STATUSES: dict[type, int] = {NotFound: 404, NoWeights: 409, TooLarge: 413, Busy: 503}

_SHAPE = {"type": "object", "required": ["detail"], "properties": {"detail": {"type": "string"}}}
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"description": meaning, "content": {"application/json": {"schema": _SHAPE}}}
    for status, meaning in {
        404: "No such thing",
        408: "The body stopped coming",
        409: "A pretrained network's weights are not on the server",
        413: "Past a stated limit",
        422: "Bad input",
        503: "Busy: ask again after Retry-After seconds",
    }.items()
}


async def handle_error(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = explained(first | {"loc": first["loc"][1:]})  # less the word "body" or "query"
    if not isinstance(error, HTTPException):
        return error_response(STATUSES.get(type(error), 422), str(error))
    if error.detail.startswith("Too many files"):
        return error_response(413, f"file: {error.detail} Send them in batches, or as one zip.")
    if error.status_code == 400:
        return error_response(422, f"body: the upload could not be read. {error.detail}")
    path = request.url.path[:200]
    detail = {
        404: f"There is nothing at {path}. The API is described at /docs.",
        405: f"{path} does not take {request.method}. The API is described at /docs.",
    }.get(error.status_code, error.detail)
    return error_response(error.status_code, detail, error.headers)


def error_response(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    text = detail.encode(errors="replace").decode()  # a user's text may hold half a character
    headers = {"Retry-After": str(RETRY_SECONDS)} if status == 503 else headers
    return Response(orjson.dumps({"detail": text}), status, headers, "application/json")
