"""The numbers in the digit lesson's text."""

from functools import cache
from typing import Any

import numpy as np

from ...digits.blocks import as_point
from ...digits.examples import HESITANT_THREE, examples
from ...digits.linear import linear_reader
from ...digits.puzzles import changes_needed
from ...digits.readers import stored_marks
from ...nn.loss import softmax

CLEAR_THREE = 3


@cache
def digits() -> dict[str, Any]:
    reader, points = linear_reader(), as_point(examples().counts)
    return {
        "reader": reader,
        "stored": reader.weights.size + reader.biases.size,
        "hesitant": HESITANT_THREE,
        "hesitant_shares": np.sort(softmax(reader.scores(points[HESITANT_THREE])))[::-1],
        "two_among_zeros": softmax(2 * np.eye(10)[0]),
        "linear": stored_marks("linear"),
        "distorted": stored_marks("linear-distorted"),
        "conv": stored_marks("conv"),
        "clear_three": CLEAR_THREE,
        "to_eight": changes_needed(reader, points[CLEAR_THREE], 8, 0),
        "to_seven": changes_needed(reader, np.zeros(64), 7, 0.9),
    }
