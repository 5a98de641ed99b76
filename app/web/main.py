"""Wires the server together."""

import os
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from threadpoolctl import threadpool_limits

from . import assets, pages
from .guard import Guard
from .problems import handle_problems
from .routers import digits, experiments, pictures, space, trainings, uploads, vectors

DESCRIPTION = """
The server remembers nothing. A request names its **network** by a recipe or brings it as a file,
and gives each **picture** as rows, as a flat list, or by a name such as `"held-out/2"`.
An undefined value is `null`. Every error is `{"detail": "…"}`.
"""


def create_app() -> FastAPI:
    # The matrices are small, so more BLAS threads would only take cores from other workers.
    threadpool_limits(1)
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
    app.add_middleware(Guard)
    if origins := os.environ.get("PICTURESPACE_ORIGINS", "").replace(",", " ").split():
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["GET", "POST"],
            expose_headers=["Retry-After"],
        )
    return app
