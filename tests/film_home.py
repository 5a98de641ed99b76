"""Films the home page for the README. Run it when that page changes: python -m tests.film_home"""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.figures import opened
from tests.chromium import launch
from tests.server import serving

FILM = Path(__file__).parents[1] / "docs" / "picturespace.webp"
FRAME = 100  # milliseconds
MOVES = 3  # of the pen, in a frame


def arc(x, y, wide, high, start, end, points):
    """In shares of the pad, and in degrees clockwise from the right."""
    angles = np.radians(np.linspace(start, end, points))
    return np.column_stack([x + wide * np.cos(angles), y + high * np.sin(angles)])


THREE = np.vstack(
    [arc(0.49, 0.31, 0.19, 0.17, -150, 95, 21), arc(0.48, 0.67, 0.22, 0.19, -90, 150, 24)]
)
INTO_AN_EIGHT = np.vstack(
    [arc(0.48, 0.67, 0.22, 0.19, 150, 270, 12), arc(0.49, 0.31, 0.19, 0.17, 95, 210, 12)]
)

with serving() as server, sync_playwright() as playwright:
    screen = {"width": 1280, "height": 800}
    page = launch(playwright.chromium).new_page(base_url=server.url, viewport=screen)
    page.clock.install(time=0)  # so that the film runs evenly, however slow the computer
    pad, frames = opened(page, "/", "pad"), []
    pad.press("Clear")
    page.evaluate("scrollTo(0, 0)")
    page.clock.pause_at(600)
    box = page.locator(".hero").bounding_box()
    hero = screen | {"x": 0, "y": 0, "height": box["y"] + box["height"]}

    def shoot(count):
        for _ in range(count):
            page.clock.run_for(FRAME)
            frames.append(Image.open(BytesIO(page.screenshot(clip=hero))))

    for stroke in (THREE, INTO_AN_EIGHT):
        page.mouse.move(*pad.spot("Drawing pad", *stroke[0]))
        page.mouse.down()
        for moves in stroke.reshape(-1, MOVES, 2):
            for at in moves:
                page.mouse.move(*pad.spot("Drawing pad", *at))
            shoot(1)
        page.mouse.up()
        shoot(20)

# The last frame comes first, for a viewer that shows only one.
frames[-1].save(FILM, save_all=True, append_images=frames[:-1], duration=FRAME, quality=70)
