"""The routes are FastAPI's own, so whatever is added to the app sees all of them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from fastapi import Depends, HTTPException, Request

from picturespace.web.main import create_app
from picturespace.web.routing import api_router
from picturespace.web.schemas.networks import PicturesRequest


def answers(app, requests):
    async def send_all():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://x"
        ) as api:
            return [await api.request(method, path, json=body) for method, path, body in requests]

    # A thread of its own, since Playwright may be running an event loop in this one.
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, send_all()).result()


def test_a_dependency_and_a_middleware_see_every_api_route():
    def forbid(request: Request):
        raise HTTPException(403, f"Not {request.url.path}.")

    app = create_app(dependencies=[Depends(forbid)])

    @app.middleware("http")
    async def mark(request, call_next):
        response = await call_next(request)
        response.headers["x-seen"] = request.url.path
        return response

    requests = [
        (
            method,
            path.format(set="rings", name="cat", layer="vector", n=3),
            {} if method == "post" else None,
        )
        for path, methods in app.openapi()["paths"].items()
        for method in methods
    ]
    assert len(requests) > 25
    for (_, path, _), response in zip(requests, answers(app, requests), strict=True):
        assert (response.status_code, response.json()) == (403, {"detail": f"Not {path}."})
        assert response.headers["x-seen"] == path


@pytest.mark.parametrize("count", [1, 10_000], ids=["a short body", "a long one"])
def test_an_endpoint_may_call_its_body_anything(count):
    app, router = create_app(), api_router("Trial")

    @router.post("/count")
    def count_pictures(whatever: PicturesRequest) -> dict[str, int]:
        return {"count": len(whatever.pictures)}

    app.include_router(router)
    (response,) = answers(app, [("post", "/api/v1/count", {"pictures": ["rings/1"] * count})])
    assert response.json() == {"count": count}
