"""Small dense networks, on two-pixel pictures and on digits."""

from functools import cache

import numpy as np
from fastapi import Response

from ...digits.blocks import as_point
from ...digits.dense import trained
from ...experiments.hidden_layer import (
    Damage,
    DigitEpoch,
    Flowing,
    flow_through,
    learn_digits,
    switch_off,
)
from ...experiments.overfitting import MarkedEpoch, study_and_mark
from ...experiments.peeking import Contest, contest
from ...experiments.square import (
    Pattern,
    Sorting,
    SquareEpoch,
    learn_points,
    patterns,
    sort_points,
)
from ...nn.dense import Neurons
from ..responses import Compressed, json_response, to_json
from ..routing import api_router
from ..schemas.neurons import (
    ContestRequest,
    CourseRequest,
    DenseRequest,
    FlowRequest,
    LabelledPoints,
    SortRequest,
    SquareTrainingRequest,
    SwitchRequest,
)
from ..streams import Lines, stream_epochs, streaming

router = api_router("Hidden layers")


@router.get("/square/patterns", response_model=dict[str, Pattern])
@cache
def square_patterns() -> Response:
    """The lesson's sets of two-pixel pictures, each in two classes."""
    return Compressed(to_json(patterns(), 4)).packed()


@router.post("/square/read", response_model=Sorting)
async def square_read(body: SortRequest) -> Response:
    """How a network that you give, weight by weight, sorts two-pixel pictures."""
    # This takes less time than handing it to a thread would, so it never waits for a turn.
    layers = [Neurons(np.array(layer.weights), np.array(layer.biases)) for layer in body.layers]
    return json_response(sort_points(layers, body.relu, _pattern(body)), body.decimals)


@router.post("/square/train", **streaming(SquareEpoch))
async def square_train(body: SquareTrainingRequest) -> Lines:
    """Train on two-pixel pictures. Each line's `layers` can be sent to `/square/read`."""
    return stream_epochs(
        learn_points(_pattern(body), body.hidden, body.relu, body.seed), body.decimals
    )


def _pattern(body: LabelledPoints) -> Pattern:
    return Pattern(np.array(body.points), np.array(body.labels))


@router.post("/dense/read")
def dense_read(body: FlowRequest) -> Flowing:
    """One digit's way through a network with a hidden layer."""
    return flow_through(trained(body.network), as_point(body.counts))


@router.post("/dense/marks")
def dense_marks(body: SwitchRequest) -> Damage:
    """How that network does on its test set, every third supplied digit, with neurons `off`."""
    return switch_off(trained(body.network), body.off)


@router.post("/dense/train", **streaming(DigitEpoch))
async def dense_train(body: DenseRequest) -> Lines:
    """Train that network on the other supplied digits: a line an epoch, from 0."""
    return stream_epochs(learn_digits(body.network), body.decimals)


@router.post("/dense/curves", **streaming(MarkedEpoch))
async def dense_curves(body: CourseRequest) -> Lines:
    """Training, validation and test marks, as a wide network studies few digits or many."""
    return stream_epochs(
        study_and_mark(body, None if body.counts is None else as_point(body.counts))
    )


@router.post("/dense/contest")
def dense_contest(body: ContestRequest) -> Contest:
    """Forty networks' marks on a small quiz, and on all the other test digits."""
    return contest(body.seed)
