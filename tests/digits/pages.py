"""Simulated photographs, scans and screen drawings, each with its conditions drawn at random.

Every kind is a function from strokes (none for a blank page) and a generator to a file's bytes.
"""

from functools import partial

import cv2
import numpy as np
from PIL import Image, ImageDraw

from tests.files.makers import draw, encode, on_paper

# The share of red, green and blue light that each lets through.
PENS = [(0.15, 0.2, 0.55), (0.3, 0.35, 0.7), (0.15, 0.15, 0.17), (0.8, 0.2, 0.2), (0.15, 0.5, 0.3)]
PENCILS = [(0.45, 0.45, 0.47), (0.62, 0.62, 0.63)]
RULINGS = [(0.68, 0.8, 0.93), (0.8, 0.87, 0.95), (0.72, 0.72, 0.74), (0.55, 0.6, 0.8)]
MARGIN = (0.92, 0.55, 0.58)
PAPERS = [(0.92, 0.92, 0.92), (0.9, 0.88, 0.8), (0.72, 0.74, 0.78), (0.9, 0.85, 0.5)]
DESKS = [(0.42, 0.27, 0.16), (0.12, 0.12, 0.13), (0.7, 0.55, 0.38), (0.8, 0.8, 0.78)]
FRAMES = [(750, 1000), (1000, 750), (640, 480), (400, 400)]


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def waves(rng, size, across, down):
    """Smooth noise of about unit size, with so many swells each way."""
    return cv2.resize(rng.normal(size=(down, across)).astype("f4"), size, interpolation=2)


def laid(cover, colour):
    """The light let through by a colour that covers each pixel to this degree."""
    cover = cover.astype("f4")
    return cv2.merge([1 - cover * stopped for stopped in 1 - np.array(colour, "f4")])


def from_nearest(axis, gap):
    """The distance to the nearest of some lines a gap apart, several times quicker than by `%`."""
    return axis - gap * (np.floor(axis / gap) + 0.5)


def line(distance, width):
    return (width / 2 + 0.5 - np.abs(distance)).clip(0, 1)


def page_coordinates(rng, size, turn):
    """Where each pixel lies on a page that is turned, tilted and a little curled, in pixels."""
    y, x = np.indices(size[::-1], "f4") - np.array(size[::-1], "f4")[:, None, None] / 2
    tilt, curl = rng.normal(0, 0.08, 2) / max(size), rng.normal(0, 0.015) / max(size)
    nearness = 1 + float(tilt[0]) * x + float(tilt[1]) * y
    cos, sin = float(np.cos(turn)), float(np.sin(turn))
    across, down = (x * cos + y * sin) / nearness, (y * cos - x * sin) / nearness
    return across, down + float(curl) * across**2


def printed(rng, paper, x, y):
    """The light let through by what is printed on this kind of paper."""
    side = min(x.shape)
    gap, width = side * rng.uniform(0.04, 0.16), max(side * rng.uniform(0.002, 0.005), 1)
    columns, rows = (from_nearest(axis + rng.uniform(0, gap), gap) for axis in (x, y))
    colour = pick(rng, RULINGS)
    if paper == "ruled":
        margin = line(x + side * rng.uniform(0.1, 0.4), width) * rng.integers(2)
        return laid(line(rows, width), colour) * laid(margin, MARGIN)
    if paper == "squared":
        return laid(np.maximum(line(rows, width), line(columns, width)), colour)
    if paper == "dotted":
        return laid(line(np.hypot(rows, columns), 2.5 * width), (0.6, 0.6, 0.6))
    if paper == "boxed":
        outside = np.maximum(np.abs(x), np.abs(y) * 0.9) - side * rng.uniform(0.28, 0.4)
        return laid(line(outside, 1.5 * width), (0.25, 0.25, 0.25))
    if paper == "creased":
        fold = pick(rng, (x, y)) + side * rng.uniform(-0.3, 0.3)
        dip = rng.uniform(0.05, 0.18) * line(fold, 1.5 * width) - 0.04 * line(fold - 4, 4)
        return laid(dip + 0.05 * (fold > 0) * np.exp(-np.abs(fold) / 60), (0, 0, 0))
    return np.ones((*x.shape, 3), "f4")


def written(rng, strokes, size, height, fading=False):
    """The light let through by the ink of a ballpoint, a pencil or a marker."""
    if not strokes:
        return 1
    tool = pick(rng, ("ballpoint", "ballpoint", "pencil", "marker"))
    pen = rng.uniform(0.05, 0.13) if tool == "marker" else rng.uniform(0.012, 0.04)
    room = min((1 - height) / 3, 0.1)
    at = 0.5 + rng.uniform(-room, room, 2)
    mask = draw(strokes, size, height, max(pen, 2 / height / min(size)), at)
    cover = np.asarray(mask, "f4") / 255
    swells = round(3 / height)
    pressure = 0.9 + 0.12 * waves(rng, size, swells, swells)
    if fading:
        pressure = (0.75 + 0.5 * waves(rng, size, swells, swells)).clip(0.3)
    if tool == "pencil":
        pressure *= 1 + 0.2 * rng.normal(size=cover.shape)
    return laid(cover * pressure.clip(0, 1), pick(rng, PENCILS if tool == "pencil" else PENS))


def on_desk(rng, page, x, y):
    size = x.shape[::-1]
    half = np.multiply(size, rng.uniform(0.36, 0.56, 2)).tolist()
    outside = np.maximum(np.abs(x) - half[0], np.abs(y) - half[1])
    grain = 1 + pick(rng, (0, 0.04, 0.1)) * waves(rng, size, 6, 160)
    shadow = 1 - rng.uniform(0, 0.4) * np.exp(-outside.clip(0) / rng.uniform(2, 6)) * (x + y > 0)
    desk = (grain * shadow)[..., None] * np.array(pick(rng, DESKS), "f4")
    return page + (desk - page) * (outside + 0.5).clip(0, 1)[..., None]


def photographed(rng, scene):
    """A JPEG of the scene in uneven light, perhaps with a shadow across it."""
    size = scene.shape[1::-1]
    light = 0.92 + 0.05 * waves(rng, size, 3, 3)
    if rng.random() < 0.5:
        edge = np.tanh((waves(rng, size, 2, 3) - 0.3) / pick(rng, (0.02, 0.1, 0.5)))
        light *= 1 - rng.uniform(0.1, 0.25) * (1 + edge)
    lit = cv2.GaussianBlur(scene * cv2.merge([light] * 3), (0, 0), rng.uniform(0.4, 1.1))
    lit += cv2.merge([rng.uniform(0.003, 0.02) * rng.standard_normal(light.shape, "f4")] * 3)
    return saved(lit, "JPEG", quality=int(rng.integers(55, 93)))


def saved(scene, *format, **options):
    return encode(Image.fromarray((scene.clip(0, 1) * 255).astype(np.uint8)), *format, **options)


def photo(strokes, rng, paper="plain", desk=False, fading=False):
    size = pick(rng, FRAMES)
    x, y = page_coordinates(rng, size, rng.normal(0, pick(rng, (0.03, 0.03, 0.15))))
    page = printed(rng, paper or pick(rng, ("plain", "ruled", "squared")), x, y)
    height = rng.uniform(0.12, 0.45 if desk or paper == "boxed" else 0.7)
    page = page * written(rng, strokes, size, height, fading) * np.array(pick(rng, PAPERS), "f4")
    return photographed(rng, on_desk(rng, page, x, y) if desk else page)


def close_up(strokes, rng):
    """A small piece cut from a photograph, which the digit nearly fills."""
    size = tuple(rng.integers(60, 200) + np.array([0, rng.integers(30)]))
    x, y = page_coordinates(rng, size, rng.normal(0, 0.03))
    gap = size[1] * rng.uniform(0.3, 0.9)
    rows, columns = (line(from_nearest(axis + rng.uniform(0, gap), gap), 1.5) for axis in (y, x))
    ruling = laid(pick(rng, (0 * rows, rows, np.maximum(rows, columns))), pick(rng, RULINGS))
    return photographed(rng, 0.85 * ruling * written(rng, strokes, size, rng.uniform(0.6, 0.85)))


def form(strokes, rng):
    """One cell of a scanned form, with some of its borders caught in the cut."""
    size = pick(rng, ((90, 140), (120, 120), (200, 260)))
    y, x = np.indices(size[::-1])
    skew, width = rng.normal(0, 0.01), rng.uniform(1, 3)
    borders = np.zeros(x.shape)
    for inwards, along in ((x, y), (size[0] - 1 - x, y), (y, x), (size[1] - 1 - y, x)):
        if rng.random() < 0.4:
            distance = inwards + skew * along - rng.uniform(0, 0.1) * size[0]
            borders = np.maximum(borders, line(distance, width))
    ink = written(rng, strokes, size, rng.uniform(0.55, 0.85), fading=rng.random() < 0.3)
    scan = laid(borders, [rng.uniform(0.1, 0.6)] * 3) * ink
    return saved(scan.mean(axis=2) + rng.normal(-0.01, 0.005, x.shape))


def screen(strokes, rng):
    """Drawn with a mouse: hard-edged, in flat colours."""
    size = pick(rng, ((64, 64), (200, 200), (280, 280), (820, 460)))
    colours = [("black", "white"), ("white", "black"), ("red", "white"), ("blue", "yellow")]
    mask = Image.new("L", size)
    if strokes:
        points = np.concatenate(strokes)
        tall = rng.uniform(0.4, 0.92) * min(size)
        middle, scale = (points.min(0) + points.max(0)) / 2, tall / np.ptp(points, axis=0).max()
        width = max(round(tall * pick(rng, (0, 0.02, 0.06, 0.12, 0.17))), 1)
        for stroke in strokes:
            path = (np.array(stroke) - middle) * scale + np.divide(size, 2)
            ImageDraw.Draw(mask).line(path.ravel().tolist(), 255, width, "curve")
    return encode(on_paper(mask, *pick(rng, colours)))


def tight_crop(strokes, rng):
    mask = draw(strokes, (pick(rng, (40, 100, 300)),) * 2, 0.8, rng.uniform(0.015, 0.16))
    cover = np.pad(np.asarray(mask.crop(mask.getbbox())) / 255, pick(rng, (0, 0, 2)))
    return saved(
        0.9 * laid(cover, pick(rng, PENS + PENCILS)) + rng.normal(0, 0.01, (*cover.shape, 1))
    )


def thumbnail(strokes, rng):
    size = (pick(rng, (20, 28, 32, 48)),) * 2
    cover = np.asarray(draw(strokes, size, rng.uniform(0.6, 0.85), rng.uniform(0.04, 0.14))) / 255
    return saved(pick(rng, (cover, 1 - cover, 0.75 - 0.45 * cover)), pick(rng, ("PNG", "JPEG")))


PAGES = {  # these can be blank
    "plain paper": photo,
    "a fading pen": partial(photo, fading=True),
    "ruled paper": partial(photo, paper="ruled"),
    "squared paper": partial(photo, paper="squared"),
    "dotted paper": partial(photo, paper="dotted"),
    "creased paper": partial(photo, paper="creased"),
    "a printed box": partial(photo, paper="boxed"),
    "a sheet on a desk": partial(photo, paper=None, desk=True),
    "a close-up": close_up,
    "a scanned form": form,
    "a screen drawing": screen,
}
KINDS = PAGES | {"a tight crop": tight_crop, "a thumbnail": thumbnail}
