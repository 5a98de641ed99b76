"""A lecture hall on one machine. The learners share its cores with the server."""

import asyncio
import json
from collections.abc import Iterator
from time import perf_counter

import numpy as np
import psutil
import uvloop

from benchmarks.client import connect, post
from benchmarks.endpoints import pictures
from benchmarks.measuring import Result
from picturespace.digits.examples import examples
from tests.server import Running, serving

SECONDS = 8
READS = [post("/api/v1/digits/read", {"counts": row}) for row in examples().counts.tolist()]


async def draw(url: str, learner: int, learners: int, waits: list[float]) -> None:
    """Ten reads a second. Each wait counts from when its read was due, so a stall cannot hide."""
    link = await connect(url)
    start = perf_counter() + 0.3 + 0.1 * learner / learners
    for n in range(10 * SECONDS):
        await asyncio.sleep(max(start + n / 10 - perf_counter(), 0))
        await link.ask(READS[(97 * learner + n) % len(READS)])
        waits.append(perf_counter() - (start + n / 10))
    link.writer.close()


async def train(url: str, body: dict, start: float) -> list[float]:
    """When each line came."""
    link, arrivals, last = await connect(url), [], b"{}"
    async for line in link.lines(post("/api/v1/trainings", body)):
        arrivals.append(perf_counter() - start)
        last = line
    link.writer.close()
    assert json.loads(last)["last"]
    return arrivals


async def reads_beside(url: str, learners: int, others: list) -> np.ndarray:
    """The reads' waits, in milliseconds, while the others are busy. Any failure is raised."""
    waits: list[float] = []
    await asyncio.gather(*others, *(draw(url, n, learners, waits) for n in range(learners)))
    return 1000 * np.array(waits)


async def keep_training(url: str, seed: int) -> None:
    start = perf_counter()
    for again in range(100):
        if perf_counter() - start < SECONDS:
            await train(url, {"network": {"seed": 1000 * seed + again}}, start)


async def send_batches(url: str, request: bytes) -> None:
    link, start = await connect(url), perf_counter()
    while perf_counter() - start < SECONDS:
        await link.ask(request)
    link.writer.close()


def busy_seconds(server: Running) -> float:
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children(recursive=True)])


async def repeats(server: Running, learners: int) -> tuple[np.ndarray, float]:
    start, before = perf_counter(), busy_seconds(server)
    bodies = ({"network": {"seed": 100 * n + 7}, "seeds": 20} for n in range(learners))
    arrivals = np.array(await asyncio.gather(*(train(server.url, body, start) for body in bodies)))
    return arrivals, (busy_seconds(server) - before) / (perf_counter() - start)


def drawing(url: str) -> Iterator[Result]:
    for learners, trainers, must, aim in (
        (200, 0, None, None),
        (200, 30, 50, None),
        (300, 30, 50, None),
    ):
        others = [keep_training(url, learners + n) for n in range(trainers)]
        waits = uvloop.run(reads_beside(url, learners, others))
        what = f"Reads' 99th percentile: {learners} drawing, {trainers} training"
        detail = f"median {np.median(waits):.1f} ms, no errors in {len(waits):,}"
        yield Result(what, np.percentile(waits, 99), "ms", must, aim, detail)
    for size in (1000, 10_000):
        batches = send_batches(url, post("/api/v1/vectors", pictures(size)))
        waits = uvloop.run(reads_beside(url, 20, [batches]))
        what = f"Reads' 99th percentile beside batches of {size:,}"
        yield Result(what, np.percentile(waits, 99), "ms", detail=f"longest {waits.max():.0f} ms")


def run() -> Iterator[Result]:
    with serving() as server:
        yield from drawing(server.url)
    with serving("--workers", "2") as server:
        others = [keep_training(server.url, n) for n in range(30)]
        waits = uvloop.run(reads_beside(server.url, 300, others))
        what = "Reads' 99th percentile: 300 drawing, 30 training, two workers"
        yield Result(what, np.percentile(waits, 99), "ms", detail=f"median {np.median(waits):.1f}")
        alone = uvloop.run(repeats(server, 1))[0].max()
        arrivals, cores = uvloop.run(repeats(server, 60))
    total, waits = arrivals.max(), np.diff(arrivals, prepend=0)
    detail = (
        f"one alone {alone:.1f} s; the first done at {arrivals[:, -1].min():.0f} s; none failed"
    )
    yield Result("60 learners repeat 20 seeds, two workers", total, "s", detail=detail)
    # In fair turns, nobody waits much longer for a result than one seed for each of the others.
    detail = f"everyone had a first by {arrivals[:, 0].max():.1f} s"
    yield Result(
        "  the longest wait for a next result",
        waits.max(),
        "s",
        1.5 * 60 * alone / 20,
        detail=detail,
    )
    yield Result("  share of two cores in use", 50 * cores, "%", must=90)
