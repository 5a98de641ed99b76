"""Making everything in `models/` again."""

from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import orjson
from PIL import Image

from .datasets.photographs import PHOTOGRAPHS
from .datasets.shape_sets import SUPPLIED
from .datasets.shapes import draw
from .digits import fitting, uci
from .digits.blocks import as_point, count_blocks
from .digits.examples import examples
from .encoders.file import save
from .encoders.reference import STORED
from .encoders.training import Training
from .experiments import claims, lesson_tallies, nearness_tallies, words
from .experiments.fullsize import store
from .exploring import explore
from .nn.linear import LinearReader
from .nn.speed import tune_for_small_arrays
from .store import stored_arrays
from .supervision import CORES, progress

SEED_COUNT = 100
Seed = dict[str, float]  # one seed's measurements


def rebuild_shapes(folder: Path) -> None:
    pictures = {name: draw(*settings) for name, settings in SUPPLIED.items()}
    np.savez_compressed(folder / "pictures.npz", allow_pickle=False, **pictures)
    stored_arrays.cache_clear()
    for recipe, name in progress(STORED.items(), "Networks"):
        _write(folder, name, save(Training.on_shapes(recipe).run()))
    towers = words.trained(seed=0)
    np.savez_compressed(folder / f"{words.FILE}.npz", allow_pickle=False, **towers.weights)


def rebuild_tallies(folder: Path, seeds: int) -> None:
    """Each lesson's claims, measured under many seeds. Every core takes a share of them."""
    with get_context("spawn").Pool(min(CORES, seeds), tune_for_small_arrays) as pool:

        def by_seed(measure: Callable[[int], Seed], count: int, what: str) -> list[Seed]:
            return list(progress(pool.imap(measure, range(count)), what, count))

        _write(folder, claims.FILE, by_seed(claims.measure_seed, seeds, "Vectors"))
        dense = by_seed(lesson_tallies.measure, min(seeds, lesson_tallies.SEEDS), "Hidden layers")
        _write(folder, lesson_tallies.FILE, {"seeds": dense, "once": lesson_tallies.measure_once()})
        near = by_seed(nearness_tallies.measure_seed, seeds, "Nearness")
        _write(folder, nearness_tallies.FILE, {at: [seed[at] for seed in near] for at in near[0]})


def _write(folder: Path, name: str, content: object) -> None:
    (folder / f"{name}.json").write_bytes(
        orjson.dumps(content, np.ascontiguousarray, option=orjson.OPT_SERIALIZE_NUMPY)
    )


def rebuild_examples(folder: Path) -> None:
    """Raises ImportError without scikit-learn, which only developers need."""
    from sklearn.datasets import load_digits

    counts, labels = (array.astype(np.uint8) for array in load_digits(return_X_y=True))
    np.savez_compressed(folder / "digit-examples.npz", counts=counts, labels=labels)


def rebuild_views(folder: Path) -> None:
    counts, labels = examples()
    space = explore(counts)
    views = {"sphere": space.sphere.round(3), "map": space.map.round(4)}
    keeps = {"sphere_keeps": space.sphere_keeps, "map_keeps": space.map_keeps}
    _write(
        folder, "digit-views", {"labels": labels, "neighbours": space.neighbours} | views | keeps
    )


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
        for name, measure in progress(store.experiments().items(), "Photographs")
        for field, array in measure().items()
    }
    np.savez_compressed(folder / f"{store.FILE}.npz", allow_pickle=False, **arrays)


def rebuild_readers(folder: Path, optdigits: Path) -> None:
    bitmaps, labels = uci.read_digits(optdigits, uci.TRAINING)
    linear = LinearReader.fit(as_point(count_blocks(bitmaps)), labels)
    readers = {"linear-reader": vars(linear)} | fitting.fit_readers(bitmaps, labels)
    for name, arrays in readers.items():
        np.savez_compressed(folder / f"{name}.npz", allow_pickle=False, **arrays)
