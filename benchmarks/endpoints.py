"""Every other feature through the API, small and large, on input that no cache has seen."""

import io
import json
from collections.abc import Iterator
from itertools import count
from statistics import median

import httpx
import numpy as np
from PIL import Image, ImageDraw

from benchmarks.measuring import Result, seconds
from picturespace.datasets.shape_sets import TAUGHT
from picturespace.datasets.shapes import draw
from tests.server import serving
from tests.web.uploads import drawn_zip

JSON = {"content-type": "application/json"}
seeds = count(1000)


def shapes(size: int) -> dict[str, list]:
    pictures = draw(TAUGHT, size, next(seeds)).round(3).tolist()
    return {"pictures": pictures, "labels": [TAUGHT[n % 4] for n in range(size)]}


def pictures(size: int) -> dict[str, list]:
    return {"pictures": shapes(size)["pictures"]}


def digits(size: int, reader: str) -> dict[str, object]:
    counts = np.random.default_rng(next(seeds)).integers(0, 17, (size, 64))
    return {"counts": counts.tolist(), "reader": reader}


def photograph(width: int) -> bytes:
    image = Image.new("RGB", (width, width * 3 // 4), "#ddd8cc")
    points = np.array([(0.4, 0.2), (0.6, 0.2), (0.47, 0.55)]) * width
    ImageDraw.Draw(image).line(points.ravel().tolist(), "navy", width // 100)
    image.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


# What the size counts, a small and a large one, and the body or the file at that size.
CASES = [
    ("/cosine-grid", "pictures", 4, 400, pictures),
    ("/brightness-sweep", "pictures", 1, 1000, pictures),
    ("/neighbours", "pictures", 1, 1000, pictures),
    ("/sphere", "among", 240, 5000, lambda size: {"among": shapes(size)}),
    ("/study", "among", 240, 2400, lambda size: {"among": shapes(size)}),
    ("/study", "epochs", 0, 40, lambda size: {"network": {"seed": next(seeds), "epochs": size}}),
    ("/trainings", "seeds", 1, 10, lambda size: {"network": {"seed": next(seeds)}, "seeds": size}),
    ("/trainings", "pictures", 100, 1000, lambda size: {"collection": shapes(size)}),
    ("/digits/read-many", "linear", 10, 10_000, lambda size: digits(size, "linear")),
    ("/digits/read-many", "conv", 10, 10_000, lambda size: digits(size, "conv")),
    ("/digits/from-image", "pixels wide", 400, 8000, photograph),
    ("/collections", "files", 30, 3000, lambda size: drawn_zip(each=size // 3)),
]


def timed_post(api: httpx.Client, path: str, body: object) -> float:
    """Seconds, not counting the time that the client takes to write the JSON."""
    if isinstance(body, bytes):
        request = api.build_request("POST", path, files={"file": ("upload", body)})
    else:
        request = api.build_request("POST", path, content=json.dumps(body), headers=JSON)
    return seconds(lambda: api.send(request).raise_for_status())


def run() -> Iterator[Result]:
    with serving() as server, httpx.Client(base_url=f"{server.url}/api/v1", timeout=120) as api:
        for path, unit, *sizes, make in CASES:
            for size in sizes:
                taken = median(timed_post(api, path, make(size)) for _ in range(3))
                yield Result(f"POST {path}, {size:,} {unit}", 1000 * taken, "ms")
