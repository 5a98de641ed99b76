"""Reading digits."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import numpy as np
from fastapi import Path, Response

from ...arrays import Counts, CountTable, Numbers, NumberTable
from ...digits.blocks import FULL, SIDE, as_point, count_blocks, rebuild_bitmap
from ...digits.examples import HESITANT_THREE, examples
from ...digits.inside import Inside, Learner, Neuron, look_inside, neuron, neurons
from ...digits.learning import Learned, learn_and_score
from ...digits.linear import linear_reader
from ...digits.readers import Marks, Reader, mark, reader, stored_marks
from ...errors import NotFound
from ...nn.linear import LinearReader
from ...nn.loss import softmax
from ...store import stored_json
from ..responses import Compressed, json_response, to_json
from ..routing import api_router, in_turns
from ..schemas.digits import LearnRequest, ReaderRequest, ReadManyRequest, ReadRequest

router = api_router("Digits")


def _such_as(value: object) -> Any:
    """A path's parameter, with its example where Swagger UI looks for one."""
    return Path(openapi_examples={"example": {"value": value}})


@dataclass
class Reading:
    digit: int
    scores: Numbers
    probabilities: Numbers
    counts: Counts  # for a point between counts, the nearest
    point: Numbers
    inside: Inside | None  # null unless asked for


@router.post("/digits/read", response_model=Reading)
async def read(body: ReadRequest) -> Response:
    """Read one digit, given as exactly one of `counts`, `bitmap` and `point`."""
    if body.inside:
        return await in_turns(_read)(body=body)
    # This takes less time than handing it to a thread would, so it never waits for a turn.
    return json_response(_read(body), body.decimals)


def _read(body: ReadRequest) -> Reading:
    given = body.counts if body.bitmap is None else count_blocks(body.bitmap.reshape(SIDE, SIDE))
    point = np.asarray(body.point) if given is None else as_point(given)
    scores = _reader(body)(point[None])[0]
    counts = np.rint(point * FULL).astype(np.int64)
    inside = look_inside(point, body.inside) if body.inside else None
    return Reading(int(scores.argmax()), scores, softmax(scores), counts, point, inside)


@dataclass
class Readings:
    digits: Counts
    scores: NumberTable
    probabilities: NumberTable


@router.post("/digits/read-many")
def read_many(body: ReadManyRequest) -> Readings:
    """Read a list of `counts` or of `points`."""
    points = np.array(body.points) if body.counts is None else as_point(np.array(body.counts))
    scores = _reader(body)(points)
    return Readings(scores.argmax(axis=1), scores, softmax(scores))


@router.post("/digits/marks")
def marks(body: ReaderRequest) -> Marks:
    """How a reader does on the supplied examples, which no stored reader was fitted on."""
    is_stored = body.weights is None and body.biases is None
    return stored_marks(body.reader) if is_stored else mark(_reader(body))


def _reader(body: ReaderRequest) -> Reader:
    if body.reader != "linear":
        return reader(body.reader)
    stored = linear_reader()
    weights = stored.weights if body.weights is None else body.weights
    return LinearReader(weights, stored.biases if body.biases is None else body.biases).scores


@router.post("/digits/learn")
def learn_from_zero(body: LearnRequest) -> Learned:
    """Step a linear reader from all zeros, and score it on the examples it cannot be shown."""
    # Each lesson is (its place, its counts, its label), and a drawing follows its example.
    supplied = zip(range(1, body.examples + 1), *examples(), strict=False)
    drawn = ((own.after, own.counts, own.label) for own in body.drawings)
    shown = sorted([*supplied, *drawn], key=lambda lesson: lesson[0])
    points = as_point(np.array([counts for _, counts, _ in shown]))
    labels = np.array([label for _, _, label in shown], np.int64)
    return learn_and_score(points, labels, body.rate, body.curve)


@dataclass
class Stored:
    weights: NumberTable
    biases: Numbers


@router.get("/digits/weights")
def weights() -> Stored:
    """All that the linear reader stores: 10×64 weights and 10 biases."""
    return Stored(linear_reader().weights, linear_reader().biases)


@router.get("/digits/neurons/{layer}/{n}", response_model=Neuron)
def one_neuron(
    layer: Annotated[Learner, _such_as("conv1")], n: Annotated[int, _such_as(0)]
) -> Response:
    """The weights, to five decimals, and the bias of one neuron of the convolutional reader."""
    if not 0 <= n < neurons(layer):
        raise NotFound(f"n: {layer} has no such neuron; they run from 0 to {neurons(layer) - 1}.")
    return json_response(neuron(layer, n), 5)


@dataclass
class Examples:
    labels: Counts
    counts: CountTable


@router.get("/digits/examples", response_model=Examples)
@cache
def all_examples() -> Response:
    """All the supplied examples: the test set of UCI's optical digits (CC BY 4.0)."""
    return Compressed(to_json(Examples(examples().labels, examples().counts))).packed()


@dataclass
class Example:
    label: int
    counts: Counts
    bitmap: CountTable  # rebuilt from the counts, not the writer's own pixels


@router.get("/digits/examples/{n}")
def example(n: Annotated[int, _such_as(HESITANT_THREE)]) -> Example:
    """One supplied example, 0 to 1796. Its bitmap is rebuilt from its counts."""
    counts, labels = examples()
    if not 0 <= n < len(labels):
        raise NotFound(f"n: there is no such example; they run from 0 to {len(labels) - 1}.")
    return Example(int(labels[n]), counts[n], rebuild_bitmap(counts[n]))


@dataclass
class Views:
    labels: Counts
    neighbours: CountTable  # by the angle between their 64 counts
    sphere: NumberTable
    map: NumberTable
    sphere_keeps: float
    map_keeps: float


@router.get("/digits/views", response_model=Views)
@cache
def two_views() -> Response:
    """The supplied digits on a sphere and on a flat map, and how many neighbours each keeps."""
    # Stored, since drawing a map takes seconds, and libraries that stay in memory.
    return Compressed(to_json(stored_json("digit-views")))
