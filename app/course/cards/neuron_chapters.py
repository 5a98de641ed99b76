"""A picture for each chapter on hidden layers and on overfitting."""

import numpy as np

from ...arrays import Floats
from ...datasets.distortion import distort
from ...digits.blocks import BLOCKS
from ...digits.dense import DenseRecipe, trained
from ...digits.readers import example_pictures
from ...experiments.hidden_layer import flow_through
from ...experiments.overfitting import EPOCHS, Course, study_and_mark
from ...experiments.square import Pattern, learn_points, patterns
from ...nn.dense import Neurons, from_layers
from .marks import gallery, grid, text

SIDE = 28  # places tinted along a square's edge
PLACES = np.indices((SIDE, SIDE))[::-1].reshape(2, -1).T / (SIDE - 1) * [1.2, -1.2] + [-0.1, 1.1]
CORNERS = Neurons(np.array([[1.0, -1], [-1, 1]]), np.array([-0.1, -0.1]))


def pictures() -> dict[str, str]:
    alike, spiral, three = patterns()["alike"], patterns()["spiral"], example_pictures().pictures[3]
    *_, wound = learn_points(spiral, [8], relu=True, seed=0)
    bent = distort(np.repeat(three[None], 8, axis=0), np.random.default_rng(0), 0.7)
    views = np.maximum(PLACES @ CORNERS.weights.T + CORNERS.biases, 0).T.reshape(2, SIDE, SIDE)
    return {
        "line": _square([Neurons(np.array([[8.0, -8]]), np.array([-3.0]))], alike, 38)
        + '<path d="M64.5 92L122 34.5" stroke="var(--ink)" stroke-width="3.2"/>',
        "hidden": grid(views[0], 10, 14, 32)
        + grid(views[1], 10, 54, 32)
        + _wire(42, 30, 68, 50, 1)
        + _wire(42, 70, 68, 50, 1)
        + _square([CORNERS, Neurons(np.array([[4.0, 4]]), np.array([-1.0]))], alike, 68),
        "playground": _square(wound.layers, spiral, 38, size=3),
        "neurons": _flowing(three),
        "memorising": _curves(Course(examples=50, shuffled=1), {"training": 8, "test": 2}),
        "stopping": _curves(Course(examples=200, shuffled=0.4), {"training": 8, "validation": 3}),
        "remedies": gallery(bent, 4),
        "challenges": _square(
            [Neurons(np.zeros((1, 2)), np.array([-1.0]))], patterns()["stripes"], 38
        ),
    }


def _square(layers: list[Neurons], pattern: Pattern, x: float, size: float = 7) -> str:
    """The examples, over the colour of the network's answer at each place."""
    scores = from_layers(layers, "relu").forward(PLACES).values[-1].reshape(SIDE, SIDE)
    places = [x + 7, 85] + pattern.points * [70, -70]
    dots = (
        "".join(f"M{across:.0f} {up:.0f}h0" for across, up in places[pattern.labels == label])
        for label in (0, 1)
    )
    return f'<g opacity=".4">{grid(np.sign(scores), x, 8, 84, signed=True)}</g>' + "".join(
        f'<path d="{d}" stroke="var(--{ink})" stroke-width="{size}" stroke-linecap="round"/>'
        for d, ink in zip(dots, ("negative", "positive"), strict=True)
    )


def _wire(x: float, y: float, to_x: float, to_y: float, weight: float) -> str:
    middle, ink = (x + to_x) / 2, "positive" if weight > 0 else "negative"
    d = f"M{x} {y}C{middle:g} {y} {middle:g} {to_y} {to_x} {to_y}"
    return (
        f'<path d="{d}" fill="none" stroke="var(--{ink})" stroke-width="{0.5 + abs(weight):.1f}"/>'
    )


def _flowing(picture: Floats) -> str:
    """A digit, four neurons' stencils, and their votes for its answer."""
    read = flow_through(trained(DenseRecipe(hidden=4)), picture.ravel())
    (hidden, last), answer = read.layers, read.scores.argmax()
    neurons = (
        _wire(48, 50, 74, y, read.sums[n] / np.abs(read.sums).max())
        + grid(hidden.weights[n].reshape(BLOCKS, BLOCKS), 74, y - 10, 20, signed=True)
        + _wire(94, y, 132, 50, last.weights[answer, n])
        for n, y in enumerate(range(17, 100, 22))
    )
    return grid(picture, 8, 30, 40) + "".join(neurons) + text(answer, 142, 55)


def _curves(course: Course, kinds: dict[str, int]) -> str:
    """Each named mark by epoch, in the colour of its kind."""
    epochs = list(study_and_mark(course))
    drawn = '<path d="M16 10V88H148" fill="none" stroke="var(--edge)"/>'
    for part, kind in kinds.items():
        marks = [(epoch.epoch, getattr(epoch, part)) for epoch in epochs]
        points = " ".join(
            f"{16 + 130 * (at / EPOCHS) ** 0.5:.0f},{88 - 74 * mark.right / mark.count:.0f}"
            for at, mark in marks
        )
        look = f'fill="none" stroke="var(--kind{kind})" stroke-width="2.5" stroke-linejoin="round"'
        drawn += f'<polyline points="{points}" {look}/>'
    return drawn
