"""Start-up, and how time and memory grow with the job."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from statistics import median
from time import perf_counter, sleep

import httpx
import psutil

from benchmarks.endpoints import as_json, pictures, shapes, timed_post
from benchmarks.measuring import Result
from picturespace.web.pages import PAGES
from tests.server import Running, serving


def megabytes(server: Running) -> float:
    """With any process that it has started to parse a large body."""
    process, total = psutil.Process(server.process.pid), 0
    for each in (process, *process.children()):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total / 1e6


def launch(path: str) -> float:
    with httpx.Client() as client:
        start = perf_counter()
        with serving() as server:
            client.get(server.url + path).raise_for_status()
            return perf_counter() - start


def cost(path: str, body: object) -> tuple[float, float]:
    """Seconds, and megabytes above idle, on a fresh server."""
    with serving() as server, httpx.Client(base_url=f"{server.url}/api/v1", timeout=300) as api:
        peak = idle = megabytes(server)
        with ThreadPoolExecutor() as pool:
            posting = pool.submit(timed_post, api, path, as_json(body))
            while not posting.done():
                peak = max(peak, megabytes(server))
                sleep(0.005)
        return posting.result(), peak - idle


def run() -> Iterator[Result]:
    for path in PAGES:
        yield Result(f"Launch to {path}", median(launch(path) for _ in range(5)), "s", 1, 0.7)

    jobs = {"/vectors": pictures, "/trainings": lambda size: {"collection": shapes(size)}}
    for path, make in jobs.items():
        (time, memory), (times, memories) = (cost(path, make(size)) for size in (1000, 10_000))
        what = f"POST {path}, 10,000 against 1,000 pictures"
        yield Result(
            f"{what}: time", times / time, "fold", detail=f"{time:.2f} s, then {times:.2f} s"
        )
        yield Result(
            f"{what}: memory",
            memories / memory,
            "fold",
            detail=f"{memory:.0f} MB, then {memories:.0f} MB",
        )

    with serving() as server, httpx.Client(base_url=server.url, timeout=60) as client:
        for path in (*PAGES, "/openapi.json"):
            client.get(path).raise_for_status()
        yield Result("An idle worker, having served every page", megabytes(server), "MB", 150)
        sizes = []
        for seed in range(2000):
            network = {"seed": seed + 3, "epochs": 1, "picture_seed": seed}
            client.post("/api/v1/sphere", json={"network": network}).raise_for_status()
            sizes.append(megabytes(server))
        detail = f"{sizes[999]:.0f} MB after 1,000, {sizes[-1]:.0f} MB after 2,000"
        yield Result(
            "Growth over a second 1,000 different recipes",
            sizes[-1] - sizes[999],
            "MB",
            5,
            detail=detail,
        )
