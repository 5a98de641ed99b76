"""Real photographs: mistakes and speed beside the peers, and how often "unlike any" is right."""

import os
from collections.abc import Iterator
from io import BytesIO
from itertools import product
from pathlib import Path
from statistics import mean

import numpy as np
from PIL import Image
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import Normalizer, StandardScaler

import picturespace as ps
from benchmarks.measuring import Result, fastest, race
from picturespace.datasets.fingerprints import Fingerprints
from picturespace.datasets.labelled import Labelled
from picturespace.datasets.photographs import zip_of_crops
from picturespace.datasets.splits import Examples
from picturespace.digits.readers import supplied_digits
from picturespace.encoders.images import Parts, encode_files, joined
from picturespace.encoders.recipe import Recipe
from picturespace.encoders.teaching import Teaching
from picturespace.encoders.training import Training
from picturespace.files.archives import File
from picturespace.space.cosines import paired_cosines
from picturespace.space.sphere import Sphere

PARTS = ("colours", "mobilenet", "dinov2")
SMALL_SETS = {
    "picture": ("fashion.zip", "hand-drawn-shapes.zip"),
    "photo": ("clothing.zip", "signs.zip"),
}
TIMED = 24  # photographs


class Encoded:
    """A data set that came split, encoded once."""

    def __init__(self, path: Path) -> None:
        pictures = ps.load(path)
        self.name, self.labels, self.sides = path.name, np.array(pictures.labels), pictures.splits
        self.parts: Parts = encode_files(pictures.files, PARTS)
        self.test = np.array(self.sides) == "test"

    def mistakes(self, encoder: str) -> int:
        teaching = Teaching(self.parts, self.labels.tolist(), sides=self.sides)
        return int((teaching.answers(encoder).named != teaching.labels)[self.test].sum())

    def peers_mistakes(self) -> int:
        """Logistic regression on MobileNet, scaled and regularised as suits the training set."""
        rows, steps = self.parts["mobilenet"], [("scale", None), ("head", LogisticRegression())]
        choices = {
            "scale": [None, Normalizer(), StandardScaler()],
            "head__C": [0.01, 0.1, 1, 10, 100],
            "head__max_iter": [1000],
        }
        head = GridSearchCV(Pipeline(steps), choices).fit(rows[~self.test], self.labels[~self.test])
        return int((head.predict(rows[self.test]) != self.labels[self.test]).sum())


def mistakes(sets: list[Encoded]) -> Iterator[Result]:
    counts = np.array([(each.mistakes("photo"), each.peers_mistakes()) for each in sets])
    ours, theirs = counts.sum(axis=0)
    what = "Mistakes at 20 a kind, against mobilenet with a linear head"
    yield Result(what, ours / theirs, "", 0.6, 0.4, f"{ours} against {theirs}")
    for each, (ours, theirs) in zip(sets, counts, strict=True):
        others = ", ".join(f"{part} {each.mistakes(part)}" for part in PARTS)
        detail = f"{ours} against {theirs} of {each.test.sum()}; our reader on {others}"
        yield Result(f"  {each.name}", ours / theirs, "", detail=detail)


def unlike(sets: list[Encoded]) -> Iterator[Result]:
    """Three kinds are taught from `train`, twenty times over. All that is tried is from `test`."""
    crops = encode_files(ps.load([File.of("crops.zip", zip_of_crops())]).files, PARTS)
    for encoder, (own, other) in product(("photo", "mobilenet", "colours"), (sets, sets[::-1])):
        rng, shares = np.random.default_rng(0), []
        vectors = joined(own.parts, encoder)
        strangers = np.vstack([joined(other.parts, encoder)[other.test], joined(crops, encoder)])
        for _ in range(20):
            chosen = np.isin(own.labels, rng.choice(np.unique(own.labels), 3, replace=False))
            taught = chosen & ~own.test
            parts = {part: rows[taught] for part, rows in own.parts.items()}
            teaching = Teaching(parts, own.labels[taught].tolist())
            reader = teaching.reader(encoder, Sphere.fit(vectors[taught], roughly=True))
            tried = vectors[chosen & own.test], strangers, vectors[~chosen & own.test]
            shares.append([reader.unlike(each).mean() for each in tried])
        known, strange, near = 100 * np.mean(shares, axis=0)
        must = 90 if encoder == "photo" else None
        yield Result(f"{own.name}, {encoder}: taught kinds that are named", 100 - known, "%", must)
        detail = f"and {near:.0f}% of the set's own other kinds"
        yield Result("  other subjects called unlike any", strange, "%", must, detail=detail)


def unlike_by_the_small_network(data: Path) -> Iterator[Result]:
    """Every kind is taught. It is tried on its held-out pictures, and on the other sets'."""
    folders = {
        name: ps.load(data / f"{where}-folders" / name)
        for where, names in SMALL_SETS.items()
        for name in names
    }
    plans = {
        name: Training.on(Examples(each.pictures, each.labels, each.splits), Recipe())
        for name, each in folders.items()
    }
    plans["shapes"] = Training.on_shapes(Recipe())
    plans["digits"] = Training.on(supplied_digits(), Recipe())
    for name, plan in plans.items():
        model = plan.run()
        shares = {
            other: 100 * model.unlike(resized(each.data.held_out.pictures, model.side)).mean()
            for other, each in plans.items()
        }
        what = f"{name}, the small network: taught kinds that are named"
        yield Result(what, 100 - shares.pop(name), "%", 90)
        detail = ", ".join(f"{other} {share:.0f}%" for other, share in shares.items())
        yield Result("  other sets called unlike any", mean(shares.values()), "%", detail=detail)


def resized(pictures: np.ndarray, side: int) -> np.ndarray:
    images = (Image.fromarray(picture.astype(np.float32)) for picture in pictures)
    return np.array([each.resize((side, side), Image.Resampling.BILINEAR) for each in images])


def left_out(data: Path) -> Iterator[Result]:
    """A saved network knows half of a set by its fingerprints, and is shown the other half."""
    for where, names in SMALL_SETS.items():
        for name in names:
            loaded = ps.load(data / f"{where}-folders" / name)
            pictures = Labelled.named(loaded.pictures, loaded.labels)
            known = Fingerprints.of(pictures.part(slice(None, None, 2)), pictures.nothing())
            share = 100 * known.trained_on(pictures.pictures[1::2]).mean()
            yield Result(f"{name}: new pictures taken for copies of training ones", share, "%")


def drawings(folder: Path) -> Iterator[Result]:
    for name in ("fashion.zip", "hand-drawn-shapes.zip"):
        pictures = ps.load(folder / name)
        picked, small = ps.train(pictures), 100 * ps.train(pictures, "small").accuracy
        what = f"{name}: {picked.encoder}, as picked, beside the small network"
        yield Result(what, 100 * picked.accuracy, "%", round(small, 1))


def speed(path: Path) -> Iterator[Result]:
    """From files' bytes to vectors, each contender with every core."""
    import torch
    from transformers import AutoImageProcessor, AutoModel

    torch.set_num_threads(os.cpu_count())  # an earlier section leaves it with one
    files = ps.load(path).files
    files = [File.of(each.path, each.read()) for each in files[:: len(files) // TIMED][:TIMED]]
    processor = AutoImageProcessor.from_pretrained("facebook/dinov2-small")
    model = AutoModel.from_pretrained("facebook/dinov2-small").eval()
    quantised = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear}, torch.qint8)

    def peer(network: torch.nn.Module, batch: int, **settings: object) -> np.ndarray:
        rows = []
        for start in range(0, TIMED, batch):
            images = [Image.open(BytesIO(each.read())) for each in files[start : start + batch]]
            with torch.inference_mode():
                inputs = processor(images=images, return_tensors="pt", **settings)
                rows.append(network(**inputs).pooler_output.float().numpy())
        return np.vstack(rows)

    def in_bfloat16() -> np.ndarray:
        with torch.autocast("cpu", torch.bfloat16):
            return peer(model, 8)

    contenders = {
        "ours": lambda: ps.embed(ps.load(files), "dinov2"),
        "peer, float32, one at a time": lambda: peer(model, 1),
        "peer, float32, batches of 8": lambda: peer(model, 8),
        "peer, 8 bits, one at a time": lambda: peer(quantised, 1),
        "peer, 8 bits, batches of 8": lambda: peer(quantised, 8),
    }
    if torch.ops.mkldnn._is_mkldnn_bf16_supported():  # emulated, it is many times slower
        contenders["peer, bfloat16, batches of 8"] = in_bfloat16
    times = race(contenders, rounds=3)
    framed = peer(model, 8, size={"shortest_edge": 224})
    cosine = paired_cosines(contenders["ours"](), framed).mean()
    assert cosine > 0.98
    for what, prefix, must, aim in (
        ("defaults", "peer, float32", 3, None),
        ("best", "peer", None, 2),
    ):
        name, taken = fastest(times, prefix)
        each = f"{1000 * times['ours'] / TIMED:.0f} against {1000 * taken / TIMED:.0f} ms"
        what = f"Files to DINOv2 vectors, against transformers' {what}"
        detail = f"{each}, {name}; mean cosine {cosine:.3f}"
        yield Result(what, taken / times["ours"], "×", must, aim, detail)


def run() -> Iterator[Result]:
    if not os.environ.get("PICTURESPACE_DATA"):
        print("  Skipped: PICTURESPACE_DATA does not name a folder of the public data sets.")
        return
    data = Path(os.environ["PICTURESPACE_DATA"])
    sets = [Encoded(data / "photo-folders" / name) for name in ("clothing.zip", "signs.zip")]
    yield from mistakes(sets)
    yield from unlike(sets)
    yield from unlike_by_the_small_network(data)
    yield from left_out(data)
    yield from drawings(data / "picture-folders")
    yield from speed(data / "photo-folders" / "clothing.zip")
