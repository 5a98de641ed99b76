"""Exploring 20,000 vectors beside Embedding Atlas, and finding what was planted beside cleanlab."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from io import BytesIO
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageEnhance, ImageOps
from threadpoolctl import threadpool_limits

import picturespace as ps
from benchmarks.measuring import Result, race
from picturespace.files.archives import File
from picturespace.space.flat import neighbours_kept
from picturespace.space.graph import exact_graph

WIDTH = 384
COPIES, WRONG, TRIALS = 80, 40, 5
ALTERATIONS = (
    lambda image: ImageOps.scale(image, 0.5),
    lambda image: ImageOps.crop(image, min(image.size) // 20),  # a tenth of the shorter side
    lambda image: ImageEnhance.Brightness(image).enhance(0.7),
    ImageOps.mirror,
)


def synthetic(count: int, kinds: int = 50) -> tuple[np.ndarray, np.ndarray]:
    """Like embeddings: each kind spreads along a few directions of its own, with noise in all."""
    rng = np.random.default_rng(0)
    labels = rng.integers(kinds, size=count)
    rows = 0.35 * rng.standard_normal((count, WIDTH), np.float32)
    for kind in range(kinds):
        along = rng.normal(size=((labels == kind).sum(), 24)) / np.sqrt(np.arange(1, 25))
        rows[labels == kind] += 0.7 * rng.normal(size=WIDTH) + 0.45 * along @ rng.normal(
            size=(24, WIDTH)
        )
    return rows, labels


@contextmanager
def atlas(python: str, rows: np.ndarray) -> Iterator[Callable[[], np.ndarray]]:
    """A call that has Atlas map the rows, in a process that stays up and so stays compiled."""
    with TemporaryDirectory() as folder:
        files = Path(folder, "vectors.npy"), Path(folder, "map.npy")
        np.save(files[0], rows)
        # With -P, the modules beside the script do not hide libraries of the same name.
        command = [python, "-P", Path(__file__).with_name("explore_atlas.py"), *files]
        with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as peer:

            def draw() -> np.ndarray:
                print(file=peer.stdin, flush=True)
                if "done\n" not in peer.stdout:
                    raise RuntimeError(f"Embedding Atlas did not run in {python}.")
                return np.load(files[1])

            yield draw


def to_a_sphere(rows: np.ndarray, labels: np.ndarray) -> Result:
    def browsable() -> object:
        space = ps.explore(rows, labels)
        return space.sphere, space.neighbours

    taken = race({"sphere": browsable}, rounds=3)["sphere"]
    return Result(f"{len(rows):,} × {WIDTH} to a sphere, with neighbours", taken, "s", 5, 2)


def to_a_map(what: str, rows: np.ndarray) -> Iterator[Result]:
    maps, python = {}, os.environ.get("ATLAS_PYTHON")
    contenders = {"ours": lambda: maps.update(ours=ps.explore(rows).map)}
    with atlas(python, rows) if python else nullcontext() as draw:
        if draw:
            contenders["atlas"] = lambda: maps.update(atlas=draw())  # the warm-up compiles it
        times = race(contenders, rounds=5)
    true = exact_graph(ps.explore(rows).items.units, np.arange(len(rows)), 10).neighbours
    kept = {name: 100 * neighbours_kept(points, true) for name, points in maps.items()}
    yield Result(
        f"{what} to a finished map", times["ours"], "s", detail=f"keeps {kept['ours']:.1f}%"
    )
    if not python:
        print("  Embedding Atlas is not raced: ATLAS_PYTHON does not name a Python that has it")
        return
    quicker, more = times["atlas"] / times["ours"], kept["ours"] / kept["atlas"]
    yield Result("  against Embedding Atlas", quicker, "×", 1, 2, f"{times['atlas']:.2f} s")
    what = "  neighbours kept, against Embedding Atlas"
    yield Result(what, more, "×", 1, detail=f"{kept['atlas']:.1f}%")


def speed() -> Iterator[Result]:
    rows, labels = synthetic(20_000)
    yield to_a_sphere(rows, labels)
    yield from to_a_map("The same", rows)
    if own := os.environ.get("EXPLORE_VECTORS"):  # real ones seldom fall into such clean groups
        yield from to_a_map(Path(own).name, np.load(own))


def altered(file: File, n: int) -> File:
    image = ALTERATIONS[n % len(ALTERATIONS)](Image.open(BytesIO(file.read())).convert("RGB"))
    image.save(saved := BytesIO(), "JPEG", quality=80)
    return File.of(f"copy {n}.jpg", saved.getvalue())


def cleanlabs_suspects(units: np.ndarray, labels: np.ndarray) -> list[np.ndarray]:
    """Its rankings from cross-validated logistic regression, at each of several settings."""
    from cleanlab.rank import get_label_quality_scores
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_predict

    rankings = []
    for strength in (1, 10, 100):
        model = LogisticRegression(C=strength, max_iter=300)
        shares = cross_val_predict(model, units, labels, method="predict_proba")
        for method in ("self_confidence", "normalized_margin"):
            rankings.append(get_label_quality_scores(labels, shares, method=method).argsort())
    return rankings


def planted(archive: Path) -> Iterator[Result]:
    pictures, rng = ps.load(archive), np.random.default_rng(0)
    count, originals = len(pictures), rng.choice(len(pictures), COPIES, replace=False)
    files = pictures.files + [altered(pictures.files[row], n) for n, row in enumerate(originals)]
    names = [file.path for file in files]
    space = ps.explore(
        ps.Collection(pictures.pictures, [""] * len(files), names, [], [], "", files)
    )
    top = {tuple(pair) for pair in space.duplicates[: COPIES * 3 // 2].tolist()}
    found = sum((row, count + n) in top for n, row in enumerate(originals.tolist()))
    what = "Planted copies among 1.5 times as many pairs"
    yield Result(what, 100 * found / COPIES, "%", 90, 98, f"{found} of {COPIES}")

    units, true = space.items.units[:count], np.unique(pictures.labels, return_inverse=True)[1]
    kinds, trials = true.max() + 1, []
    for _ in range(TRIALS):
        rows, labels = rng.choice(count, WRONG, replace=False), true.copy()
        labels[rows] = (true[rows] + rng.integers(1, kinds, WRONG)) % kinds
        rankings = [ps.explore(units, labels).suspects, *cleanlabs_suspects(units, labels)]
        trials.append([np.isin(rows, each[: WRONG * 3 // 2]).sum() for each in rankings])
    ours, *theirs = np.sum(trials, axis=0)
    what = "Planted wrong labels, likewise"
    yield Result(what, 100 * ours / (TRIALS * WRONG), "%", 90, detail=f"{ours} of {TRIALS * WRONG}")
    yield Result(
        "  against cleanlab at its best setting",
        ours / max(theirs),
        "×",
        None,
        1.001,
        f"{max(theirs)}",
    )


def run() -> Iterator[Result]:
    with threadpool_limits(os.cpu_count()):  # as in a notebook, and for the peers too
        yield from speed()
        archive = Path(os.environ.get("PICTURESPACE_DATA", ""), "photo-folders/clothing-2000.zip")
        if archive.exists():
            yield from planted(archive)
        else:
            print("  Nothing is planted: PICTURESPACE_DATA has no photo-folders/clothing-2000.zip")
