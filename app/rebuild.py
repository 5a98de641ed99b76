"""Making everything in `models/` again."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import orjson
from PIL import Image

from .datasets.photographs import PHOTOGRAPHS
from .datasets.shape_sets import SUPPLIED, shape_data
from .datasets.shapes import draw
from .digits import fitting, uci
from .digits.blocks import as_point, count_blocks
from .encoders.file import save
from .encoders.recipe import Recipe
from .encoders.reference import STORED
from .encoders.training import Training
from .experiments import lesson_tallies, nearness_tallies, words
from .experiments.claims import summarise
from .experiments.fullsize import store
from .experiments.study import study
from .nn.linear import LinearReader
from .store import stored_arrays

SEED_COUNT = 100
SHAPE_STEPS = len(STORED) + SEED_COUNT
TALLY_STEPS = lesson_tallies.SEEDS
DIGIT_STEPS = 1 + fitting.STEPS


def rebuild_shapes(folder: Path, progress: Callable[[], None]) -> None:
    pictures = {name: draw(*settings) for name, settings in SUPPLIED.items()}
    np.savez_compressed(folder / "pictures.npz", allow_pickle=False, **pictures)
    stored_arrays.cache_clear()
    data = shape_data(Recipe())
    for recipe, name in STORED.items():
        content = orjson.dumps(
            save(Training.on_shapes(recipe).run()), option=orjson.OPT_SERIALIZE_NUMPY
        )
        (folder / f"{name}.json").write_bytes(content)
        progress()
    measured = []
    for seed in range(SEED_COUNT):
        model = Training.on_shapes(Recipe(seed=seed)).run()
        found = summarise(study(model, data.held_out, data.withheld))
        measured.append({name: round(value, 6) for name, value in found.items()})
        progress()
    (folder / "hundred-seeds.json").write_bytes(orjson.dumps(measured))


def rebuild_tallies(folder: Path, progress: Callable[[], None]) -> None:
    seeds = []
    for seed in range(lesson_tallies.SEEDS):
        seeds.append(lesson_tallies.measure(seed))
        progress()
    content = orjson.dumps({"seeds": seeds, "once": lesson_tallies.measure_once()})
    (folder / lesson_tallies.FILE).write_bytes(content)


def rebuild_nearness(folder: Path, count: int, progress: Callable[[], None]) -> None:
    towers = words.trained(seed=0)
    np.savez_compressed(folder / f"{words.FILE}.npz", allow_pickle=False, **towers.weights)
    seeds = []
    for seed in range(count):
        seeds.append(nearness_tallies.measure_seed(seed))
        progress()
    (folder / nearness_tallies.FILE).write_bytes(nearness_tallies.as_file(seeds))


def rebuild_examples(folder: Path) -> None:
    """Raises ImportError without scikit-learn, which only developers need."""
    from sklearn.datasets import load_digits

    counts, labels = (array.astype(np.uint8) for array in load_digits(return_X_y=True))
    np.savez_compressed(folder / "digit-examples.npz", counts=counts, labels=labels)


def rebuild_photographs(folder: Path) -> None:
    """Raises ImportError without scikit-image, which only developers need."""
    from skimage import data

    (folder / "photographs").mkdir(exist_ok=True)
    for name in PHOTOGRAPHS:
        pixels = getattr(data, "hubble_deep_field" if name == "galaxies" else name)()
        image = Image.fromarray(pixels)
        image.thumbnail((512, 384), Image.Resampling.LANCZOS)
        image.save(folder / "photographs" / f"{name}.jpg", quality=82, optimize=True)


def rebuild_fullsize(folder: Path) -> None:
    """Raises NoWeights until the pretrained networks have been downloaded."""
    arrays = {
        f"{name}/{field}": array
        for name, measure in store.experiments().items()
        for field, array in measure().items()
    }
    np.savez_compressed(folder / f"{store.FILE}.npz", allow_pickle=False, **arrays)


def rebuild_readers(folder: Path, optdigits: Path, progress: Callable[[], None]) -> None:
    bitmaps, labels = uci.read_digits(optdigits, uci.TRAINING)
    linear = LinearReader.fit(as_point(count_blocks(bitmaps)), labels)
    progress()
    readers = {"linear-reader": vars(linear)} | fitting.fit_readers(bitmaps, labels, progress)
    for name, arrays in readers.items():
        np.savez_compressed(folder / f"{name}.npz", allow_pickle=False, **arrays)
