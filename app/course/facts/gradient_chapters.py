"""The numbers in the chapters on descent, backpropagation and convolution."""

from functools import cache
from typing import Any

from ...digits import backprop, fooling
from ...digits.comparing import accuracy_when_moved
from ...digits.conv import DESIGN
from ...digits.dense import digit_split, trained
from ...digits.descent import BATCH, WATCHED, YOUNG


@cache
def gradients() -> dict[str, Any]:
    return {
        "young": YOUNG,
        "watched": WATCHED,
        "batch": BATCH,
        "weights": sum(array.size for array in trained(YOUNG).weights.values()),
        "rate": backprop.RATE,
        "stride": fooling.STRIDE,
        "sure": fooling.SURE,
        "most_steps": fooling.MOST_STEPS,
        "filters": DESIGN.filters,
        "width": DESIGN.width,
        "parameters": DESIGN.parameters(),
        "tested": len(digit_split().test.labels),
        "moved": {blocks: accuracy_when_moved(blocks) for blocks in (-1, 0, 1)},
    }
