"""Shapes with captions, such as “a large cross, top left”, written from how they were drawn."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Literal, get_args

import numpy as np

from ..arrays import Floats, Ints
from .shapes import SIDE, Shape

Word = Literal["small", "large", "cross", "square", "disc", "bar", "top", "bottom", "left", "right"]
WORDS: tuple[Word, ...] = get_args(Word)
Caption = tuple[Word, ...]

# A caption takes one word from each slot.
SLOTS = {"size": WORDS[:2], "kind": WORDS[2:6], "row": WORDS[6:8], "column": WORDS[8:]}
CAPTIONS: tuple[Caption, ...] = tuple(product(*SLOTS.values()))
# No training picture fits any of these, though each of their words is taught in other company.
HELD_OUT: tuple[Caption, ...] = (
    ("large", "cross", "top", "left"),
    ("small", "square", "top", "right"),
    ("large", "disc", "bottom", "right"),
    ("small", "bar", "bottom", "left"),
)
SIZES = {"small": (5, 6), "large": (8, 9)}  # in pixels
EACH_TRAINING, EACH_TEST = 32, 6
# Each picture's caption, as a place in CAPTIONS.
TRAINING = np.tile([n for n, each in enumerate(CAPTIONS) if each not in HELD_OUT], EACH_TRAINING)
TEST = np.tile(np.arange(len(CAPTIONS)), EACH_TEST)


@dataclass(frozen=True, eq=False)
class Captioned:
    pictures: Floats
    captions: Ints  # places in CAPTIONS


def written(caption: Caption) -> str:
    size, kind, row, column = caption
    return f"a {size} {kind}, {row} {column}"


def bag(words: Caption) -> Floats:
    """A bag of words: how often each word of the vocabulary is used, whatever the order."""
    return np.array([words.count(word) for word in WORDS], float)


def paint(caption: Caption, rng: np.random.Generator) -> Floats:
    """A new picture that the caption is true of, lit as the other shapes are."""
    size, kind, row, column = caption
    width = int(rng.choice(SIZES[size]))
    inwards = (width - 1) / 2 + rng.integers(1, 3, size=2)  # one or two pixels clear of the edge
    down, across = np.where([row == "top", column == "left"], inwards, SIDE - 1 - inwards)
    shape = Shape(kind, down, across, width, rises=bool(rng.integers(2)))
    return shape.paint(rng, rng.uniform(0, 0.3), rng.uniform(0.4, 0.7), noise=0.05)


@cache
def captioned(seed: int = 2) -> tuple[Captioned, Captioned]:
    """The training pictures, and the test pictures. Only the latter have every caption."""
    rng = np.random.default_rng(seed)
    training, test = (
        Captioned(np.array([paint(CAPTIONS[n], rng) for n in captions]), captions)
        for captions in (TRAINING, TEST)
    )
    return training, test
