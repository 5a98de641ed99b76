"""Varied crops of the supplied photographs: their neighbours, and learning from a few of them."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from ...arrays import Colours, Counts, CountTable, Floats, Ints, Numbers, NumberTable
from ...datasets.distortion import distort
from ...datasets.photographs import PHOTOGRAPHS, varied_crop
from ...encoders.images import Part
from ...encoders.reader import fit_linear
from ...nn.convnet import ConvNet, Design
from ...nn.training import Schedule, train
from ...space.cosines import directions
from ...space.sphere import Sphere
from .pictures import RULERS, Arrays, contact_sheet, sheet_url, vectors_of, whole

EACH, TILE, NEAREST = 30, 64, 5
WINDOW = 0.6  # the share of a photograph's height that a crop is taken from
KINDS = list(PHOTOGRAPHS)
LABELS = np.repeat(np.arange(len(KINDS)), EACH)
# The first half of each kind may be learned from, and the second half is the test.
POOL = EACH // 2
TESTED = np.flatnonzero(np.arange(len(LABELS)) % EACH >= POOL)
EXAMPLES, DRAWS = [1, 2, 3, 5, 10, POOL], 20
LEARNERS = [*RULERS, "small"]


@dataclass
class Ruler:
    points: NumberTable  # on the sphere
    nearest: CountTable


@dataclass
class Crops:
    kinds: list[str]
    labels: Counts
    sheet: str  # an AVIF with a row for each kind
    rulers: dict[Part, Ruler]


@dataclass
class Learner:
    accuracy: Numbers  # for each number of examples, the mean of twenty draws
    answers: CountTable  # for each number of examples and each test crop, in the first draw


@dataclass
class FewExamples:
    examples: list[int]  # of each kind; the first draw takes each kind's first crops
    tested: Counts
    learners: dict[str, Learner]


def all_crops() -> list[Colours]:
    """Each shows a small part of its photograph, so two of a kind may have nothing in common."""
    rng, crops = np.random.default_rng(0), []
    for image in map(whole, KINDS):
        side = round(WINDOW * min(image.size))
        for left, top in rng.integers(np.array(image.size) - side, size=(EACH, 2)).tolist():
            window = image.crop((left, top, left + side, top + side))
            crops.append(np.asarray(varied_crop(window, (0.5, 0.5), rng)))
    return crops


def measure() -> Arrays:
    crops = all_crops()
    vectors, found = vectors_of(crops), {"sheet": contact_sheet(crops, EACH, TILE, quality=45)}
    for ruler, rows in vectors.items():
        # Between vectors of length 1, distance puts neighbours in the same order as the cosine.
        compared = rows if ruler == "colours" else directions(rows)
        apart = np.array([np.linalg.norm(compared - row, axis=1) for row in compared])
        found[f"{ruler}-nearest"] = apart.argsort(axis=1)[:, 1 : NEAREST + 1].astype(np.uint8)
        found[f"{ruler}-points"] = Sphere.fit(rows).place(rows).astype(np.float16)
    greys = np.array([Image.fromarray(crop).convert("L").reduce(14) for crop in crops]) / 255
    answers = [_answers(vectors, greys, draw) for draw in range(DRAWS)]
    return found | {"answers": np.array(answers, np.uint8)}  # (draw, examples, learner, crop)


def _answers(vectors: dict[Part, Floats], greys: Floats, draw: int) -> list[list[Ints]]:
    rng = np.random.default_rng(draw)
    orders = np.array([rng.permutation(POOL) if draw else np.arange(POOL) for _ in KINDS])
    answers = []
    for count in EXAMPLES:
        taught = (orders[:, :count] + EACH * np.arange(len(KINDS))[:, None]).ravel()
        scores = [
            fit_linear(units[taught], LABELS[taught], len(KINDS)).scores(units[TESTED])
            for units in (directions(vectors[ruler]) for ruler in RULERS)
        ]
        answers.append(
            [each.argmax(axis=1) for each in [*scores, _from_nothing(greys, taught, draw)]]
        )
    return answers


def _from_nothing(greys: Floats, taught: Ints, seed: int) -> Floats:
    """The vector lesson's network, with distortion, and as many steps however few the examples."""
    centred = 4 * (greys - greys.mean(axis=(1, 2), keepdims=True))
    start = ConvNet.untrained(Design(kinds=len(KINDS)), seed)
    schedule = Schedule(epochs=600 * len(KINDS) // len(taught), rate=0.05, batch=8, decay=True)
    *_, network = train(
        start, lambda rng: distort(centred[taught], rng, 0.5), LABELS[taught], schedule
    )
    return network.read(centred[TESTED], "scores")[0]


def neighbours(found: Arrays) -> Crops:
    rulers = {
        ruler: Ruler(found[f"{ruler}-points"].astype(float).round(3), found[f"{ruler}-nearest"])
        for ruler in RULERS
    }
    return Crops(KINDS, LABELS, sheet_url(found["sheet"]), rulers)


def few_examples(found: Arrays) -> FewExamples:
    accuracy = (found["answers"] == LABELS[TESTED]).mean(axis=(0, 3)).round(4)
    learners = {
        name: Learner(accuracy[:, n], found["answers"][0, :, n]) for n, name in enumerate(LEARNERS)
    }
    return FewExamples(EXAMPLES, TESTED, learners)
