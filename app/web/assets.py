"""Styles and scripts, compressed once and kept by the browser until any of them changes."""

from functools import cache
from posixpath import splitext

from fastapi import APIRouter, HTTPException, Response
from rcssmin import cssmin
from rjsmin import jsmin

from ..course import static
from .responses import Compressed

router = APIRouter(include_in_schema=False)


@router.get("/static/{version}/{name:path}")
async def asset(version: str, name: str) -> Response:
    if name not in static.served():
        raise HTTPException(404)
    # A page that was open during an upgrade still gets its figures, but must not keep them.
    return _packed(
        name, "max-age=31536000,immutable" if version == static.version() else "no-store"
    )


def minify(text: str, suffix: str) -> str:
    """Comments and spacing are a quarter of what a first visit would download."""
    if suffix == ".js":
        # rjsmin misreads a template literal inside another. A test checks every script for that.
        return str(jsmin(text))
    return str(cssmin(text)) if suffix == ".css" else text


@cache
def _packed(name: str, keeping: str) -> Response:
    body, suffix = static.served()[name], splitext(name)[1]
    if suffix != ".woff2":
        body = minify(body.decode(), suffix).encode()
    # No charset: modules are always read as UTF-8, and style sheets as their page is.
    headers = {"cache-control": keeping, "content-type": static.TYPES[suffix]}
    return Compressed(body, 200, headers).packed()
