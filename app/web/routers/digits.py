"""Reading digits."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from fastapi import Request, Response

from ...arrays import Counts, CountTable, Numbers, NumberTable
from ...digits.blocks import FULL, as_point, rebuild_bitmap
from ...digits.examples import examples
from ...digits.learning import POOL, blank_reader, learn
from ...digits.linear import linear_reader
from ...digits.readers import Marks, mark, stored_marks
from ...errors import NotFound
from ...nn.loss import softmax
from ..endpoint import api_router
from ..lanes import light
from ..replies import Reply, to_json
from ..schemas.digits import LearnAsk, MarksAsk, ReadAsk, ReadManyAsk

router = api_router("Digits")


@dataclass
class Reading:
    digit: int
    scores: Numbers
    probabilities: Numbers
    counts: Counts  # for a point between counts, the nearest
    point: Numbers


@router.post("/digits/read")
def read(ask: ReadAsk) -> Reading:
    """Read one digit, given as exactly one of `counts`, `bitmap` and `point`."""
    point = ask.as_point()
    scores = ask.chosen()(point[None])[0]
    counts = np.rint(point * FULL).astype(np.int64)
    return Reading(int(scores.argmax()), scores, softmax(scores), counts, point)


@dataclass
class Readings:
    digits: Counts
    scores: NumberTable
    probabilities: NumberTable


@router.post("/digits/read-many")
def read_many(ask: ReadManyAsk) -> Readings:
    """Read a list of `counts` or of `points`."""
    scores = ask.chosen()(ask.as_points())
    return Readings(scores.argmax(axis=1), scores, softmax(scores))


@router.post("/digits/marks")
def marks(ask: MarksAsk) -> Marks:
    """How a reader does on the supplied examples, which no stored reader was fitted on."""
    return mark(ask.chosen()) if ask.is_edited else stored_marks(ask.reader)


@dataclass
class Step:
    label: int
    point: Numbers
    probabilities: Numbers  # before the update
    errors: Numbers  # target − probability


@dataclass
class Learned:
    weights: NumberTable
    biases: Numbers
    step: Step | None  # the last one
    right: list[int]  # after the last step; with `curve`, at the start and after each
    count: int


@router.post("/digits/learn")
def learn_from_zero(ask: LearnAsk) -> Learned:
    """Step a linear reader from all zeros, and score it on the examples it cannot be shown."""
    points, labels = ask.lessons()
    lessons = list(learn(points, labels, ask.rate))
    readers = [blank_reader(), *(lesson.reader for lesson in lessons)]
    rest, answers = as_point(examples().counts[POOL:]), examples().labels[POOL:]
    right = [
        int((reader.scores(rest).argmax(axis=1) == answers).sum())
        for reader in (readers if ask.curve else readers[-1:])
    ]
    step = Step(int(labels[-1]), points[-1], *lessons[-1][:2]) if lessons else None
    return Learned(readers[-1].weights, readers[-1].biases, step, right, len(rest))


@dataclass
class Stored:
    weights: NumberTable
    biases: Numbers


@router.get("/digits/weights", response_model=Stored)
async def weights(request: Request) -> Response:
    """All that the linear reader stores: 10×64 weights and 10 biases."""
    reader = linear_reader()
    return Reply(to_json(Stored(reader.weights, reader.biases))).to(request)


@dataclass
class Examples:
    labels: Counts
    counts: CountTable


@router.get("/digits/examples", response_model=Examples)
async def all_examples(request: Request) -> Response:
    """All the supplied examples: the test set of UCI's optical digits (CC BY 4.0)."""
    return (await light.run(_all_examples)).to(request)


@cache
def _all_examples() -> Reply:
    return Reply(to_json(Examples(examples().labels, examples().counts))).packed()


@dataclass
class Example:
    label: int
    counts: Counts
    bitmap: CountTable  # rebuilt from the counts, not the writer's own pixels


@router.get("/digits/examples/{n}", response_model=Example)
async def example(request: Request, n: int) -> Response:
    """One supplied example, 0 to 1796. Its bitmap is rebuilt from its counts."""
    counts, labels = examples()
    if not 0 <= n < len(labels):
        raise NotFound(f"n: there is no such example; they run from 0 to {len(labels) - 1}.")
    return Reply(to_json(Example(int(labels[n]), counts[n], rebuild_bitmap(counts[n])))).to(request)
