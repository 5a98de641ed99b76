"""The numbers in the text of “Inside a network”. Its tallies are stored, so nothing trains here."""

from functools import cache
from typing import Any

import numpy as np

from ...digits.dense import digit_split
from ...experiments.lesson_tallies import PRUNED, PRUNING, SEEDS, SIZES, WIDTHS, stored_tallies
from ...experiments.overfitting import VALIDATION
from ...experiments.square import best_line, patterns

PAR_STEP = 0.05


@cache
def networks() -> dict[str, Any]:
    tallies, (training, test) = stored_tallies(), digit_split()
    marks = {size: tallies[f"{size} test"] for size in SIZES}
    return {
        "seeds": SEEDS,
        "tallies": tallies,
        "training": len(training.labels),
        "test": len(test.labels),
        "validation": VALIDATION,
        "pictures": len(patterns()["alike"].labels),
        "best_line": best_line(patterns()["alike"]),
        "widths": WIDTHS,
        "sizes": SIZES,
        "usual": [
            [size, *np.round([mark.min(), mark.mean(), mark.max()], 3).tolist()]
            for size, mark in marks.items()
        ],
        "undistorted": [float(tallies[f"50 {part}"][0]) for part in ("test", "moved")],
        "pruning": {
            "hidden": PRUNING.hidden,
            "cut": PRUNED,
            # A round mark, a little below the best that can be done.
            "par": round(PAR_STEP * int(tallies["pruned"] / PAR_STEP - 1), 2),
        },
    }
