"""A bare HTTP client for loopback, so light that the server is what gets measured."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from typing import NamedTuple

import httpx


class Connection(NamedTuple):
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def ask(self, request: bytes) -> bytes:
        """The answer's body. Anything but a 200 is an error."""
        head = await self._head(request)
        return await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))

    async def lines(self, request: bytes) -> AsyncIterator[bytes]:
        await self._head(request)
        while size := int(await self.reader.readline(), 16):
            yield await self.reader.readexactly(size + 2)
        await self.reader.readline()

    async def _head(self, request: bytes) -> bytes:
        self.writer.write(request)
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 200"):
            raise ConnectionError(head[:200])
        return head


async def connect(url: str) -> Connection:
    port = int(url.rpartition(":")[2])
    return Connection(*await asyncio.open_connection("127.0.0.1", port, limit=1 << 24))


def post(path: str, body: object) -> bytes:
    return _request(path, "application/json", json.dumps(body).encode())


def upload(path: str, files: list[bytes]) -> bytes:
    named = [("file", (f"{n}.jpg", content)) for n, content in enumerate(files)]
    form = httpx.Request("POST", path, files=named)
    return _request(path, form.headers["content-type"], form.read())


def _request(path: str, content_type: str, content: bytes) -> bytes:
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {content_type}\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content
