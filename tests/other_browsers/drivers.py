"""Starting Firefox and WebKit, as the system has them, under WebDriver."""

import io
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageGrab
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

PAGE_ON_SCREEN = """const bottom = screenY + outerHeight;
return [screenX, bottom - innerHeight, screenX + innerWidth, bottom];"""


class Browser(NamedTuple):
    driver: WebDriver
    screenshot: Callable[[], Image.Image]  # of the part of the page that is in view


def program(*names: str) -> str:
    """Given no path, Selenium would download a driver of its own."""
    for path in filter(None, map(shutil.which, names)):
        return path
    raise RuntimeError(f"These tests need {names[0]} on PATH. docs/browsers.md says how to get it.")


def environment(home: Path) -> dict[str, str]:
    """So that a browser neither reads nor leaves anything in the user's own folders."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


@contextmanager
def firefox(home: Path) -> Iterator[Browser]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    # With no names to look up, it can reach only our server, which goes by its number.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.trr.mode", 5)  # nor over HTTPS
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield Browser(driver, lambda: Image.open(io.BytesIO(driver.get_screenshot_as_png())))


@contextmanager
def screen() -> Iterator[str]:
    """The name of a display that nobody sees."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextmanager
def webkit(home: Path) -> Iterator[Browser]:
    """WebKitGTK's MiniBrowser, which has no headless mode, and no services to call."""
    with screen() as display:
        env = environment(home) | {
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            # With no graphics card, it is quicker to draw directly than to imitate one.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:

            def screenshot() -> Image.Image:
                """From the display, since this driver now and then never sends a long answer."""
                return ImageGrab.grab(driver.execute_script(PAGE_ON_SCREEN), xdisplay=display)

            yield Browser(driver, screenshot)
