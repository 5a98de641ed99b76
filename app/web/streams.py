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
from .jobs import Busy, current_job
from .responses import to_json


class Lines(StreamingResponse):
    media_type = "application/x-ndjson"

    def __init__(self, content: AsyncIterator[bytes], status_code: int = 200) -> None:
        # Without this header nginx would hold the lines back until its buffer filled.
        super().__init__(content, status_code, {"X-Accel-Buffering": "no"})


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
    described = {"model": line, "description": "One JSON object a line"}
    return {"response_class": Lines, "responses": {200: described}}


async def written(lines: Iterator[Any], decimals: int | None = None) -> AsyncIterator[bytes]:
    """Each is worked out once the last is sent. Too late for a status, an error is a line."""

    def write() -> bytes | None:
        return next((to_json(line, decimals) + b"\n" for line in lines), None)

    with suppress(ClientDisconnect):
        try:
            while text := await current_job().run(write):
                yield text
        except (BadInput, Busy) as error:
            yield to_json({"detail": str(error)}) + b"\n"
