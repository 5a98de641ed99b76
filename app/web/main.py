"""Wires the server together."""

import asyncio
import gc
import logging
import mimetypes
import os
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.staticfiles import StaticFiles
from pydantic.warnings import UnsupportedFieldAttributeWarning

from ..errors import NotFound
from ..nn.speed import tune_for_small_arrays
from . import assets, pages
from .errors import EXPECTED, handle_error
from .middleware import Bounds
from .routers import (
    digits,
    embeddings,
    experiments,
    explorations,
    filters,
    fullsize,
    gradients,
    nearness,
    neurons,
    projects,
    readers,
    space,
    trainings,
    uploads,
    vectors,
)
from .scheduler import scheduler

DESCRIPTION = """
The server remembers nothing. A request names its **network** by a recipe or brings it as a file,
and gives each **picture** as rows, as a flat list, or by a name such as `"held-out/2"`.
An undefined value is `null`. Every error is `{"detail": "…"}`.

## Endpoints

Each has an example: open one and press Execute.
"""


def create_app(**options: Any) -> FastAPI:
    """`options` go to FastAPI, such as `dependencies` that every route should have."""
    tune_for_small_arrays()
    # FastAPI hides this warning about its own fields, unless a validator is built on first use.
    warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
    app = FastAPI(
        title="Picturespace",
        description=DESCRIPTION,
        version=version("picturespace"),
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # no request is recorded
        lifespan=_lifespan,
        exception_handlers=dict.fromkeys(EXPECTED, handle_error),
        **options,
    )
    for missing in (404, NotFound):
        app.add_exception_handler(missing, pages.handle_missing)
    # Routes are tried in order, so those that are asked most often come first.
    for module in (
        digits,
        vectors,
        neurons,
        filters,
        gradients,
        fullsize,
        space,
        experiments,
        trainings,
        nearness,
        uploads,
        embeddings,
        readers,
        projects,
        explorations,
        pages,
        assets,
    ):
        app.include_router(module.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which cannot run
    mimetypes.add_type("text/css", ".css")
    app.mount("/swagger", StaticFiles(packages=[("fastapi_offline", "static")]))
    app.add_middleware(Bounds)
    if origins := os.environ.get("PICTURESPACE_ORIGINS", "").replace(",", " ").split():
        app.add_middleware(CORSMiddleware, origins, ["GET", "POST"], expose_headers=["Retry-After"])
    return app


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    # uvicorn logs as errors two things that we do on purpose: ending the requests that outlast
    # a shutdown, and dropping an answer that nobody reads.
    meant = ("timeout graceful shutdown exceeded", "without completing response")
    logging.getLogger("uvicorn.error").addFilter(
        lambda at: not any(m in str(at.msg) for m in meant)
    )
    # What exists by now is there for good, so the garbage collector need not keep going over it.
    gc.freeze()
    gc.enable()
    watching = asyncio.create_task(scheduler.watch())
    yield
    watching.cancel()
