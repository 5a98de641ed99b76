"""The supplied examples: the 1,797 test digits, which no reader was fitted on."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from ..store import stored_arrays

HESITANT_THREE = 579


class Examples(NamedTuple):
    counts: Ints  # (digit, 64)
    labels: Ints


@cache
def examples() -> Examples:
    stored = stored_arrays("digit-examples")
    return Examples(stored["counts"].astype(np.int64), stored["labels"].astype(np.int64))
