"""The pages. Their links are all relative, so they work under any path prefix."""

import re
from base64 import b64encode
from collections.abc import Callable, Coroutine
from functools import cache
from hashlib import sha256
from typing import Any

from fastapi import APIRouter, Request, Response

from ..errors import NotFound
from .addresses import addresses_for, qr_code
from .guard import POLICY
from .lanes import light
from .rendering import render, render_page
from .replies import Reply

PAGES = {"/": "home", "/digits": "digits", "/vectors": "vectors", "/lab": "lab", "/docs": "docs"}

router = APIRouter(include_in_schema=False)


def _page(name: str) -> Callable[..., Coroutine[Any, Any, Response]]:
    async def page(request: Request, figure: str | None = None) -> Response:
        return (await light.run(lambda: _finished(name, figure))).to(request)

    return page


for path, name in PAGES.items():
    router.add_api_route(path, _page(name))


@router.get("/room")
def room(request: Request) -> Response:
    """The address to give out, large enough for a projector."""
    codes = {address: qr_code(address) for address in addresses_for(request)}
    return _html(render("room.html", page="room", codes=codes)).to(request)


@router.get("/healthz", include_in_schema=True)
async def health() -> dict[str, str]:
    return {"status": "ok"}


@cache
def _finished(name: str, figure: str | None) -> Reply:
    """A whole page, or one of its figures alone."""
    html, figures = render_page(name)
    if figure is not None:
        if figure not in figures:
            raise NotFound(
                f"figure: this page has no “{figure[:40]}”; it has {', '.join(figures)}."
            )
        html = render("alone.html", page=name, name=figure, figures=figures)
    return _html(html).packed()


def _html(html: str) -> Reply:
    # Only Swagger UI has an inline script, which its hash lets through.
    scripts = re.findall("<script>(.*?)</script>", html, re.DOTALL)
    hashes = (b64encode(sha256(script.encode()).digest()).decode() for script in scripts)
    policy = POLICY.format(scripts="".join(f" 'sha256-{digest}'" for digest in hashes))
    return Reply(html.encode(), "text/html", content_security_policy=policy)
