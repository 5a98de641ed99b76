"""Every test here runs in Firefox and in WebKit. `make test-browsers` gives each a process."""

import pytest

from tests.other_browsers import drivers
from tests.other_browsers.tab import Tab

ENGINES = [pytest.param(n, marks=pytest.mark.xdist_group(n)) for n in ("firefox", "webkit")]


@pytest.fixture(scope="session", params=ENGINES)
def other_browser(request, tmp_path_factory):
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        browser.driver.command_executor.client_config.timeout = 120  # or a hang would never end
        yield browser


@pytest.fixture
def tab(other_browser, server):
    """A window of its own, with no digit remembered. Any uncaught error fails the test."""
    driver = other_browser.driver
    first = driver.current_window_handle
    driver.switch_to.new_window("window")
    opened = Tab(other_browser, server)
    opened.visit("/room")
    opened.resize(1280)
    opened.run("localStorage.clear()")
    yield opened
    errors = opened.errors()
    driver.close()
    driver.switch_to.window(first)
    assert errors == []
