"""The server under photographs: a class with live cameras, and one large upload."""

import json
from collections.abc import Iterator
from io import BytesIO
from time import perf_counter

import httpx
import numpy as np
import uvloop
from PIL import Image

from benchmarks.client import connect, upload
from benchmarks.hall import SECONDS, reads_beside
from benchmarks.measuring import Result
from picturespace.datasets.photographs import PHOTOGRAPHS
from tests.server import serving


def jpeg(size: tuple[int, int], quality: int) -> bytes:
    image = Image.open(BytesIO(PHOTOGRAPHS["coffee"].read())).resize(size)
    image.save(file := BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


async def watch(url: str, request: bytes, answers: list[tuple[float, str]]) -> None:
    """A frame as soon as the last is answered. It records each wait, and who answered."""
    link, start = await connect(url), perf_counter()
    while (sent := perf_counter()) - start < SECONDS:
        encoder = json.loads(await link.ask(request))["encoder"]
        answers.append((perf_counter() - sent, encoder))
    link.writer.close()


def cameras(url: str) -> Iterator[Result]:
    frame = upload("/api/v1/embeddings/packed?live=true", [jpeg((299, 224), 80)])
    answers: list[list[tuple[float, str]]] = [[] for _ in range(30)]
    reads = uvloop.run(reads_beside(url, 10, [watch(url, frame, own) for own in answers]))
    waits, encoders = zip(*(answer for own in answers for answer in own), strict=True)
    detail = (
        f"longest wait {max(waits):.2f} s; "
        f"{encoders.count('mobilenet') / len(encoders):.0%} answered by mobilenet alone"
    )
    slowest = min(len(own) / sum(wait for wait, _ in own) for own in answers)
    yield Result("30 live cameras: answers a second for the slowest", slowest, "fps", 1, 2, detail)
    yield Result("  digit reads' 99th percentile", np.percentile(reads, 99), "ms", 50)


def one_upload(url: str) -> Iterator[Result]:
    request = upload("/api/v1/embeddings", [jpeg((400, 534), 80)] * 150)

    async def embed() -> None:
        await (await connect(url)).ask(request)

    reads = uvloop.run(reads_beside(url, 10, [embed()]))
    what = "Digit reads' 99th percentile beside /embeddings of 150"
    yield Result(what, np.percentile(reads, 99), "ms", 50)


def run() -> Iterator[Result]:
    with serving() as server:
        first = {"file": ("first.jpg", jpeg((299, 224), 80))}  # it fetches and loads the networks
        httpx.post(f"{server.url}/api/v1/embeddings", files=first, timeout=600).raise_for_status()
        yield from cameras(server.url)
        yield from one_upload(server.url)
