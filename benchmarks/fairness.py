"""What one person's large request does to everybody else's."""

import asyncio
import json
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median
from time import perf_counter, sleep

import httpx
import numpy as np
import psutil
import uvloop
from PIL import Image

from benchmarks.client import connect
from benchmarks.hall import READS
from benchmarks.measuring import Result, seconds
from picturespace.web.limits import HELD_BYTES
from tests.files.makers import DIGITS, draw, encode, on_paper
from tests.server import Running, serving
from tests.web.test_staying_up import JSON, LARGE_STUDY, client_of, send_raw, status_on

LARGE_TRAINING = {"network": {"training_size": 20_000}}
BOUND = HELD_BYTES >> 20


def megabytes(server: Running) -> float:
    process = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in [process, *process.children(True)]) / 2**20


def training_beside_a_large_one(server: Running, api: httpx.Client) -> Iterator[Result]:
    def default() -> float:
        return median(seconds(lambda: api.post("/trainings", json={})) for _ in range(5))

    alone = default()
    with api.stream("POST", "/trainings", json=LARGE_TRAINING):
        beside = default()
    detail = f"{1000 * beside:.0f} ms against {1000 * alone:.0f} ms"
    yield Result("Default training beside a large one", beside / alone, "times", 6, detail=detail)


def large_trainings(server: Running, api: httpx.Client) -> Iterator[Result]:
    idle = megabytes(server)
    with ExitStack() as streams:
        opened = (api.stream("POST", "/trainings", json=LARGE_TRAINING) for _ in range(12))
        statuses = [streams.enter_context(stream).status_code for stream in opened]
        held, detail = megabytes(server) - idle, f"{statuses.count(503)} got 503"
    yield Result("Memory held by 12 large trainings", held, "MB", BOUND, detail=detail)


def unread_answers(server: Running, api: httpx.Client) -> Iterator[Result]:
    grid = json.dumps({"pictures": [f"held-out/{n % 240}" for n in range(1000)]}).encode()
    idle = megabytes(server)
    with ExitStack() as connections:
        sent = (
            connections.enter_context(send_raw(server, "/cosine-grid", grid)) for _ in range(10)
        )
        detail = f"{[*map(status_on, sent)].count(503)} got 503"
        held = megabytes(server) - idle
    yield Result("Memory held by 10 unread cosine grids", held, "MB", BOUND, detail=detail)


def abandoned_studies(server: Running, api: httpx.Client) -> Iterator[Result]:
    files = {"file": ("3.jpg", encode(on_paper(draw(DIGITS[3])), "JPEG"))}

    def photo() -> float:
        return 1000 * seconds(
            lambda: api.post("/digits/from-image", files=files).raise_for_status()
        )

    alone = min(photo(), photo())
    with ExitStack() as connections:
        for _ in range(4):
            connections.enter_context(send_raw(server, "/study", LARGE_STUDY))
        sleep(2)
        detail = f"{photo():.0f} ms while they ran, and {alone:.0f} ms alone"
    yield Result("A photo after four abandoned studies", photo(), "ms", 300, detail=detail)


def stalls(server: Running, api: httpx.Client) -> Iterator[Result]:
    rng = np.random.default_rng(0)
    webp = encode(Image.linear_gradient("L").resize((9000, 8800)), "WEBP", method=0)
    bodies = {
        "20,000 names with decimals": (
            "/pictures",
            {"pictures": ["rings/1"] * 20_000, "decimals": 3},
        ),
        "5.9 MB of short numbers": ("/sphere", {"among": {"vectors": [[1, 0] * 64] * 15_000}}),
        "5.9 MB of long numbers": ("/vectors", {"pictures": rng.random((1130, 256)).tolist()}),
        "10 MB of short numbers": ("/vectors", {"pictures": [[[1, 0] * 8] * 16] * 12_000}),
        "60 MB of long numbers": ("/vectors", {"pictures": rng.random((11_500, 256)).tolist()}),
    }
    requests = {
        what: (path, {"content": json.dumps(body).encode(), "headers": JSON})
        for what, (path, body) in bodies.items()
    }
    requests["a 79-megapixel WebP"] = "/collections", {"files": {"file": ("a/1.webp", webp)}}

    async def longest_read(path: str, parts: dict) -> float:
        link, waits = await connect(server.url), []
        with ThreadPoolExecutor() as pool:
            large = pool.submit(api.post, path, **parts)
            while not large.done():
                start = perf_counter()
                await link.ask(READS[0])
                waits.append(perf_counter() - start)
                await asyncio.sleep(0.002)
        large.result().raise_for_status()
        link.writer.close()
        return 1000 * max(waits)

    for what, request in requests.items():
        yield Result(f"Longest read beside {what}", uvloop.run(longest_read(*request)), "ms", 150)


def interrupted(server: Running, api: httpx.Client) -> Iterator[Result]:
    with send_raw(server, "/study", LARGE_STUDY) as connection:
        sleep(1.5)
        server.process.send_signal(signal.SIGINT)
        taken, detail = seconds(server.process.wait), f"it answered {status_on(connection)}"
    yield Result("Ctrl-C during a large study, to exit", taken, "s", 1.5, detail=detail)


def run() -> Iterator[Result]:
    for trial in (
        training_beside_a_large_one,
        large_trainings,
        unread_answers,
        abandoned_studies,
        stalls,
        interrupted,
    ):
        with serving() as server, client_of(server) as api:
            yield from trial(server, api)
