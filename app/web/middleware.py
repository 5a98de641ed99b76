"""What holds for every request: bounds on its body and its answer, and a tidy ending."""

import asyncio
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..supervision import supervisor
from . import limits
from .errors import error_response
from .jobs import Job

PART_BYTES = 1 << 18


class Bounds:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        exchange = Exchange(scope, receive, send)
        supervising = supervisor.set(exchange.job)
        try:
            with suppress(TimeoutError):  # the client has stopped reading
                await self.app(scope, exchange.receive, exchange.send)
        except asyncio.CancelledError:  # uvicorn cancels a request only as it shuts down
            if not exchange.is_answering:
                stopping = error_response(503, "The server is stopping. Try again in a moment.")
                await stopping(scope, receive, send)
            elif exchange.is_stream:  # which, without its last line, is seen to have failed
                await send({"type": "http.response.body"})
        finally:
            exchange.job.stop()
            supervisor.reset(supervising)


class Exchange:
    """Counts a body as it arrives, since a chunked one states no length, and then the answer."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.job, self._receive, self._send = Job(receive), receive, send
        headers = dict(scope["headers"])
        is_upload = headers.get(b"content-type", b"").startswith(b"multipart/")
        self._most = limits.UPLOAD_BYTES if is_upload else limits.JSON_BYTES
        self._stated, self._size = int(headers.get(b"content-length", 0)), 0
        self._is_arriving = True
        self.is_answering = self.is_stream = False

    async def receive(self) -> Message:
        if not self._is_arriving:
            return await self._receive()
        self._check(self._stated)
        try:
            async with asyncio.timeout(limits.STALL_SECONDS):
                message = await self._receive()
        except TimeoutError:
            detail = f"body: no more of it came for {limits.STALL_SECONDS} seconds. Send it again."
            raise HTTPException(408, detail, {"Connection": "close"}) from None
        self._is_arriving = message.get("more_body", False)
        self._size += len(message.get("body", b""))
        self._check(self._size)
        if self._size > PART_BYTES:
            self.job.reserve("body", self._size)
        return message

    async def send(self, message: Message) -> None:
        body, more = message.get("body", b""), message.get("more_body", False)
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], (b"x-content-type-options", b"nosniff")]
        self.is_answering, self.is_stream = True, self.is_stream or more
        if len(body) <= PART_BYTES and not self.is_stream:
            await self._send(message)
            return
        if not self.is_stream:
            self.job.keep_only(len(body))
        # The server takes a part only when the client has read the last, so it holds no more.
        for at in range(0, max(len(body), 1), PART_BYTES):
            part = {
                "body": body[at : at + PART_BYTES],
                "more_body": more or at + PART_BYTES < len(body),
            }
            async with asyncio.timeout(limits.STALL_SECONDS):
                await self._send({**message, **part})

    def _check(self, size: int) -> None:
        if size > self._most:
            detail = f"body: it is larger than the limit of {self._most >> 20} MB."
            raise HTTPException(413, f"{detail} Send it in several parts.")
