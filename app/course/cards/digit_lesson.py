"""A picture for each chapter of the digit lesson."""

from functools import cache

import numpy as np

from ...arrays import Floats
from ...digits.blocks import BLOCKS, rebuild_bitmap
from ...digits.examples import HESITANT_THREE, examples
from ...digits.learning import POOL, learn
from ...digits.linear import DIGITS, linear_reader
from ...digits.readers import conv_model, example_pictures, stored_marks
from ...nn.loss import softmax
from .marks import bars, gallery, globe, grid, text

INKS = [f"kind{digit}" for digit in range(DIGITS)]


@cache
def on_the_tour() -> dict[str, str]:
    """The tour's page ends with these three, and need not wait for the rest."""
    digits, labels = example_pictures().pictures, examples().labels
    three, stencil = digits[3], linear_reader().weights[3].reshape(BLOCKS, BLOCKS)
    (vectors,) = conv_model().read(digits[:500], "vector")
    return {
        "measuring": gallery([rebuild_bitmap(examples().counts[3]).astype(float), three], 2),
        "multiplying": grid(three, 6, 30, 40)
        + text("×", 53, 55)
        + grid(stencil, 60, 30, 40, signed=True)
        + text("=", 107, 55)
        + grid(three * stencil, 114, 30, 40, signed=True),
        "bridge": globe(conv_model().sphere.place(vectors), labels[:500], 80, 43),
    }


def pictures() -> dict[str, str]:
    reader, digits, labels = linear_reader(), example_pictures().pictures, examples().labels
    points, stencils = digits.reshape(len(digits), -1), reader.weights.reshape(-1, BLOCKS, BLOCKS)
    three, eight = digits[3], digits[8]  # the first ten examples are the ten digits in order
    scores = reader.scores(points[HESITANT_THREE])

    def answered(shown: Floats) -> str:
        answers = reader.scores(shown.reshape(len(shown), -1)).argmax(axis=1)
        return gallery(shown, len(shown), captions=[f"“{answer}”" for answer in answers])

    lessons = list(learn(points[:POOL], labels[:POOL], 0.2))
    growing = [lessons[at].reader.weights[digit] for digit in (0, 3) for at in (3, 19, -1)]
    misread = np.flatnonzero(stored_marks("linear").answers != labels)
    noise = np.random.default_rng(0).random((50, BLOCKS, BLOCKS))
    _, unalike = np.unique(reader.scores(noise.reshape(50, -1)).argmax(axis=1), return_index=True)
    return on_the_tour() | {
        "reader": grid(three, 12, 21, 58)
        + bars(50 * softmax(reader.scores(points[3])), 80, 78, 70, INKS)
        + text(f"“{reader.scores(points[3]).argmax()}”", 128, 50),
        "point": grid(np.array([[0.25, 0.75]]), 12, 37, 52)
        + '<path d="M82 16h68v68H82z" fill="var(--wash)"/>'
        + '<path d="M82 33H99V84" fill="none" stroke="var(--edge)" stroke-dasharray="3"/>'
        + '<path d="M82 84h68" stroke="var(--kind0)"/><path d="M82 16v68" stroke="var(--kind2)"/>'
        + '<circle cx="99" cy="33" r="5" fill="var(--focus)"/>',
        "function": answered(noise[unalike[:3]]),
        "inside": gallery(stencils, 5, signed=True),
        "shares": bars(30 * scores / np.abs(scores).max(), 10, 50, 58)
        + text("→", 80, 55, "faint")
        + bars(150 * softmax(scores), 92, 78, 58, INKS),
        "why": answered(np.linspace(three, eight, 4)),
        "training": gallery(np.reshape(growing, (-1, BLOCKS, BLOCKS)), 3, signed=True),
        "limits": answered(np.array([np.roll(three, -by, axis=1) for by in range(3)])),
        "challenges": answered(digits[misread[:3]]),
    }
