"""Writing responses."""

import gzip
from typing import Any

import brotli
import numpy as np
import orjson
from fastapi import Response
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from ..space.cosines import blocks

# Smaller bodies fit one packet anyway. Larger ones are for programs, and would take longer to
# compress than to send across a room.
COMPRESSED_SIZES = range(1000, 300_000)
LONG_ARRAY = 50_000  # numbers


def to_json(content: Any, decimals: int | None = None) -> bytes:
    """Dataclasses and arrays are written as they are, and NaN as null."""

    def written(array: Any) -> bytes:
        rounded = array if decimals is None else array.round(decimals)
        return orjson.dumps(rounded, np.ascontiguousarray, orjson.OPT_SERIALIZE_NUMPY)

    def in_parts(array: Any) -> orjson.Fragment:
        """orjson holds the interpreter lock while it writes, so a long array goes in parts."""
        if array.size < LONG_ARRAY:
            return orjson.Fragment(written(array))
        parts = [written(array[rows])[1:-1] for rows in blocks(len(array), 10 * array[0].size)]
        parts[0] = b"[" + parts[0]
        parts[-1] += b"]"
        return orjson.Fragment(b",".join(parts))

    return orjson.dumps(content, in_parts)


def json_response(content: Any, decimals: int | None = None) -> Response:
    return content if isinstance(content, Response) else Compressed(to_json(content, decimals))


class Compressed(Response):
    """Sent with gzip or Brotli to the clients that take them."""

    media_type = "application/json"
    _packed: bytes | None = None
    _brotli: bytes | None = None

    def packed(self, quality: int = 11) -> "Compressed":
        """Compress now, however large, for a response that will be sent many times.

        Brotli's top `quality` saves a further tenth, but takes 2 s a megabyte.
        """
        self._packed = gzip.compress(self.body, 9, mtime=0)
        # Brotli is smaller, but not asked for over plain HTTP.
        self._brotli = brotli.compress(self.body, quality=quality)
        return self

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        worth_it = self._packed or len(self.body) in COMPRESSED_SIZES
        accepted = Headers(scope=scope).get("accept-encoding", "") if worth_it else ""
        if "gzip" not in accepted:
            await super().__call__(scope, receive, send)
            return
        if self._brotli and "br" in accepted:
            coding, body = "br", self._brotli
        else:
            coding, body = "gzip", self._packed or gzip.compress(self.body, 4, mtime=0)
        coded = {"content-encoding": coding, "vary": "accept-encoding"}
        headers = {**self.headers, **coded, "content-length": str(len(body))}
        await Response(body, self.status_code, headers)(scope, receive, send)
