"""The lab's page: from a dropped zip to a trained classifier, and a live camera's answers."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measuring import Result
from picturespace.encoders.pretrained.weights import PUBLISHED, fetch
from picturespace.encoders.recipe import COLLECTION_DEFAULTS
from tests.browser.figures import Figure, opened
from tests.chromium import launch
from tests.server import serving

CAMERA = "--use-fake-device-for-media-stream=fps=30", "--use-fake-ui-for-media-stream"
SAYS = "([part, words]) => document.querySelector(part).textContent.includes(words)"
PLACED = "() => document.querySelector('#training canvas')?.parentElement.tiles.boxes.length"
ANSWERS = """async (seconds) => {
  const { answer } = await import("./static/js/pages/lab/state/tried.js");
  const answers = new Set();
  answer.watch((given) => given && answers.add(given));
  answers.clear();
  await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  return [answers.size / seconds, [...answers].filter(({ crowded }) => crowded).length];
}"""


def drop(browser: Browser, url: str, path: str, archive: Path) -> tuple[Page, float]:
    page = browser.new_page(base_url=url, viewport={"width": 1280, "height": 900})
    page.set_default_timeout(120_000)
    chooser = opened(page, path, "source").element.get_by_label("Add zip")
    start = perf_counter()
    chooser.set_input_files(archive)
    return page, start


def accuracy(page: Page) -> float:
    right, tested = re.search(r"(\d+) of (\d+)", page.text_content("#training .summary")).groups()
    return 100 * int(right) / int(tested)


def photographs(browser: Browser, url: str, archive: Path) -> Iterator[Result]:
    """On a server that has only just started, and with the weights already downloaded."""
    page, start = drop(browser, url, "/lab", archive)
    page.wait_for_function(PLACED)
    what = f"{archive.name} dropped, to the first thumbnails placed"
    yield Result(what, perf_counter() - start, "s", 2, 1)
    page.wait_for_function(SAYS, arg=[".origin", "MobileNet"])
    taken, detail = perf_counter() - start, f"{accuracy(page):.0f}% right"
    yield Result("  to a trained classifier, on MobileNet", taken, "s", 15, 8, detail)
    page.wait_for_function(SAYS, arg=[".origin", "DINOv2"])
    taken, detail = perf_counter() - start, f"{accuracy(page):.0f}% right"
    yield Result("  to the final one, on MobileNet and DINOv2", taken, "s", 15, 8, detail)

    Figure(page, "new-picture").choose("Camera")
    for choice, name in {"Both": "MobileNet and DINOv2", "MobileNet": "MobileNet"}.items():
        Figure(page, "training").choose(choice)
        page.wait_for_function(
            "name => document.querySelector('.origin').textContent.endsWith(name)", arg=name
        )
        page.evaluate(ANSWERS, 1)
        rate, crowded = page.evaluate(ANSWERS, 4)
        detail = f"{crowded} by MobileNet alone" if choice == "Both" else ""
        yield Result(f"Camera frames answered, on {name}", rate, "fps", 10, 25, detail)
    page.close()


def drawings(browser: Browser, url: str, archive: Path) -> Iterator[Result]:
    times, accuracies = [], []
    finished = f"Finished. At epoch {COLLECTION_DEFAULTS.epochs} "
    for seed in range(3):
        page, start = drop(browser, url, f"/lab#pictures=own&encoder=small&seed={seed}", archive)
        page.wait_for_function(SAYS, arg=["#training .summary", finished])
        times.append(perf_counter() - start)
        accuracies.append(accuracy(page))
        page.close()
    yield Result(f"{archive.name}: to the small network, slowest of three", max(times), "s", 5)
    yield Result("  held-out accuracy over seeds 0 to 2", mean(accuracies), "%", 75)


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
