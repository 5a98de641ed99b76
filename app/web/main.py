"""Wires the server together."""

import gc
import os
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from ..nn.speed import tune_for_small_arrays
from . import assets, pages
from .endpoint import Endpoints
from .guard import Guard
from .problems import handle_problems
from .routers import digits, experiments, pictures, space, trainings, uploads, vectors

DESCRIPTION = """
The server remembers nothing. A request names its **network** by a recipe or brings it as a file,
and gives each **picture** as rows, as a flat list, or by a name such as `"held-out/2"`.
An undefined value is `null`. Every error is `{"detail": "…"}`.

## Endpoints

Each has an example: open one and press Execute.
"""


def create_app() -> ASGIApp:
    tune_for_small_arrays()
    routers = (digits, vectors, space, experiments, pictures, trainings, uploads, pages, assets)
    app = FastAPI(
        title="Picturespace",
        description=DESCRIPTION,
        version=version("picturespace"),
        docs_url=None,
        redoc_url=None,
        routes=[route for module in routers for route in module.router.routes],
    )
    handle_problems(app)
    server = Guard(Endpoints(app))
    # What exists by now is there for good, so the garbage collector need not keep going over it.
    gc.freeze()
    if origins := os.environ.get("PICTURESPACE_ORIGINS", "").replace(",", " ").split():
        return CORSMiddleware(server, origins, ["GET", "POST"], expose_headers=["Retry-After"])
    return server
