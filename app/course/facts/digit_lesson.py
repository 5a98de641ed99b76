"""The numbers in the digit lesson's text."""

from dataclasses import asdict
from functools import cache
from typing import Any

import numpy as np

from ...digits.blocks import as_point, moved_right
from ...digits.examples import HESITANT_THREE, examples
from ...digits.learning import POOL, learn_and_score
from ...digits.linear import linear_reader
from ...digits.preparation import SETTINGS
from ...digits.puzzles import changes_needed
from ...digits.readers import stored_marks
from ...nn.loss import softmax

CLEAR_THREE = 3
RATE = 0.2


@cache
def digits() -> dict[str, Any]:
    reader, points = linear_reader(), as_point(examples().counts)
    scores = reader.scores(points[HESITANT_THREE])
    moved_answers = reader.scores(moved_right(points)).argmax(axis=1)
    return {
        "reader": reader,
        "stored": reader.weights.size + reader.biases.size,
        "hesitant": HESITANT_THREE,
        "hesitant_scores": scores,
        "hesitant_shares": softmax(scores),
        "two_among_zeros": softmax(2 * np.eye(10)[0]),
        "linear": stored_marks("linear"),
        "distorted": stored_marks("linear-distorted"),
        "conv": stored_marks("conv"),
        "moved": int((moved_answers == examples().labels).sum()),
        "pool": POOL,
        "learning": _learning(),
        "clear_three": CLEAR_THREE,
        "to_eight": changes_needed(reader, points[CLEAR_THREE], 8, 0),
        "to_seven": changes_needed(reader, np.zeros(64), 7, 0.9),
    }


def _learning() -> dict[str, Any]:
    """How a reader that starts from zero does on the digits that it is never shown."""
    points, labels = as_point(examples().counts), examples().labels
    right = learn_and_score(points[:POOL], labels[:POOL], RATE, curve=True).right
    changes = np.diff(right[1:])
    return {
        "rate": RATE,
        "count": len(labels) - POOL,
        "right": {shown: right[shown] for shown in (1, 10, 30, 100, POOL)},
        "setbacks": int((changes < 0).sum()),
        "worst": int(-changes.min()),
    }


@cache
def preparation() -> dict[str, Any]:
    """The constants with which the pad prepares its strokes, as the server does an image."""
    return asdict(SETTINGS)
