"""Small folders of drawings, made for the tests that upload them."""

import io
import zipfile

import numpy as np
from PIL import Image, ImageDraw

SHAPES = ("line", "ellipse", "ring")


def drawing(shape, seed=0):
    """A PNG, dark on white."""
    left, top, right, bottom = np.random.default_rng(seed).integers(0, 12, 4) + np.array(
        [4, 4, 46, 46]
    )
    image = Image.new("L", (64, 64), 255)
    pen, box = ImageDraw.Draw(image), (left, top, right, bottom)
    if shape == "line":
        pen.line(box, 0, 5)
    else:
        pen.ellipse(box, fill=0 if shape == "ellipse" else None, outline=0, width=4)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def drawn_files(kinds=SHAPES, each=16):
    pairs = zip(kinds, SHAPES, strict=False)
    return {
        f"drawn/{kind}/{n}.png": drawing(shape, n) for kind, shape in pairs for n in range(each)
    }


def drawn_zip(kinds=SHAPES, each=16, **extra):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in (drawn_files(kinds, each) | extra).items():
            archive.writestr(name, content)
    return file.getvalue()
