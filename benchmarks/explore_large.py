"""100,000 vectors: from the command line to a page, and turning, panning and pressing in it."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.explore import synthetic
from benchmarks.measuring import Result
from tests.chromium import launch

COUNT = 100_000
# A drag of one step a frame, and then presses, each timed to the frame after its neighbours show.
HANDLE = """async (view) => {
  const frame = () => new Promise(requestAnimationFrame);
  const { left, top, width } = view.getBoundingClientRect();
  const point = (type, x, y) => view.dispatchEvent(new PointerEvent(type,
    { bubbles: true, clientX: left + x * width, clientY: top + y * width }));
  let painted = 0;
  view.addEventListener("painted", () => painted++);
  point("pointerdown", 0.5, 0.5);
  const start = performance.now();
  for (let n = 1; performance.now() - start < 3000; n++) {
    point("pointermove", 0.52 + 0.05 * Math.sin(n / 9), 0.5 + 0.05 * Math.cos(n / 9));
    await frame();
  }
  const rate = (1000 * painted) / (performance.now() - start);
  point("pointerup", 0.5, 0.5);
  const [presses, chosen] = [[], () => document.querySelector(".neighbours").textContent];
  for (let n = 0; n < 25; n++) {
    await new Promise((resume) => setTimeout(resume, 150));
    const [before, pressed] = [chosen(), performance.now()];
    for (const type of ["pointerdown", "pointerup"]) point(type, 0.3 + 0.1 * (n % 5), 0.3 + n / 60);
    await frame();
    await new Promise(setTimeout);
    if (chosen() !== before) presses.push(performance.now() - pressed);
  }
  return [rate, presses];
}"""


def command(folder: Path) -> Iterator[Result]:
    rows, labels = synthetic(COUNT)
    np.savez(folder / "large.npz", vectors=rows, labels=labels)
    program = Path(sys.executable).with_name("picturespace")
    start, peak = perf_counter(), 0
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    running = psutil.Popen([program, "explore", "large.npz", "--no-open"], cwd=folder, **quietly)
    while running.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, running.memory_info().rss)
            running.wait(0.05)
    yield Result(f"{COUNT:,} × 384 from the command line", perf_counter() - start, "s", 240, 90)
    yield Result("  its memory at the peak", peak / 1e9, "GB", 3)

    text = re.search('id="lines">(.*?)</script>', (folder / "large-space.html").read_text("utf-8"))
    neighbours = np.array(json.loads(text[1])[1]["neighbours"])
    units = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    checked = np.arange(0, COUNT, COUNT // 500)
    true = np.argpartition(units[checked] @ units.T, -11)[:, -11:]  # each with itself
    share = (neighbours[checked, :, None] == true[:, None]).any(axis=2).mean()
    yield Result("  true neighbours found", 100 * share, "%", 95)


def handling(page_file: Path) -> Iterator[Result]:
    with sync_playwright() as playwright:
        page = launch(playwright.chromium).new_page(viewport={"width": 1280, "height": 900})
        page.goto(page_file.as_uri())
        for name, part, verb in [("Sphere", ".globe", "Turning"), ("Map", ".flat-map", "Panning")]:
            page.get_by_role("radio", name=name).check()
            rate, presses = page.locator(part).evaluate(HANDLE)
            yield Result(f"{verb} {COUNT:,} points", rate, "fps", 30, 60)
            yield Result("  a press to its neighbours, median", np.median(presses), "ms", 100, 17)


def run() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        yield from command(Path(folder))
        yield from handling(Path(folder, "large-space.html"))
