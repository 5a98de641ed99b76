"""Simulated photographs of a digit's strokes, each a file's bytes."""

import numpy as np
from PIL import Image, ImageDraw

from tests.files.makers import draw, encode, on_paper, photograph

FRAME = (400, 300)


def photo(mask, **conditions):
    return photograph(mask, np.random.default_rng(0), **conditions)


def cropped(mask):
    return mask.crop(mask.getbbox())


def on_desk(mask):
    image = Image.new("RGB", (500, 380), "saddlebrown")
    image.paste(on_paper(mask, "navy", "ivory"), (40, 30))
    return image


def ruled(mask):
    image = on_paper(mask)
    for y in range(20, mask.height, 45):
        ImageDraw.Draw(image).line((0, y, mask.width, y), "lightblue", 2)
    image.paste("black", mask=mask)
    return image


SCENES = {
    "light on dark": lambda s: encode(draw(s)),
    "yellow ink": lambda s: encode(on_paper(draw(s), "yellow")),
    "white on transparent": lambda s: encode(
        Image.merge("LA", [Image.new("L", FRAME, 255), draw(s, FRAME)])
    ),
    "a long strip": lambda s: encode(on_paper(draw(s, (900, 100), at=(0.2, 0.5)))),
    "28 pixels": lambda s: encode(draw(s, (28, 28), pen=0.12)),
    "a tight crop": lambda s: encode(on_paper(cropped(draw(s, pen=0.12)))),
    "small in a large frame": lambda s: photo(draw(s, (1000, 750), 0.05, at=(0.8, 0.2)), specks=9),
    "ballpoint, soft shadow": lambda s: photo(draw(s, FRAME, pen=0.01), ink=0.3, shadow="soft"),
    "marker, hard shadow": lambda s: photo(draw(s, FRAME, pen=0.15), shadow="hard"),
    "a hand's shadow": lambda s: photo(draw(s, FRAME, pen=0.03), shadow="hand"),
    "pencil and specks": lambda s: photo(draw(s, FRAME, pen=0.02), ink=0.55, specks=20),
    "heavy noise": lambda s: photo(draw(s, FRAME), noise=0.08),
    "chalk in shadow": lambda s: photo(draw(s, FRAME), ink=0.9, paper=0.2, shadow="hard"),
    "a page on a desk": lambda s: encode(on_desk(draw(s, FRAME, 0.5)), "JPEG"),
    "ruled paper": lambda s: encode(ruled(draw(s, FRAME, pen=0.03))),
}
