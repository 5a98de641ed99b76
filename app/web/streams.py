"""Answers that come a line at a time."""

import zlib
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import suppress
from typing import Any

from fastapi.responses import StreamingResponse
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from ..errors import BadInput
from .jobs import Busy, current_job, trainings
from .responses import to_json


class Lines(StreamingResponse):
    media_type = "application/x-ndjson"

    def __init__(self, content: AsyncIterator[bytes], status_code: int = 200) -> None:
        # Without this header nginx would hold the lines back until its buffer filled.
        super().__init__(_or_why_not(content), status_code, {"X-Accel-Buffering": "no"})


async def _or_why_not(lines: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Too late for a status, an error is a line."""
    with suppress(ClientDisconnect):
        try:
            async for text in lines:
                yield text
        except (BadInput, Busy) as error:
            yield as_line({"detail": str(error)})


class GzippedLines(Lines):
    """For short lines that are much alike. Long ones would hold up the event loop."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            self.headers.update({"content-encoding": "gzip", "vary": "accept-encoding"})
            self.body_iterator = _gzipped(self.body_iterator)
        await super().__call__(scope, receive, send)


async def _gzipped(lines: AsyncIterable[Any]) -> AsyncIterator[bytes]:
    """Each line is flushed, so that the client can read it at once."""
    packer = zlib.compressobj(4, wbits=16 + zlib.MAX_WBITS)  # the 16 asks for gzip's header
    async for line in lines:
        yield packer.compress(line) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()


def streaming(line: type) -> dict[str, Any]:
    """A route's settings, for an answer whose every line is one of these."""
    described: dict[str, Any] = {"model": line, "description": "One JSON object a line"}
    described["content"] = {Lines.media_type: {"schema": {"type": "object"}}}  # and not "string"
    return {"response_class": Lines, "responses": {200: described}}


def as_line(content: Any, decimals: int | None = None) -> bytes:
    return to_json(content, decimals) + b"\n"


async def written(lines: Iterator[Any], decimals: int | None = None) -> AsyncIterator[bytes]:
    """Each is worked out once the last is sent."""
    texts = (as_line(line, decimals) for line in lines)
    while text := await current_job().run(lambda: next(texts, None)):
        yield text


def stream_epochs(epochs: Iterator[Any], decimals: int | None = None) -> Lines:
    """A lesson's training. It counts among those that the worker holds."""
    current_job().hold(trainings)
    return GzippedLines(written(epochs, decimals))
