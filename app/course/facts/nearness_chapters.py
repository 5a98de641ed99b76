"""The numbers in the chapters on nearness. Their tallies are stored, so nothing trains here."""

from functools import cache
from typing import Any

from ...datasets.captions import CAPTIONS, EACH_TEST, HELD_OUT, TEST, TRAINING, WORDS, written
from ...datasets.shape_sets import shape_data
from ...datasets.views import GAINS, OFFSETS
from ...encoders.recipe import Recipe
from ...encoders.reference import NEARNESS, VIEWS
from ...experiments import words
from ...experiments.nearness import DIM, MOVE
from ...experiments.nearness_tallies import BY_BRIGHTNESS, IGNORED, NOTICED, held, stored_tallies
from ...experiments.rulers import compare, gather, measure_of, pixel_rulers


@cache
def nearness() -> dict[str, Any]:
    data = shape_data(Recipe())
    everything = data.held_out.plus(data.withheld)
    rulers = pixel_rulers(everything.pictures)
    pixels = {
        name: compare(data.held_out.with_rows(rows), measure_of(name)).found or 0
        for name, rows in rulers.items()
    }
    raw = rulers["pixel_distance"]
    rings = gather(everything.with_rows(raw), data.held_out.with_rows(raw), "distance", None)
    return {
        "tallies": stored_tallies(),
        "held": held(pixels),
        "recipes": {
            name: recipe.model_dump(exclude_defaults=True)
            for name, recipe in (NEARNESS | {"views": VIEWS}).items()
        },
        "views": NEARNESS["shifted-relit"],
        "count": len(data.held_out),
        "rings": len(data.withheld),
        "pixels": pixels,
        "pixel_rings": rings.found,
        "light": {"gains": GAINS, "offset": OFFSETS[1]},
        "tests": {"move": MOVE, "dim": DIM, "ignored": IGNORED, "noticed": NOTICED},
        "by_brightness": BY_BRIGHTNESS,
        "captions": {
            "count": len(CAPTIONS),
            "words": len(WORDS),
            "held_out": [written(caption) for caption in HELD_OUT],
            "training": len(TRAINING),
            "test": len(TEST),
            "each": EACH_TEST,
            "schedule": words.SCHEDULE,
            "temperature": words.LOSS.temperature,
        },
    }
