"""Searching a saved page by a new picture. A page has no encoder, so the command lends its own."""

import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from fastapi import FastAPI, HTTPException, UploadFile
from fastapi.middleware.cors import CORSMiddleware

from ..errors import BadInput
from ..files.archives import File
from ..files.urls import picture_url
from .page import write_page
from .pictures import thumbnail
from .space import Space

SIDE = 224  # of the new picture, as the page shows it


@dataclass
class Found:
    near: list[int]
    cosines: list[float]
    place: list[float]  # on the sphere
    picture: str


def serve_searches(
    space: Space, listening: socket.socket, path: Path, ready: Callable[[], None]
) -> None:
    """Write the page with an address on this computer to ask, and answer there until Ctrl-C.

    The page is still opened as a file, so the labels given in it are there when it is next opened.
    """
    secret = f"/{secrets.token_urlsafe()}"  # which no other page can know
    address = f"http://127.0.0.1:{listening.getsockname()[1]}{secret}"
    config = uvicorn.Config(_app(space, secret), log_level="warning", ws="none", lifespan="off")
    write_page(space, path, address)
    with suppress(KeyboardInterrupt):
        ready()
        uvicorn.Server(config).run([listening])
    with suppress(FileNotFoundError):
        path.write_bytes(path.read_bytes().replace(address.encode(), b""))


def _app(space: Space, route: str) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(CORSMiddleware, ["null"], ["POST"])  # the origin of any file

    @app.post(route)
    def search(file: UploadFile) -> Found:
        data = file.file.read()
        try:
            vector = space.vector_of(File.of(file.filename or "", data))
            near, cosines = zip(*space.search(vector), strict=True)
        except BadInput as error:
            raise HTTPException(422, str(error)) from None
        place = space.place(vector).tolist()
        return Found(list(near), list(cosines), place, picture_url(thumbnail(data, SIDE)))

    return app
