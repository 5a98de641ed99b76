"""Training for nearness: the contrastive loss, views of a picture, and captions."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from fastapi import Response

from ...arrays import Numbers, NumberTables
from ...datasets.shape_sets import shape_data
from ...datasets.views import view
from ...encoders.training import Training
from ...errors import BadInput
from ...experiments import words
from ...experiments.dots import Dots, descend
from ...experiments.nearness import NearEpoch, Nearness, changed, line_of, measure, watch_nearness
from ...experiments.nearness_tallies import stored_tallies
from .. import limits
from ..inputs import read_pictures
from ..networks import Network, find_network
from ..responses import Compressed, to_json
from ..routing import api_router
from ..schemas.nearness import (
    CaptionTrainingRequest,
    DotsRequest,
    NearTrainingRequest,
    SearchRequest,
    ViewsRequest,
)
from ..schemas.networks import NetworkRequest
from ..streams import Lines, stream_epochs, streaming

router = api_router("Training for nearness")


@dataclass
class Descent:
    steps: list[Dots]  # the first is the dots as given


@router.post("/nearness/dots")
def dots(body: DotsRequest) -> Descent:
    """The contrastive loss of dots on a circle, and where gradient descent takes them."""
    angles, groups = np.array(body.angles, float), np.array(body.groups)
    return Descent(descend(angles, groups, body.temperature, body.steps))


@dataclass
class Views:
    first: NumberTables
    second: NumberTables
    tests: dict[str, NumberTables]  # empty unless asked for


@router.post("/nearness/views")
def views(body: ViewsRequest) -> Views:
    """Two random views of each picture, as a training with these changes would make them."""
    pictures = read_pictures(body.pictures, find_network(None))
    limits.check_pictures(len(pictures), limits.GRID_PICTURES)
    limits.check_table("pictures", len(pictures), 5 * pictures[0].size)
    rng = np.random.default_rng(body.seed)
    tests = changed(pictures) if body.tests else {}
    return Views(view(pictures, rng, body), view(pictures, rng, body), tests)


@router.post("/nearness")
def nearness(body: NetworkRequest) -> Nearness:
    """What a shape network's vector gathers, and which changes to a picture it ignores."""
    return _measured(find_network(body.network))


def _measured(network: Network) -> Nearness:
    if not network.has_shapes:
        raise BadInput("network: must be one that was trained on shapes.")
    return measure(network.model, shape_data(network.shapes))


@router.post("/nearness/train", **streaming(NearEpoch))
def nearness_train(body: NearTrainingRequest) -> Lines:
    """Train one or two shape networks, measured as by `/nearness`: a line every other epoch."""
    for recipe in body.networks:
        limits.check_shape_training(recipe, len(body.networks), readings=2)
    if body.final:
        ends = [_measured(find_network(recipe)) for recipe in body.networks]
        last = line_of(body.networks[0].epochs, ends, True)
        return stream_epochs(iter([last]), body.decimals)
    return stream_epochs(watch_nearness([*map(Training.on_shapes, body.networks)]), body.decimals)


@router.get("/nearness/seeds", response_model=dict[str, Numbers])
@cache
def seeds() -> Response:
    """The lesson's trainings under weight seeds 0 to 99: each measurement, by seed."""
    return Compressed(to_json(stored_tallies())).packed()


@router.get("/captions", response_model=words.Examples)
@cache
def captions() -> Response:
    """The vocabulary, the held-out captions, and eight captioned pictures with their vectors."""
    return Compressed(to_json(words.examples(), 3)).packed()


@router.post("/captions/train", **streaming(words.CaptionEpoch))
async def captions_train(body: CaptionTrainingRequest) -> Lines:
    """Train a picture encoder and a bag-of-words encoder together: a line an epoch, from 0."""
    return stream_epochs(words.watch_captions(body.seed, body.final), body.decimals)


@router.post("/captions/search")
def captions_search(body: SearchRequest) -> words.Found:
    """The test pictures nearest a phrase, by the encoders that seed 0 trains."""
    return words.search(body.words, body.k)
