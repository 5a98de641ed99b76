"""From handing the lab a zip to a trained sphere on screen, on the public picture folders."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.measuring import Result
from picturespace.encoders.recipe import COLLECTION_DEFAULTS
from tests.browser.figures import Figure, opened
from tests.chromium import launch
from tests.server import serving

SAYS = "words => document.querySelector('#training .summary').textContent.includes(words)"
FINISHED = f"Finished. At epoch {COLLECTION_DEFAULTS.epochs},"


def run() -> Iterator[Result]:
    if not os.environ.get("PICTURESPACE_DATA"):
        print("  Skipped: PICTURESPACE_DATA does not name a folder of the public data sets.")
        return
    folder = Path(os.environ["PICTURESPACE_DATA"]) / "picture-folders"
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        for name in ("fashion.zip", "hand-drawn-shapes.zip"):
            times, accuracies = [], []
            for seed in range(3):
                page = browser.new_page(base_url=server.url)
                source = opened(page, f"/lab#pictures=own&seed={seed}", "source")
                start = perf_counter()
                source.element.get_by_label("Choose a zip").set_input_files(folder / name)
                training = Figure(page, "training")
                page.wait_for_function(SAYS, arg=FINISHED)
                times.append(perf_counter() - start)
                accuracies.append(
                    float(re.search(r"([\d.]+)%", training.summary.text_content())[1])
                )
                page.close()
            yield Result(f"{name}: zip to trained sphere, slowest of three", max(times), "s", 5)
            yield Result("  held-out accuracy over seeds 0 to 2", mean(accuracies), "%", 75)
