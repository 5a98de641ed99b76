"""A picture for each chapter on descent, backpropagation and convolution."""

import numpy as np

from ...arrays import Floats
from ...digits.backprop import training_step
from ...digits.blocks import BLOCKS, as_point, rebuild_bitmap
from ...digits.conv import conv_reader
from ...digits.dense import trained
from ...digits.descent import YOUNG, Valley
from ...digits.examples import examples
from ...digits.filters import apply_filter
from ...digits.fooling import fool
from .marks import gallery, grid, text

THREE = 3  # the first ten examples are the ten digits in order
LEFT_EDGES = np.array([[-1.0, 0, 1], [-2, 0, 2], [-1, 0, 1]])


def pictures() -> dict[str, str]:
    counts = examples().counts[THREE]
    point, bitmap = as_point(counts), rebuild_bitmap(counts).astype(float)
    walk = fool(point, 8).aimed
    before, after = walk.points[[0, -1]].reshape(2, BLOCKS, BLOCKS)
    first, last = walk.probabilities[[0, -1]].argmax(axis=1)
    return {
        "downhill": _valley(point),
        "backprop": _blame(point),
        "fooling": grid(before, 6, 22, 40)
        + text("+", 53, 47)
        + grid(after - before, 60, 22, 40, signed=True)
        + text("=", 107, 47)
        + grid(after, 114, 22, 40)
        + text(f"“{first}”", 26, 80)
        + text(f"“{last}”", 134, 80),
        "sliding": grid(bitmap, 6, 22, 56)
        + grid(LEFT_EDGES, 68, 38, 24, signed=True)
        + grid(apply_filter(bitmap, LEFT_EDGES).map.reshape(bitmap.shape), 98, 22, 56, signed=True),
        "convolution": gallery(conv_reader().weights["conv1"][:15, 0], 5, signed=True),
    }


def _valley(point: Floats) -> str:
    """One weight's loss curve, with the steps down it."""
    valley = Valley(trained(YOUNG), point, THREE, 1)
    land, walk = valley.landscape(), valley.descend(np.array([-2.5]), 1.5, 5)

    def places(weights: Floats, losses: Floats) -> Floats:
        x = np.interp(weights, land.axis[[0, -1]], [14, 146])
        return np.column_stack([x, np.interp(losses, np.sort(land.losses)[[0, -1]], [82, 16])])

    curve = " ".join(f"{x:.1f},{y:.1f}" for x, y in places(land.axis, land.losses)[::2])
    return (
        f'<polyline points="{curve}" fill="none" stroke="var(--bad)" stroke-width="2"/>'
        + "".join(
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="4" fill="var(--focus)"/>'
            for x, y in places(walk.path[:, 0], walk.losses)
        )
    )


def _blame(point: Floats) -> str:
    """The wires from the right answer back to the picture, coloured by the blame on each."""
    blame = training_step(trained(YOUNG), point, THREE).gradients.hidden
    wires = "".join(
        f'<path d="M48 50C66 50 66 {y} 84 {y}C110 {y} 110 50 134 50" stroke-width="{width:.1f}" '
        f'stroke="var(--{"positive" if share > 0 else "negative"})"/>'
        f'<circle cx="84" cy="{y}" r="3.5" fill="var(--ink)"/>'
        for y, share, width in zip(
            range(12, 99, 11), blame, 0.5 + 2.5 * abs(blame) / abs(blame).max(), strict=True
        )
    )
    picture = grid(point.reshape(BLOCKS, BLOCKS), 8, 30, 40)
    return f'{picture}<g fill="none">{wires}</g>{text(THREE, 144, 55)}'
