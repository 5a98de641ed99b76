"""Requests a second on one worker, beside plain FastAPI routes under the same uvicorn."""

import asyncio
import json
import sys
from collections.abc import Iterator
from itertools import cycle
from statistics import median
from time import perf_counter

import numpy as np
import uvloop

from benchmarks.client import connect, post
from benchmarks.measuring import Result
from picturespace.datasets.shape_sets import TAUGHT
from picturespace.datasets.shapes import draw
from picturespace.digits.examples import examples
from tests.server import free_port, listening, serving

SECONDS, ROUNDS = 1.5, 5
OURS = "/api/v1"


async def rate(url: str, requests: list[bytes], connections: int) -> tuple[float, dict]:
    """Requests a second, and the answer to the first."""
    links, upcoming = [await connect(url) for _ in range(connections)], cycle(requests)
    first, done, start = json.loads(await links[0].ask(requests[0])), 0, perf_counter()

    async def keep_asking(link: int) -> None:
        nonlocal done
        while perf_counter() - start < SECONDS:
            await links[link].ask(next(upcoming))
            done += 1
        links[link].writer.close()

    await asyncio.gather(*map(keep_asking, range(connections)))
    return done / (perf_counter() - start), first


def race(servers: dict[str, str], path: str, bodies: list, connections: int) -> dict[str, float]:
    """Median requests a second under each prefix. They take turns, and must answer alike."""
    requests = {prefix: [post(prefix + path, body) for body in bodies] for prefix in servers}
    rates, answers = {prefix: [] for prefix in servers}, {}
    for prefix in list(servers) * ROUNDS:
        found, answers[prefix] = uvloop.run(rate(servers[prefix], requests[prefix], connections))
        rates[prefix].append(found)
    for answer in answers.values():
        assert answer.keys() == answers[OURS].keys()
        np.testing.assert_allclose(
            answer["probabilities"], answers[OURS]["probabilities"], atol=1e-4
        )
    return {prefix: median(found) for prefix, found in rates.items()}


def run() -> Iterator[Result]:
    pictures, port = draw(TAUGHT, 4000, seed=98), free_port()
    digits = [{"counts": counts} for counts in examples().counts.tolist()]
    singles = [{"pictures": [picture]} for picture in pictures.tolist()]
    thousands = [{"pictures": part.tolist()} for part in np.split(pictures, 4)]
    # Each peer has its targets. For a digit, the mark is the least that a FastAPI route can do.
    readers = {"numpy": {"must": 0.8}, "scikit-learn": {}}
    networks = {"onnx": {"must": 1.5, "aim": 2}}
    cases = [
        ("POST /digits/read", "/digits/read", digits, 16, readers),
        ("POST /vectors, 1 picture", "/vectors", singles, 16, networks),
        ("POST /vectors, 1,000 pictures", "/vectors", thousands, 2, networks),
    ]
    command = [sys.executable, "-m", "uvicorn", "benchmarks.peer_server:app", "--port", str(port)]
    with serving() as ours, listening([*command, "--log-level", "warning"], port) as plain:
        for what, path, bodies, connections, peers in cases:
            theirs = {f"/{peer}/{way}": plain.url for peer in peers for way in ("def", "async")}
            rates = race({OURS: ours.url} | theirs, path, bodies, connections)
            for peer, targets in peers.items():
                own, threaded, looped = rates[OURS], rates[f"/{peer}/def"], rates[f"/{peer}/async"]
                detail = (
                    f"{own:,.0f}/s against {looped:,.0f}/s (async def) and {threaded:,.0f}/s (def)"
                )
                ratio = own / max(threaded, looped)
                yield Result(f"{what}, against {peer}", ratio, "×", detail=detail, **targets)
