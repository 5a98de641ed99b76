"""Small sets of vectors and pictures whose right answers are known."""

from io import BytesIO

import numpy as np
from PIL import Image


def clustered(count, width=12, kinds=3, seed=0, spread=0.3):
    """Rows, and their kinds' numbers."""
    rng = np.random.default_rng(seed)
    labels = np.arange(count) % kinds
    rows = rng.normal(size=(kinds, width))[labels] + spread * rng.normal(size=(count, width))
    return rows, labels


def cosines_of(rows):
    """Every pair's, and −2 for a row with itself."""
    units = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    cosines = units @ units.T
    np.fill_diagonal(cosines, -2)
    return cosines


def npy(array, **named):
    file = BytesIO()
    np.savez(file, **named) if array is None else np.save(file, array)
    return file.getvalue()


def swatch(kind, seed):
    """A PNG file that is mostly red, green or blue."""
    pixels = np.random.default_rng(seed).integers(0, 120, (6, 6, 3)).astype(np.uint8)
    pixels[:, :, ("red", "green", "blue").index(kind)] += 130
    Image.fromarray(pixels).resize((48, 48)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def swatches(each=6):
    kinds = enumerate(("red", "green", "blue"))
    return {
        f"{kind}/{kind}{n}.png": swatch(kind, 100 * k + n) for k, kind in kinds for n in range(each)
    }


def sprite(pictures, across):
    """The Projector's sprite sheet, as a PNG file with `across` cells each way."""
    _, tall, wide, _ = pictures.shape
    sheet = Image.new("RGB", (across * wide, across * tall))
    for n, picture in enumerate(pictures):
        sheet.paste(Image.fromarray(picture), (n % across * wide, n // across * tall))
    sheet.save(file := BytesIO(), "PNG")
    return file.getvalue()


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
