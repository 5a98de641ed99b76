"""A real server and a real browser, shared by all the tests."""

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from picturespace.nn.speed import tune_for_small_arrays
from tests.chromium import OFFLINE, launch
from tests.server import serving

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=15_000)
# Chromium's threads pass thousands of messages a page. On Linux, it costs a seventh less when
# each does not interrupt its sender, and every process that the tests start inherits this.
with suppress(AttributeError, OSError):  # other systems lack it, and some sandboxes refuse it
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
# With bytecode kept, as it is for users, each program after the first starts a third quicker.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Both cores are busy with tests, so a library's further threads would only spin.
os.environ |= {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
gc.disable()


def pytest_collection_finish():
    """What has been imported by now stays, so the garbage collector need never go over it."""
    gc.freeze()
    gc.enable()


@pytest.fixture(scope="session", autouse=True)
def _one_blas_thread():
    """As in the server. With tests running side by side, more threads are many times slower."""
    tune_for_small_arrays()


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running.url


@pytest.fixture(scope="session")
def api(server):
    with httpx.Client(base_url=f"{server}/api/v1", timeout=120) as client:
        yield client


@pytest.fixture(scope="session")
def post(api):
    """Posts a JSON body and gives the answer, which must be a success."""

    def send(path, **body):
        response = api.post(path, json=body)
        assert response.status_code == 200, response.text
        return response.json()

    return send


@pytest.fixture(scope="session")
def data_folder():
    if not os.environ.get("PICTURESPACE_DATA"):
        pytest.skip("PICTURESPACE_DATA does not name a folder of the public data sets")
    return Path(os.environ["PICTURESPACE_DATA"])


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, OFFLINE)


@pytest.fixture
def new_page(browser, server):
    """Opens pages in browsers of their own. Any console error or foreign request fails the test."""
    contexts, faults = [], []

    def open_page(base_url=server, failing=False, **options):
        options.setdefault("viewport", {"width": 1280, "height": 900})
        context = browser.new_context(base_url=base_url, **options)
        contexts.append(context)

        def logged(message):
            expected = failing and "Failed to load resource" in message.text
            if message.type == "error" and not expected:
                faults.append(message.text)

        def failed(request):
            own = (str(httpx.URL(base_url).join("/")), server, "data:", "blob:")
            if not request.url.startswith(own):
                faults.append(f"asked another origin for {request.url}")

        context.on("console", logged)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        # Every foreign request fails, and hearing of the rest too would slow each page down.
        context.on("requestfailed", failed)
        return context.new_page()

    yield open_page
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def page(new_page):
    return new_page()
