"""Every other feature through the API, small and large, on input that no cache has seen."""

import io
import json
from base64 import b64encode
from collections.abc import Iterator
from itertools import count
from statistics import median
from typing import Any

import httpx
import numpy as np
from PIL import Image, ImageDraw

from benchmarks.measuring import Result, seconds
from picturespace.datasets.shape_sets import TAUGHT
from picturespace.datasets.shapes import draw
from picturespace.digits.examples import examples
from picturespace.encoders.images import WIDTHS
from picturespace.web.packing import pack
from picturespace.web.schemas.readers import RED_OR_BLUE
from tests.exploring.samples import npy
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


def digit(**fields: object) -> dict[str, object]:
    return {"counts": examples().counts[next(seeds) % 1797].tolist(), **fields}


def dense(epochs: int) -> dict[str, int]:
    return {"seed": next(seeds), "epochs": epochs}


def views(epochs: int) -> dict[str, object]:
    return {"seed": next(seeds), "epochs": epochs, "loss": "views", "shift": 4, "rate": 0.01}


def points(size: int) -> dict[str, list]:
    inks = np.random.default_rng(next(seeds)).random((size, 2))
    return {"points": inks.tolist(), "labels": (inks.prod(axis=1) > 0.2).astype(int).tolist()}


def own_photo(width: int, **fields: object) -> dict[str, object]:
    return {"image": b64encode(photograph(width)).decode(), **fields}


def vectors(size: int, width: int) -> np.ndarray:
    """In ten clusters, taken in turn."""
    rng = np.random.default_rng(next(seeds))
    return rng.normal(size=(10, width))[np.arange(size) % 10] + 2 * rng.normal(size=(size, width))


def to_teach(size: int) -> dict[str, object]:
    packed = pack({part: vectors(size, width) for part, width in WIDTHS.items()})
    return {"encoder": "photo", "vectors": packed, "labels": [n % 10 for n in range(size)]}


def to_predict(size: int) -> dict[str, object]:
    return {"network": RED_OR_BLUE, "vectors": vectors(size, WIDTHS["colours"]).round(3).tolist()}


def paths(size: int) -> dict[str, list]:
    return {"paths": [f"mine/train/kind {n % 50}/{n}.jpg" for n in range(size)]}


def zipped(size: int) -> dict[str, tuple[str, bytes]]:
    return {"file": ("a.zip", drawn_zip(each=size // 3))}


def project(size: int) -> dict[str, tuple[str, bytes]]:
    image = photograph(300)
    entries = [{"label": str(n % 10), "name": "a.jpg", "size": len(image)} for n in range(size)]
    record = json.dumps({"pictures": entries}).encode()
    return {"project": ("project", record), "images": ("images", image * size)}


# What the size counts, a small and a large one, and the body at that size.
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
    ("/digits/compare", "digits", 1, 2000, lambda size: {"counts": digits(size, "")["counts"]}),
    ("/square/train", "points", 4, 300, points),
    ("/dense/train", "epochs", 3, 100, lambda size: {"network": dense(size)}),
    ("/dense/curves", "examples", 20, 1000, lambda size: {"examples": size, "distort": 0.7}),
    ("/gradients/landscape", "weights", 1, 2, lambda size: digit(label=3, weights=size)),
    ("/gradients/step", "steps taken", 0, 100, lambda size: digit(label=3, taken=size)),
    ("/gradients/fool", "digit", 1, lambda _: digit(goal=8)),
    ("/nearness/train", "epochs", 2, 40, lambda size: {"networks": [views(size)]}),
    ("/nearness/views", "pictures", 1, 1000, lambda size: pictures(size) | {"shift": 4}),
    ("/captions/train", "seed", 1, lambda _: {"seed": next(seeds)}),
    ("/photos/maps", "pixels wide", 400, own_photo),
    ("/photos/sweep", "pixels wide", 400, lambda size: own_photo(size, change="turn")),
    ("/photos/patches", "pixels wide", 400, own_photo),
    ("/readers", "pictures", 40, 5000, to_teach),
    ("/predictions", "vectors", 1, 3000, to_predict),
    ("/layout", "paths", 30, 20_000, paths),
]
UPLOADS = [
    ("/digits/from-image", "pixels wide", 400, 8000, lambda size: {"file": photograph(size)}),
    ("/collections", "files", 30, 3000, zipped),
    ("/imports", "files", 30, 3000, zipped),
    ("/embeddings", "files", 3, 30, zipped),
    ("/embeddings/packed", "pixels wide", 400, 4000, lambda size: {"file": photograph(size)}),
    ("/projects", "pictures", 30, 5000, project),
    ("/explorations", "vectors", 100, 3000, lambda n: {"file": ("a.npy", npy(vectors(n, 384)))}),
]


def as_json(body: object) -> dict[str, Any]:
    return {"content": json.dumps(body), "headers": JSON}


def as_form(files: object) -> dict[str, Any]:
    return {"files": files}


def timed_post(api: httpx.Client, path: str, options: dict[str, Any]) -> float:
    """Seconds, not counting the time that the client takes to write the JSON."""
    request = api.build_request("POST", path, **options)
    return seconds(lambda: api.send(request).raise_for_status())


def run() -> Iterator[Result]:
    with serving() as server, httpx.Client(base_url=f"{server.url}/api/v1", timeout=120) as api:
        api.post("/encoders/download").raise_for_status()
        for cases, sent in ((CASES, as_json), (UPLOADS, as_form)):
            for path, unit, *sizes, make in cases:
                for size in sizes:
                    taken = median(timed_post(api, path, sent(make(size))) for _ in range(3))
                    yield Result(f"POST {path}, {size:,} {unit}", 1000 * taken, "ms")
