"""Image files, photographs and zips, made on the spot."""

import zipfile
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from pillow_heif import register_heif_opener

register_heif_opener()


def _arc(x, y, across, down, start, end):
    angles = np.radians(np.linspace(start, end, 30))
    return list(zip(x + across * np.cos(angles), y + down * np.sin(angles), strict=True))


# Strokes of (x, y), y downwards.
DIGITS = {
    0: [_arc(30, 50, 30, 50, 0, 360)],
    1: [[(30, 0), (30, 100)]],
    2: [[*_arc(30, 25, 27, 25, 190, 390), (0, 100), (65, 100)]],
    3: [_arc(28, 24, 28, 24, 210, 450) + _arc(28, 74, 32, 26, 270, 510)],
    7: [[(0, 0), (60, 0), (25, 100)], [(15, 52), (65, 52)]],
}


def encode(image, format="PNG", **options) -> bytes:
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def grey_image(brightness) -> Image.Image:
    return Image.fromarray((np.clip(brightness, 0, 1) * 255).round().astype(np.uint8))


def draw(strokes, size=(240, 240), height=0.7, pen=0.07, at=(0.5, 0.5)) -> Image.Image:
    """A mask, 255 on ink. `height` is a share of the frame's shorter side, and `pen` of that."""
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    fine = 2 if max(size) <= 1500 else 1
    tall = height * min(size) * fine
    radius = max(pen * tall / 2, 1)
    image = Image.new("L", (size[0] * fine, size[1] * fine))
    canvas = ImageDraw.Draw(image)
    for stroke in strokes:
        line = (np.array(stroke) - (low + high) / 2) * tall / (high - low).max()
        line += np.multiply(at, image.size)
        canvas.line(line.ravel().tolist(), 255, round(2 * radius))
        for x, y in line:
            canvas.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    return image.reduce(fine)


def on_paper(mask, ink="black", paper="white") -> Image.Image:
    image = Image.new("RGB", mask.size, paper)
    image.paste(ink, mask=mask)
    return image


def photograph(mask, rng, *, ink=0.15, paper=0.75, shadow=None, noise=0.02, specks=0) -> bytes:
    """A JPEG of the mask in uneven light. `shadow` is "soft", "hard" or "hand"."""
    marks = mask.copy()
    for x, y in rng.uniform(0, 1, (specks, 2)) * mask.size:
        across = rng.uniform(1, 1 + max(mask.size) / 200)
        ImageDraw.Draw(marks).ellipse((x, y, x + across, y + across), 255)
    cover = np.asarray(marks.filter(ImageFilter.GaussianBlur(0.6))) / 255
    y, x = (np.indices(cover.shape) - np.array(cover.shape)[:, None, None] / 2) / max(mask.size)
    angle = rng.uniform(0, 2 * np.pi)
    along = x * np.cos(angle) + y * np.sin(angle) - rng.uniform(-0.15, 0.15)
    aside = y * np.cos(angle) - x * np.sin(angle)
    light = 1 - 0.25 * (x**2 + y**2)
    if shadow:
        inside = np.minimum(along, 0.2 - np.abs(aside)) if shadow == "hand" else along
        blur = {"soft": 0.15, "hard": 0.002, "hand": 0.01}[shadow]
        light *= 1 - rng.uniform(0.3, 0.55) * (1 + np.tanh(inside / blur)) / 2
    lit = (paper + (ink - paper) * cover) * light + rng.normal(0, noise, cover.shape)
    return encode(grey_image(lit), "JPEG", quality=70)


def flat_png(brightness, size=(16, 16)) -> bytes:
    return encode(Image.new("L", size, brightness))


def zipped(files, compression=zipfile.ZIP_DEFLATED) -> bytes:
    """A zip of a {name: content} mapping, in its order."""
    file = BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
