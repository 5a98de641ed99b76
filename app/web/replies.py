"""Writing responses."""

import gzip
from typing import Any

import numpy as np
import orjson
from fastapi import Request, Response

# Smaller bodies fit one packet anyway. Larger ones are for programs, and would take longer to
# compress than to send across a room.
COMPRESSED_SIZES = range(1000, 300_000)


def to_json(content: Any, decimals: int | None = None) -> bytes:
    """Dataclasses and arrays are written as they are, and NaN as null."""
    if decimals is None:
        # orjson hands back only the arrays whose numbers are not in order in memory.
        return orjson.dumps(content, np.ascontiguousarray, orjson.OPT_SERIALIZE_NUMPY)
    return orjson.dumps(content, lambda array: array.round(decimals).tolist())


class Reply:
    """A body, ready for the clients that take gzip and for those that do not."""

    def __init__(self, body: bytes, media_type: str = "application/json", **headers: str) -> None:
        self._body, self._media_type = body, media_type
        self._headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self._packed: bytes | None = None

    def packed(self) -> "Reply":
        """Compress now, however large, for a reply that will be sent many times."""
        self._packed = gzip.compress(self._body, 9, mtime=0)
        return self

    def to(self, request: Request) -> Response:
        worth_it = self._packed or len(self._body) in COMPRESSED_SIZES
        if worth_it and "gzip" in request.headers.get("accept-encoding", ""):
            headers = self._headers | {"content-encoding": "gzip", "vary": "accept-encoding"}
            body = self._packed or gzip.compress(self._body, 4, mtime=0)
            return Response(body, 200, headers, self._media_type)
        return Response(self._body, 200, self._headers or None, self._media_type)
