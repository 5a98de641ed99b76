"""A reader that learns the background, because every cat that it saw was on grass."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from ...arrays import Colours, CountTable, Floats, Ints, NumberTable
from ...datasets.photographs import varied_crop
from ...encoders.reader import fit_linear
from ...files.photos import SIDE
from ...nn.loss import softmax
from ...space.cosines import directions
from .pictures import Arrays, contact_sheet, sheet_url, square, vectors_of, whole
from .sweep import changed

KINDS = ["cat", "coffee"]
GROUNDS = {"grass": "#8fd14f", "brick": "#e08a5f"}  # the two are grey, so they are tinted
TAUGHT, TESTED, TILE = 6, 3, 128  # of each kind on each ground
SMALL = 53  # the subject's width in pixels. At twice this, the reader is not misled.
EACH = TAUGHT + TESTED
SWAPS = range(TAUGHT // 2 + 1)


@dataclass
class Background:
    kinds: list[str]
    grounds: list[str]  # each kind's usual one
    sheet: str  # an AVIF with a row of nine for each kind on its usual ground, then on the other
    taught: (
        CountTable  # the pictures learned from, when 0 to 3 of each kind are on the other ground
    )
    tested: list[int]
    cat: NumberTable  # each time, the probability that each tested picture is a cat


def pictures(seed: int, width: int = SMALL) -> list[Colours]:
    rng, disc, made = np.random.default_rng(seed), Image.new("L", (SIDE, SIDE)), []
    ImageDraw.Draw(disc).ellipse((0, 0, SIDE - 1, SIDE - 1), fill=255)
    for kind, grounds in zip(KINDS, (list(GROUNDS), list(GROUNDS)[::-1]), strict=True):
        for ground in np.repeat(grounds, EACH):
            grey = varied_crop(whole(ground), (0.5, 0.5), rng).convert("L")
            scene = ImageOps.colorize(grey, "black", "white", mid=GROUNDS[ground], midpoint=160)
            size = (int(rng.integers(width - 5, width + 5)),) * 2
            left, top = rng.integers(10, SIDE - size[0] - 10, 2).tolist()
            subject = Image.fromarray(changed(square(kind), "turn", rng.uniform(-25, 25))).resize(
                size
            )
            scene.paste(subject, (left, top), disc.resize(size))
            made.append(np.asarray(scene))
    return made


def measure() -> Arrays:
    made = pictures(seed=0)
    return {"sheet": sheet_of(made), "cat": cat_probabilities(made)}


def cat_probabilities(made: list[Colours]) -> Floats:
    units = directions(vectors_of(made, ["mobilenet"])["mobilenet"])
    readers = [fit_linear(units[at], at // (2 * EACH), len(KINDS)) for at in map(_taught, SWAPS)]
    cat = [softmax(reader.scores(units[_tested()]))[:, 0] for reader in readers]
    return np.round(cat, 4)


def sheet_of(made: list[Colours]) -> NDArray[np.uint8]:
    """Those that are neither taught nor tested are left black, which takes no bytes."""
    used = np.concatenate([*map(_taught, SWAPS), _tested()])
    tiles = [picture if n in used else 0 * picture for n, picture in enumerate(made)]
    return contact_sheet(tiles, EACH, TILE, quality=47)


def described(found: Arrays) -> Background:
    taught = np.array([_taught(swaps) for swaps in SWAPS])
    sheet = sheet_url(found["sheet"])
    return Background(KINDS, list(GROUNDS), sheet, taught, _tested().tolist(), found["cat"])


def _taught(swaps: int) -> Ints:
    first = np.arange(TAUGHT) + EACH * (np.arange(TAUGHT) >= TAUGHT - swaps)
    return np.concatenate([first, first + 2 * EACH])


def _tested() -> Ints:
    return np.flatnonzero(np.arange(4 * EACH) % EACH >= TAUGHT)
