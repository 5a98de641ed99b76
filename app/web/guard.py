"""What holds for every request: a bound on its body, and the headers that keep pages safe."""

from asyncio import CancelledError
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from . import limits
from .lanes import Busy

# There is no frame-ancestors rule, because figures are meant to be framed by other sites.
POLICY = (
    "default-src 'self'; script-src 'self'{scripts}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
SMALL_BYTES = 1 << 16


class Guard:
    """Counts bodies as they arrive, since a chunked one states no length."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers, size = dict(scope["headers"]), 0
        is_upload = headers.get(b"content-type", b"").startswith(b"multipart/")
        most = limits.UPLOAD_BYTES if is_upload else limits.JSON_BYTES

        async def counted() -> Message:
            nonlocal size
            _check_size(int(headers.get(b"content-length", 0)), most)
            message = await receive()
            arrived = len(message.get("body", b""))
            size += arrived
            self.held += arrived
            _check_size(size, most)
            if arrived and size > SMALL_BYTES and self.held > limits.HELD_BYTES:
                raise Busy("The server is busy with other large requests. Try again in a moment.")
            return message

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-content-type-options", b"nosniff")]
            await send(message)

        try:
            # uvicorn cancels a request only as it shuts down, which needs no traceback.
            with suppress(CancelledError):
                await self.app(scope, counted, marked)
        finally:
            self.held -= size


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise HTTPException(
            413, f"body: it is larger than the limit of {most >> 20} MB. Send it in several parts."
        )
