"""The API's routes are FastAPI's own, with two changes.

A body is read so that neither its size nor its encoding gets in the way. And a plain `def` endpoint
runs in turns with the others, where FastAPI would give it a thread and leave it to finish.
"""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import is_dataclass
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any

from anyio import CapacityLimiter
from fastapi import APIRouter, Request, Response, params
from fastapi.routing import APIRoute
from pydantic import BaseModel, with_config
from typing_extensions import is_typeddict

from ..errors import BadInput, TooLarge
from ..validation import parse_json, validated
from . import limits
from .errors import DOCUMENTED
from .jobs import current_job, in_another_process
from .responses import json_response

# Parsing holds the interpreter lock throughout. These sizes take about 1 ms, and about 50.
INSTANT_BYTES = 50_000
LONG_BYTES, LONG_VALUES = 6_000_000, 300_000
_parser = CapacityLimiter(1)


def api_router(topic: str) -> APIRouter:
    return APIRouter(
        prefix="/api/v1",
        tags=[topic],
        responses=DOCUMENTED,
        route_class=Route,
        strict_content_type=False,
    )


def in_turns(endpoint: Callable[..., Any]) -> Callable[..., Awaitable[Response]]:
    """The endpoint, and the writing of its answer, moved off the event loop."""

    @wraps(endpoint)
    async def run(**given: Any) -> Response:
        decimals = next((at.decimals for at in given.values() if hasattr(at, "decimals")), None)
        return await current_job().run(lambda: json_response(endpoint(**given), decimals))

    return run


class Route(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        # orjson writes the answers, so only /docs needs their schemas, which are slow to build.
        others = (each.get("model") for each in options["responses"].values())
        for answer in (endpoint.__annotations__["return"], options["response_model"], *others):
            if is_dataclass(answer) or is_typeddict(answer):
                with_config(defer_build=True)(answer)
        runner = endpoint if iscoroutinefunction(endpoint) else in_turns(endpoint)
        super().__init__(path, runner, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, body = super().get_route_handler(), self.body_field and self.body_field.field_info

        async def checked(request: Request) -> Response:
            if request.scope["query_string"]:
                _refuse_unknown(request.query_params, self.dependant.query_params, once=True)
            if isinstance(body, params.Form):
                _refuse_unknown(await request.form(), self.dependant.body_params)
            elif body:
                request = await JsonRequest(request.scope, request.receive).read(body.annotation)
            return await handle(request)

        return checked


class JsonRequest(Request):
    async def read(self, schema: Any) -> "JsonRequest":
        """A long body is checked here too, off the event loop. FastAPI accepts it as it is."""
        data, job = await super().body(), current_job()
        given = self.headers.get("content-type", "").partition(";")[0].strip().lower()
        if data and given != "application/json":
            raise BadInput(
                f"Content-Type: must be application/json, not {given[:80] or 'left out'}. "
                "With curl, add -H 'Content-Type: application/json'."
            )
        if len(data) < INSTANT_BYTES:
            self._parsed = parse_json(data or b"{}")
            return self
        values = await job.run(lambda: _count_values(data))
        job.reserve("parsed", 16 * values)
        if len(data) > LONG_BYTES or values > LONG_VALUES:
            self._parsed = await in_another_process(_parser, _checked, schema, data)
        else:
            self._parsed = await job.run(lambda: _checked(schema, data))
        return self

    async def body(self) -> bytes:
        return await super().body() or b"{}"

    async def json(self) -> Any:
        return self._parsed


def _count_values(data: bytes) -> int:
    """A value takes far more memory once parsed, so they are counted first."""
    parts = (data[at : at + (1 << 20)] for at in range(0, len(data), 1 << 20))
    values = sum(part.count(mark) for part in parts for mark in b",[{")
    if values > limits.JSON_VALUES:
        raise TooLarge(
            f"body: it holds more than the limit of {limits.JSON_VALUES:,} values. "
            "Send it in several parts."
        )
    return values


def _checked(schema: type[BaseModel], data: bytes) -> BaseModel:
    return validated(schema, parse_json(data))


def _refuse_unknown(given: Any, fields: list[Any], once: bool = False) -> None:
    known = [field.alias for field in fields]
    for name in given:
        if name not in known:
            those = f"those here are {', '.join(known)}" if known else "this endpoint takes none"
            raise BadInput(f"{name[:40]}: is not a known parameter; {those}.")
        if once and len(given.getlist(name)) > 1:
            raise BadInput(f"{name}: is given twice; give it once.")
