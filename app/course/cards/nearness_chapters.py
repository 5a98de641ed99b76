"""A picture for each chapter on nearness, views and captions."""

import numpy as np

from ...datasets.shape_sets import shape_data
from ...datasets.views import negative, view
from ...encoders.recipe import Recipe
from ...encoders.reference import NEARNESS, stored_model
from ...experiments import words
from ...experiments.nearness import measure
from .marks import dots, gallery, globe, grid, text


def pictures() -> dict[str, str]:
    data = shape_data(Recipe())
    shapes, labels = data.held_out.pictures, data.held_out.labels
    named, near, shifted = (
        measure(stored_model(NEARNESS[name]), data) for name in ("naming", "same-kind", "shifted")
    )
    count = len(labels)
    levels = np.column_stack([shifted.brightness[:count], shifted.brightness[shifted.nearest]])
    crosses = np.repeat(shapes[24:25], 8, axis=0)
    towers, found = words.stored_towers(), words.search(("large", "cross"), 3)
    return {
        "pulling": _pairs(),
        "partners": globe(named.points[:count], labels, 42, 34)
        + globe(near.points[:count], labels, 118, 34),
        "views": gallery(view(crosses, np.random.default_rng(3), NEARNESS["shifted-relit"]), 4),
        "shortcut": '<path d="M24 10V88H140" fill="none" stroke="var(--edge)"/>'
        + dots(np.array([24, 88]) + levels / levels.max() * [112, -76], labels),
        "captions": grid(words.mark(towers).cosines.clip(0) ** 3, 38, 8, 84, signed=True),
        "searching": text("“a large cross”", 80, 27, "focus")
        + "".join(grid(each, 11 + 47 * n, 41, 44) for n, each in enumerate(found.pictures)),
        "challenges": gallery([shapes[1], negative(shapes[1:2])[0], shapes[1] / 3], 3),
    }


def _pairs() -> str:
    """Three pairs of partners round a circle."""
    angles = np.radians([70, 115, 185, 235, 310, 355])
    places = np.array([80, 50]) + 39 * np.column_stack([np.cos(angles), -np.sin(angles)])
    pulls = "".join(f"M{a:.0f} {b:.0f}L{c:.0f} {d:.0f}" for a, b, c, d in places.reshape(3, 4))
    pushes = "".join(
        f"M{a:.0f} {b:.0f}L{c:.0f} {d:.0f}" for a, b, c, d in np.roll(places, 1, 0).reshape(3, 4)
    )
    return (
        '<circle cx="80" cy="50" r="39" fill="var(--wash)" stroke="var(--muted)"/>'
        f'<path d="{pushes}" stroke="var(--bad)" stroke-width="1.5" stroke-dasharray="3 3"/>'
        f'<path d="{pulls}" stroke="var(--good)" stroke-width="3"/>'
    ) + dots(places, np.arange(6) // 2, 11, 1)
