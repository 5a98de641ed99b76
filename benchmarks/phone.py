"""The pages on a slow phone: a CPU four times slower, 1.6 Mb/s, and a 150 ms round trip."""

import asyncio
from collections.abc import Iterator
from statistics import median

import numpy as np
from playwright.async_api import Browser, CDPSession, Page, async_playwright

from benchmarks.measuring import Result
from benchmarks.pages import CODINGS, PAGES
from tests.browser.figures import PHONE
from tests.chromium import launch
from tests.server import ASSETS, serving

SLOWDOWN = 4
NETWORK = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
VISITS = 3
TOUCHES, TOUCHES_A_SECOND = 240, 120
PAD = 256  # the pad's side, in the units of its strokes

# Timed inside the page, from the start of its navigation to the frame that shows the figure.
WATCH = """window.firstFigure = new Promise((resolve) => {
  const note = () => requestAnimationFrame(() => resolve(performance.now()));
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.matches("live-figure[data-state=ready]"))) note();
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
});"""
COUNT_FRAMES = """() => {
  window.frameTimes = [];
  (function next(now) { if (now) frameTimes.push(now); requestAnimationFrame(next); })();
}"""
STROKES = f"async () => (await import('{ASSETS}/js/state/digit.js')).source.value.strokes"


async def visit(browser: Browser, url: str) -> tuple[Page, CDPSession, float]:
    """With a cold cache and gzip, as in a room. Also gives the seconds until the first figure."""
    headers = {"Accept-Encoding": CODINGS["gzip"]}
    page = await browser.new_page(**PHONE, device_scale_factor=2, extra_http_headers=headers)
    session = await page.context.new_cdp_session(page)
    await session.send("Network.enable")
    await session.send("Network.emulateNetworkConditions", {"offline": False} | NETWORK)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await page.add_init_script(WATCH)
    return page, session, await first_seconds(page, url)


async def first_seconds(page: Page, url: str) -> float:
    await page.goto(url, wait_until="commit")
    return await asyncio.wait_for(page.evaluate("firstFigure"), 60) / 1000


async def first_figure(browser: Browser, url: str, path: str) -> Result:
    cold, again = [], []
    for _ in range(VISITS + 1):  # the first has the server render and compress the page
        page, _, seconds = await visit(browser, url + path)
        cold.append(seconds)
        await page.goto("about:blank")
        again.append(await first_seconds(page, url + path))
        await page.close()
    detail = f"{median(again[1:]):.2f} s on a second visit"
    return Result(f"{path}: the first figure works", median(cold[1:]), "s", 2, detail=detail)


async def ink(browser: Browser, url: str, path: str) -> Result:
    """A finger draws a spiral as soon as the figure works, and does not wait for the page."""
    page, session, _ = await visit(browser, url + path)
    box = await page.get_by_label("Drawing pad").first.bounding_box()
    turns = np.linspace(0, 1, TOUCHES)
    spiral = (0.45 - 0.25 * turns) * np.exp(8j * np.pi * turns) + 0.5 + 0.5j
    places = spiral * box["width"] + box["x"] + 1j * box["y"]
    events = [("touchMove", [{"x": at.real, "y": at.imag}]) for at in places]
    events = [("touchStart", events[0][1]), *events[1:], ("touchEnd", [])]

    async def touch(n: int, kind: str, points: list[dict]) -> None:
        await asyncio.sleep(n / TOUCHES_A_SECOND)
        await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    await page.evaluate(COUNT_FRAMES)
    await asyncio.gather(*(touch(n, *event) for n, event in enumerate(events)))
    frames = np.diff(await page.evaluate("frameTimes"))
    (stroke,) = await page.evaluate(STROKES)
    await page.close()
    inked = np.array(stroke) @ [1, 1j]
    dropped = np.sum(abs(PAD * spiral[:, None] - inked).min(axis=1) > 1.5)
    detail = f"{1000 / frames.mean():.0f} frames a second, the longest {frames.max():.0f} ms"
    return Result(f"{path}: touches of {TOUCHES} that left no ink", dropped, "", 0, detail=detail)


async def measure(url: str) -> list[Result]:
    async with async_playwright() as playwright:
        browser = await launch(playwright.chromium)
        results = [await first_figure(browser, url, path) for path in PAGES]
        return results + [await ink(browser, url, path) for path in ("/", "/tour", "/digits")]


def run() -> Iterator[Result]:
    with serving() as server:
        yield from asyncio.run(measure(server.url))
