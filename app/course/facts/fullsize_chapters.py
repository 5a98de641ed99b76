"""The numbers in the chapters on the pretrained networks, from the stored experiments."""

from functools import cache
from typing import Any

from ...datasets.photographs import PHOTOGRAPHS
from ...encoders.images import WIDTHS
from ...encoders.pretrained.stops import STOPS
from ...experiments.fullsize import crops, sweep
from ...experiments.fullsize.pictures import SUBJECTS
from ...experiments.fullsize.store import stored


@cache
def fullsize() -> dict[str, Any]:
    found = stored("crops")
    return {
        "photographs": list(PHOTOGRAPHS.values()),
        "widths": WIDTHS,
        "stops": STOPS,
        "crops": len(crops.LABELS),
        "right": {
            name: int((crops.LABELS[ruler.nearest[:, 0]] == crops.LABELS).sum())
            for name, ruler in crops.neighbours(found).rulers.items()
        },
        "few": crops.few_examples(found),
        "draws": crops.DRAWS,
        # By change: each ruler's cosine at the strongest amount, averaged over the photographs.
        "swept": {
            change: sum(stored(f"sweep/{name}/{change}")["cosines"][:, -1] for name in SUBJECTS)
            / len(SUBJECTS)
            for change in sweep.CHANGES
        },
    }
