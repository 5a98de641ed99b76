"""Styles and scripts, compressed once and checked for changes by the browser on each visit."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from rcssmin import cssmin
from rjsmin import jsmin

from ..course.rendering import SHARED_SHEETS, SHEETS, STATIC
from .responses import Compressed

TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}

router = APIRouter(include_in_schema=False)


@router.get("/static/{name:path}")
async def asset(request: Request, name: str) -> Response:
    if name not in _files():
        raise HTTPException(404)
    tag, response = _packed(name, max(path.stat().st_mtime_ns for path in _files()[name]))
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"etag": tag})
    return response


def minify(text: str, suffix: str) -> str:
    """Comments and spacing are a quarter of what a first visit would download."""
    if suffix == ".js":
        # rjsmin misreads a template literal inside another. A test checks every script for that.
        return str(jsmin(text))
    return str(cssmin(text)) if suffix == ".css" else text


@cache
def _files() -> dict[str, list[Path]]:
    """What each name is made of. Only these are served, so no name can reach outside the folder."""
    found = (path for path in STATIC.rglob("*") if path.suffix in TYPES)
    joined = {
        f"{page}.css": [STATIC / "css" / f"{name}.css" for name in SHARED_SHEETS + own]
        for page, own in SHEETS.items()
    }
    return {path.relative_to(STATIC).as_posix(): [path] for path in found} | joined


@cache
def _packed(name: str, _changed_at: int) -> tuple[str, Response]:
    paths = _files()[name]
    body, suffix = b"".join(path.read_bytes() for path in paths), paths[0].suffix
    if suffix != ".woff2":
        body = minify(body.decode(), suffix).encode()
    # By content, not by time, so that every replica gives the same tag.
    tag = f'"{sha256(body).hexdigest()[:8]}"'
    # No charset: modules are always read as UTF-8, and style sheets as their page is.
    headers = {"etag": tag, "cache-control": "no-cache", "content-type": TYPES[suffix]}
    return tag, Compressed(body, 200, headers).packed()
