"""The server under photographs: a class with live cameras, and one learner with a full phone."""

import json
from base64 import b64decode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from time import perf_counter

import httpx
import numpy as np
import psutil
import uvloop
from PIL import Image

from benchmarks.client import connect, upload
from benchmarks.hall import SECONDS, reads_beside
from benchmarks.measuring import Result
from picturespace.datasets.photographs import PHOTOGRAPHS
from tests.server import Running, serving

PHONE, BATCH_BYTES = (4032, 3024), 24e6  # the lab sends a folder in batches of this size


def jpeg(size: tuple[int, int], quality: int, grain: float = 0) -> bytes:
    image = Image.open(BytesIO(PHOTOGRAPHS["coffee"].read())).resize(size)
    noise = grain * np.random.default_rng(0).standard_normal((size[1], size[0], 1), np.float32)
    image = Image.fromarray((np.asarray(image) + noise).clip(0, 255).astype(np.uint8))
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


def phone(server: Running, count: int = 2000) -> Iterator[Result]:
    """As the lab brings them in: two batches in flight, each reduced and then encoded."""
    photograph, process = jpeg(PHONE, 90, grain=4), psutil.Process(server.process.pid)
    files = [("file", (f"{n}.jpg", photograph)) for n in range(int(BATCH_BYTES / len(photograph)))]

    def bring(_: int) -> float:
        lines = map(json.loads, api.post("/imports", files=files).iter_lines())
        images = [b64decode(url.split(",")[1]) for at in lines for url in at.get("images", [])]
        assert len(images) == len(files)
        small = [("file", ("small.jpg", image)) for image in images]
        api.post("/embeddings/packed?encoder=mobilenet", files=small).raise_for_status()
        return process.memory_info().rss / 1e6

    start = perf_counter()
    with (
        httpx.Client(base_url=f"{server.url}/api/v1", timeout=60) as api,
        ThreadPoolExecutor(2) as two,
    ):
        memory = list(two.map(bring, range(-(-count // len(files)))))
    early = max(memory[: len(memory) // 10])
    what = f"{count:,} phone photographs: memory gained after the first tenth"
    detail = (
        f"{len(photograph) / 1e6:.1f} MB each; {early:.0f} MB then; {perf_counter() - start:.0f} s"
    )
    yield Result(what, max(memory) - early, "MB", 50, detail=detail)


def run() -> Iterator[Result]:
    with serving() as server:
        first = {"file": ("first.jpg", jpeg((299, 224), 80))}  # it fetches and loads the networks
        httpx.post(f"{server.url}/api/v1/embeddings", files=first, timeout=600).raise_for_status()
        yield from cameras(server.url)
        yield from one_upload(server.url)
        yield from phone(server)
