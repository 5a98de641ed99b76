"""The pages in Chromium: bytes on the wire, and how soon they answer a hand."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.measuring import Result
from tests.browser.figures import every_figure, opened
from tests.chromium import launch
from tests.server import serving

PROBES = Path(__file__).with_name("probes.js").read_text("utf-8")
PAGES = ("/", "/tour", "/digits", "/networks", "/vectors", "/photos", "/lab")
FIRST_BYTES = 80_000
# Browsers ask for Brotli only over HTTPS or from their own computer, so a room gets gzip.
CODINGS = {"Brotli": "gzip, br", "gzip": "gzip"}


def fresh_page(browser: Browser, url: str, round_trip: int = 0) -> tuple[Page, list[int]]:
    """A page with a cold cache, and the size of each response so far, headers included."""
    page, sizes = browser.new_page(base_url=url, viewport={"width": 1280, "height": 900}), []
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    if round_trip:
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        session.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": round_trip} | speeds
        )
    return page, sizes


def probe(page: Page, name: str, *arguments: object) -> list[float]:
    page.route(
        "**/probes.js", lambda route: route.fulfill(body=PROBES, content_type="text/javascript")
    )
    page.evaluate("async () => { window.probes = await import('/probes.js'); }")
    page.unroute("**/probes.js")  # routing slows every request
    return page.evaluate("([name, given]) => probes[name](...given)", [name, list(arguments)])


def bytes_to_first_figure(browser: Browser, url: str, path: str, coding: str) -> list[int]:
    page, sizes = fresh_page(browser, url)
    page.set_extra_http_headers({"Accept-Encoding": CODINGS[coding]})
    # The course's cards lie below the home page's figure, which does not wait for them.
    page.route("**/cards.svg", lambda route: route.abort())
    page.goto(path)
    expect(page.locator("live-figure").first).to_have_attribute("data-state", "ready")
    page.wait_for_load_state("networkidle")  # the fonts and whatever else is on screen count too
    page.close()
    return sizes


def weights(browser: Browser, url: str) -> Iterator[Result]:
    for path, coding in product(PAGES, CODINGS):
        sizes = bytes_to_first_figure(browser, url, path, coding)
        what, detail = (
            f"{path}: bytes until the first figure works, {coding}",
            f"{len(sizes)} requests",
        )
        yield Result(what, sum(sizes) / 1000, "KB", FIRST_BYTES / 1000, detail=detail)
    for path in ("/digits", "/networks", "/vectors", "/photos"):
        page, sizes = fresh_page(browser, url)
        page.goto(path)
        detail = f"{len(list(every_figure(page)))} figures"
        yield Result(f"{path}: the whole lesson", sum(sizes) / 1000, "KB", 400, 220, detail)
        page.close()


def handling(browser: Browser, url: str) -> Iterator[Result]:
    page, _ = fresh_page(browser, url)
    opened(page, "/digits", "pad")
    waits = probe(page, "moveToBars", 400)
    detail = f"median {np.median(waits):.1f} ms"
    yield Result(
        "Pointer move to updated bars, 95th percentile",
        np.percentile(waits, 95),
        "ms",
        33.4,
        16.7,
        detail,
    )
    opened(page, "/", "pad")
    (rate,) = probe(page, "drawing", 300)
    yield Result("Drawing on the home page", rate, "fps", 30, 59)
    page.goto("/room")
    # A 60 Hz screen measures a little either side of 60.
    for count, thumbnails, least in ((5000, False, 59), (5000, True, 59), (100_000, False, 30)):
        (rate,) = probe(page, "turning", count, thumbnails)
        what = f"Turning {count:,} points{', with thumbnails' * thumbnails}"
        yield Result(what, rate, "fps", least)
    page.close()

    page, _ = fresh_page(browser, url, round_trip=150)
    opened(page, "/digits", "pad")
    ink, settled, most = probe(page, "scribble", 120)
    yield Result("At a 150 ms round trip: move to ink, at worst", ink, "ms", 33.4)
    detail = f"at most {most:.0f} request in flight"
    yield Result("  release to the last answer", settled, "ms", 2 * 150 + 50, detail=detail)
    page.close()


def run() -> Iterator[Result]:
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        yield from weights(browser, server.url)
        yield from handling(browser, server.url)
