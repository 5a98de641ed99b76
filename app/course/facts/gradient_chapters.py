"""The numbers in the chapters on descent, backpropagation and convolution. Nothing trains here."""

from functools import cache
from typing import Any

from ...digits import backprop, fooling
from ...digits.conv import DESIGN
from ...digits.dense import digit_split, untrained
from ...digits.descent import BATCH, WATCHED, YOUNG
from ...experiments.lesson_tallies import MOVES, stored_tallies

READERS = ("linear", "hidden", "conv")


@cache
def gradients() -> dict[str, Any]:
    tallies, start = stored_tallies(), untrained(YOUNG.hidden, YOUNG.seed)
    return {
        "young": YOUNG,
        "watched": WATCHED,
        "batch": BATCH,
        "weights": sum(array.size for array in start.weights.values()),
        "rate": backprop.RATE,
        "stride": fooling.STRIDE,
        "sure": fooling.SURE,
        "most_steps": fooling.MOST_STEPS,
        "filters": DESIGN.filters,
        "width": DESIGN.width,
        "parameters": DESIGN.parameters(),
        "tested": len(digit_split().test.labels),
        "moved": {by: {at: float(tallies[f"{at} moved {by}"]) for at in READERS} for by in MOVES},
    }
