"""The lesson on nearness, measured under a hundred weight seeds and kept in `models/`."""

from functools import cache

import numpy as np

from ..arrays import Bools, Floats
from ..datasets.captions import CAPTIONS
from ..encoders.reference import NEARNESS
from ..encoders.training import Training
from ..store import stored_json
from . import words
from .nearness import measure

FILE = "nearness-seeds"
# The cosine above which a change counts as ignored, and below which as noticed.
IGNORED, NOTICED = 2 / 3, 1 / 2
BY_BRIGHTNESS = 0.9  # the correlation above which neighbours count as chosen by brightness


def measure_seed(seed: int) -> dict[str, float]:
    """Named after the training and then the measurement, as in "same-kind own_kind"."""
    measured: dict[str, float] = {}
    for name, recipe in NEARNESS.items():
        training = Training.on_shapes(recipe.but(seed=seed))
        found = measure(training.run(), training.data)
        values = vars(found.gathered) | vars(found.ignored) | {"by_brightness": found.by_brightness}
        measured |= {f"{name} {what}": value for what, value in values.items()}
    marks = words.mark(words.trained(seed))
    measured |= {"captions taught": marks.taught, "captions held_out": marks.held_out}
    return {name: round(value, 3) for name, value in measured.items()}


@cache
def stored_tallies() -> dict[str, Floats]:
    """Each measurement, by seed."""
    return {name: np.array(values) for name, values in stored_json(FILE).items()}


def held(pixels: dict[str, int]) -> dict[str, Bools]:
    """Whether each claim holds, by seed. `pixels` is the own-kind count of each pixel ruler."""
    t = stored_tallies()

    def ignores_only(training: str, *changes: str) -> Bools:
        tests = [
            t[f"{training} {name}"] > IGNORED
            if name in changes
            else t[f"{training} {name}"] < NOTICED
            for name in ("shift", "relight", "invert")
        ]
        return np.asarray(np.all(tests, axis=0))

    return {
        "tighter": t["same-kind within"] > t["naming within"],
        "further": t["same-kind across"] < t["naming across"],
        "gathers": t["same-kind own_kind"] > t["naming own_kind"],
        "rings": t["same-kind withheld"] > t["naming withheld"],
        "shifted": ignores_only("shifted", "shift"),
        "relit": ignores_only("relit", "relight"),
        "inverted": ignores_only("inverted", "invert"),
        "by_brightness": t["shifted by_brightness"] > BY_BRIGHTNESS,
        "shortcut_loses": t["shifted own_kind"] < pixels["pixel_distance"],
        "relighting_helps": t["shifted-relit own_kind"] > t["shifted own_kind"],
        "beats_distance": t["shifted-relit own_kind"] > pixels["pixel_distance"],
        "beats_pixels": t["shifted-relit own_kind"] > max(pixels.values()),
        "labels_win": t["naming own_kind"] > t["shifted-relit own_kind"],
        "mended": t["shifted-relit relight"] > t["naming relight"],
        "composes": t["captions held_out"] > 10 / len(CAPTIONS),
        "taught_wins": t["captions taught"] > t["captions held_out"],
    }
