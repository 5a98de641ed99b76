"""The lab's page: from dropped files to a trained classifier, and a live camera's answers."""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import psutil
from PIL import Image, ImageChops
from playwright.sync_api import Browser, sync_playwright

import picturespace as ps
from benchmarks.measuring import Result
from picturespace.datasets.photographs import PHOTOGRAPHS
from picturespace.encoders.pretrained.weights import PUBLISHED, fetch
from picturespace.encoders.recipe import Recipe, with_collection_defaults
from tests.browser.figures import Figure, opened
from tests.chromium import launch
from tests.server import ASSETS, Running, serving

CAMERA = "--use-fake-device-for-media-stream=fps=30", "--use-fake-ui-for-media-stream"
PHONE, KINDS = (4032, 3024), 20
SAYS = "([part, words]) => document.querySelector(part).textContent.includes(words)"
PLACED = "() => document.querySelector('#training canvas')?.parentElement.tiles.boxes.length"
ANSWERS = """async ([assets, seconds]) => {
  const { answer } = await import(`${assets}/js/pages/lab/state/tried.js`);
  const answers = new Set();
  answer.watch((given) => given && answers.add(given));
  answers.clear();
  await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  return [answers.size / seconds, [...answers].filter(({ crowded }) => crowded).length];
}"""


class Drop:
    """A fresh browser's lab, given a zip or a folder."""

    def __init__(self, browser: Browser, url: str, files: Path) -> None:
        self.page = browser.new_page(viewport={"width": 1280, "height": 900})
        self.page.set_default_timeout(600_000)
        source = opened(self.page, url, "source")
        chooser = source.element.get_by_label("Add folder" if files.is_dir() else "Add zip")
        self.start = perf_counter()
        chooser.set_input_files(files)

    def until(self, condition: str, *given: str) -> float:
        """Seconds since the drop. Asking at every frame would keep the browser painting."""
        self.page.wait_for_function(condition, arg=list(given), polling=25)
        return perf_counter() - self.start

    def score(self) -> tuple[int, int]:
        found = re.search(r"(\d+) of (\d+)", self.page.text_content("#training .summary"))
        return int(found[1]), int(found[2])


def photographs(browser: Browser, url: str, archive: Path) -> Iterator[Result]:
    """On a server that has only just started, and with the weights already downloaded.

    The first two classifiers have learned from all of the training side, and answer new pictures.
    """
    drop = Drop(browser, f"{url}/lab", archive)
    what = f"{archive.name} dropped, to the first thumbnails placed"
    yield Result(what, drop.until(PLACED), "s", 2, 1)
    yield Result(
        "  to a first classifier, on MobileNet", drop.until(SAYS, ".origin", "Mobile"), "s"
    )
    taken = drop.until(SAYS, ".origin", "DINOv2")
    yield Result("  to the final one, on MobileNet and DINOv2", taken, "s", 15, 8)
    taken = drop.until(f"given => !({SAYS})(given)", "#training .summary", "yet to see")
    detail = "{} of {} right".format(*drop.score())
    yield Result("  to its score on all the test pictures", taken, "s", detail=detail)

    page = drop.page
    Figure(page, "new-picture").choose("Camera")
    for choice, name in {"Both": "MobileNet and DINOv2", "MobileNet": "MobileNet"}.items():
        Figure(page, "training").choose(choice)
        page.wait_for_function(
            "name => document.querySelector('.origin').textContent.endsWith(name)", arg=name
        )
        page.evaluate(ANSWERS, [ASSETS, 1])
        rate, crowded = page.evaluate(ANSWERS, [ASSETS, 4])
        detail = f"{crowded} by MobileNet alone" if choice == "Both" else ""
        yield Result(f"Camera frames answered, on {name}", rate, "fps", 10, 25, detail)
    page.close()


def drawings(browser: Browser, url: str, archive: Path) -> Iterator[Result]:
    times, accuracies = [], []
    epochs = with_collection_defaults(Recipe(), len(ps.load(archive))).epochs
    finished = f"Finished. At epoch {epochs} "
    for seed in range(3):
        drop = Drop(browser, f"{url}/lab#pictures=own&encoder=small&seed={seed}", archive)
        times.append(drop.until(SAYS, "#training .summary", finished))
        right, tested = drop.score()
        accuracies.append(100 * right / tested)
        drop.page.close()
    yield Result(f"{archive.name}: to the small network, slowest of three", max(times), "s", 5)
    yield Result("  held-out accuracy over seeds 0 to 2", mean(accuracies), "%", 75)


def fill_phone(folder: Path, count: int) -> None:
    """Grainy crops at 12 megapixels. Every kind links to the same files, to spare the disk."""
    sources = [Image.open(BytesIO(each.read())).convert("RGB") for each in PHOTOGRAPHS.values()]
    noise = np.random.default_rng(0).normal(128, 4, PHONE[::-1]).astype(np.uint8)
    grain = Image.fromarray(noise).convert("RGB")
    kinds, each = [folder / f"kind {n}" for n in range(KINDS)], count // KINDS
    for kind in kinds:
        kind.mkdir()

    def write(n: int) -> None:
        source, file = sources[n % len(sources)], kinds[0] / f"IMG_{n:04}.jpg"
        crop = source.resize(PHONE, Image.Resampling.BILINEAR, (n, n, *source.size))
        ImageChops.add(crop, grain, offset=-128).save(file, quality=90)
        for step, kind in enumerate(kinds[1:], start=1):
            (kind / f"IMG_{(n + step) % each:04}.jpg").hardlink_to(file)

    with ThreadPoolExecutor(2) as cores:
        list(cores.map(write, range(each)))


def phone(browser: Browser, server: Running, count: int = 2000) -> Iterator[Result]:
    process, memory = psutil.Process(server.process.pid), []
    with TemporaryDirectory() as folder:
        fill_phone(Path(folder), count)
        size = sum(file.stat().st_size for file in Path(folder).glob("*/*")) / 1e9
        drop = Drop(browser, f"{server.url}/lab#pictures=own&encoder=mobilenet", Path(folder))
        placed = drop.until(PLACED)
        while drop.page.locator(".arrival[data-state=reading]").count():
            memory.append(process.memory_info().rss / 1e6)
            drop.page.wait_for_timeout(500)
        taken = drop.until(SAYS, ".arrival", f"Added {count:,} pictures")
        detail = f"{size:.1f} GB; the first thumbnails at {placed:.1f} s"
        yield Result(f"{count:,} phone photographs, to all kept", taken, "s", detail=detail)
    yield Result("  to a classifier on MobileNet", drop.until(SAYS, ".origin", "MobileNet"), "s")
    early = max(memory[: len(memory) // 10 + 1])
    what, detail = "  the server's memory gained after the first tenth", f"{early:.0f} MB then"
    yield Result(what, max(memory) - early, "MB", 50, detail=detail)
    drop.page.close()


def run() -> Iterator[Result]:
    if not os.environ.get("PICTURESPACE_DATA"):
        print("  Skipped: PICTURESPACE_DATA does not name a folder of the public data sets.")
        return
    data = Path(os.environ["PICTURESPACE_DATA"])
    list(fetch(PUBLISHED.values()))
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright.chromium, *CAMERA)
        yield from photographs(browser, server.url, data / "photo-folders/clothing.zip")
        for name in ("fashion.zip", "hand-drawn-shapes.zip"):
            yield from drawings(browser, server.url, data / "picture-folders" / name)
        yield from phone(browser, server)
