"""How a JSON request becomes a response.

An endpoint is a plain function from an `Ask` to a dataclass. FastAPI documents it from those
types, but `Endpoints` answers it: pydantic checks the body, orjson writes the arrays, and anything
slow runs off the event loop. FastAPI's own layers would cost more than reading a digit does.
"""

from collections.abc import Callable
from typing import Any, get_type_hints

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from ..errors import BadInput
from . import limits, parsing
from .lanes import perform
from .problems import EXPECTED, PROBLEMS, explain
from .replies import Reply, to_json
from .schemas.ask import Ask


def api_router(topic: str) -> APIRouter:
    return APIRouter(prefix="/api/v1", tags=[topic], responses=PROBLEMS)


class Endpoints:
    """Answers the app's routes that take an `ask`, and passes every other request on to it."""

    def __init__(self, app: FastAPI) -> None:
        self.app = app
        routes = [route for route in app.routes if isinstance(route, APIRoute)]
        forms = [get_type_hints(route.endpoint).get("ask") for route in routes]
        pairs = zip(routes, forms, strict=True)
        self.by_path = {route.path: (route.endpoint, form) for route, form in pairs if form}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_post = scope.get("method") == "POST"
        found = is_post and self.by_path.get(scope["path"].removeprefix(scope["root_path"]))
        if not found:
            return await self.app(scope, receive, send)
        request = Request(scope, receive)
        try:
            await (await _respond(request, *found))(scope, receive, send)
        except EXPECTED as error:
            await (await explain(request, error))(scope, receive, send)


async def _respond(request: Request, endpoint: Callable[[Any], Any], form: type[Ask]) -> Response:
    body = await _body(request.receive)
    _check_content_type(request, body)
    ask = await perform(lambda: parsing.parse(form, body), len(body) / parsing.BYTES_A_SECOND)
    await ask.prepare(request.receive)
    seconds = ask.seconds()
    limits.check_work(seconds, limits.REQUEST_SECONDS, "pictures: this request", "pictures")

    def answer() -> Response:
        result = endpoint(ask)
        if isinstance(result, Response):
            return result
        return Reply(to_json(result, ask.decimals)).to(request)

    return await perform(answer, seconds)


async def _body(receive: Receive) -> bytes:
    parts, more = [], True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        parts.append(message["body"])
        more = message.get("more_body", False)
    return b"".join(parts)


def _check_content_type(request: Request, body: bytes) -> None:
    given = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if body and given != "application/json":
        raise BadInput(
            f"Content-Type: must be application/json, not {given[:80] or 'left out'}. "
            "With curl, add -H 'Content-Type: application/json'."
        )
