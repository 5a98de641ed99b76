"""The trainings of “Inside a network”: alone, and with a room of thirty pressing Play together."""

import asyncio
from collections.abc import Iterator
from time import perf_counter

import numpy as np

from benchmarks.client import connect, post
from benchmarks.measuring import Result
from picturespace.experiments.square import patterns
from tests.server import serving

ROOM = 30
PLAYED_SECONDS = 5  # the quickest that a figure plays a training


def trainings(seed: int) -> dict[str, tuple[str, dict]]:
    """The costliest that each figure can ask for."""
    spiral = {name: values.tolist() for name, values in vars(patterns()["spiral"]).items()}
    return {
        "Spiral, two layers of 8": (
            "square/train",
            spiral | {"hidden": [8, 8], "seed": seed, "decimals": 3},
        ),
        "Digits, 12 neurons": (
            "dense/train",
            {"network": {"hidden": 12, "seed": seed}, "decimals": 3},
        ),
        "Curves, 50 distorted": ("dense/curves", {"examples": 50, "distort": 0.7, "seed": seed}),
        "Curves, all 1,198": ("dense/curves", {"examples": 1198, "seed": seed}),
    }


async def arrivals(url: str, path: str, body: dict) -> list[float]:
    """The seconds until each line."""
    connection, start = await connect(url), perf_counter()
    times = [perf_counter() - start async for _ in connection.lines(post(f"/api/v1/{path}", body))]
    connection.writer.close()
    return times


async def together(url: str, name: str, people: int) -> np.ndarray:
    """Everyone has a seed of their own, so nothing could be shared."""
    asked = [trainings(seed)[name] for seed in range(people)]
    return np.array(await asyncio.gather(*(arrivals(url, *each) for each in asked)))


def run() -> Iterator[Result]:
    with serving() as server:
        for name in trainings(0):
            # The first line is the untrained network, so progress begins with the second.
            (alone,) = asyncio.run(together(server.url, name, 1))
            yield Result(f"{name}: first progress", 1000 * alone[1], "ms", 200)
            yield Result("  the end", alone[-1], "s", 2)
            room = asyncio.run(together(server.url, name, ROOM))
            yield Result(
                f"  {ROOM} at once: the last one's first progress", room[:, 1].max(), "s", 1
            )
            detail = f"all done in {room.max():.1f} s; played in {PLAYED_SECONDS} s or more"
            yield Result(
                "  the longest that any stands still", np.diff(room).max(), "s", 1, detail=detail
            )
