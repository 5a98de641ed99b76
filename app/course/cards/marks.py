"""Marks for the course's cards, as SVG. A card is 160 by 100, and its colours are the page's."""

from collections.abc import Iterable, Sequence
from html import escape

import numpy as np

from ...arrays import Floats, Ints

WIDTH, HEIGHT = 160, 100
SHADES = 8


def grid(values: Floats, x: float, y: float, width: float, signed: bool = False) -> str:
    """Brightnesses from 0 to 1 or, if `signed`, any values in the colours of their signs."""
    rows, columns = values.shape
    scaled = values / np.abs(values).max() if signed else values.clip(0, 1)
    shades = np.rint(SHADES * scaled).astype(int)
    ground = "wash" if signed else "well"
    paths = [f'<path d="M0-.5h{columns}v{rows}H0z" fill="var(--{ground})"/>']
    for shade in sorted(set(shades.ravel().tolist()) - {0}):
        # Each run of cells in a row is one thick line.
        edges = np.argwhere(np.diff(shades == shade, axis=1, prepend=False, append=False))
        runs = "".join(
            f"M{start} {row}H{end}" for (row, start), (_, end) in edges.reshape(-1, 2, 2)
        )
        ink = f"var(--{'positive' if shade > 0 else 'negative'})" if signed else "white"
        # Not `opacity`: each use is a layer that the browser sorts again at every move of the pen.
        strength = f"{abs(shade) / SHADES:.2}"
        paths.append(f'<path d="{runs}" stroke="{ink}" stroke-opacity="{strength}"/>')
    cell = width / columns
    place = f"translate({x:g} {y + cell / 2:g})scale({cell:g})"
    return f'<g transform="{place}" shape-rendering="crispEdges">{"".join(paths)}</g>'


def gallery(
    pictures: Sequence[Floats] | Floats,
    across: int,
    signed: bool = False,
    captions: Sequence[object] = (),
) -> str:
    """Square pictures in rows, as large as fit. With `captions` there is one row."""
    rows, gap = -(-len(pictures) // across), 4
    step = min((WIDTH - 14 + gap) / across, (HEIGHT - 16 + gap) / rows)
    left = (WIDTH - across * step + gap) / 2
    top = (HEIGHT - rows * step + gap) / 2 - (9 if captions else 0)
    drawn = (
        grid(picture, left + n % across * step, top + n // across * step, step - gap, signed)
        for n, picture in enumerate(pictures)
    )
    written = (
        text(caption, left + (n + 0.5) * step - gap / 2, top + step + 12)
        for n, caption in enumerate(captions)
    )
    return "".join([*drawn, *written])


def text(words: object, x: float, y: float, ink: str = "ink", anchor: str = "middle") -> str:
    look = f'fill="var(--{ink})" font-size="14" text-anchor="{anchor}"'
    return f'<text x="{x:g}" y="{y:g}" {look}>{escape(str(words))}</text>'


def bars(heights: Floats, x: float, base: float, width: float, inks: Iterable[str] = ()) -> str:
    """Upright bars that share `width`. Without `inks`, their signs colour them."""
    step = width / len(heights)
    inks = list(inks) or ["positive" if height > 0 else "negative" for height in heights]
    return "".join(
        f'<path d="M{x + (n + 0.5) * step:.1f} {base}v{-height or -1:.0f}" '
        f'stroke="var(--{ink})" stroke-width="{0.75 * step:.1f}"/>'
        for n, (height, ink) in enumerate(zip(np.rint(heights), inks, strict=True))
    )


def dots(places: Floats, labels: Ints, size: float = 3, opacity: float = 0.9) -> str:
    """A dot at each (x, y), in its kind's colour."""
    paths = []
    for label in np.unique(labels):
        spots = np.unique(np.rint(places[labels == label]).astype(int), axis=0)
        d = "".join(f"M{x} {y}h0" for x, y in spots)
        paths.append(f'<path d="{d}" stroke="var(--kind{label})"/>')
    look = f'stroke-width="{size}" stroke-linecap="round" stroke-opacity="{opacity}"'
    return f"<g {look}>{''.join(paths)}</g>"


def globe(points: Floats, labels: Ints, x: float, radius: float) -> str:
    """Points on a sphere, seen along the axis in which they spread least."""
    places, near = [x, HEIGHT / 2] + 0.95 * radius * points[:, :2], points[:, 2] >= 0
    size = 1.6 + radius / 36
    return (
        f'<circle cx="{x}" cy="50%" r="{radius}" fill="var(--wash)" stroke="var(--muted)"/>'
        + dots(places[~near], labels[~near], size, 0.55)
        + dots(places[near], labels[near], size)
    )
