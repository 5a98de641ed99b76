"""The pages. Their links are all relative, so they work under any path prefix."""

import re
from base64 import b64encode
from collections.abc import Callable, Coroutine
from difflib import get_close_matches
from functools import cache
from hashlib import sha256
from typing import Any

from fastapi import APIRouter, Request, Response

from ..course import cards
from ..course.facts.home import digit_places
from ..course.rendering import render, render_page
from ..errors import NotFound
from .addresses import addresses_for, qr_code
from .errors import handle_error
from .jobs import current_job
from .responses import Compressed

# There is no frame-ancestors rule, because figures are meant to be framed by other sites.
POLICY = (
    "default-src 'self'; script-src 'self'{scripts}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
PAGES = {"/": "home"} | {
    f"/{name}": name
    for name in ("tour", "digits", "networks", "vectors", "photos", "lab", "teaching", "docs")
}
# Links to these figures are in use, and open the ones that took their place.
REPLACED = {("digits", "current"): "pad", ("vectors", "current"): "playground"}
FOR_AN_HOUR = {"cache-control": "max-age=3600"}

router = APIRouter(include_in_schema=False)


def _page(name: str) -> Callable[..., Coroutine[Any, Any, Response]]:
    async def page(figure: str | None = None) -> Response:
        return await current_job().run(lambda: _finished(name, figure))

    return page


for path, name in PAGES.items():
    router.add_api_route(path, _page(name))


@router.get("/cards.svg")
@cache
def card_pictures() -> Response:
    return Compressed(cards.sheet(), 200, FOR_AN_HOUR, "image/svg+xml").packed()


@router.get("/digit-places")
@cache
def places() -> Response:
    return Compressed(digit_places(), 200, FOR_AN_HOUR, "application/octet-stream").packed()


@router.get("/room")
def room(request: Request) -> Response:
    """The address to give out, large enough for a projector."""
    codes = {address: qr_code(address) for address in addresses_for(request)}
    return _html(render("room.html", page="room", codes=codes))


@router.get("/healthz", include_in_schema=True)
async def health() -> dict[str, str]:
    return {"status": "ok"}


async def handle_missing(request: Request, error: Exception) -> Response:
    """A person who mistypes an address gets a page. Programs, and all of the API, get JSON."""
    path = request.url.path.removeprefix(request.scope.get("root_path", ""))[1:]
    if path.startswith("api/") or "text/html" not in request.headers.get("accept", ""):
        return await handle_error(request, error)
    names = [*(address[1:] for address in PAGES), "room"]
    nearest = get_close_matches(path.lower().partition("/")[0][:40], names, 1)
    html = render(
        "missing.html",
        page="missing",
        root="../" * path.count("/") or "./",
        detail=error if isinstance(error, NotFound) else f"This site has no page at /{path[:80]}.",
        nearest="".join(nearest),
    )
    return _html(html, 404)


@cache
def _finished(name: str, figure: str | None) -> Compressed:
    """A whole page, or one of its figures alone."""
    html, figures = render_page(name)
    if figure is not None:
        figure = REPLACED.get((name, figure), figure)
        if figure not in figures:
            raise NotFound(
                f"figure: this page has no “{figure[:40]}”; it has {', '.join(figures)}."
            )
        html = render("alone.html", page=name, name=figure, figures=figures)
    return _html(html).packed(quality=6)  # its first visitor is waiting


def _html(html: str, status: int = 200) -> Compressed:
    # Swagger UI and the notice for old browsers have inline scripts, let through by their hashes.
    scripts = re.findall("<script>(.*?)</script>", html, re.DOTALL)
    hashes = (b64encode(sha256(script.encode()).digest()).decode() for script in scripts)
    policy = POLICY.format(scripts="".join(f" 'sha256-{digest}'" for digest in hashes))
    return Compressed(html, status, {"content-security-policy": policy}, "text/html")
