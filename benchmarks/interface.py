"""The Python interface and the commands, each once on a small folder and on a large one."""

import os
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import picturespace as ps
from benchmarks.endpoints import vectors
from benchmarks.measuring import Result, seconds
from tests.exploring.samples import written
from tests.server import PROGRAM
from tests.web.uploads import drawn_files

SIZES = (30, 900)


def command(folder: Path, *words: str) -> None:
    own_cache = os.environ | {"PICTURESPACE_CACHE": str(folder / "cache")}
    subprocess.run([PROGRAM, *words], cwd=folder, env=own_cache, check=True, capture_output=True)


def timed(folder: Path, size: int) -> Iterator[Result]:
    """The small network and MobileNet. `photos` times DINOv2."""
    written(folder, drawn_files(each=size // 3))
    pictures, file = ps.load(folder / "drawn"), folder / "network.json"
    explore = partial(command, folder, "explore", "drawn", "--encoder", "mobilenet", "--no-open")
    ps.embed(pictures.pictures[:1], "mobilenet")  # downloaded and loaded before any timing
    steps = {
        "ps.load": lambda: ps.load(folder / "drawn"),
        "ps.embed, MobileNet": lambda: ps.embed(pictures, "mobilenet"),
        "ps.train, MobileNet": lambda: ps.train(pictures, "mobilenet"),
        "ps.train and save, small": lambda: ps.train(pictures, "small").save(file),
        "ps.open_network and predict, small": lambda: ps.open_network(file).predict(pictures),
        "ps.explore and save, vectors": lambda: ps.explore(vectors(size, 384)).save(folder / "a"),
        "picturespace explore, MobileNet": explore,
        "picturespace explore, again": explore,
    }
    for name, step in steps.items():
        yield Result(f"{name}, {size:,} items", seconds(step), "s")


def run() -> Iterator[Result]:
    for size in SIZES:
        with TemporaryDirectory() as folder:
            yield from timed(Path(folder), size)
    with TemporaryDirectory() as folder:
        for words in ("--help", "download"):
            yield Result(
                f"picturespace {words}", seconds(partial(command, Path(folder), words)), "s"
            )
