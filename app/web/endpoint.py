"""How a JSON request becomes a response.

An endpoint is a plain function from an `Ask` to a dataclass. FastAPI documents it from those
types, while this route does the reading and writing: pydantic parses and checks the body, orjson writes
the arrays, and anything slow runs off the event loop.
"""

import json
from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError
from pydantic_core import from_json

from ..errors import BadInput, TooLarge
from . import limits
from .lanes import perform
from .problems import PROBLEMS, refusal
from .replies import Reply, to_json
from .schemas.ask import Ask

PARSED_BYTES_A_SECOND = 1e8


class Endpoint(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        form: type[Ask] | None = get_type_hints(self.endpoint).get("ask")
        if form is None:
            return super().get_route_handler()

        async def handle(request: Request) -> Response:
            body = await request.body()
            _check_content_type(request, body)
            ask = await perform(lambda: _parse(form, body), len(body) / PARSED_BYTES_A_SECOND)
            await ask.prepare()
            seconds = ask.seconds()
            limits.check_work(seconds, limits.REQUEST_SECONDS, "pictures: this request", "pictures")

            def answer() -> Response:
                result = self.endpoint(ask)
                if isinstance(result, Response):
                    return result
                return Reply(to_json(result, ask.decimals)).to(request)

            return await perform(answer, seconds)

        return handle


def api_router(topic: str) -> APIRouter:
    return APIRouter(prefix="/api/v1", tags=[topic], route_class=Endpoint, responses=PROBLEMS)


def _check_content_type(request: Request, body: bytes) -> None:
    given = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if body and given != "application/json":
        raise BadInput(
            f"Content-Type: must be application/json, not {given[:80] or 'left out'}. "
            "With curl, add -H 'Content-Type: application/json'."
        )


def _parse(form: type[Ask], body: bytes) -> Ask:
    # A value takes far more memory once parsed, so they are counted first.
    if len(body) > limits.JSON_VALUES and sum(map(body.count, b",[{")) > limits.JSON_VALUES:
        raise TooLarge(
            f"body: it holds more than the limit of {limits.JSON_VALUES:,} values. "
            "Send it in several parts."
        )
    try:
        return form.model_validate(from_json(body.decode(json.detect_encoding(body)) or "{}"))
    except UnicodeDecodeError as error:
        raise BadInput(f"body: byte {error.start} is not UTF-8. Save the JSON as UTF-8.") from None
    except ValidationError as error:
        raise refusal(error) from None
    except ValueError as error:
        fault = str(error).replace("recursion limit exceeded", "nested more than 200 deep")
        raise BadInput(f"body: is not valid JSON: {fault}.") from None
