"""Words and pictures in one space: training the two towers, and searching with a phrase."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from ..arrays import Counts, Floats, Numbers, NumberTable, NumberTables, Reals, RealTable
from ..datasets.captions import CAPTIONS, EACH_TEST, HELD_OUT, SLOTS, WORDS, Caption, bag, captioned
from ..nn.contrastive import Contrastive
from ..nn.convnet import Design
from ..nn.towers import TwoTowers
from ..nn.training import Schedule, final, train
from ..space.cosines import cosines
from ..store import stored_arrays

FILE = "two-towers"
SCHEDULE = Schedule(epochs=20, rate=0.05, batch=32, momentum=0.9, decay=True)
LOSS = Contrastive(temperature=0.2, across=True)
BAGS = np.array([bag(caption) for caption in CAPTIONS])
IS_HELD_OUT = np.array([caption in HELD_OUT for caption in CAPTIONS])
# The grid's captions, two of each kind. The first test picture of each has the same place.
SHOWN = [0, 19, 22, 7, 9, 26, 29, 12]


@dataclass
class Examples:
    slots: dict[str, Caption]  # a caption takes one word from each
    word_vectors: NumberTable  # in the order of the slots' words
    held_out: tuple[Caption, ...]
    captions: list[Caption]  # the grid's, with a test picture of each
    pictures: NumberTables
    vectors: NumberTable


@dataclass
class CaptionEpoch:
    epoch: int
    cosines: RealTable  # a row for each of the grid's captions, a column for each of its pictures
    # A caption's best matches among the test pictures, as many as it has: the share that fit it.
    taught: float
    held_out: float  # for captions that no training picture has
    last: bool


@dataclass
class Found:
    vector: Numbers  # the phrase's, which is the sum of these:
    word_vectors: NumberTable
    places: Counts  # among the test pictures, best first
    cosines: Reals
    pictures: NumberTables
    vectors: NumberTable
    captions: list[Caption]  # the true ones
    fits: list[bool]  # whether that caption holds every word of the phrase
    fitting: int  # how many test pictures do
    trained_on: int  # and how many training pictures


def epochs(seed: int) -> Iterator[TwoTowers]:
    """The towers before training, and after each epoch."""
    training, _ = captioned()
    yield (start := TwoTowers.with_words(Design(), len(WORDS), seed))
    yield from train(start, lambda _: training.pictures, BAGS[training.captions], SCHEDULE, LOSS)


def trained(seed: int) -> TwoTowers:
    return final(epochs(seed))


@cache
def stored_towers() -> TwoTowers:
    """As seed 0 ends."""
    return TwoTowers(Design(), stored_arrays(FILE))


def mark(towers: TwoTowers, epoch: int = SCHEDULE.epochs) -> CaptionEpoch:
    _, test = captioned()
    table = cosines(towers.phrases(BAGS), towers.read(test.pictures, "vector")[0])
    best = np.argsort(-table, axis=1)[:, :EACH_TEST]
    right = (test.captions[best] == np.arange(len(CAPTIONS))[:, None]).mean(axis=1)
    taught, held_out = (float(right[part].mean()) for part in (~IS_HELD_OUT, IS_HELD_OUT))
    grid = table[np.ix_(SHOWN, SHOWN)]
    return CaptionEpoch(epoch, grid, taught, held_out, epoch == SCHEDULE.epochs)


def watch_captions(seed: int, only_last: bool = False) -> Iterator[CaptionEpoch]:
    if only_last:
        yield mark(trained(seed) if seed else stored_towers())
    else:
        yield from (mark(towers, epoch) for epoch, towers in enumerate(epochs(seed)))


def examples() -> Examples:
    captions, pictures = [CAPTIONS[n] for n in SHOWN], captioned()[1].pictures[SHOWN]
    table, vectors = stored_towers().weights["words"], _test_vectors()[SHOWN]
    return Examples(SLOTS, table, HELD_OUT, captions, pictures, vectors)


def search(words: Caption, count: int) -> Found:
    towers, (training, test), vectors = stored_towers(), captioned(), _test_vectors()
    phrase = towers.phrases(bag(words))
    nearness = cosines(phrase[None], vectors)[0]
    best = np.argsort(-nearness, kind="stable")[:count]
    fits = np.array([set(words) <= set(caption) for caption in CAPTIONS])
    return Found(
        vector=phrase,
        word_vectors=towers.phrases(np.array([bag((word,)) for word in words])),
        places=best,
        cosines=nearness[best],
        pictures=test.pictures[best],
        vectors=vectors[best],
        captions=[CAPTIONS[n] for n in test.captions[best]],
        fits=fits[test.captions[best]].tolist(),
        fitting=int(fits[test.captions].sum()),
        trained_on=int(fits[training.captions].sum()),
    )


@cache
def _test_vectors() -> Floats:
    return stored_towers().read(captioned()[1].pictures, "vector")[0]
